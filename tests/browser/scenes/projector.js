// Stands in for the network and the clock, so that a page shows any view at any moment.
(() => {
  let now = Date.now();
  let view = null;
  let answerPoll = null;
  Date.now = () => now;
  window.WebSocket = undefined;
  HTMLMediaElement.prototype.play = async () => {}; // the film that keeps a phone awake

  const fetchForReal = window.fetch;
  const asked = new Set();

  /** Without its headers: the real server's time would shift every beat by the page's loading time. */
  async function relay(address, options) {
    const reply = await fetchForReal(address, options);
    const text = await reply.text();
    return { ok: reply.ok, status: reply.status, headers: new Headers(), text: async () => text };
  }

  /** Wait until the page has drawn whatever a tap has asked for. */
  window.answered = async () => {
    await Promise.all(asked);
    await new Promise((resolve) => scheduler.postTask(resolve));
  };

  window.fetch = async (address, options) => {
    // Whatever would change the room, or save a file, stays on its way for ever.
    if (/\/api\/(?!server|.*\/(pre)?view)/.test(address)) return new Promise(() => {});
    if (!address.includes("/view")) {
      const reply = relay(address, options);
      asked.add(reply);
      return reply;
    }
    if (address.includes("wait=")) {
      window.isProjecting = true;
      await new Promise((resolve) => (answerPoll = resolve));
    }
    const real = view ?? (await (await fetchForReal(address, options)).json());
    return new Response(JSON.stringify(view ?? real), { headers: { ETag: '"still"' } });
  };

  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

  let isPainting = true;
  /** For a page that is only measured: Chromium draws nothing so faint, and icons become plain squares. */
  window.stopPainting = () => {
    isPainting = false;
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("html { opacity: 0.0001 } .icon { mask-image: none !important; isolation: isolate }");
    document.adoptedStyleSheets.push(sheet);
  };

  const loaded = new Map();
  const load = (src) => Object.assign(new Image(), { src }).decode().catch(() => {});

  /** Wait for fonts and pictures, and put each animation at its end. */
  window.settle = async () => {
    await frame();
    await answered();
    const sources = [...document.images].map((image) => image.src);
    for (const { style } of isPainting ? document.querySelectorAll("[style*='url(']") : []) {
      sources.push(...[...style.cssText.matchAll(/url\("(.+?)"\)/g)].map((match) => match[1]));
    }
    for (const src of sources) if (!loaded.has(src)) loaded.set(src, load(src));
    await Promise.all([document.fonts.ready, ...loaded.values()]);
    for (const animation of document.getAnimations()) {
      if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
    }
  };

  HTMLInputElement.prototype.click = () => {}; // which would ask for a file

  const tabs = () => document.querySelectorAll("nav [role=tab]");

  /** A new `take` starts the game's page afresh, as a reload would. Returns how many tabs it has. */
  window.project = async (json, time, take) => {
    now = time;
    view = JSON.parse(json);
    view.room.game_number = take;
    const answered = answerPoll;
    answered();
    while (answerPoll === answered) await frame(); // the page polls again once it has taken the view in
    await frame();
    await settle();
    return tabs().length;
  };

  window.openTab = async (index) => {
    tabs()[index].click();
    await settle();
  };

  window.holdCard = async () => {
    await openTab(0);
    document.querySelector(".spy-card").dispatchEvent(new PointerEvent("pointerdown"));
    await settle();
  };
})();
