"""The commands of Bunker."""

from typing import Literal

from igroteka.engine import Move, MoveOn, PlayerId
from igroteka.games.bunker.terms import Choice, Duty, Line, Motion, Plan, Trait


class Ready(Move, frozen=True, tag="ready"):
    pass


class Reveal(Move, frozen=True, tag="reveal"):
    trait: Trait


class Vote(Move, frozen=True, tag="vote"):
    target: PlayerId


class Voice(Move, frozen=True, tag="voice"):
    target: PlayerId


class Propose(Move, frozen=True, tag="propose"):
    what: Motion


class Consent(Move, frozen=True, tag="consent"):
    agree: bool


class UsePower(Move, frozen=True, tag="power"):
    power: str
    target: PlayerId | None = None
    trait: Trait | None = None


class Scout(Move, frozen=True, tag="scout"):
    place: str


class TakeDuty(Move, frozen=True, tag="take_duty"):
    duty: Duty


class Act(Move, frozen=True, tag="act"):
    choice: Choice


class PickLine(Move, frozen=True, tag="line"):
    line: Line


class PickJob(Move, frozen=True, tag="job"):
    job: str


class BackPlan(Move, frozen=True, tag="plan"):
    plan: Plan


class Pay(Move, frozen=True, tag="pay"):
    give: Literal["admit", "supplies", "nothing"]
    exile: PlayerId | None = None


class AnswerFinding(Move, frozen=True, tag="answer"):
    option: str


BunkerMove = (
    Ready | Reveal | Vote | Voice | Propose | Consent | UsePower | Scout | TakeDuty | Act | PickLine | PickJob
    | BackPlan | Pay | AnswerFinding | MoveOn
)  # fmt: skip
