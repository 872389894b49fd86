// Finds a phone's sheets as a curious guest would: by tapping every kind of button once.
(() => {
  // A tab or a switch opens nothing, and the button in another language would change the page's.
  const BUTTONS = "button:enabled:not([role], [lang], [aria-expanded], .unseen, .sheet-head *)";
  const tapped = new Set();
  const shown = new Set();

  // A refusal would lie over the next scenes for as long as it lasts.
  const noToasts = new CSSStyleSheet();
  noToasts.replaceSync(".toast { display: none }");
  document.adoptedStyleSheets.push(noToasts);

  const sheets = () => [...document.querySelectorAll(".sheet")];
  const topmost = () => sheets().pop() ?? document.querySelector(".phone");
  const place = () => `${sheets().length} ${topmost().ariaLabel}`;

  /** Buttons of a list are of one kind, and those with a label of their own are each of theirs. */
  function kindOf(button) {
    const label = button.matches(".button:not([aria-pressed], :has(.name))") && button.textContent;
    let path = "";
    for (let part = button; part !== document.body; part = part.parentElement) path += `<${part.classList[0]}`;
    return `${label} ${path}`;
  }

  /** A sheet's button is tapped once in each game, and one under the sheets once on each occasion. */
  const tapOf = (button, { game, occasion }) => [kindOf(button), game, sheets().length ? "" : occasion].join();

  const findButton = (isWanted) => [...topmost().querySelectorAll(BUTTONS)].find(isWanted);

  async function tap(button) {
    button.click();
    await answered();
    // A form goes no further until it is filled in, and its own example will do.
    const blank = sheets().pop()?.querySelector("textarea:placeholder-shown");
    if (!blank) return;
    blank.value = blank.placeholder;
    blank.dispatchEvent(new Event("input"));
    await answered();
  }

  /** Each sheet that opens from here, and from those. `comeBack` leads here from any of them. */
  async function* explore(scope, comeBack) {
    const here = place();
    for (let button; (button = findButton((one) => !tapped.has(tapOf(one, scope)))); ) {
      const [kind, depth] = [kindOf(button), sheets().length];
      tapped.add(tapOf(button, scope));
      await tap(button);
      if (place() !== here && sheets().length >= depth) {
        await settle();
        if (!shown.has(topmost().textContent)) {
          shown.add(topmost().textContent);
          yield topmost().ariaLabel;
        }
        yield* explore(scope, async () => {
          await comeBack();
          await tap(findButton((one) => kindOf(one) === kind));
        });
      }
      if (place() !== here) await comeBack();
    }
  }

  async function closeAll() {
    for (let open = sheets().length; open; open--) {
      document.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" }));
      await answered();
    }
  }

  let search = null;
  /** Opens the tab's next sheet and gives its title, or null. */
  window.nextSheet = async (game, occasion) => {
    if (!search && sheets().length) return null; // the scene is itself a sheet
    search ??= explore({ game, occasion }, closeAll);
    const { done, value } = await search.next();
    if (done) search = null;
    return value ?? null;
  };
})();
