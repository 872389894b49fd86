"""Every move that is open to a seat: the game's, then the room's."""

from collections.abc import Iterator

from igroteka.engine import Offer, PlayerId, make_offer
from igroteka.games import GAMES
from igroteka.rooms import chat, claims, limits, shelf
from igroteka.rooms.room import Room

BOOLEAN = (True, False)
LEAVE = make_offer("leave")
SOUND = make_offer("sound", volume=tuple(range(10, 101, 10)), muted=BOOLEAN, narration=BOOLEAN)


def game_offers(room: Room, player: PlayerId) -> list[Offer]:
    game = room.game
    return game.offers(room.state, player, room.table) if game and not room.time.is_paused else []


def room_offers(room: Room, player: PlayerId) -> list[Offer]:
    offers = [
        make_offer("say", channel=chat.channels(room, player)),
        make_offer("sit_out", out=(not room.seat(player).sitting_out,)),
        LEAVE,
    ]
    if player == room.host:
        offers += _as_host(room)
    elif room.host_absent:
        offers.append(make_offer("take_over"))
    for claim in room.claims:
        if claims.may_approve(room, claim, player):
            offers.append(make_offer("approve", mark=claim.mark))
        if claims.may_deny(room, claim, player):
            offers.append(make_offer("deny", mark=claim.mark))
    return offers


def _as_host(room: Room) -> Iterator[Offer]:
    if room.is_playing:
        yield make_offer("resume" if room.time.is_paused else "pause")
    else:
        yield make_offer("pick", game=tuple(GAMES))
        if fitting := [game.id for game in GAMES.values() if not shelf.wrong_size(room, game)]:
            yield make_offer("start", game=tuple(fitting))
    if room.playing:
        yield make_offer("to_lobby")
    if room.show.beats:
        yield make_offer("skip")
    if len(room.seats) < limits.SEATS:
        yield make_offer("add_bot")
    if others := [seat for seat in room.seats if seat.id != room.host]:
        yield make_offer("remove", player=tuple([seat.id for seat in others]))
    if people := [seat.id for seat in others if not seat.is_bot]:
        yield make_offer("hand_over", player=tuple(people))
    yield make_offer("lock", locked=(not room.locked,))
    yield make_offer("hide_code", hidden=(not room.code_hidden,))
    yield SOUND
