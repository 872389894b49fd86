"""Starting a match and dealing its rounds."""

from collections.abc import Sequence
from itertools import cycle

from msgspec.structs import replace

from igroteka.content import Phrasebook
from igroteka.engine import SECOND, Context, Outlook, OwnPack, PlayerId, Table, steps
from igroteka.games.spy import locations
from igroteka.games.spy.events import Dealt
from igroteka.games.spy.state import (
    ROUNDS,
    SEATS,
    TWO_SPIES_FROM,
    Deal,
    Location,
    Match,
    Round,
    Settings,
    TooFew,
)

WORDS = Phrasebook(__file__)
QUESTIONS_A_ROUND = 8
USUAL_LENGTHS = tuple(60 * minutes for minutes in (1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20, 30))


def round_seconds(settings: Settings, players: int) -> int:
    """Five minutes for 3–4 players, and a minute more for each further pair, up to eight."""
    return settings.round_seconds or 60 * min(8, max(5, (players + 1) // 2 + 3))


def outlook(settings: Settings, players: int, packs: Sequence[OwnPack]) -> Outlook:
    listed = len(locations.pool(settings, locations.own_locations(packs)))
    missing = locations.FEWEST_CANDIDATES - listed
    too_few_for_two = settings.spies == 2 and players < TWO_SPIES_FROM
    return Outlook(
        minutes=settings.rounds * (round_seconds(settings, players) + 60) // 60,
        obstacle=WORDS.say("two_spies_need_more", players=TWO_SPIES_FROM) if too_few_for_two else None,
        notes=(WORDS.say("topped_up", listed=listed, added=missing),) if missing > 0 else (),
        choices={
            "rounds": tuple(ROUNDS),
            "round_seconds": steps(USUAL_LENGTHS, settings.round_seconds, round_seconds(Settings(), players)),
        },
    )


def start(settings: Settings, packs: Sequence[OwnPack], ctx: Context) -> Match:
    own = locations.top_up(settings, locations.own_locations(packs), ctx)
    candidates = locations.refill((), settings, own, ctx)
    ctx.show(Dealt(round=1, again=False), seconds=3)
    return Match(
        settings=settings,
        own_locations=own,
        candidates=candidates,
        round=_deal(1, ctx.table.players, candidates, settings, ctx),
        phase=Deal(),
        scores=dict.fromkeys(ctx.table.players, 0),
    )


def deal_round(match: Match, number: int, ctx: Context) -> Match:
    players = dealt_in(match, ctx.table)
    if len(players) < SEATS.start:
        return replace(match, phase=TooFew(number))
    kept = [place for place in match.candidates if place.id != match.round.location]
    candidates = locations.refill(kept, match.settings, match.own_locations, ctx)
    ctx.show(Dealt(number, again=number == match.round.number), seconds=3)
    return replace(
        match,
        candidates=candidates,
        round=_deal(number, players, candidates, match.settings, ctx),
        phase=Deal(),
        scores={**dict.fromkeys(players, 0), **match.scores},
        have_accused=(),
        deals=match.deals + 1,
    )


def dealt_in(match: Match, table: Table) -> tuple[PlayerId, ...]:
    """Latecomers take whatever seats those already playing have left."""
    seated = sorted(table.players, key=lambda player: player not in match.round.order)[: SEATS[-1]]
    return tuple(player for player in table.players if player in seated)


def _deal(
    number: int,
    players: tuple[PlayerId, ...],
    candidates: Sequence[Location],
    settings: Settings,
    ctx: Context,
) -> Round:
    location = ctx.rng.choice(candidates)
    ctx.mark_seen(locations.DECK, [location])
    spies = ctx.rng.sample(players, settings.spies if len(players) >= TWO_SPIES_FROM else 1)
    roles = cycle(ctx.rng.sample(location.roles, len(location.roles)) or [None])
    first_asker = ctx.rng.randrange(len(players))
    return Round(
        number=number,
        order=players[first_asker:] + players[:first_asker],
        length=round_seconds(settings, len(players)) * SECOND,
        questions=tuple(q.text for q in ctx.draw("spy.question", locations.questions(), QUESTIONS_A_ROUND)),
        spies=tuple(player for player in players if player in spies),
        location=location.id,
        roles={player: next(roles) for player in players if player not in spies},
    )
