from types import SimpleNamespace

import pytest

from igroteka.server import node
from tests.server.harness import serving


@pytest.fixture
async def site(tmp_path):
    async with serving(tmp_path) as served:
        yield served


@pytest.fixture
def clock(monkeypatch):
    """Stops the server's clock, but for being moved forward as sleep or a long wait would."""
    stopped, clock = node.time.time_ns(), SimpleNamespace(ahead=0)
    monkeypatch.setattr(node, "time", SimpleNamespace(time_ns=lambda: stopped + int(clock.ahead * 1e9)))
    return clock
