"""The server with a seeded deal and loaded nights: the second move inside kills, and all else succeeds.

The first hand holds a peek and a scarlet card, the desk lamp; the next two hold the other powers.
"""

from itertools import chain, cycle, repeat
from random import Random
from unittest.mock import patch

from igroteka.cli import main

WORST, BEST = 99, 0
HANDS = (("peek", "interrogation"), ("swap", "shield"), ("cancel", "peek"))

if __name__ == "__main__":
    with (
        patch("igroteka.server.node.SystemRandom", lambda: Random(1)),
        patch(
            "igroteka.games.bunker.deal._deal_hands", lambda ctx: dict(zip(ctx.table.players, cycle(HANDS)))
        ),
        patch(
            "igroteka.games.bunker.survival.resolution.roll", side_effect=chain([BEST, WORST], repeat(BEST))
        ),
        patch("igroteka.games.bunker.survival.outside.roll", return_value=BEST),
    ):
        main(prog_name="igroteka")
