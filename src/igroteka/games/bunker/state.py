"""A game of Bunker, as it is saved. Each phase is its own type."""

from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta, Struct

from igroteka.engine import Millis, PlayerId, Text
from igroteka.games.bunker.cards import Card, Finding, Incident
from igroteka.games.bunker.dossier import Dossier
from igroteka.games.bunker.events import Acted, Tallied, Upshot
from igroteka.games.bunker.faces import Chapter, Ending, FindingFace, Gauges, JobOutcome, Reason, Spotlight
from igroteka.games.bunker.selection.schedule import Schedule
from igroteka.games.bunker.terms import TRAITS, Choice, Duty, Line, Motion, Plan, Trait
from igroteka.games.bunker.words import WORDS
from igroteka.games.bunker.world import World

SEATS = range(3, 17)
FEWEST_PLACES = 2

Pace = Literal["full", "short"]


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    """None leaves it to the size of the table."""

    places: Annotated[int, Meta(ge=FEWEST_PLACES, le=SEATS[-1] - 1)] | None = None
    pace: Pace | None = None
    speech_seconds: Annotated[int, Meta(ge=0, le=300)] | None = None  # 0 turns the clock off
    gentle: bool = False
    packs: tuple[str, ...] = ()  # none chosen means the built-in decks


class Briefing(Struct, frozen=True, tag="briefing"):
    ready: tuple[PlayerId, ...] = ()


class Circle(Struct, frozen=True, tag="reveal"):
    order: tuple[PlayerId, ...]  # those who have not had their turn
    turn_began: Millis


class Ballot(Struct, frozen=True, tag="ballot"):
    votes: dict[PlayerId, PlayerId] = {}
    voices: dict[PlayerId, PlayerId] = {}
    shields: tuple[PlayerId, ...] = ()
    cancels: dict[PlayerId, PlayerId] = {}


class Duties(Struct, frozen=True, tag="duties"):
    ready: tuple[PlayerId, ...] = ()
    rearranged: tuple[PlayerId, ...] = ()


class Night(Struct, frozen=True, tag="night"):
    order: tuple[PlayerId, ...]
    volunteers_needed: int
    choices: dict[PlayerId, Choice] = {}


class Council(Struct, frozen=True, tag="council"):
    """The question is how to pay while there are helpers, and after that the first of the findings."""

    helpers: tuple[PlayerId, ...]
    findings: tuple[str, ...]
    votes: dict[PlayerId, str] = {}  # a way to pay, a helper to admit, or an answer's number


class Dawn(Struct, frozen=True, tag="dawn"):
    ending: Ending


class Proposal(Struct, frozen=True):
    number: int
    by: PlayerId
    what: Motion
    agreed: tuple[PlayerId, ...]


class Floor(Struct, frozen=True):
    """The table's own business during selection."""

    opener: PlayerId
    spotlight: Spotlight | None = None
    proposal: Proposal | None = None
    proposals: int = 0
    have_proposed: tuple[PlayerId, ...] = ()
    ballots_opened: int = 0
    places_fixed: bool = False
    voice_spent: bool = False
    ties: int = 0
    tied: tuple[PlayerId, ...] = ()  # among whom a lot would be drawn
    megaphones: tuple[PlayerId, ...] = ()
    protected: tuple[PlayerId, ...] = ()


class Omen(Struct, frozen=True):
    """A finding that is still to come. Which one it is, is drawn when it comes out."""

    circle: int
    redeems: bool  # turns a flaw into an asset


class Discovery(Struct, frozen=True):
    card: Finding
    face: FindingFace


class Home(Struct, frozen=True, dict=True):
    """How things stand inside."""

    duties: dict[PlayerId, tuple[Duty, ...]] = {}  # each player's first duty first
    damage: dict[Duty, int] = {}
    boosts: dict[Duty, int] = {}
    wounded: tuple[PlayerId, ...] = ()

    def holders(self, duty: Duty) -> tuple[PlayerId, ...]:
        return tuple([player for player, duties in self.duties.items() if duty in duties])


class Camp(Struct, frozen=True):
    """How things stand outside. Those inside know only of the search and their own gifts."""

    lines: dict[PlayerId, Line] = {}
    jobs: dict[PlayerId, str] = {}
    plans: dict[PlayerId, Plan] = {}
    scouts: tuple[PlayerId, ...] = ()  # who may scout now
    gear: dict[PlayerId, dict[Choice, int]] = {}
    wounded: tuple[PlayerId, ...] = ()
    search: int = 0
    found: bool = False
    stock: int = 0
    comfort: int = 0
    gifts: tuple[int, ...] = ()  # the nights after which supplies were given
    outcomes: dict[PlayerId, JobOutcome] = {}  # of the latest night


class Death(Struct, frozen=True):
    night: int
    causes: tuple[Reason, ...]


class Chronicle(Struct, frozen=True, dict=True):
    chapters: tuple[Chapter, ...] = ()


Phase = Briefing | Circle | Ballot | Duties | Night | Council | Dawn


class Match(Struct, frozen=True, kw_only=True, dict=True):
    settings: Settings
    names: dict[PlayerId, str]
    world: World
    dossiers: dict[PlayerId, Dossier]
    spare: dict[Trait, tuple[Card, ...]]  # the host's own cards that were not dealt
    opened: dict[PlayerId, tuple[Trait, ...]]
    hands: dict[PlayerId, tuple[str, ...]]
    peeks: dict[PlayerId, dict[PlayerId, Dossier]] = {}

    phase: Phase
    places: int
    inside: tuple[PlayerId, ...]
    outside: tuple[PlayerId, ...] = ()
    dead: dict[PlayerId, Death] = {}
    gauges: Gauges

    schedule: Schedule
    floor: Floor
    tally: Tallied | None = None
    omens: tuple[Omen, ...]
    findings: dict[str, Discovery] = {}
    unanswered: tuple[str, ...] = ()

    home: Home = Home()
    camp: Camp = Camp()
    incidents: tuple[Incident, ...] = ()  # one for each night so far
    admitted: PlayerId | None = None
    report: tuple[Acted | Upshot, ...] = ()

    chronicle: Chronicle = Chronicle()
    feats: tuple[tuple[PlayerId, str], ...] = ()

    @property
    def players(self) -> tuple[PlayerId, ...]:
        return (*self.inside, *self.outside, *self.dead)

    @property
    def to_go(self) -> int:
        return len(self.inside) - self.places

    @property
    def night(self) -> int:
        return len(self.incidents)

    @property
    def incident(self) -> Incident:
        return self.incidents[-1]

    @cached_property
    def secretive(self) -> tuple[PlayerId, ...]:
        """Those inside who still hide a card."""
        return tuple([player for player in self.inside if len(self.opened[player]) < len(TRAITS)])

    @property
    def ballots_ahead(self) -> tuple[int, ...]:
        """The schedule as it will really go: there is no circle once every card is open."""
        to_open = self.phase.order if isinstance(self.phase, Circle) else ()
        circles = [len(TRAITS) - len(self.opened[player]) - (player in to_open) for player in self.secretive]
        last = self.schedule.circle + max(circles, default=0)
        return tuple([min(after, last) for after in self.schedule.ballots])

    def hidden(self, player: PlayerId) -> tuple[Trait, ...]:
        opened = self.opened[player]
        return tuple([trait for trait in TRAITS if trait not in opened])

    def open_dossier(self, player: PlayerId) -> Dossier:
        return self.dossiers[player].only(self.opened[player])

    def others(self, player: PlayerId) -> tuple[PlayerId, ...]:
        return tuple([other for other in self.inside if other != player])

    def name(self, *players: PlayerId) -> Text:
        names = [self.names[player] for player in players]
        if len(names) < 2:
            return Text.typed("".join(names))
        return WORDS.say("both", one=", ".join(names[:-1]), other=names[-1])
