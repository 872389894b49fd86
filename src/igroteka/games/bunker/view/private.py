"""Builds what one phone alone gets."""

from collections.abc import Mapping
from functools import cache

from msgspec.structs import asdict

from igroteka.engine import PlayerId, Table, Text
from igroteka.games.bunker import decks, tuning
from igroteka.games.bunker.cards import Card, Job, Venture
from igroteka.games.bunker.dossier import Dossier, face
from igroteka.games.bunker.faces import Labelled, Odds, PowerFace
from igroteka.games.bunker.reuse import reused
from igroteka.games.bunker.selection import ballot
from igroteka.games.bunker.selection.powers import power_face, why_not
from igroteka.games.bunker.state import Ballot, Briefing, Circle, Duties, Match, Night
from igroteka.games.bunker.survival import duties, exiles, night, outside
from igroteka.games.bunker.telling import secrets
from igroteka.games.bunker.terms import (
    CHOICES,
    DUTIES,
    HAUL,
    LINES,
    MOTIONS,
    PLANS,
    Choice,
    Line,
    Motion,
    Plan,
    Trait,
)
from igroteka.games.bunker.view.private_types import (
    BunkerMe,
    CampView,
    Comrade,
    Errand,
    MyBallot,
    MyCard,
    MyChoice,
)
from igroteka.games.bunker.view.public import profile
from igroteka.games.bunker.view.public_types import Profile
from igroteka.games.bunker.words import word


def private(match: Match, player: PlayerId, table: Table) -> BunkerMe:
    phase, inside = match.phase, player in match.inside
    playing = inside or player in match.outside or player in match.dead
    selecting = inside and isinstance(phase, (Circle, Ballot))
    to_move = inside and isinstance(phase, Night) and player not in phase.choices
    to_share = DUTIES if inside and isinstance(phase, Duties) else ()
    peeks = match.peeks.get(player, {}) if playing else {}
    return BunkerMe(
        id=player,
        dossier=_my_cards(match.dossiers[player], match.opened[player]) if playing else {},
        powers=_powers(match.hands[player]) if playing else (),
        why_not=why_not(match.hands[player], briefing=isinstance(phase, Briefing)) if inside else {},
        peeked={other: seen.faces() for other, seen in peeks.items()},
        insights={other: _insight(match, other, seen) for other, seen in peeks.items()},
        motions=_motions() if selecting else {},
        ballot=_my_ballot(match, phase, player) if playing and isinstance(phase, Ballot) else None,
        duties={duty: duties.odds_alone(match, duty, player) for duty in to_share},
        teams={duty: duties.odds_with(match, duty, player) for duty in to_share},
        strain=tuning.EACH_OTHER_DUTY,
        choices={choice: _my_choice(match, player, choice) for choice in CHOICES} if to_move else {},
        camp=_camp(match, player) if player in match.outside else None,
    )


@reused
def _my_cards(dossier: Dossier, opened: tuple[Trait, ...]) -> dict[Trait, MyCard]:
    return {trait: _both_ways(card)[trait in opened] for trait, card in dossier.cards.items()}


@reused
def _both_ways(card: Card) -> dict[bool, MyCard]:
    return {is_open: MyCard(**asdict(face(card)), open=is_open) for is_open in (False, True)}


@cache
def _powers(hand: tuple[str, ...]) -> tuple[PowerFace, ...]:
    return tuple(map(power_face, hand))


def _insight(match: Match, other: PlayerId, seen: Dossier) -> Profile:
    shown = match.dossiers[other].only(match.opened[other])
    return profile(Dossier(seen.cards | shown.cards), match.world.counts())


def _my_ballot(match: Match, phase: Ballot, player: PlayerId) -> MyBallot:
    return MyBallot(
        vote=phase.votes.get(player) or phase.voices.get(player),
        closes=ballot.yet_to_vote(match, phase) == (player,),
        shield=player in phase.shields,
        cancel=phase.cancels.get(player),
    )


def _my_choice(match: Match, player: PlayerId, choice: Choice) -> MyChoice:
    odds = night.odds_of(match, player, match.dossiers[player], choice)
    risk = night.risk_of(match, player, choice, odds)
    return MyChoice(
        about=word(f"{choice}_about", gauge=word(HAUL[choice])),
        odds=odds,
        wound=risk.wound,
        death=risk.death,
        risk=word("risk_wounded")
        if player in match.home.wounded
        else word("risk_unhurt", penalty=-tuning.WOUNDED),
        fits=choice == match.incident.calls_for,
        volunteers=choice == match.incident.task.choice,
    )


def _camp(match: Match, exile: PlayerId) -> CampView:
    camp = match.camp
    return CampView(
        exiles={other: _comrade(match, other) for other in match.outside},
        lines=_lines(),
        prospects={} if exile in camp.lines else exiles.prospects(match.dossiers[exile], match.world),
        plans=_plans(exiles.idle_plans(match), found=camp.found),
        plan=exiles.leading_plan(match),
        jobs=_errands(match, exile, decks.jobs(), exiles.odds_of_jobs(match, exile)),
        scouting=_errands(match, exile, decks.scouting(), exiles.odds_of_scouting(match, exile)),
        stock=camp.stock + len(camp.gifts),
        comfort=camp.comfort,
        survival=exiles.survival_odds(match, exile),
        warning=word("lone_exile") if len(match.outside) == 1 and match.to_go <= 0 else None,
        log=secrets(match.chronicle),
    )


def _comrade(match: Match, exile: PlayerId) -> Comrade:
    camp = match.camp
    return Comrade(
        line=camp.lines.get(exile),
        job=_job_label(camp.jobs[exile]) if exile in camp.jobs else None,
        plan=camp.plans.get(exile),
        voice=match.phase.voices.get(exile) if isinstance(match.phase, Ballot) else None,
        wounded=exile in camp.wounded,
        gear=camp.gear.get(exile, {}),
        outcome=camp.outcomes.get(exile),
    )


def _errands(
    match: Match, exile: PlayerId, ventures: Mapping[str, Venture], chances: Mapping[str, Odds]
) -> dict[str, Errand]:
    return {key: _errand(match, exile, key, ventures[key], odds) for key, odds in chances.items()}


def _errand(match: Match, exile: PlayerId, key: str, venture: Venture, odds: Odds) -> Errand:
    about, search = venture.about, 0
    if isinstance(venture, Job):
        about, search = outside.terms_of(match, exile, venture), outside.search_step(venture.search)
    return Errand(key, venture.name, about, odds, exiles.wound_risk(venture, odds), search)


@cache
def _lines() -> dict[Line, Labelled]:
    return {line: Labelled(line, word(f"line_{line}"), word(f"line_{line}_about")) for line in LINES}


@cache
def _plans(idle: frozenset[Plan], *, found: bool) -> dict[Plan, Labelled]:
    def label(plan: Plan) -> Labelled:
        name = f"plan_{exiles.name_of(plan, found=found)}"
        about = word(f"{name}_about", lift=tuning.PLAN_LIFT)
        return Labelled(plan, word(name), Text.join((about, word("plan_idle"))) if plan in idle else about)

    return {plan: label(plan) for plan in PLANS}


@cache
def _motions() -> dict[Motion, Text]:
    return {motion: word(f"motion_{motion}") for motion in MOTIONS}


@cache
def _job_label(key: str) -> Labelled:
    return Labelled(key, decks.jobs()[key].name, decks.jobs()[key].about)
