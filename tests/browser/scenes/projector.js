// Stands in for the network and the clock, so that a page shows any view at any moment.
(() => {
  let now = Date.now();
  let view = null;
  let answerPoll = null;
  Date.now = () => now;
  window.WebSocket = undefined;

  const fetchForReal = window.fetch;
  window.fetch = async (address, options) => {
    if (!address.includes("/view")) {
      // Without its headers: the real server's time would shift every beat by the page's loading time.
      const reply = await fetchForReal(address, options);
      return new Response(reply.body, { status: reply.status });
    }
    if (address.includes("wait=")) {
      window.isProjecting = true;
      await new Promise((resolve) => (answerPoll = resolve));
    }
    const real = view ?? (await (await fetchForReal(address, options)).json());
    return new Response(JSON.stringify(view ?? real), { headers: { ETag: '"still"' } });
  };

  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

  /** A new `take` starts the game's page afresh, as a reload would. */
  window.project = async (json, time, take) => {
    now = time;
    view = JSON.parse(json);
    view.room.game_number = take;
    const answered = answerPoll;
    answered();
    while (answerPoll === answered) await frame(); // the page polls again once it has taken the view in
    await frame();
  };

  const loaded = new Map();
  const load = (src) => Object.assign(new Image(), { src }).decode().catch(() => {});

  /** Wait for fonts and pictures, and put each animation at its end. */
  window.settle = async () => {
    await frame();
    const sources = [...document.images].map((image) => image.src);
    for (const { style } of document.querySelectorAll("[style*='url(']")) {
      sources.push(...[...style.cssText.matchAll(/url\("(.+?)"\)/g)].map((match) => match[1]));
    }
    for (const src of sources) if (!loaded.has(src)) loaded.set(src, load(src));
    await Promise.all([document.fonts.ready, ...loaded.values()]);
    for (const animation of document.getAnimations()) {
      if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
    }
  };
})();
