"""Every move that is open to a seat: the game's, then the room's."""

from collections.abc import Iterator
from functools import lru_cache

from igroteka.engine import Offer, PlayerId, Table
from igroteka.games import GAMES
from igroteka.rooms import chat, claims, limits, shelf
from igroteka.rooms.room import Room

BOOLEAN = (True, False)
LEAVE = Offer({"type": "leave"})
SOUND = Offer(
    {"type": "sound"}, {"volume": tuple(range(10, 101, 10)), "muted": BOOLEAN, "narration": BOOLEAN}
)


def game_offers(room: Room, player: PlayerId, table: Table) -> list[Offer]:
    game = room.game
    return game.offers(room.state, player, table) if game and not room.time.is_paused else []


def room_offers(room: Room, player: PlayerId) -> list[Offer]:
    offers = [
        _offer("say", channel=chat.channels(room, player)),
        _offer("sit_out", out=(not room.seat(player).sitting_out,)),
        LEAVE,
    ]
    if player == room.host:
        offers += _as_host(room)
    elif room.host_absent:
        offers.append(_offer("take_over"))
    for claim in room.claims:
        if claims.may_approve(room, claim, player):
            offers.append(Offer({"type": "approve", "mark": claim.mark}))
        if claims.may_deny(room, claim, player):
            offers.append(Offer({"type": "deny", "mark": claim.mark}))
    return offers


def _as_host(room: Room) -> Iterator[Offer]:
    if room.is_playing:
        yield _offer("resume" if room.time.is_paused else "pause")
    else:
        yield _offer("pick", game=tuple(GAMES))
        if fitting := [game.id for game in GAMES.values() if not shelf.wrong_size(room, game)]:
            yield _offer("start", game=tuple(fitting))
    if room.playing:
        yield _offer("to_lobby")
    if room.show.beats:
        yield _offer("skip")
    if len(room.seats) < limits.SEATS:
        yield _offer("add_bot")
    if others := [seat for seat in room.seats if seat.id != room.host]:
        yield _offer("remove", player=tuple([seat.id for seat in others]))
    if people := [seat.id for seat in others if not seat.is_bot]:
        yield _offer("hand_over", player=tuple(people))
    yield _offer("lock", locked=(not room.locked,))
    yield _offer("hide_code", hidden=(not room.code_hidden,))
    yield SOUND


@lru_cache(maxsize=1024)  # every seat's offers are listed at every move, and these hardly change
def _offer(kind: str, /, **choose: tuple[str | bool, ...]) -> Offer:
    return Offer({"type": kind}, {**choose})
