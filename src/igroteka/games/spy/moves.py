"""The commands of Spy."""

from igroteka.engine import Move, MoveOn, PlayerId


class Ready(Move, frozen=True, tag="ready"):
    pass


class Accuse(Move, frozen=True, tag="accuse"):
    suspect: PlayerId


class Verdict(Move, frozen=True, tag="verdict"):
    guilty: bool


class Guess(Move, frozen=True, tag="guess"):
    location: str


class Pass(Move, frozen=True, tag="pass"):
    pass


class EndSearch(Move, frozen=True, tag="end_search"):
    pass


class Next(Move, frozen=True, tag="next"):
    pass


SpyMove = Ready | Accuse | Verdict | Guess | Pass | EndSearch | Next | MoveOn
