"""What everyone sees of a match, and what each phone adds."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from igroteka.engine import Beat, Clock, Me, Millis, PlayerId, Table, Text
from igroteka.games.spy.deal import dealt_in
from igroteka.games.spy.events import SpyEvent
from igroteka.games.spy.offers import awaited
from igroteka.games.spy.scoring import Points, points
from igroteka.games.spy.state import (
    SEATS,
    Deal,
    Ending,
    FinalSearch,
    Match,
    Over,
    Result,
    Side,
    StoppedTalk,
    Talk,
    TooFew,
    Vote,
)
from igroteka.games.spy.vote import votes_to_acquit

Phase = Literal["deal", "talk", "vote", "final", "result", "over"]
PHASES: dict[type, Phase] = {
    Deal: "deal",
    TooFew: "deal",
    Talk: "talk",
    Vote: "vote",
    FinalSearch: "final",
    Result: "result",
    Over: "over",
}


class Candidate(Struct, frozen=True):
    id: str
    name: Text
    icon: str


class VoteView(Struct, frozen=True):
    accuser: PlayerId
    suspect: PlayerId
    in_favour: tuple[PlayerId, ...]
    against: tuple[PlayerId, ...]
    passed: tuple[PlayerId, ...]
    to_acquit: int  # how many votes against end it


class SearchView(Struct, frozen=True):
    turn: PlayerId
    without_turn: tuple[PlayerId, ...]


class ResultView(Struct, frozen=True):
    spies: tuple[PlayerId, ...]
    location: str
    winner: Side
    ending: Ending
    roles: Mapping[PlayerId, Text | None]
    points: list[Points]
    suspect: PlayerId | None
    guesser: PlayerId | None
    guess: str | None


class SpyView(Struct, frozen=True, kw_only=True, tag_field="id", tag="spy"):
    phase: Phase
    round: int
    rounds: int
    deal: str  # differs with every deal in the room, so that a phone knows when its notes are stale
    players_needed: int  # above 0 while the deal waits for them
    order: tuple[PlayerId, ...]  # those dealt in, from the first asker
    spy_count: int
    locations: list[Candidate]
    questions: tuple[Text, ...]
    clock: Clock
    round_length: Millis
    have_accused: tuple[PlayerId, ...]
    vote: VoteView | None
    search: SearchView | None
    result: ResultView | None
    scores: dict[PlayerId, int]
    winners: tuple[PlayerId, ...]
    awaited: tuple[PlayerId, ...]
    beats: tuple[Beat[SpyEvent], ...]


class Place(Struct, frozen=True):
    id: str
    name: Text


class SpyCard(Struct, frozen=True):
    spy: bool
    location: Place | None
    role: Text | None


class SpyMe(Me, frozen=True):
    card: SpyCard | None  # none for those who watch
    may_name: bool  # true alike for the spy and for civilians
    joins_next: bool  # true for one who watches, if the next round has a seat for them


def view(match: Match, table: Table) -> SpyView:
    phase = match.phase
    is_short = isinstance(phase, TooFew)
    return SpyView(
        phase=PHASES[type(phase)],
        round=phase.number if isinstance(phase, TooFew) else match.round.number,
        rounds=match.settings.rounds,
        deal=table.turn(str(match.deals)).at,
        players_needed=SEATS.start - len(table.players) if is_short else 0,
        order=table.players if is_short else match.round.order,
        spy_count=len(match.round.spies),
        locations=[Candidate(place.id, place.name, place.icon) for place in match.candidates],
        questions=match.round.questions,
        clock=_clock(match, table),
        round_length=match.round.length,
        have_accused=match.have_accused,
        vote=_vote(match, phase) if isinstance(phase, Vote) else None,
        search=_search(match),
        result=_result(match),
        scores={player: total for player, total in match.scores.items() if player in table.names},
        winners=phase.winners if isinstance(phase, Over) else (),
        awaited=awaited(match, table),
        beats=table.beats,
    )


def private(match: Match, player: PlayerId, table: Table) -> SpyMe:
    return SpyMe(
        player,
        _card(match, player),
        may_name=match.may_name(player) and not table.time.is_paused,
        joins_next=player not in match.round.order and player in dealt_in(match, table),
    )


def _card(match: Match, player: PlayerId) -> SpyCard | None:
    if player not in match.round.order or isinstance(match.phase, TooFew):
        return None
    if player in match.round.spies:
        return SpyCard(spy=True, location=None, role=None)
    return SpyCard(
        spy=False, location=Place(match.location.id, match.location.name), role=match.round.roles[player]
    )


def _clock(match: Match, table: Table) -> Clock:
    match match.phase:
        case Deal() | TooFew():
            return {"left": match.round.length}
        case Talk(ends_at):
            return table.time.clock(ends_at)
        case Vote(interrupted=StoppedTalk(left)):
            return {"left": left}
    return {"left": 0}


def _vote(match: Match, vote: Vote) -> VoteView:
    return VoteView(
        vote.accuser, vote.suspect, vote.in_favour, vote.against, vote.passed, votes_to_acquit(match)
    )


def _search(match: Match) -> SearchView | None:
    search = match.phase.interrupted if isinstance(match.phase, Vote) else match.phase
    if not isinstance(search, FinalSearch):
        return None
    return SearchView(match.whose_turn(search), without_turn=match.round.order[search.turns_taken :])


def _result(match: Match) -> ResultView | None:
    result = match.phase.last if isinstance(match.phase, Over) else match.phase
    if not isinstance(result, Result):
        return None
    return ResultView(
        spies=match.round.spies,
        location=match.round.location,
        winner=result.winner,
        ending=result.ending,
        roles=match.round.roles,
        points=points(match.round, result),
        suspect=result.suspect,
        guesser=result.guesser,
        guess=result.guess,
    )
