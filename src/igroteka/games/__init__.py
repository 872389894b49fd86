"""The shelf: every game that a room can play."""

from igroteka.engine import AnyGame
from igroteka.games.spy import SPY

_SHELF: list[AnyGame] = [SPY]

GAMES = {game.id: game for game in _SHELF}
