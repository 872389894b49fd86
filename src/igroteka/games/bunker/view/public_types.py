"""The view that every device gets. Until dawn, all of it rests on open cards alone."""

from typing import Literal

from msgspec import Struct

from igroteka.engine import Beat, Clock, PlayerId, Text
from igroteka.games.bunker.cards import TagId
from igroteka.games.bunker.events import Acted, BunkerEvent, Tallied, Upshot
from igroteka.games.bunker.faces import (
    CardFace,
    CatastropheFace,
    Chapter,
    CouncilView,
    Count,
    Ending,
    FindingFace,
    Gauges,
    IncidentFace,
    Odds,
    ShelterFace,
    Spotlight,
)
from igroteka.games.bunker.terms import Choice, Duty, Motion, Trait

BunkerPhase = Literal["briefing", "reveal", "ballot", "duties", "night", "council", "dawn"]


class Profile(Struct, frozen=True):
    """What a dossier adds up to."""

    fitness: dict[Duty, int]  # points for each duty
    worth: int  # points from the tags that count now
    counted: tuple[TagId, ...] = ()  # those tags
    knacks: dict[Choice, int] = {}  # points for each of a night's choices


class ProposalView(Struct, frozen=True):
    by: PlayerId
    what: Motion
    about: Text  # what agreeing would do
    agreed: tuple[PlayerId, ...]
    unanswered: tuple[PlayerId, ...]


class BallotView(Struct, frozen=True):
    last: bool
    voice: bool  # the exiles add their one vote to this ballot
    voted: tuple[PlayerId, ...]  # exiles too, when they have the voice


class SelectionView(Struct, frozen=True, kw_only=True):
    circle: int
    ballots: tuple[int, ...]  # for each ballot still to come, an open one too, the circle that it follows
    ties: int  # in a row
    order: tuple[PlayerId, ...]  # who is still to open a card in this circle; empty in a ballot
    turn: PlayerId | None  # the first of them
    spotlight: Spotlight | None  # the card opened last, until a ballot opens
    speech: Clock | None  # runs from the last reveal; it only prompts, and makes no move
    speech_seconds: int  # 0 when the clock is off
    proposal: ProposalView | None
    ballot: BallotView | None
    tally: Tallied | None  # the latest
    megaphones: tuple[PlayerId, ...]  # by a scarlet card, their next vote counts twice
    protected: tuple[PlayerId, ...]  # by a scarlet card, votes against them are void in the next tally
    best: dict[Duty, PlayerId | None]  # who inside looks fittest; none where the group still lacks anyone


class DutyView(Struct, frozen=True):
    about: Text  # what it does each night
    holders: tuple[PlayerId, ...]
    odds: Odds  # of doing it well in a night, as far as open cards tell
    damage: int  # to its room, 0–2
    patched: bool  # its room was damaged, and has been mended


class TaskView(Struct, frozen=True):
    choice: Choice
    text: Text
    gain: Gauges  # if enough volunteer
    loss: Gauges  # if too few do
    needed: int
    volunteers: tuple[PlayerId, ...]


class NightView(Struct, frozen=True, kw_only=True):
    incident: IncidentFace
    needed: int  # successes at `incident.calls_for` that answer the event
    misfit: int  # percent, for the choice that neither the event nor the task calls for
    loss: Gauges  # if the event is not answered
    threatened: Duty | None  # the room that would be damaged; none behind thick walls
    task: TaskView | None  # none when nobody is alive inside
    order: tuple[PlayerId, ...]
    turn: PlayerId | None  # none once only exiles are awaited
    choices: dict[PlayerId, Choice]


class SearchProgress(Struct, frozen=True):
    progress: int  # percent: the exiles' chance to find the second shelter at the end of a night
    refuge: Text | None  # the second shelter, once it is found


class BunkerView(Struct, frozen=True, kw_only=True, tag_field="id", tag="bunker"):
    phase: BunkerPhase
    deal: str  # differs with every game in the room, so that a phone knows when its notes are stale
    gentle: bool  # the trait `orientation` then holds a temperament
    names: dict[PlayerId, str]  # everyone who was dealt in, in seat order, even if they have left since
    catastrophe: CatastropheFace
    shelter: ShelterFace
    counts: dict[TagId, Count]
    point: int  # percent that one point of a card or a tag adds to a chance
    least_chance: int  # in percent: no chance of a player's own is lower, whatever its reasons add up to
    findings: tuple[FindingFace, ...]  # those that have come out
    unanswered: tuple[str, ...]  # the ids of those that the council has still to answer

    places: int
    inside: tuple[PlayerId, ...]
    outside: tuple[PlayerId, ...]  # in the order of exile
    dead: tuple[PlayerId, ...]  # died inside during a night; dawn's own dead are in `ending`
    wounded: tuple[PlayerId, ...]  # among those inside
    admitted: PlayerId | None
    dossiers: dict[PlayerId, dict[Trait, CardFace]]  # open cards, in the order they were opened
    profiles: dict[PlayerId, Profile]

    gauges: Gauges
    level: int  # percent that one level of a gauge adds to the shelter's chance at dawn
    night: int
    ready: tuple[PlayerId, ...]  # in the briefing and the duties
    selection: SelectionView | None  # from the briefing to the last ballot
    duties: dict[Duty, DutyView]  # empty until the phase `duties`
    forecast: Odds | None  # from then until dawn: that the shelter would hold now, going by open cards
    rearranged: tuple[PlayerId, ...]  # in that phase, the author of each change to the proposed split
    tonight: NightView | None  # in the phase `night`
    report: tuple[Acted | Upshot, ...]  # how the latest night went
    council: CouncilView | None
    search: SearchProgress
    ending: Ending | None
    news: tuple[Text, ...]  # until dawn, the latest public lines of the chronicle, oldest first
    chronicle: tuple[Chapter, ...]  # empty until dawn

    awaited: tuple[PlayerId, ...]
    beats: tuple[Beat[BunkerEvent], ...]
