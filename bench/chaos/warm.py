"""Imported once, by the process from which servers are forked."""

import igroteka.cli  # noqa: F401
from igroteka.games import GAMES

for game in GAMES.values():
    game.census()
