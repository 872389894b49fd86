const everythingIsHit = new CSSStyleSheet();
everythingIsHit.replaceSync("* { pointer-events: auto !important }");

// What is wrong with the page's layout, as a list of sentences.
window.layoutFaults = ({ isScreen, isStill }) => {
  const SLACK = 1.5;
  const faults = new Set();
  const root = document.documentElement;
  const once = (find, known = new Map()) => (key) => known.get(key) ?? known.set(key, find(key)).get(key);
  const style = once((element) => getComputedStyle(element));
  const quote = (element) => `"${element.textContent.trim().slice(0, 30)}" in ${describe(element)}`;
  const describe = (element) => `.${element.closest("[class]")?.classList[0]}`;
  const isShown = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) && !element.closest(".unseen");
  const sticksOut = (box, frame, [from, to]) => box[from] < frame[from] - SLACK || box[to] > frame[to] + SLACK;
  const AXES = { overflowX: ["left", "right"], overflowY: ["top", "bottom"] };

  /** The element and its ancestors, if they cut off what they hold, from the nearest outwards. */
  const cuttersOf = once((ancestor) => {
    if (ancestor === root) return [];
    const { overflowX, overflowY, display, position } = style(ancestor);
    const outer = position === "fixed" ? [] : cuttersOf(ancestor.parentElement);
    if (display === "inline" || (overflowX === "visible" && overflowY === "visible")) return outer;
    return [{ ancestor, overflowX, overflowY, frame: ancestor.getBoundingClientRect() }, ...outer];
  });

  /** The part of a line that can be seen. It notes a fault if the rest is lost rather than scrolled away. */
  function visiblePart(element, line) {
    const box = { ...line };
    // These may end in an ellipsis, since they are shown whole elsewhere.
    const mayBeCut = element.closest(".name-longest, .bs-graves .name, .excerpt");
    for (const [overflow, [from, to]] of Object.entries(AXES)) {
      let isScrolled = false;
      for (const { ancestor, frame, [overflow]: mode } of cuttersOf(element)) {
        if (mode === "visible") continue;
        isScrolled ||= !isScreen && overflow === "overflowY" && ["auto", "scroll"].includes(mode);
        if (!isScrolled && !mayBeCut && box[from] < box[to] && sticksOut(box, frame, [from, to])) {
          faults.add(`clipped: ${quote(element)} by ${describe(ancestor)}`);
        }
        box[from] = Math.max(box[from], frame[from]);
        box[to] = Math.min(box[to], frame[to]);
      }
    }
    return box.left < box.right && box.top < box.bottom ? box : null;
  }

  /** The painted thing, if any, that lies over the middle of this line. */
  function coverOf(element, box) {
    const stack = document.elementsFromPoint((box.left + box.right) / 2, (box.top + box.bottom) / 2);
    const above = stack.slice(0, Math.max(0, stack.indexOf(element)));
    const painted = above.filter((other) => {
      const { backgroundColor, backgroundImage } = style(other);
      const alpha = Number(/rgba\(.*, (.+)\)/.exec(backgroundColor)?.[1] ?? 1);
      return isShown(other) && !element.contains(other) && (alpha > 0.5 || backgroundImage !== "none");
    });
    return painted.find(isCurtain) ?? painted[0];
  }

  function isCurtain(element) {
    const { width, height } = element.getBoundingClientRect();
    return width * height > 0.3 * innerWidth * innerHeight || element.closest(".floats") !== null;
  }

  function checkSize(element) {
    const scale = element.getScreenCTM ? Math.hypot(element.getScreenCTM().a, element.getScreenCTM().b) : 1;
    const size = Number.parseFloat(style(element).fontSize) * scale;
    if (size < (isScreen ? innerHeight * 0.025 : 12) - 0.1) faults.add(`small text: ${quote(element)}`);
  }

  /** Only the widest names, which repeat a letter, may break in the middle of a word. */
  function checkWords(node) {
    const range = document.createRange();
    for (const { 0: word, index } of node.data.matchAll(/\p{L}{2,}/gu)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      // Lines, not boxes: a line that ends in an ellipsis reports each of its words twice.
      const lines = new Set([...range.getClientRects()].map(({ top }) => Math.round(top)));
      const isSplit = lines.size > 1 && !/(.)\1{3}/.test(word);
      if (isSplit) faults.add(`split word: ${word} in ${describe(node.parentElement)}`);
    }
  }

  function readLines() {
    const lines = [];
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const node = walker.currentNode;
      const element = node.parentElement;
      if (!node.data.trim() || !isShown(element) || element.closest("textarea, option")) continue;
      const range = document.createRange();
      range.selectNodeContents(node);
      const half = Number.parseFloat(style(element).fontSize) * 0.35; // the letters, without their leading
      for (const { left, right, top, bottom } of range.getClientRects()) {
        const middle = (top + bottom) / 2;
        const box = visiblePart(element, { left, right, top: middle - half, bottom: middle + half });
        const cover = box && coverOf(element, box);
        if (cover && !isCurtain(cover)) faults.add(`covered: ${quote(element)} by ${describe(cover)}`);
        if (box && !cover) lines.push({ element, ...box });
      }
      checkSize(element);
      if (range.getClientRects().length > 1) checkWords(node);
      if (root.lang === "en" && /[а-яё]/i.test(node.data) && !element.closest("[lang=ru]")) {
        faults.add(`untranslated: ${quote(element)}`);
      }
    }
    return lines;
  }

  function checkLines(lines) {
    const [x, y] = isScreen && isStill ? [innerWidth * 0.045, innerHeight * 0.045] : [0, 0];
    const safe = { left: x, right: innerWidth - x, top: y, bottom: innerHeight - y };
    lines.forEach((line, index) => {
      if (Object.values(AXES).some((axis) => sticksOut(line, safe, axis))) {
        faults.add(`outside the margins: ${quote(line.element)}`);
      }
      for (const other of lines.slice(0, index)) {
        const overlaps = ([from, to]) => Math.min(line[to], other[to]) - Math.max(line[from], other[from]) > 3;
        if (other.element !== line.element && Object.values(AXES).every(overlaps)) {
          faults.add(`overlap: ${quote(line.element)} and ${quote(other.element)}`);
        }
      }
    });
  }

  function checkTargets() {
    for (const control of document.querySelectorAll("button, a, input, select, textarea, summary")) {
      if (!isShown(control)) continue;
      const { offsetWidth, offsetHeight } = control.closest("label") ?? control;
      if (Math.min(offsetWidth, offsetHeight) < 44) faults.add(`small target: ${quote(control)}`);
      if (control.matches("input[type=text], textarea") && Number.parseFloat(style(control).fontSize) < 16) {
        faults.add(`iOS would zoom into: ${describe(control)}`);
      }
    }
  }

  // It stays, since each change restyles the whole page. So tap a measured page by `dispatch_event`.
  if (!document.adoptedStyleSheets.includes(everythingIsHit)) document.adoptedStyleSheets.push(everythingIsHit);
  checkLines(readLines());
  if (!isScreen) checkTargets();
  if (root.scrollWidth > innerWidth) faults.add("scrolls sideways");
  if (isScreen && root.scrollHeight > innerHeight) faults.add("the screen scrolls");
  return [...faults];
};
