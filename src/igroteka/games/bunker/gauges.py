"""The shelter's supplies, safety and morale."""

from collections.abc import Mapping

from msgspec.structs import replace

from igroteka.engine import Context, Text
from igroteka.games.bunker.edits import at_home
from igroteka.games.bunker.faces import Gauges
from igroteka.games.bunker.state import Match
from igroteka.games.bunker.terms import GAUGES, TOP_LEVEL, Gauge
from igroteka.games.bunker.words import by_how_much, listed, narrate, word


def shift(match: Match, changes: Mapping[Gauge, int], ctx: Context) -> Match:
    for gauge, levels in changes.items():
        if levels > 0:
            match = _set(match, gauge, min(TOP_LEVEL, match.gauges[gauge] + levels))
        for _ in range(-levels):
            match = _pay(match, gauge, ctx)
    return match


def payer_for(match: Match, gauge: Gauge) -> Gauge | None:
    """An empty gauge passes the cost to the highest other; with all three empty it wounds someone."""
    payer = gauge if match.gauges[gauge] else max(GAUGES, key=match.gauges.__getitem__)
    return payer if match.gauges[payer] else None


def _pay(match: Match, gauge: Gauge, ctx: Context) -> Match:
    if payer := payer_for(match, gauge):
        return _set(match, payer, match.gauges[payer] - 1)
    unhurt = [player for player in match.inside if player not in match.home.wounded]
    return at_home(match, wounded=(*match.home.wounded, ctx.rng.choice(unhurt))) if unhurt else match


def _set(match: Match, gauge: Gauge, level: int) -> Match:
    return replace(match, gauges={**match.gauges, gauge: level})


def moved(before: Match, after: Match) -> Gauges:
    return {gauge: levels for gauge in GAUGES if (levels := after.gauges[gauge] - before.gauges[gauge])}


def spelled(changes: Gauges) -> list[Text]:
    return [by_how_much(word(gauge), levels) for gauge, levels in changes.items()]


def with_shortfall(
    text: Text, changes: Mapping[Gauge, int], before: Match, after: Match, ctx: Context
) -> Text:
    """The text, and why a gauge that it does not speak of has fallen."""
    empty = [gauge for gauge, levels in changes.items() if before.gauges[gauge] + levels < 0]
    payers = [
        gauge for gauge, levels in moved(before, after).items() if levels < min(0, changes.get(gauge, 0))
    ]
    if not (empty and payers):
        return text
    spent = word("both", one=word(payers[0]), other=word(payers[1])) if payers[1:] else word(payers[0])
    return Text.join((text, narrate(f"out_of_{empty[0]}", ctx, payers=spent)))


def with_overflow(text: Text, changes: Mapping[Gauge, int], before: Match) -> Text:
    """The text, and why a gauge has gained less than was promised."""
    full = [gauge for gauge, levels in changes.items() if before.gauges[gauge] + levels > TOP_LEVEL]
    keys = [f"{gauge}_full" if before.gauges[gauge] == TOP_LEVEL else f"{gauge}_filled" for gauge in full]
    return Text.join((text, *map(word, keys)))


def with_hardship(text: Text, before: Match, after: Match, ctx: Context) -> Text:
    """The text, and who was wounded because nothing was left to pay with."""
    hurt = [player for player in after.home.wounded if player not in before.home.wounded]
    return Text.join((text, narrate("hardship", ctx, names=after.name(*hurt)))) if hurt else text


def in_words(changes: Mapping[Gauge, int]) -> Text:
    return listed(by_how_much(word(gauge), levels) for gauge, levels in changes.items())
