"""The part of the view that one phone alone gets."""

from msgspec import Struct

from igroteka.engine import Me, PlayerId, Text
from igroteka.games.bunker.faces import CardFace, Entry, JobOutcome, Labelled, Odds, PowerFace
from igroteka.games.bunker.terms import Choice, Duty, Line, Motion, Plan, Trait
from igroteka.games.bunker.view.public_types import Profile


class MyCard(CardFace, frozen=True):
    open: bool


class MyBallot(Struct, frozen=True):
    vote: PlayerId | None  # my vote, or as an exile my voice
    closes: bool  # everyone else has voted, so my vote closes the ballot
    shield: bool  # armed
    cancel: PlayerId | None  # armed against this player


class MyChoice(Struct, frozen=True):
    """One of the night's three choices, for me. Risks are percents, and already allow for my chance."""

    about: Text
    odds: Odds
    wound: int
    death: int
    risk: Text  # what those two mean for me
    fits: bool  # the event calls for it
    volunteers: bool  # it is the common task's


class Errand(Labelled, frozen=True):
    """A job for the night, or a place to scout."""

    odds: Odds
    wound: int  # percent
    search: int  # percent that a success adds to the search, if it is the night's best


class Comrade(Struct, frozen=True):
    """What the exiles know of one another."""

    line: Line | None
    job: Labelled | None  # tonight's
    plan: Plan | None  # tonight's vote
    voice: PlayerId | None  # in the last ballot
    wounded: bool
    gear: dict[Choice, int]  # what scouting brought, in points for jobs of that sort
    outcome: JobOutcome | None  # of their job in the latest night


class CampView(Struct, frozen=True, kw_only=True):
    """The exiles' own board. Its dicts are keyed by the values in the offers."""

    exiles: dict[PlayerId, Comrade]  # me too
    lines: dict[Line, Labelled]
    prospects: dict[Line, int]  # until I pick one: my chance at its likeliest job, without plan or gear
    plans: dict[Plan, Labelled]
    plan: Plan | None  # the one that leads tonight's vote
    jobs: dict[str, Errand]  # of my line, with my odds
    scouting: dict[str, Errand]  # empty unless I may scout now
    stock: int  # supplies that the exiles have gathered, stolen or been given
    comfort: int  # how far the second shelter has been made fit to live in
    survival: Odds  # mine, of living to dawn in the second shelter, if it is found
    warning: Text | None  # to an exile whom nobody will join: whatever happens outside tells on them
    log: tuple[Entry, ...]  # how the exiles' scouting and jobs went, oldest first


class BunkerMe(Me, frozen=True, kw_only=True):
    """For someone who only watches, everything is empty."""

    dossier: dict[Trait, MyCard]
    powers: tuple[PowerFace, ...]  # unspent; an armed shield or cancel is in `ballot`
    why_not: dict[str, Text]  # for each of them, what to say while it is not on offer
    peeked: dict[PlayerId, dict[Trait, CardFace]]  # dossiers as they were when I looked
    insights: dict[PlayerId, Profile]  # what each of those adds up to, with the cards that are open now
    motions: dict[Motion, Text]  # in selection, what each proposal would do
    ballot: MyBallot | None
    duties: dict[Duty, Odds]  # in the phase `duties`: if I held each alone, hidden cards included
    teams: dict[Duty, Odds]  # likewise, with me beside its other holders
    strain: int  # percent: what one more duty does to my own odds at each that I hold
    choices: dict[Choice, MyChoice]  # in a night, until I have moved
    camp: CampView | None  # while I am an exile
