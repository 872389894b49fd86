"""The seam between the platform and a game."""

from bisect import bisect
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any, Generic, TypeVar, get_args

import msgspec
from msgspec import Struct

from igroteka.engine.clock import Millis
from igroteka.engine.context import Context
from igroteka.engine.lists import ListFormat
from igroteka.engine.offers import Command, Offer
from igroteka.engine.packs import OwnPack, PackLabel
from igroteka.engine.table import PlayerId, Table
from igroteka.engine.text import Text

Settings = TypeVar("Settings", bound=Struct)
State = TypeVar("State", bound=Struct)
Public = TypeVar("Public", bound=Struct)
Private = TypeVar("Private", bound="Me")


class Me(Struct, frozen=True):
    """The private part of a view. A game subclasses it."""

    id: PlayerId


Choices = Sequence[int | str | None]


def steps(usual: Iterable[int], chosen: int | None, by_itself: int) -> Choices:
    """A number that may be left to the game. That choice stands by the number that it comes to.

    An unusual one that is chosen can be stepped away from.
    """
    numbers = sorted({*usual} if chosen is None else {*usual, chosen})
    at = bisect(numbers, by_itself)
    return (*numbers[:at], None, *numbers[at:])


class Outlook(Struct, frozen=True):
    """What the lobby says of a game, with these settings and this many players."""

    minutes: int
    obstacle: Text | None = None  # why these settings cannot start
    notes: tuple[Text, ...] = ()  # what the host should know, such as a pack being topped up
    choices: Mapping[str, Choices] = {}  # setting → what the host's form offers for it, in order


class Award(Struct, frozen=True):
    id: str
    title: Text
    about: Text  # what is being counted


class Outcome(Struct, frozen=True):
    """A finished game, for the evening's board. An award goes to whoever has the most feats of its kind."""

    players: tuple[PlayerId, ...]
    winners: tuple[PlayerId, ...]
    feats: tuple[tuple[PlayerId, Award], ...] = ()


@dataclass(frozen=True, kw_only=True)
class Game(Generic[Settings, State, Public, Private]):
    """A game's types and its pure functions.

    The state is stored field by field, and only fields that are no longer the same object are written again:
    never change a value in place, and keep what is large (cards, history) apart from what every move changes.
    `private` and `offers` are asked of everyone with a seat, including those who only watch.
    """

    id: str
    seats: range

    settings_type: type[Settings]  # every field has a default; unknown ones are forbidden
    state_type: type[State]
    public_type: type[Public]  # tagged with `id`; holds `phase`, `awaited` and `beats`
    private_type: type[Private]
    move_type: Any  # a union of `Move`s
    event_type: Any  # a union of `Event`s

    outlook: Callable[[Settings, int, Sequence[OwnPack]], Outlook]
    start: Callable[[Settings, Sequence[OwnPack], Context], State]  # deals in `table.players`
    offers: Callable[[State, PlayerId, Table], list[Offer]]
    apply: Callable[[State, PlayerId, Any, Context], State]  # only ever given a move that is on offer
    view: Callable[[State, Table], Public]
    private: Callable[[State, PlayerId, Table], Private]
    leave: Callable[[State, PlayerId, Context], State]  # no longer in `table.players`; may be a watcher
    outcome: Callable[[State], Outcome | None]
    bot: Callable[[Public, Private, Sequence[Offer], Random], Command | None]

    # A game leaves out those of these that it has no use for.
    arrive: Callable[[State, Context], State] = lambda state, ctx: state  # `table.players` has grown
    deadline: Callable[[State], Millis | None] = lambda state: None
    expire: Callable[[State, Context], State] = lambda state, ctx: state
    packs: Callable[[], Sequence[PackLabel]] = lambda: ()  # built in; chosen by a `packs` setting
    census: Callable[[], Mapping[str, int]] = dict  # deck → how many built-in cards it has
    lists: ListFormat | None = None  # how a host's own packs are read and saved
    # What a bot says in the chat once a beat has played: from the public view, its own id and the event.
    remark: Callable[[Public, PlayerId, Any, Table, Random], Text | None] = lambda *_: None
    channels: Callable[[State, PlayerId], tuple[str, ...]] = lambda state, player: ()  # besides "all"

    def play(self, state: State, player: PlayerId, command: Command, ctx: Context) -> State:
        """Apply a command that is known to be on offer."""
        return self.apply(state, player, msgspec.convert(command, self.move_types[command["type"]]), ctx)

    @cached_property
    def move_types(self) -> dict[object, type[Struct]]:
        # msgspec keeps what it learns of a Struct, but studies a union anew on every call.
        return {move.__struct_config__.tag: move for move in get_args(self.move_type)}


AnyGame = Game[Any, Any, Any, Any]
