"""A seat's command: checked against its offers, then carried out once."""

from typing import Any, assert_never, get_args

import msgspec
from msgspec.structs import replace

from igroteka.engine import Command, Offer, PlayerId, Refusal, find_offer
from igroteka.games import GAMES
from igroteka.rooms import chat, claims, hosting, limits, moves, playing, seating, shelf
from igroteka.rooms.offers import game_offers, room_offers
from igroteka.rooms.room import WORDS, Moment, Room, Sound

ROOM_COMMANDS = frozenset(move.__struct_config__.tag for move in get_args(moves.RoomMove))
FOR_THE_HOST = (ROOM_COMMANDS | {"move_on"}) - {"say", "sit_out", "leave", "take_over", "approve", "deny"}
FREE_FIELDS = ("settings", "text")


def handle(room: Room, player: PlayerId, command_id: str, command: Command, moment: Moment) -> Room:
    accepted = room.receipts.get(player, ())
    if command_id in accepted:
        return room
    room = obey(room, player, command, moment)
    if command["type"] == "leave":
        return room
    kept = (*accepted, command_id)[-limits.COMMAND_IDS_KEPT :]
    return replace(room, receipts={**room.receipts, player: kept})


def obey(room: Room, player: PlayerId, command: Command, moment: Moment) -> Room:
    command = {key: value for key, value in command.items() if value is not None}
    if not isinstance(command.get("type"), str):
        raise WORDS.refusal("bad_command", cause="Expected a string at `$.type`")
    if command["type"] in ROOM_COMMANDS:
        return _obey_in_room(room, player, command, moment)
    return _obey_in_game(room, player, command, moment)


def _obey_in_room(room: Room, player: PlayerId, command: Command, moment: Moment) -> Room:
    move = _decode(command, moves.RoomMove)
    offered_part = {key: value for key, value in command.items() if key not in FREE_FIELDS}
    if not find_offer(room_offers(room, player), offered_part):
        raise _why_not_in_room(room, player, command)
    return _carry_out(room, player, move, moment)


def _obey_in_game(room: Room, player: PlayerId, command: Command, moment: Moment) -> Room:
    game = room.game
    offers = game_offers(room, player)
    if command == {"type": "move_on"}:  # a room's command to its sender, so `at` is optional
        command = next((offer.command for offer in offers if offer.type == "move_on"), command)
    if game is None or not find_offer(offers, command):
        raise _why_not_in_game(room, player, command, offers)
    move = _decode(command, game.move_types[command["type"]])
    return playing.play(room, moment, lambda game, ctx: game.apply(room.state, player, move, ctx))


def _decode(command: Command, kind: Any) -> Any:
    try:
        return msgspec.convert(command, kind)
    except msgspec.ValidationError as error:
        raise WORDS.refusal("bad_command", cause=str(error)) from None


def _why_not_in_room(room: Room, player: PlayerId, command: Command) -> Refusal:
    if command["type"] in FOR_THE_HOST and player != room.host:
        return WORDS.refusal("host_only")
    if command["type"] == "add_bot" and len(room.seats) >= limits.SEATS:
        return WORDS.refusal("room_full", limit=limits.SEATS)
    game = GAMES.get(command["game"]) if command["type"] == "start" and not room.is_playing else None
    if game and (reason := shelf.wrong_size(room, game)):
        return Refusal("wrong_table_size", "conflict", reason)
    return WORDS.refusal("not_on_offer")


def _why_not_in_game(room: Room, player: PlayerId, command: Command, offers: list[Offer]) -> Refusal:
    if command["type"] in FOR_THE_HOST and player != room.host:
        return WORDS.refusal("host_only")
    if room.time.is_paused:
        return WORDS.refusal("paused")
    if "at" in command and all(offer.command.get("at") != command["at"] for offer in offers):
        return WORDS.refusal("too_late")
    return WORDS.refusal("not_on_offer")


def _carry_out(room: Room, player: PlayerId, move: moves.RoomMove, moment: Moment) -> Room:
    match move:
        case moves.Start(game, settings):
            return playing.start(room, GAMES[game], settings, moment)
        case moves.Pick(game, settings):
            return shelf.pick(room, GAMES[game], settings, moment)
        case moves.Pause():
            return playing.pause(room, moment)
        case moves.Resume():
            return playing.resume(room, moment)
        case moves.Skip():
            return playing.skip(room, moment)
        case moves.ToLobby():
            return playing.to_lobby(room, moment)
        case moves.Say(text, channel):
            return chat.say(room, player, text, channel, moment)
        case moves.AddBot():
            return seating.add_bot(room, moment)
        case moves.SitOut(out):
            return seating.sit_out(room, player, out, moment)
        case moves.Leave():
            return seating.unseat(room, player, "left", moment)
        case moves.Remove(other):
            return seating.unseat(room, other, "removed", moment)
        case moves.HandOver(other):
            return hosting.make_host(room, other, moment)
        case moves.TakeOver():
            return hosting.make_host(room, player, moment)
        case moves.Approve(mark):
            return claims.approve(room, mark, moment)
        case moves.Deny(mark):
            return claims.deny(room, mark)
        case moves.Lock(locked):
            return replace(room, locked=locked)
        case moves.HideCode(hidden):
            return replace(room, code_hidden=hidden)
        case moves.SetSound(volume, muted, narration):
            return replace(room, sound=Sound(volume, muted, narration))
    assert_never(move)
