"""What is printed on each kind of card. docs/cards.md is the writer's guide to these fields."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from igroteka.engine import Text
from igroteka.games.bunker.terms import TOP_LEVEL, Aptitude, Choice, Duty, Gauge, Line, NightKind, Rule

TagId = str
Points = Annotated[int, Meta(ge=-3, le=4)]
Worth = Annotated[int, Meta(ge=-2, le=2)]
Level = Annotated[int, Meta(ge=0, le=TOP_LEVEL)]
Step = Annotated[int, Meta(ge=-1, le=1)]


class Printed(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True, dict=True):
    """Anything read from the decks."""


class Tag(Printed, frozen=True):
    name: Text
    flaw: bool = False
    opposes: tuple[TagId, ...] = ()


class Card(Printed, frozen=True):
    id: str
    text: Text
    aptitudes: dict[Aptitude, Points] = {}
    tags: tuple[TagId, ...] = ()
    age: int | None = None  # on a bio card alone
    min_age: int = 0
    max_age: int = 200
    excludes: tuple[str, ...] = ()  # tags, or ids of other cards
    adult: bool = False


class Endings(Printed, frozen=True):
    triumph: Text
    held: Text
    barely: Text
    fell: Text
    ruin: Text


class Catastrophe(Printed, frozen=True):
    id: str
    name: Text
    story: Text
    tags: dict[TagId, Worth]
    duty: Duty  # counts double at dawn
    refuge: Text  # the second shelter, as the exiles find it
    endings: Endings
    adult: bool = False


class Shelter(Printed, frozen=True):
    id: str
    name: Text
    story: Text
    gauges: dict[Gauge, Level]
    tags: dict[TagId, Worth] = {}
    boosts: dict[Duty, Worth] = {}
    rule: Rule | None = None
    adult: bool = False


class Answer(Printed, frozen=True):
    text: Text
    result: Text
    cost: Gauge
    gain: Literal[Gauge, Duty]


class Finding(Printed, frozen=True):
    id: str
    icon: str
    title: Text
    story: Text
    question: Text
    answers: Annotated[tuple[Answer, ...], Meta(min_length=2, max_length=2)]
    neglect: Text
    tags: dict[TagId, Worth] = {}
    gauges: dict[Gauge, Step] = {}
    places: Step = 0
    adult: bool = False


class Task(Printed, frozen=True):
    choice: Choice
    call: Text
    done: Text
    failed: Text


class Incident(Printed, frozen=True):
    """A night's event."""

    id: str
    icon: str
    kind: NightKind
    title: Text
    story: Text
    calls_for: Choice
    gauge: Gauge
    room: Duty
    tags: dict[TagId, Worth]
    won: Text
    lost: Text
    wound: Text
    death: Text
    task: Task
    adult: bool = False

    def __post_init__(self) -> None:
        if self.task.choice == self.calls_for:
            raise ValueError("The common task is never what the event calls for")


class Venture(Printed, frozen=True):
    """Anything an exile may try outside."""

    name: Text
    about: Text
    aptitude: Choice
    tags: dict[TagId, Worth]
    won: tuple[Text, ...]
    lost: tuple[Text, ...]
    ease: int = 0  # percent, added to the chance
    danger: int = 0  # percent of failures that wound


class Job(Venture, frozen=True, kw_only=True):
    line: Line
    refuge: bool | None = None  # only once the second shelter is found, or only until then
    news: tuple[Text, ...] = ()  # what those inside learn of a success
    gauges: dict[Gauge, Step] = {}
    damage: Step = 0  # to a room
    decoy: bool = False  # answers the event and covers those inside, as a success of their own would
    search: int = 0
    stock: int = 0
    comfort: int = 0


class Power(Printed, frozen=True):
    name: Text
    about: Text
    told: Text | None = None  # none for those that leave no trace until the tally
