// Stands in for the network and the clock, so that a page shows any view at any moment.
(() => {
  let now = Date.now();
  let view = null;
  let socket = null;
  Date.now = () => now;

  const tell = (frame) => socket?.onmessage?.({ data: JSON.stringify(frame) });
  window.WebSocket = class {
    constructor() {
      socket = this;
      setTimeout(() => this.onopen?.());
    }
    send(frame) {
      const isHello = JSON.parse(frame).type === "hello";
      window.isProjecting = true;
      setTimeout(() => tell(isHello ? { type: "view", ...view } : { type: "pong", now }));
    }
    close() {}
  };

  const fetchForReal = window.fetch;
  window.fetch = async (address, options) => {
    if (!address.includes("/view")) return fetchForReal(address, options);
    if (address.includes("wait=")) return new Promise(() => {});
    view ??= await (await fetchForReal(address, options)).json();
    return new Response(JSON.stringify(view), { headers: { ETag: '"still"' } });
  };

  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

  /** A new `take` starts the game's page afresh, as a reload would. */
  window.project = async (json, time, take) => {
    now = time;
    view = JSON.parse(json);
    view.room.game_number = take;
    tell({ type: "view", ...view });
    await frame();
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
