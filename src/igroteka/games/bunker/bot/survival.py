"""How a bot gets through the nights, inside or out."""

from collections.abc import Mapping

from igroteka.engine import Command, Offer
from igroteka.games.bunker.bot.seat import Seat
from igroteka.games.bunker.faces import CouncilOption
from igroteka.games.bunker.terms import DUTIES, GAUGES, LINES, TOP_LEVEL, Choice
from igroteka.games.bunker.view.private_types import Errand

WORTH_SPEAKING_UP = 15  # percent by which hidden cards must beat a duty's holders


def take_duty(seat: Seat, offer: Offer) -> Command | None:
    """Owns up to a hidden talent: once, and never after the split has been confirmed or much discussed."""
    view, me = seat.view, seat.me
    if view.ready or me.id in view.rearranged or len(view.rearranged) > 1:
        return None
    gains = {
        duty: me.duties[duty].chance - view.duties[duty].odds.chance
        for duty in DUTIES
        if me.id not in view.duties[duty].holders
    }
    duty = max(gains, key=gains.__getitem__, default=None)
    return offer.pick(duty=duty) if duty and gains[duty] >= WORTH_SPEAKING_UP else None


def act(seat: Seat, offer: Offer) -> Command:
    tonight = seat.view.tonight
    assert tonight
    assert tonight.task
    short = tonight.task.needed - len(tonight.task.volunteers)
    to_move = len(tonight.order) - len(tonight.choices)
    answering = list(tonight.choices.values()).count(tonight.incident.calls_for)

    def merit(choice: Choice) -> float:
        mine = seat.me.choices[choice]
        first_at_it = choice not in tonight.choices.values()
        value = first_at_it + (3 * 0.4 ** max(0, answering + 1 - tonight.needed) if mine.fits else 0)
        task = 4 * (short / to_move) ** 0.5 if mine.volunteers and 0 < short <= to_move else 0
        return task + value * mine.odds.chance / 100 - mine.death / 20

    return offer.pick(choice=seat.best({choice: merit(choice) for choice in seat.me.choices}))


def scout(seat: Seat, offer: Offer) -> Command:
    assert seat.me.camp
    return offer.pick(place=_likeliest(seat, seat.me.camp.scouting))


def line(seat: Seat, offer: Offer) -> Command:
    return offer.pick(line=seat.rng.choice(LINES))


def job(seat: Seat, offer: Offer) -> Command:
    assert seat.me.camp
    return offer.pick(job=_likeliest(seat, seat.me.camp.jobs))


def _likeliest(seat: Seat, errands: Mapping[str, Errand]) -> str:
    return seat.best({key: it.odds.chance - it.wound / 2 for key, it in errands.items()}, whim=25)


def plan(seat: Seat, offer: Offer) -> Command:
    assert seat.me.camp
    return offer.pick(plan="search" if seat.me.camp.exiles[seat.me.id].line == "seek" else "work")


def _wisest(seat: Seat) -> CouncilOption:
    """Pay from what there is plenty of, for what is short; between equals, side with those who have voted."""
    assert seat.view.council
    levels: dict[str | None, int] = {gauge: seat.view.gauges[gauge] for gauge in GAUGES}

    def merit(option: CouncilOption) -> float:
        if option.admit:
            return 2 + len(option.voters) + sum(seat.view.profiles[option.id].fitness.values()) / 20
        gain = 0 if option.gain is None or levels.get(option.gain) == TOP_LEVEL else 1
        cost = 0 if option.cost is None else 1
        scarcity = (levels.get(option.cost, 3) - levels.get(option.gain, 3)) / 10
        return gain - cost + scarcity + len(option.voters) / 4

    return seat.best({option: merit(option) for option in seat.view.council.options}, whim=0.2)


def pay(seat: Seat, offer: Offer) -> Command:
    option = _wisest(seat)
    return offer.pick(give="admit", exile=option.id) if option.admit else offer.pick(give=option.id)


def answer(seat: Seat, offer: Offer) -> Command:
    return offer.pick(option=_wisest(seat).id)
