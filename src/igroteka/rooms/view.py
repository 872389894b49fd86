"""A room as each viewer may see it, built up from what is theirs to know."""

from collections.abc import Sequence
from operator import attrgetter
from typing import Any

from msgspec import Struct

from igroteka.engine import Me, Offer, OwnPack, PlayerId
from igroteka.rooms import chat, shelf
from igroteka.rooms.evening import Board, board
from igroteka.rooms.offers import game_offers, room_offers
from igroteka.rooms.room import Guest, Message, Notice, Reaction, Room, Sound
from igroteka.rooms.tokens import Viewer


class Player(Guest, frozen=True):
    online: bool
    bot: bool
    sitting_out: bool


class ClaimView(Struct, frozen=True):
    player: PlayerId
    mark: str


class RoomView(Struct, frozen=True, kw_only=True):
    code: str
    host: PlayerId | None
    host_absent: bool
    players: list[Player]
    departed: tuple[Guest, ...]
    claims: list[ClaimView]
    locked: bool
    code_hidden: bool
    sound: Sound
    notices: tuple[Notice, ...]
    reactions: tuple[Reaction, ...]
    game_number: int
    paused: bool
    finished: bool  # the game on the table has ended
    picked: str | None
    shelf: list[shelf.Box]  # empty while a game is being played
    board: Board | None  # likewise


class View(Struct, frozen=True):
    room: RoomView
    game: Any  # the game's public view; none in the lobby
    me: Me | None  # the game's private view; none for a screen
    offers: Sequence[Offer]
    chat: Sequence[Message]


# What a move in a game changes. While all else stands, so does the room's own part of every view.
MOVED_BY_PLAY = ("state", "show", "receipts", "seen", "bots_at", "remarks")
_standing = attrgetter(*(name for name in Room.__struct_fields__ if name not in MOVED_BY_PLAY))


class Views:
    """The views of one version of a room. The public part is built once, and a viewer's when asked for."""

    __slots__ = ("_built", "_room_offers", "game", "public", "room")

    def __init__(
        self, room: Room, shared_packs: Sequence[OwnPack] = (), after: "Views | None" = None
    ) -> None:
        self.room = room
        self._built: dict[Viewer, View] = {}
        self.game = game.view(room.state, room.table) if (game := room.game) else None
        self.public: RoomView
        self._room_offers: dict[tuple[PlayerId, tuple[str, ...]], list[Offer]]
        if after and _only_play_differs(after.room, room):
            self.public, self._room_offers = after.public, after._room_offers
        else:
            self.public, self._room_offers = _room_view(room, shared_packs), {}

    def of(self, viewer: Viewer) -> View:
        if (view := self._built.get(viewer)) is None:
            view = self._built[viewer] = self._build(viewer)
        return view

    def _build(self, viewer: Viewer) -> View:
        room = self.room
        channels = chat.channels(room, viewer)
        heard = chat.heard_on(room, channels)
        if viewer is None:
            return View(self.public, self.game, None, (), heard)
        if (offers := self._room_offers.get((viewer, channels))) is None:
            offers = self._room_offers[viewer, channels] = room_offers(room, viewer)
        me = game.private(room.state, viewer, room.table) if (game := room.game) else Me(viewer)
        return View(self.public, self.game, me, game_offers(room, viewer) + offers, heard)


def _only_play_differs(old: Room, new: Room) -> bool:
    return _standing(old) == _standing(new) and bool(old.show.beats) == bool(new.show.beats)


def _room_view(room: Room, shared_packs: Sequence[OwnPack]) -> RoomView:
    offline = room.table.offline
    return RoomView(
        code=room.code,
        host=room.host,
        host_absent=room.host_absent,
        players=[
            Player(seat.id, seat.name, seat.look, seat.id not in offline, seat.is_bot, seat.sitting_out)
            for seat in room.seats
        ],
        departed=room.departed,
        claims=[ClaimView(claim.player, claim.mark) for claim in room.claims],
        locked=room.locked,
        code_hidden=room.code_hidden,
        sound=room.sound,
        notices=room.notices,
        reactions=room.reactions,
        game_number=room.game_number,
        paused=room.time.is_paused,
        finished=room.finished,
        picked=room.picked,
        shelf=[] if room.is_playing else shelf.boxes(room, shared_packs),
        board=None if room.is_playing else board(room.evening),
    )
