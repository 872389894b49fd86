"""A room as each viewer may see it, built up from what is theirs to know."""

from collections.abc import Sequence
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


class Views:
    """The views of one version of a room. The public part is built once, and a viewer's when asked for."""

    __slots__ = ("_built", "_table", "game", "public", "room")

    def __init__(self, room: Room, shared_packs: Sequence[OwnPack] = ()) -> None:
        self.room = room
        self._table = room.table()
        self._built: dict[Viewer, View] = {}
        self.public = _room_view(room, self._table.offline, shared_packs)
        self.game = game.view(room.state, self._table) if (game := room.game) else None

    def of(self, viewer: Viewer) -> View:
        if viewer not in self._built:
            self._built[viewer] = self._build(viewer)
        return self._built[viewer]

    def _build(self, viewer: Viewer) -> View:
        room, table = self.room, self._table
        heard = chat.heard_on(room, chat.channels(room, viewer))
        if viewer is None:
            return View(self.public, self.game, None, (), heard)
        me = game.private(room.state, viewer, table) if (game := room.game) else Me(viewer)
        return View(
            self.public, self.game, me, game_offers(room, viewer, table) + room_offers(room, viewer), heard
        )


def _room_view(room: Room, offline: frozenset[PlayerId], shared_packs: Sequence[OwnPack]) -> RoomView:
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
