// What axe finds, as a list of sentences. Beats and a phone's tabs repeat, so it is spared the familiar parts.
(() => {
  const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const checked = new Set();

  /** The elements that hold one of a new kind: its tag, classes and attribute names, and its ancestors'. */
  function holdersOfNewKinds(parent, path = "") {
    return [...parent.children].flatMap((element) => {
      const classes = [...element.classList].filter((name) => name !== "unsettled"); // which goes by a timer
      const kind = `${path}>${element.tagName}.${classes}[${element.getAttributeNames()}]`;
      const isNew = !checked.has(kind);
      checked.add(kind);
      return [...(isNew ? [parent] : []), ...holdersOfNewKinds(element, kind)];
    });
  }

  window.accessibilityFaults = async (isWholePage) => {
    const holders = [...new Set(holdersOfNewKinds(document.body))];
    const outermost = holders.filter((one) => !holders.some((other) => other !== one && other.contains(one)));
    if (!isWholePage && !outermost.length) return [];
    const options = { runOnly: WCAG_22_AA, resultTypes: ["violations"] };
    document.documentElement.style.opacity = 1; // or, after `stopPainting`, there is no contrast to measure
    const { violations } = await axe.run(isWholePage ? document : outermost, options);
    document.documentElement.style.opacity = "";
    return violations.flatMap(({ id, nodes }) => nodes.slice(0, 2).map(({ html }) => `axe ${id}: ${html.slice(0, 120)}`));
  };
})();
