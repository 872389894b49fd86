"""Life outside: lines, jobs, the night's plan, and scouting."""

from collections.abc import Iterator

from igroteka.engine import Context, PlayerId
from igroteka.games.bunker import decks, tuning
from igroteka.games.bunker.cards import Job, Venture
from igroteka.games.bunker.edits import in_camp, plurality, without
from igroteka.games.bunker.faces import Odds, Reason
from igroteka.games.bunker.odds import succeeds, weigh
from igroteka.games.bunker.reuse import reused
from igroteka.games.bunker.state import Match
from igroteka.games.bunker.telling import confide
from igroteka.games.bunker.terms import Line, Plan, Rule
from igroteka.games.bunker.words import WORDS, word
from igroteka.games.bunker.world import Counts, counts_of, together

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
    line, found = match.camp.lines.get(exile), match.camp.found
    return {key: job for key, job in decks.jobs().items() if job.line == line and job.refuge in (None, found)}


def leading_plan(match: Match) -> Plan | None:
    return plurality(match.camp.plans.values())


def job_odds(match: Match, exile: PlayerId, job: Job) -> Odds:
    return _odds(match, exile, job, tuning.JOB_BASE[job.line], *_lifts(match, job.line))


def _lifts(match: Match, line: Line) -> Iterator[Reason]:
    if leading_plan(match) == PLAN_OF[line]:
        yield Reason(word("plan_lift"), tuning.PLAN_LIFT)
    if line == "help" and match.night - 1 in match.camp.gifts:
        yield Reason(word("gift_lift"), tuning.GIFT_LIFT)
    shelter = match.world.shelter
    yield Reason(shelter.name, tuning.SHELTER_RULE * RULES.get((shelter.rule, line), 0))


def _odds(match: Match, exile: PlayerId, venture: Venture, base: int, *lifts: Reason) -> Odds:
    circumstances = (
        *lifts,
        Reason(word("gear"), tuning.POINT * _gear(match, exile, venture)),
        Reason(word("wounded"), tuning.WOUNDED * (exile in match.camp.wounded)),
    )
    counts = together(match.world.counts(), _counts(venture))
    return weigh(match.dossiers[exile], venture.aptitude, counts, base + venture.ease, circumstances)


@reused
def _counts(venture: Venture) -> Counts:
    return counts_of(venture.tags, venture.name)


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


def scouting_odds(match: Match, exile: PlayerId, place: Venture) -> Odds:
    return _odds(match, exile, place, tuning.SCOUTING_BASE)


def scout(match: Match, exile: PlayerId, key: str, ctx: Context) -> Match:
    place = decks.scouting()[key]
    success = succeeds(scouting_odds(match, exile, place), ctx.rng)
    if success:
        gear = {**match.camp.gear.get(exile, {}), place.aptitude: _gear(match, exile, place) + 1}
        match = in_camp(match, gear={**match.camp.gear, exile: gear})
    match = in_camp(match, scouts=without(match.camp.scouts, exile))
    return confide(match, (place.won if success else place.lost).fill(name=match.names[exile]), exile)


def survival_odds(match: Match, exile: PlayerId) -> Odds:
    """Of living to dawn in the second shelter."""
    camp = match.camp
    circumstances = (
        Reason(word("own_refuge"), tuning.REFUGE_SEEKER * (camp.lines.get(exile) == "seek")),
        Reason(word("gifts"), tuning.REFUGE_GIFTS[len(camp.gifts)]),
        Reason(word("stock"), tuning.REFUGE_STOCK * camp.stock),
        Reason(word("comfort"), tuning.REFUGE_COMFORT * camp.comfort),
        Reason(word("wounded"), tuning.WOUNDED * (exile in camp.wounded)),
    )
    return weigh(match.dossiers[exile], None, match.world.counts(), tuning.REFUGE_BASE, circumstances)
