"""Every registered game passes the conformance suite, at every table size."""

from importlib import import_module

import pytest

from igroteka.games import GAMES
from tests.games import conformance

TABLES = [(game.id, size) for game in GAMES.values() for size in game.seats]


@pytest.mark.parametrize("check", conformance.CHECKS, ids=lambda check: check.__name__)
@pytest.mark.parametrize(("game", "size"), TABLES)
def test_conformance(game, size, check):
    check(GAMES[game], size, import_module(f"tests.games.{game}.secrets"))
