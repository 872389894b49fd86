"""A bot cannot ask or answer aloud, so in Spy it only keeps a seat warm."""

from collections.abc import Sequence
from random import Random

from igroteka.engine import Command, Offer
from igroteka.games.spy.view import SpyMe, SpyView


def stand_in(view: SpyView, me: SpyMe, offers: Sequence[Offer], rng: Random) -> Command | None:
    for offer in offers:
        if offer.type in ("ready", "pass"):
            return offer.pick()
        if offer.type == "verdict":
            return offer.pick(guilty=True)
    return None
