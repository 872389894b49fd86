"""Ways of playing: sensible, random, and sensible in all but one thing."""

from collections.abc import Callable, Sequence
from random import Random

from igroteka.engine import Command, Offer, PlayerId
from igroteka.games.bunker import bot
from igroteka.games.bunker.simulation.table import BotTable, Policy
from igroteka.games.bunker.terms import Line
from igroteka.games.bunker.view.private_types import BunkerMe
from igroteka.games.bunker.view.public import profile
from igroteka.games.bunker.view.public_types import BunkerView

sensible: Policy = bot.play


def at_random(view: BunkerView, me: BunkerMe, offers: Sequence[Offer], rng: Random) -> Command | None:
    due = [offer for offer in offers if offer.due]
    return rng.choice(due).pick_at_random(rng) if due else None


def insisting(policy: Policy, kind: str, field: str, value: Callable[[BunkerView, BunkerMe], str]) -> Policy:
    """The policy, except that one kind of due move is always made in a set way."""

    def play(view: BunkerView, me: BunkerMe, offers: Sequence[Offer], rng: Random) -> Command | None:
        for offer in offers:
            if offer.due and offer.type == kind and field in offer.choose:
                return offer.pick(**{field: value(view, me)})
        return policy(view, me, offers, rng)

    return play


def keeping(table: BotTable, *, fittest: bool) -> Policy:
    """Everyone sees every card, and votes by what whole dossiers add up to."""

    def merit(player: PlayerId) -> int:
        whole = profile(table.match.dossiers[player], table.match.world.counts())
        return (1 if fittest else -1) * (sum(whole.fitness.values()) + whole.worth)

    voting = insisting(sensible, "vote", "target", lambda _, me: min(table.match.others(me.id), key=merit))
    return insisting(voting, "voice", "target", lambda view, _: min(view.inside, key=merit))


def all_at_night(*, take_the_task: bool) -> Policy:
    def choice(view: BunkerView, me: BunkerMe) -> str:
        return next(key for key, it in me.choices.items() if (it.volunteers if take_the_task else it.fits))

    return insisting(sensible, "act", "choice", choice)


def all_exiles(line: Line) -> Policy:
    return insisting(sensible, "line", "line", lambda *_: line)


def giving(table: BotTable, gifts: int) -> Policy:
    """The first exile helps and the rest seek; the council gives supplies this many times, at once."""

    def gift(view: BunkerView, _: BunkerMe) -> str:
        return "supplies" if view.gauges["supplies"] and len(table.match.camp.gifts) < gifts else "nothing"

    lines = insisting(
        sensible, "line", "line", lambda view, me: "help" if me.id == view.outside[0] else "seek"
    )
    return insisting(lines, "pay", "give", gift)
