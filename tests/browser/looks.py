"""What a page must look like at any moment: everything fits, reads and can be hit."""

from pathlib import Path

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"

FIND_FLAWS = """async () => {
  await document.fonts.ready;
  const flaws = [];
  const isScreen = document.documentElement.dataset.stage === "screen";
  const top = [...document.querySelectorAll("[role=dialog]")].pop() ?? document.body;
  const walker = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  const lines = [];
  while (walker.nextNode()) {
    const node = walker.currentNode, parent = node.parentElement, text = node.data.trim();
    if (!text || parent.closest(".unseen, noscript, .ticker-line, .top-bar-me")) continue;
    const range = new Range();
    range.selectNode(node);
    const size = parseFloat(getComputedStyle(parent).fontSize);
    for (const { left, right, top, bottom, width } of range.getClientRects()) {
      if (!width) continue;
      const middle = (top + bottom) / 2;
      if (left < 0 || right > innerWidth || (isScreen && bottom > innerHeight)) flaws.push(`cut: ${text}`);
      if (isScreen && size < innerHeight * 0.025 - 0.01) flaws.push(`too small: ${text}`);
      if (isScreen) lines.push({ text, left, right, top: middle - size / 2.5, bottom: middle + size / 2.5 });
    }
  }
  for (const [index, a] of lines.entries()) for (const b of lines.slice(index + 1))
    if (a.left < b.right - 2 && b.left < a.right - 2 && a.top < b.bottom && b.top < a.bottom)
      flaws.push(`overlap: ${a.text} / ${b.text}`);
  if (!isScreen) for (const control of top.querySelectorAll("button, input")) {
    const side = Math.min(control.offsetWidth, control.offsetHeight);
    if (side > 1 && side < 44) flaws.push(`small target: ${control.ariaLabel ?? control.textContent}`);
  }
  return flaws;
}"""

RUN_AXE = """async () => {
  const { violations } = await axe.run({ runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"] });
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}"""


def flaws(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8") + ";0")
    return page.evaluate(FIND_FLAWS) + page.evaluate(RUN_AXE)
