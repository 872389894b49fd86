"""The code in the manual, run as it stands there."""

import subprocess
import sys
from types import ModuleType

import pytest

from igroteka.games import GAMES
from tests.docs.manual import python_in
from tests.games import conformance
from tests.server.harness import serving
from tests.serving import Server


@pytest.fixture
def lowest(monkeypatch):
    module = ModuleType("lowest")
    monkeypatch.setitem(sys.modules, "lowest", module)
    exec(python_in("docs/adding-a-game.md"), vars(module))
    monkeypatch.setitem(GAMES, "lowest", module.LOWEST)
    return module


@pytest.mark.parametrize("check", conformance.CHECKS, ids=lambda check: check.__name__)
def test_the_guides_game_conforms(lowest, check):
    for size in (4, 9, 16):
        check(lowest.LOWEST, size, lowest)


async def test_the_guides_game_is_played_in_a_room_across_a_restart(lowest, tmp_path):
    async with serving(tmp_path) as site:
        _, anna, boris, vera = await site.make_room("Anna", "Boris", "Vera")
        await anna.do("start", game="lowest")
        await anna.do("choose", number=1)
    async with serving(tmp_path) as boris.site:
        vera.site = boris.site
        await boris.do("choose", number=1)
        view = await vera.do("choose", number=4)
    assert view["game"]["picks"] == {anna.id: 1, boris.id: 1, vera.id: 4}
    assert view["room"]["board"]["standings"][0] == {"player": vera.id, "played": 1, "wins": {"lowest": 1}}


def test_the_example_client_plays_its_round(tmp_path):
    with Server(tmp_path) as server:
        program = [sys.executable, "-c", python_in("docs/protocol.md"), server.url]
        printed = subprocess.run(program, capture_output=True, text=True, check=True, timeout=60).stdout
    assert printed in ("Winner: spy\n", "Winner: civilians\n")
