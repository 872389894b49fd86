"""A match of Spy, and each phase of its round."""

from collections.abc import Mapping
from typing import Annotated, Literal

from msgspec import Meta, Struct

from igroteka.engine import Millis, PlayerId, Text

SEATS = range(3, 13)
ROUNDS = range(1, 21)
TWO_SPIES_FROM = 7

Side = Literal["civilians", "spy"]
Ending = Literal["caught", "wrong_guess", "escaped", "framed", "guessed"]


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    rounds: Annotated[int, Meta(ge=ROUNDS[0], le=ROUNDS[-1])] = 5
    round_seconds: Annotated[int, Meta(ge=5, le=1800)] | None = None  # None: by the size of the table
    spies: Literal[1, 2] = 1
    packs: tuple[str, ...] = ()  # none: every built-in pack


class Location(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    icon: str
    name: Text
    roles: tuple[Text, ...]


class Round(Struct, frozen=True):
    number: int
    order: tuple[PlayerId, ...]  # the first asker, then round the table
    length: Millis
    questions: tuple[Text, ...]
    spies: tuple[PlayerId, ...]
    location: str
    roles: Mapping[PlayerId, Text | None]  # civilians only


class Deal(Struct, frozen=True, tag="deal"):
    ready: tuple[PlayerId, ...] = ()


class TooFew(Struct, frozen=True, tag="too_few"):
    """The deal waits for a third player."""

    number: int


class Talk(Struct, frozen=True, tag="talk"):
    ends_at: Millis


class StoppedTalk(Struct, frozen=True, tag="stopped_talk"):
    left: Millis


class FinalSearch(Struct, frozen=True, tag="final"):
    turns_taken: int = 0


class Vote(Struct, frozen=True, tag="vote"):
    accuser: PlayerId
    suspect: PlayerId
    interrupted: StoppedTalk | FinalSearch  # where a failed vote returns to
    in_favour: tuple[PlayerId, ...]
    against: tuple[PlayerId, ...] = ()
    passed: tuple[PlayerId, ...] = ()  # disconnected, and the host moved on
    suspect_left: bool = False


class Result(Struct, frozen=True, tag="result"):
    ending: Ending
    accuser: PlayerId | None = None
    suspect: PlayerId | None = None
    guesser: PlayerId | None = None
    guess: str | None = None

    @property
    def winner(self) -> Side:
        return "civilians" if self.ending in ("caught", "wrong_guess") else "spy"


class Over(Struct, frozen=True, tag="over"):
    last: Result
    winners: tuple[PlayerId, ...]


class Feat(Struct, frozen=True):
    player: PlayerId
    award: str


class Match(Struct, frozen=True, kw_only=True):
    settings: Settings
    own_locations: tuple[Location, ...]
    candidates: tuple[Location, ...]
    round: Round
    phase: Deal | TooFew | Talk | Vote | FinalSearch | Result | Over
    scores: Mapping[PlayerId, int]
    have_accused: tuple[PlayerId, ...] = ()
    feats: tuple[Feat, ...] = ()
    deals: int = 1
    votes: int = 0

    @property
    def location(self) -> Location:
        return next(place for place in self.candidates if place.id == self.round.location)

    def whose_turn(self, search: FinalSearch) -> PlayerId:
        return self.round.order[search.turns_taken % len(self.round.order)]

    def may_name(self, player: PlayerId) -> bool:
        """Whether this player could name the location now, were they the spy."""
        if isinstance(self.phase, Vote):
            return player in self.round.order and player != self.phase.suspect
        return player in self.round.order and isinstance(self.phase, Talk | FinalSearch)

    def yet_to_vote(self, vote: Vote) -> tuple[PlayerId, ...]:
        settled = (vote.suspect, *vote.in_favour, *vote.against, *vote.passed)
        return tuple(player for player in self.round.order if player not in settled)

    def yet_to_look(self, deal: Deal) -> tuple[PlayerId, ...]:
        return tuple(player for player in self.round.order if player not in deal.ready)
