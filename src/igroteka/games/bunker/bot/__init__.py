"""A sensible player that knows only what a person in its seat would: the view and the offers."""

from collections.abc import Sequence
from random import Random

from igroteka.engine import Command, Offer
from igroteka.games.bunker.bot import selection, survival
from igroteka.games.bunker.bot.seat import Seat
from igroteka.games.bunker.view.private_types import BunkerMe
from igroteka.games.bunker.view.public_types import BunkerView

# What may be done comes before what is due. A habit either uses up its offer or declines it, so no bot loops.
HABITS = {
    "consent": selection.consent,
    "propose": selection.propose,
    "scout": survival.scout,
    "power": selection.use_power,
    "take_duty": survival.take_duty,
}
DUE = {
    "reveal": selection.reveal,
    "vote": selection.vote,
    "voice": selection.voice,
    "ready": lambda seat, offer: offer.pick(),
    "act": survival.act,
    "line": survival.line,
    "job": survival.job,
    "plan": survival.plan,
    "pay": survival.pay,
    "answer": survival.answer,
}


def play(view: BunkerView, me: BunkerMe, offers: Sequence[Offer], rng: Random) -> Command | None:
    seat = Seat(view, me, rng)
    for offer in offers:
        if (habit := HABITS.get(offer.type)) and (command := habit(seat, offer)):
            return command
    return next((DUE[offer.type](seat, offer) for offer in offers if offer.due), None)
