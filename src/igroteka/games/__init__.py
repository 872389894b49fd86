"""The shelf: every game that a room can play."""

from igroteka.engine import AnyGame
from igroteka.games.bunker import BUNKER
from igroteka.games.spy import SPY

_SHELF: list[AnyGame] = [SPY, BUNKER]

GAMES = {game.id: game for game in _SHELF}
