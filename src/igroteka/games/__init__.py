"""The shelf: every game that a room can play."""

from igroteka.engine import AnyGame

GAMES: dict[str, AnyGame] = {}
