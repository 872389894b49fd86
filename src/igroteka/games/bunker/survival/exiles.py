"""Life outside: lines, jobs, the night's plan, and scouting."""

from collections.abc import Iterator, Mapping
from functools import cache

from igroteka.engine import Context, PlayerId, Text
from igroteka.games.bunker import decks, tuning
from igroteka.games.bunker.cards import Job, Venture
from igroteka.games.bunker.dossier import Dossier
from igroteka.games.bunker.edits import in_camp, plurality, without
from igroteka.games.bunker.faces import Odds, Reason
from igroteka.games.bunker.odds import succeeds, weigh
from igroteka.games.bunker.reuse import reused
from igroteka.games.bunker.state import Match
from igroteka.games.bunker.telling import confide, secrets
from igroteka.games.bunker.terms import LINES, PLANS, Choice, Line, Plan, Rule
from igroteka.games.bunker.words import WORDS, in_turn, word
from igroteka.games.bunker.world import Counts, World, counts_of, together

PLAN_OF: dict[Line, Plan] = {"help": "work", "harm": "work", "seek": "search"}
RULES: dict[tuple[Rule | None, Line], int] = {
    ("hidden_door", "harm"): -1,
    ("back_door", "harm"): +1,
    ("back_door", "help"): +1,
    ("intercom", "help"): +1,
}


def undecided(match: Match) -> tuple[PlayerId, ...]:
    camp = match.camp
    return tuple([exile for exile in match.outside if exile not in camp.jobs or exile not in camp.plans])


def pick_line(match: Match, exile: PlayerId, line: Line) -> Match:
    match = in_camp(match, lines={**match.camp.lines, exile: line})
    return confide(match, WORDS.say(f"picked_{line}", name=match.names[exile]), exile)


def jobs_for(match: Match, exile: PlayerId) -> dict[str, Job]:
    return _jobs(match.camp.lines.get(exile), match.camp.found)


@cache
def _jobs(line: Line | None, found: bool) -> dict[str, Job]:
    return {key: job for key, job in decks.jobs().items() if job.line == line and job.refuge in (None, found)}


def leading_plan(match: Match) -> Plan | None:
    return plurality(match.camp.plans.values())


def idle_plans(match: Match) -> frozenset[Plan]:
    """Those that would lift nobody, once every exile has a line."""
    lines = [match.camp.lines.get(exile) for exile in match.outside]
    served = {PLAN_OF[line] for line in lines if line}
    return frozenset(PLANS) - served if all(lines) else frozenset()


def name_of(plan: Plan, *, found: bool) -> str:
    """Once the second shelter is found, the seekers' plan is to settle in it."""
    return "settle" if found and plan == "search" else plan


def odds_of_jobs(match: Match, exile: PlayerId) -> dict[str, Odds]:
    if (line := match.camp.lines.get(exile)) is None:
        return {}
    circumstances = (*_lifts(match, line), *_wound(match, exile))
    jobs, gear = jobs_for(match, exile), match.camp.gear.get(exile, {})
    return _odds(match.dossiers[exile], match.world, jobs, tuning.JOB_BASE[line], gear, circumstances)


@reused
def prospects(dossier: Dossier, world: World) -> dict[Line, int]:
    """The chance at the likeliest job of each line, before any plan."""

    def best(line: Line) -> int:
        jobs, base = _jobs(line, found=False), tuning.JOB_BASE[line]
        odds = _odds(dossier, world, jobs, base, {}, _by_rule(world, line))
        return max(each.chance for each in odds.values())

    return {line: best(line) for line in LINES}


def _lifts(match: Match, line: Line) -> Iterator[Reason]:
    if leading_plan(match) == PLAN_OF[line]:
        yield Reason(word("plan_lift"), tuning.PLAN_LIFT)
    if line == "help" and match.night - 1 in match.camp.gifts:
        yield Reason(word("gift_lift"), tuning.GIFT_LIFT)
    yield from _by_rule(match.world, line)


def _by_rule(world: World, line: Line) -> tuple[Reason, ...]:
    sign = RULES.get((world.shelter.rule, line))
    return (Reason(world.shelter.name, sign * tuning.SHELTER_RULE),) if sign else ()


def _wound(match: Match, exile: PlayerId) -> tuple[Reason, ...]:
    return (Reason(word("wounded"), tuning.WOUNDED),) if exile in match.camp.wounded else ()


@reused
def _odds(
    dossier: Dossier,
    world: World,
    ventures: Mapping[str, Venture],
    base: int,
    gear: Mapping[Choice, int],
    circumstances: tuple[Reason, ...],
) -> dict[str, Odds]:
    return {
        key: weigh(
            dossier,
            venture.aptitude,
            together(world.counts(), _counts(venture)),
            base + venture.ease,
            (*circumstances, Reason(word("gear"), tuning.POINT * gear.get(venture.aptitude, 0))),
        )
        for key, venture in ventures.items()
    }


@reused
def _counts(venture: Venture) -> Counts:
    return counts_of(venture.tags, venture.name)


def tale(match: Match, exile: PlayerId, key: str, venture: Venture, ctx: Context, *, success: bool) -> Text:
    """Tales take turns, but one that has been told of this exile is passed over while there are others."""
    topic, tales = (f"{key}_won", venture.won) if success else (f"{key}_lost", venture.lost)
    told = " ".join(entry.text.ru for entry in secrets(match.chronicle))
    for _ in tales:
        text = in_turn(topic, tales, ctx).fill(name=match.names[exile])
        if text.ru not in told:
            break
    return text


def wound_risk(venture: Venture, odds: Odds) -> int:
    return (100 - odds.chance) * venture.danger // 100


def _gear(match: Match, exile: PlayerId, venture: Venture) -> int:
    return match.camp.gear.get(exile, {}).get(venture.aptitude, 0)


def places_to_scout(match: Match, exile: PlayerId) -> dict[str, Venture]:
    if exile not in match.camp.scouts:
        return {}
    return {
        key: place for key, place in decks.scouting().items() if _gear(match, exile, place) < tuning.MOST_GEAR
    }


def odds_of_scouting(match: Match, exile: PlayerId) -> dict[str, Odds]:
    places = places_to_scout(match, exile)
    return _odds(match.dossiers[exile], match.world, places, tuning.SCOUTING_BASE, {}, ()) if places else {}


def scout(match: Match, exile: PlayerId, key: str, ctx: Context) -> Match:
    place = decks.scouting()[key]
    success = succeeds(odds_of_scouting(match, exile)[key], ctx.rng)
    if success:
        gear = {**match.camp.gear.get(exile, {}), place.aptitude: _gear(match, exile, place) + 1}
        match = in_camp(match, gear={**match.camp.gear, exile: gear})
    match = in_camp(match, scouts=without(match.camp.scouts, exile))
    told = tale(match, exile, key, place, ctx, success=success)
    gain = word(f"ends_in_gear_to_{place.aptitude}", percent=tuning.POINT)
    result = gain if success else word("ends_in_no_gear")
    return confide(match, Text.join((told, result)), exile)


def survival_odds(match: Match, exile: PlayerId) -> Odds:
    """Of living to dawn in the second shelter."""
    camp = match.camp
    circumstances = _in_refuge(camp.lines.get(exile), len(camp.gifts), camp.stock, camp.comfort)
    return _survival(match.dossiers[exile], match.world, circumstances + _wound(match, exile))


@cache
def _in_refuge(line: Line | None, gifts: int, stock: int, comfort: int) -> tuple[Reason, ...]:
    return (
        *([Reason(word(f"refuge_for_{line}"), tuning.REFUGE_LINE[line])] if line else []),
        Reason(word("gifts"), tuning.REFUGE_GIFTS[gifts]),
        Reason(word("stock"), tuning.REFUGE_STOCK * stock),
        Reason(word("comfort"), tuning.REFUGE_COMFORT * comfort),
    )


@reused
def _survival(dossier: Dossier, world: World, circumstances: tuple[Reason, ...]) -> Odds:
    return weigh(dossier, None, world.counts(), tuning.REFUGE_BASE, circumstances)
