import pytest
from playwright.sync_api import expect

from tests.browser.party import PATIENCE_MS, Party, chromium
from tests.serving import Server

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("pages"), "--no-rate-limits") as server:
        yield server


@pytest.fixture
def party(browser, shared_server):
    with Party(browser, shared_server) as party:
        yield party
