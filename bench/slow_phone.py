"""`python -m bench.slow_phone`: how soon a slow phone can type its name, and is back after a sleep."""

import sys
import tempfile
from statistics import median

from tests.browser.evening import skip_the_show
from tests.browser.party import PHONE, Party, chromium
from tests.serving import Server

TITLES = {"join_form": "The join form on a slow phone, s", "waking": "From its waking to its new card, s"}
TARGET_SECONDS = 2
VISITS = 5
BYTES_A_SECOND = 1_600_000 / 8
NETWORK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": BYTES_A_SECOND,
    "uploadThroughput": BYTES_A_SECOND,
}
CPU_SLOWDOWN = 4
# The form is drawn by the script that handles it, so it works from the first frame that shows it.
STOPWATCH = """
window.shown = (selector) => new Promise((resolve) => {
  const look = () => document.querySelector(selector)
    ? setTimeout(() => resolve(performance.now()))
    : requestAnimationFrame(look);
  requestAnimationFrame(look);
});
window.formShown = shown("form input");
"""
# While `asleep`, no timer fires, and the sockets that are open die without closing.
SLEEP = """
for (const name of ["setTimeout", "setInterval"]) {
  const set = window[name];
  window[name] = (act, wait) => set(() => window.asleep || act(), wait);
}
window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    this.addEventListener("message", (event) => {
      if ((this.dead ||= window.asleep)) event.stopImmediatePropagation();
    });
  }
};
"""
WAKE = """async () => {
  if (document.querySelector(".spy-card")) throw new Error("It was never asleep");
  const woke = performance.now();
  window.asleep = false;
  document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  return (await shown(".spy-card")) - woke;
}"""


def measure():
    """Seconds, for each visit."""
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server, chromium() as browser:
        visits = [_visit(browser, server) for _ in range(VISITS)]
    return dict(zip(TITLES, zip(*visits, strict=True), strict=True))


def _visit(browser, server):
    with Party(browser, server) as party:
        others = party.seats("Аня", "Боря", "Вера")
        page = party.device(PHONE, motion=True)
        page.add_init_script(STOPWATCH + SLEEP)
        devtools = page.context.new_cdp_session(page)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", NETWORK)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
        page.goto(f"/{party.code}")
        # Read first: looking for a field loads Playwright's own large script into the slowed page.
        to_form = page.evaluate("window.formShown")
        page.get_by_role("textbox").fill("Глеб")
        with page.expect_event("requestfailed", lambda request: "wait=" in request.url):
            page.keyboard.press("Enter")  # the long poll is given up once the socket has brought a view
        page.evaluate("window.asleep = true")
        others[0].do("start", game="spy")
        skip_the_show(others[0])
        return to_form / 1000, page.evaluate(WAKE) / 1000


def main():
    figures = measure()
    for name, times in figures.items():
        print(f"{TITLES[name]}: {median(times):.2f} ({min(times):.2f}–{max(times):.2f})")
    print(f"The target for each is {TARGET_SECONDS} s.")
    sys.exit(max(map(median, figures.values())) > TARGET_SECONDS)


if __name__ == "__main__":
    main()
