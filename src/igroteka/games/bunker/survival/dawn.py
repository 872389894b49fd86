"""The morning: whether the shelter holds, and how the game ends."""

from collections import Counter

from msgspec.structs import replace

from igroteka.engine import Award, Context, Outcome, Text
from igroteka.games.bunker import tuning
from igroteka.games.bunker.events import Dawned, FateTold, RefugeTold
from igroteka.games.bunker.faces import Ending, Fate, Gauges, RefugeEnding
from igroteka.games.bunker.odds import succeeds
from igroteka.games.bunker.state import Dawn, Match
from igroteka.games.bunker.survival.fates import befall, tell
from igroteka.games.bunker.survival.reckoning import reckon
from igroteka.games.bunker.survival.report import upshot
from igroteka.games.bunker.telling import announce, open_chapter
from igroteka.games.bunker.terms import GAUGES, TRAITS, Grade
from igroteka.games.bunker.words import narrate, word

RECKONING = 13  # seconds to read why the shelter has its chance, on top of reading how it ends
SUNRISE = 3  # in place of those, when nobody is left and there is nothing to reckon
CAUSES_READ = 5  # of a fate, a second each: the screen has room for no more


def break_day(match: Match, ctx: Context) -> Match:
    match = _pay_for_neglect(open_chapter(match, word("chapter_dawn")), ctx)
    odds = reckon(match)
    befallen = befall(match, succeeds(odds, ctx.rng), ctx)
    held = any(befallen[player].lived for player in match.inside)  # it falls with its last death, too
    grade = _grade(odds.chance, held, match.gauges)
    text: Text = getattr(match.world.catastrophe.endings, grade)
    staging = RECKONING if match.inside else SUNRISE
    match = announce(match, Dawned(text, held, grade, odds), ctx, staging=staging)
    fates = {player: tell(match, player, fate, held, ctx) for player, fate in befallen.items()}
    refuge = _refuge_ending(match, fates, ctx)
    for player, fate in fates.items():
        was_doomed = not fate.lived and fate.chance is None  # no odds to follow, and no suspense
        staging = 1 if was_doomed else 1 + min(len(fate.causes), CAUSES_READ)
        match = announce(match, FateTold(fate.text, player, fate), ctx, player, staging=staging)
    if refuge:  # after the exiles' fates, which it would give away
        match = announce(match, RefugeTold(refuge.text), ctx)
    ending = Ending(held, grade, text, odds, refuge, fates)
    return replace(match, phase=Dawn(ending), opened=dict.fromkeys(match.opened, TRAITS))


def _pay_for_neglect(match: Match, ctx: Context) -> Match:
    """A finding that is still open costs what both its answers would have, and gives nothing."""
    for key in match.unanswered if match.inside else ():
        finding = match.findings[key].card
        costs = Counter(answer.cost for answer in finding.answers)
        changes = {gauge: -levels for gauge, levels in costs.items()}
        match = upshot(match, "neglect", finding.neglect, ctx, good=False, icon=finding.icon, changes=changes)
    return match


def _grade(chance: int, held: bool, gauges: Gauges) -> Grade:
    if not held:
        return "fell" if chance >= tuning.FELL_FROM else "ruin"
    if chance >= tuning.TRIUMPH_FROM and all(gauges[gauge] for gauge in GAUGES):
        return "triumph"
    return "held" if chance >= tuning.HELD_FROM else "barely"


def _refuge_ending(match: Match, fates: dict[str, Fate], ctx: Context) -> RefugeEnding | None:
    if not (match.camp.found and match.outside):
        return None
    lived = tuple(exile for exile in match.outside if fates[exile].lived)
    slot = "refuge_all" if lived == match.outside else "refuge_some" if lived else "refuge_none"
    return RefugeEnding(narrate(slot, ctx), lived)


def outcome(match: Match) -> Outcome | None:
    if not isinstance(match.phase, Dawn):
        return None
    fates = match.phase.ending.fates
    return Outcome(
        players=tuple(fates),
        winners=tuple(player for player, fate in fates.items() if fate.won),
        feats=tuple(
            (player, Award(f"bunker_{feat}", word(f"award_{feat}"), word(f"award_{feat}_about")))
            for player, feat in match.feats
            if player in fates
        ),
    )
