"""The public moments of Bunker, which the screen stages. Each has a `text` that tells it in words."""

from typing import Literal

from msgspec import Struct

from igroteka.engine import Event, PlayerId, Text
from igroteka.games.bunker.faces import (
    CardFace,
    CatastropheFace,
    CouncilView,
    Fate,
    FindingFace,
    Gauges,
    IncidentFace,
    Odds,
    PowerFace,
    Situation,
)
from igroteka.games.bunker.terms import Choice, Duty, Grade, Harm, Motion, NightKind, Trait

Void = Literal["cancelled", "own_shield", "shielded"]
Topic = Literal["event", "task", "haul", "duty", "help", "sabotage", "search", "quiet", "refuge", "neglect"]


class Told(Event, frozen=True):
    text: Text


class SirensSounded(Told, frozen=True, tag="sirens"):
    catastrophe: CatastropheFace


class CircleBegan(Told, frozen=True, tag="circle"):
    circle: int


class Revealed(Told, frozen=True, tag="revealed"):
    player: PlayerId
    trait: Trait
    card: CardFace


class LastWord(Told, frozen=True, tag="last_word"):
    """A circle's last speaker argues, before a ballot or a finding takes the screen."""

    player: PlayerId
    trait: Trait


class PassedOver(Told, frozen=True, tag="passed"):
    """The host moved on."""

    players: tuple[PlayerId, ...]


class MotionSettled(Told, frozen=True, tag="motion"):
    what: Motion
    carried: bool


class ShownCard(Struct, frozen=True):
    """A card that a power opened, or put in place of an open one."""

    player: PlayerId
    trait: Trait
    card: CardFace
    was: CardFace | None  # the open card that it replaced


class PowerUsed(Told, frozen=True, tag="power"):
    """A peek, a swap, or (with `power.scarlet`) a scarlet card."""

    player: PlayerId
    power: PowerFace
    target: PlayerId | None
    cards: tuple[ShownCard, ...]
    before: Situation
    after: Situation


class FindingCameOut(Told, frozen=True, tag="finding"):
    finding: FindingFace
    before: Situation
    after: Situation


class BallotOpened(Told, frozen=True, tag="ballot"):
    last: bool


class CastVote(Struct, frozen=True):
    voter: PlayerId | None  # none for the voice from outside
    target: PlayerId
    weight: int  # 2 with a megaphone
    void: Void | None  # why it does not count


class Cancellation(Struct, frozen=True):
    by: PlayerId
    target: PlayerId


class Tallied(Told, frozen=True, tag="tally"):
    """In the order of staging: the votes one by one, the cancels, the shields, the count."""

    votes: tuple[CastVote, ...]
    cancels: tuple[Cancellation, ...]
    shields: tuple[PlayerId, ...]
    counts: dict[PlayerId, int]  # the most votes first
    leaders: tuple[PlayerId, ...]
    exiled: PlayerId | None  # none on a tie
    known: tuple[Trait, ...]  # the exile's traits that were open when the table voted


class Exiled(Told, frozen=True, tag="exiled"):
    player: PlayerId
    dossier: dict[Trait, CardFace]
    known: tuple[Trait, ...]  # those that were open until now
    by_lot: bool


class DoorSealed(Told, frozen=True, tag="sealed"):
    inside: tuple[PlayerId, ...]


class NightFell(Told, frozen=True, tag="night_fell"):
    night: int
    incident: IncidentFace


class Acted(Told, frozen=True, tag="acted"):
    """How one move of the night turned out."""

    story: Text  # `text` without the failure or the harm, for a page that shows it by a sign
    player: PlayerId
    choice: Choice
    volunteer: bool
    success: bool
    harm: Harm
    was_wounded: bool
    keepers: dict[Duty, tuple[PlayerId, ...]]  # on a death, who held each duty until then


class Upshot(Told, frozen=True, tag="upshot"):
    """One consequence of a night: what happened, then what it changed."""

    topic: Topic
    icon: str | None  # of the event or the finding that it is about
    night_kind: NightKind | None  # of the event that it is about
    good: bool
    changes: Gauges  # only those that moved
    gauges: Gauges  # as it left them
    room: Duty | None  # where on the cutaway it happens
    players: tuple[PlayerId, ...]  # whom it is about: keepers, volunteers, a helper, the healed
    damage: dict[Duty, int]  # how far each room's damage moved; a repair is −1
    hurt: tuple[PlayerId, ...]  # wounded, because no gauge could pay
    healed: tuple[PlayerId, ...]
    search_was: int | None  # the exiles' progress until then, if it moved


class CouncilDecided(Told, frozen=True, tag="decided"):
    council: CouncilView  # with every vote in
    chosen: str | None  # the option that won; none on a tie
    outcome: Text  # `text` without the question and the answer
    agreed: bool  # false when nothing is given, or a finding stays open
    admitted: PlayerId | None
    changes: Gauges
    gauges: Gauges
    search_was: int  # the exiles' progress until then, which a gift moves


class Dawned(Told, frozen=True, tag="dawned"):
    held: bool
    grade: Grade
    odds: Odds


class RefugeTold(Told, frozen=True, tag="refuge"):
    """The second shelter's own morning."""


class FateTold(Told, frozen=True, tag="fate"):
    player: PlayerId
    fate: Fate


BunkerEvent = (
    SirensSounded | CircleBegan | Revealed | LastWord | PassedOver | MotionSettled | PowerUsed
    | FindingCameOut | BallotOpened | Tallied | Exiled | DoorSealed | NightFell | Acted | Upshot
    | CouncilDecided | Dawned | RefugeTold | FateTold
)  # fmt: skip
