"""Cards and figures as players see them. Views and beats share these, and the state keeps some ready-made."""

from typing import Literal

from msgspec import Struct

from igroteka.engine import PlayerId, Text
from igroteka.games.bunker.cards import TagId
from igroteka.games.bunker.terms import Aptitude, Choice, Duty, Gauge, Grade, Line, NightKind, Trait

Gauges = dict[Gauge, int]
Whereabouts = Literal["shelter", "night", "refuge", "outside"]  # "night": died inside before dawn


class CardFace(Struct, frozen=True):
    id: str
    text: Text
    aptitudes: dict[Aptitude, int]  # points, plus or minus; only those that are not 0
    tags: dict[TagId, Text]  # with their names; `counts` in the view says which of them matter now


class Labelled(Struct, frozen=True):
    id: str
    name: Text
    about: Text  # what it does, in a sentence or two


class PowerFace(Labelled, frozen=True):
    scarlet: bool


class CatastropheFace(Struct, frozen=True):
    id: str  # picks the art
    name: Text
    story: Text
    duty: Duty  # counts double at dawn


class ShelterFace(Struct, frozen=True):
    id: str
    name: Text
    story: Text
    rules: tuple[Text, ...]  # what is special about it, in words


class Count(Struct, frozen=True):
    """A tag that matters now."""

    name: Text
    worth: int  # points, plus or minus, never 0
    source: Text  # the name of the catastrophe, shelter, finding, event or scarlet card that made it so


class Situation(Struct, frozen=True):
    """All that a finding or a scarlet card can change, but for the dossiers."""

    catastrophe: CatastropheFace
    shelter: ShelterFace
    counts: dict[TagId, Count]
    gauges: Gauges
    places: int
    ballots: tuple[int, ...]


class FindingFace(Struct, frozen=True):
    id: str
    icon: str
    title: Text
    story: Text
    effects: tuple[Text, ...]  # what it changed when it came out, in words


class IncidentFace(Struct, frozen=True):
    id: str
    icon: str
    kind: NightKind
    title: Text
    story: Text
    calls_for: Choice
    gauge: Gauge  # the gauge and the room that suffer if too few answer it well
    room: Duty
    counts: dict[TagId, Count]  # tags that matter in this night alone


class Swing(Struct, frozen=True):
    """A gauge's level, or a duty's chance by open cards, now and if an option is carried."""

    term: Literal[Gauge, Duty]
    before: int
    after: int


class Bargain(Struct, frozen=True):
    price: Swing | None  # of the gauge that would really pay; none when all are empty, and it costs a wound
    reward: Swing


class CouncilOption(Struct, frozen=True):
    id: str  # the value for `give` or `option`; for an admission, the exile
    admit: bool  # sent as `pay{give: "admit", exile: id}`
    text: Text
    about: Text  # what it costs and gives
    cost: Gauge | None
    gain: Literal[Gauge, Duty] | None
    gain_by: int  # levels of a gauge, or points for a duty
    voters: tuple[PlayerId, ...]
    bargain: Bargain | None  # the cost and the gain, for the shelter as it stands


class CouncilView(Struct, frozen=True):
    finding: FindingFace | None  # none while the question is how to pay the helpers
    helpers: tuple[PlayerId, ...]  # whose work succeeded this night; empty for a finding
    question: Text
    options: tuple[CouncilOption, ...]
    warning: Text  # what happens with no agreement
    questions_left: int  # after this one
    ruled_out: tuple[Text, ...]  # why a way to pay the helpers is not among the options


class Spotlight(Struct, frozen=True):
    player: PlayerId
    trait: Trait


class Reason(Struct, frozen=True):
    text: Text  # a card's own text, or a circumstance
    percent: int  # what it adds to the chance, or takes from it
    trait: Trait | None = None  # set when it is a card
    tag: Text | None = None  # the tag's name, when the card counts through one; in a fate, also a duty's


class Odds(Struct, frozen=True):
    chance: int  # percent: the base and the reasons together, kept from being certain either way
    base: int
    reasons: tuple[Reason, ...]


class JobOutcome(Struct, frozen=True):
    job: Text
    success: bool
    text: Text


class Fate(Struct, frozen=True):
    lived: bool
    won: bool  # lived, or sabotaged a shelter that fell
    text: Text
    where: Whereabouts
    line: Line | None  # set for those who were exiled and picked one
    chance: int | None  # percent, where the player had a roll of their own
    causes: tuple[Reason, ...]  # the card that `text` names, then by weight: a few, or all of a `chance`


class RefugeEnding(Struct, frozen=True):
    text: Text
    lived: tuple[PlayerId, ...]


class Ending(Struct, frozen=True):
    held: bool
    grade: Grade
    text: Text
    odds: Odds  # how the morning was reckoned: gauges, duties, tags, damage
    refuge: RefugeEnding | None  # the second shelter's own ending, if it was found
    fates: dict[PlayerId, Fate]


class Entry(Struct, frozen=True):
    """A line of the chronicle."""

    text: Text
    players: tuple[PlayerId, ...] = ()  # whom it is about
    secret: bool = False  # those inside did not know it at the time


class Chapter(Struct, frozen=True):
    title: Text
    entries: tuple[Entry, ...]
