"""The server with a seeded deal and loaded nights: the second move inside kills, and all else succeeds.

Every hand holds a peek and a scarlet card, the desk lamp.
"""

from itertools import chain, repeat
from random import Random
from unittest.mock import patch

from igroteka.cli import main

WORST, BEST = 99, 0
HAND = ("peek", "interrogation")

if __name__ == "__main__":
    with (
        patch("igroteka.server.node.SystemRandom", lambda: Random(1)),
        patch("igroteka.games.bunker.deal._deal_hands", lambda ctx: dict.fromkeys(ctx.table.players, HAND)),
        patch(
            "igroteka.games.bunker.survival.resolution.roll", side_effect=chain([BEST, WORST], repeat(BEST))
        ),
        patch("igroteka.games.bunker.survival.outside.roll", return_value=BEST),
    ):
        main(prog_name="igroteka")
