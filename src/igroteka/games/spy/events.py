"""The public moments of Spy, which the screen stages."""

from igroteka.engine import Event, PlayerId
from igroteka.games.spy.state import Ending, Side


class Dealt(Event, frozen=True, tag="dealt"):
    round: int
    again: bool  # someone left, and the round starts over without points


class TalkBegan(Event, frozen=True, tag="talk_began"):
    first_asker: PlayerId


class Accused(Event, frozen=True, tag="accused"):
    accuser: PlayerId
    suspect: PlayerId


class Acquitted(Event, frozen=True, tag="acquitted"):
    suspect: PlayerId
    in_favour: tuple[PlayerId, ...]
    against: tuple[PlayerId, ...]


class Convicted(Event, frozen=True, tag="convicted"):
    suspect: PlayerId
    in_favour: tuple[PlayerId, ...]


class Withdrawn(Event, frozen=True, tag="withdrawn"):
    accuser: PlayerId
    suspect: PlayerId


class MovedOn(Event, frozen=True, tag="moved_on"):
    host: PlayerId
    passed: tuple[PlayerId, ...]


class TimeUp(Event, frozen=True, tag="time_up"):
    pass


class SearchEnded(Event, frozen=True, tag="search_ended"):
    host: PlayerId
    without_turn: int


class Guessed(Event, frozen=True, tag="guessed"):
    spy: PlayerId
    location: str


class Unmasked(Event, frozen=True, tag="unmasked"):
    spies: tuple[PlayerId, ...]
    location: str
    ending: Ending
    winner: Side


class MatchOver(Event, frozen=True, tag="match_over"):
    winners: tuple[PlayerId, ...]


SpyEvent = (
    Dealt | TalkBegan | Accused | Acquitted | Convicted | Withdrawn | MovedOn | TimeUp | SearchEnded | Guessed
    | Unmasked | MatchOver
)  # fmt: skip
