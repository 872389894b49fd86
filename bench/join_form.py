"""`python -m bench.join_form`: how soon a slow phone with an empty cache can type its name."""

import sys
import tempfile
from statistics import median

from tests.browser.party import PHONE, Party, chromium
from tests.serving import Server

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
window.formShown = new Promise((resolve) => {
  const look = () => document.querySelector("form input")
    ? setTimeout(() => resolve(performance.now()))
    : requestAnimationFrame(look);
  requestAnimationFrame(look);
});
"""


def seconds_to_join_form():
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder) as server,
        chromium() as browser,
        Party(browser, server) as party,
    ):
        return [_visit(party, f"Гость {number}") for number in range(VISITS)]


def _visit(party, name):
    page = party.device(PHONE, newcomer=True, motion=True)
    page.add_init_script(STOPWATCH)
    devtools = page.context.new_cdp_session(page)
    devtools.send("Network.enable")
    devtools.send("Network.emulateNetworkConditions", NETWORK)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
    page.goto(f"/{party.code}")
    # Read first: looking for a field loads Playwright's own large script into the slowed page.
    milliseconds = page.evaluate("window.formShown")
    page.get_by_role("textbox").fill(name)
    page.keyboard.press("Enter")
    page.wait_for_selector(".phone")
    page.close()
    return milliseconds / 1000


def main():
    times = seconds_to_join_form()
    print(f"{median(times):.2f} s ({min(times):.2f}–{max(times):.2f}); the target is {TARGET_SECONDS} s")
    sys.exit(median(times) > TARGET_SECONDS)


if __name__ == "__main__":
    main()
