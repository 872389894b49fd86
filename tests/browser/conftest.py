import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.party import HOST_NAME, PATIENCE_MS, Party
from tests.serving import Server

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome")

expect.set_options(timeout=PATIENCE_MS)


# Playwright keeps an event loop running, so it must be gone before the asynchronous tests begin.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(
            executable_path=next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None),
            args=[f"--host-resolver-rules=MAP {HOST_NAME} 127.0.0.1", "--no-proxy-server"],
        )
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("pages"), "--no-rate-limits") as server:
        yield server


@pytest.fixture
def party(browser, shared_server):
    with Party(browser, shared_server) as party:
        yield party
