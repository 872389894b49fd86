"""Everything that is stored of a room."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from random import Random
from typing import Any, Literal

from msgspec import Struct, field

from igroteka.content import Phrasebook
from igroteka.engine import AnyGame, Award, Lang, Millis, OwnPack, PlayerId, Seen, Table, TableTime, Text
from igroteka.engine.show import Timeline
from igroteka.games import GAMES

WORDS = Phrasebook(__file__)

Emotion = Literal["laugh", "applause", "love", "shock", "doubt", "boo"]


class Moment(Struct, frozen=True):
    """What a change to a room may take from the world outside."""

    now: Millis  # server time
    rng: Random
    shared_packs: Sequence[OwnPack] = ()  # offered to every room of this server
    lang: Lang = "ru"  # of whoever asked


class Pass(Struct, frozen=True):
    """Digests of the key that a phone keeps, and of the token that it was given."""

    key: str
    token: str


class Guest(Struct, frozen=True):
    id: PlayerId
    name: str
    look: int  # 0–15: the colour and emblem


class Seat(Guest, frozen=True):
    entry: Pass | None  # a bot has none
    sitting_out: bool = False

    @property
    def is_bot(self) -> bool:
        return self.entry is None


class Claim(Struct, frozen=True):
    """Another browser asks for a seat."""

    player: PlayerId
    mark: str  # shown on both phones, so that the right request is approved
    entry: Pass
    expires_at: Millis


class Message(Struct, frozen=True):
    id: int  # counts within its channel
    sender: PlayerId = field(name="from")
    text: Text
    channel: str
    at: Millis


class Notice(Struct, frozen=True):
    id: int
    text: Text
    at: Millis


class Reaction(Struct, frozen=True):
    id: int
    player: PlayerId | None  # none from a spectator
    emotion: Emotion
    at: Millis


class Remark(Struct, frozen=True):
    player: PlayerId
    text: Text


class Sound(Struct, frozen=True):
    volume: int = 80
    muted: bool = False
    narration: bool = False


class Evening(Struct, frozen=True):
    games: int = 0
    played: Mapping[PlayerId, int] = {}
    wins: Mapping[PlayerId, Mapping[str, int]] = {}  # by game
    feats: Mapping[PlayerId, Mapping[str, int]] = {}  # by award
    awards: Mapping[str, Award] = {}


class Room(Struct, frozen=True, kw_only=True, dict=True):
    code: str
    salt: str
    screens: tuple[str, ...]  # digests of their tokens

    seats: tuple[Seat, ...] = ()
    seats_given: int = 0
    departed: tuple[Guest, ...] = ()  # still named in the chat and in the game
    claims: tuple[Claim, ...] = ()
    receipts: Mapping[PlayerId, tuple[str, ...]] = {}  # ids of each seat's last accepted commands
    presence: Mapping[str, tuple[PlayerId, ...]] = {}  # who is online at each node

    host: PlayerId | None = None
    host_away_since: Millis | None = None
    host_absent: bool = False
    locked: bool = False
    code_hidden: bool = False
    sound: Sound = Sound()

    chat: Mapping[str, tuple[Message, ...]] = {}
    notices: tuple[Notice, ...] = ()
    reactions: tuple[Reaction, ...] = ()

    packs: tuple[OwnPack, ...] = ()
    picked: str | None = None
    settings: Mapping[str, Mapping[str, Any]] = {}  # by game, as the host last left them
    seen: Seen = {}
    evening: Evening = Evening()

    playing: str | None = None
    game_number: int = 0
    state: Any = None
    finished: bool = False
    show: Timeline[Any] = Timeline()
    time: TableTime = TableTime()
    outage_seen: Millis = 0  # how much of the store's total downtime is already in `time`

    bots_at: Millis | None = None
    remarks: tuple[Remark, ...] = ()  # what bots will say once the screen is quiet

    @property
    def game(self) -> AnyGame | None:
        return GAMES[self.playing] if self.playing else None

    @property
    def is_playing(self) -> bool:
        return self.playing is not None and not self.finished

    @property
    def players(self) -> tuple[PlayerId, ...]:
        return tuple([seat.id for seat in self.seats if not seat.sitting_out])

    @property
    def online(self) -> set[PlayerId]:
        """The people who are online. Bots are not counted."""
        return {player for players in self.presence.values() for player in players}

    def seat(self, player: PlayerId) -> Seat:
        return next(seat for seat in self.seats if seat.id == player)

    @cached_property
    def table(self) -> Table:
        names = {seat.id: seat.name for seat in self.seats}
        bots = frozenset([seat.id for seat in self.seats if seat.entry is None])
        return Table(
            names=names,
            players=self.players,
            host=self.host,
            bots=bots,
            offline=frozenset(names.keys() - bots - self.online),
            game_number=self.game_number,
            time=self.time,
            beats=self.show.beats,
            narrated=self.sound.narration and not self.sound.muted,
            quiet_at=self.show.quiet_at - self.time.lag,
        )
