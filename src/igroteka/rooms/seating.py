"""Arriving, sitting out and leaving."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import TypeVar

from msgspec.structs import replace

from igroteka.content import load
from igroteka.engine import PlayerId, Text
from igroteka.rooms import limits, names, tokens
from igroteka.rooms.chat import announce
from igroteka.rooms.hosting import choose_host
from igroteka.rooms.playing import play
from igroteka.rooms.room import WORDS, Guest, Moment, Pass, Room, Seat

T = TypeVar("T")


def add_screen(room: Room, token: str) -> Room:
    if room.locked:
        raise WORDS.refusal("room_locked")
    if len(room.screens) >= limits.SCREENS:
        raise WORDS.refusal("too_many_screens", limit=limits.SCREENS)
    return replace(room, screens=(*room.screens, tokens.digest(token)))


def join(room: Room, typed_name: str, key: str, moment: Moment) -> Room:
    if tokens.holder_of_key(room, key):
        return room
    name = names.tidy(typed_name)
    # Before the other two, since this refusal is how a player learns that they can ask for their seat back.
    if seat_named(room, name):
        raise WORDS.refusal("name_taken", name=name)
    if room.locked:
        raise WORDS.refusal("room_locked")
    if len(room.seats) >= limits.SEATS:
        raise WORDS.refusal("room_full", limit=limits.SEATS)
    room = _give_seat(room, name, tokens.pass_for(room, _next_id(room), key), moment)
    return room if room.host else choose_host(room, moment)


def add_bot(room: Room, moment: Moment) -> Room:
    free = [name[moment.lang] for name in _bot_names() if not seat_named(room, name[moment.lang])]
    return _give_seat(room, moment.rng.choice(free), None, moment)


def sit_out(room: Room, player: PlayerId, out: bool, moment: Moment) -> Room:
    room = with_seat(room, replace(room.seat(player), sitting_out=out))
    return _leave_game(room, player, moment) if out else _arrive(room, moment)


def unseat(room: Room, player: PlayerId, notice: str, moment: Moment) -> Room:
    seat = room.seat(player)
    evening = room.evening
    room = replace(
        announce(room, WORDS.say(notice, name=seat.name), moment),
        seats=tuple(other for other in room.seats if other is not seat),
        departed=(*room.departed, Guest(seat.id, seat.name, seat.look))[-limits.DEPARTED_KEPT :],
        claims=tuple(claim for claim in room.claims if claim.player != player),
        receipts=_without(room.receipts, player),
        presence={
            node: others
            for node, here in room.presence.items()
            if (others := tuple(other for other in here if other != player))
        },
        remarks=tuple(remark for remark in room.remarks if remark.player != player),
        evening=replace(
            evening,
            played=_without(evening.played, player),
            wins=_without(evening.wins, player),
            feats=_without(evening.feats, player),
        ),
    )
    if room.host == player:
        room = choose_host(room, moment)
    return room if seat.sitting_out else _leave_game(room, player, moment)


def seat_named(room: Room, name: str) -> Seat | None:
    wanted = names.likeness(name)
    namesakes = (seat for seat in room.seats if names.likeness(seat.name) == wanted)
    # A stored room may seat both «Лёша» and «Леша».
    return min(namesakes, key=lambda seat: seat.name.casefold() != name.casefold(), default=None)


def with_seat(room: Room, changed: Seat) -> Room:
    return replace(room, seats=tuple(changed if seat.id == changed.id else seat for seat in room.seats))


@cache
def _bot_names() -> list[Text]:
    return load(Path(__file__).with_name("bot_names.yaml"), list[Text])


def _next_id(room: Room) -> PlayerId:
    return f"p{room.seats_given + 1}"


def _give_seat(room: Room, name: str, entry: Pass | None, moment: Moment) -> Room:
    look = min(set(range(limits.SEATS)) - {seat.look for seat in room.seats})
    seat = Seat(_next_id(room), name, look, entry)
    return _arrive(replace(room, seats=(*room.seats, seat), seats_given=room.seats_given + 1), moment)


def _arrive(room: Room, moment: Moment) -> Room:
    return play(room, moment, lambda game, ctx: game.arrive(room.state, ctx)) if room.is_playing else room


def _leave_game(room: Room, player: PlayerId, moment: Moment) -> Room:
    return (
        play(room, moment, lambda game, ctx: game.leave(room.state, player, ctx)) if room.is_playing else room
    )


def _without(by_player: Mapping[PlayerId, T], player: PlayerId) -> dict[PlayerId, T]:
    return {other: value for other, value in by_player.items() if other != player}
