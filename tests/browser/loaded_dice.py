"""The server with a seeded deal and loaded nights: the second move inside kills, and all else succeeds."""

from itertools import chain, repeat
from random import Random
from unittest.mock import patch

from igroteka.cli import main

WORST, BEST = 99, 0

if __name__ == "__main__":
    with (
        patch("igroteka.server.node.SystemRandom", lambda: Random(1)),
        patch(
            "igroteka.games.bunker.survival.resolution.roll", side_effect=chain([BEST, WORST], repeat(BEST))
        ),
        patch("igroteka.games.bunker.survival.outside.roll", return_value=BEST),
    ):
        main(prog_name="igroteka")
