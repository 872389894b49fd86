"""What is said in a room: the chat, the room's own notices, and reactions."""

from collections.abc import Sequence

from msgspec.structs import replace

from igroteka.engine import PlayerId, Text
from igroteka.rooms import limits
from igroteka.rooms.room import WORDS, Emotion, Message, Moment, Notice, Reaction, Room
from igroteka.rooms.tokens import Viewer

EVERYONE = "all"


def channels(room: Room, viewer: Viewer) -> tuple[str, ...]:
    game = room.game
    return (EVERYONE, *game.channels(room.state, viewer)) if game and viewer else (EVERYONE,)


def say(room: Room, player: PlayerId, typed: str, channel: str, moment: Moment) -> Room:
    if len(typed) > limits.MESSAGE_LENGTH:
        raise WORDS.refusal("message_too_long", limit=limits.MESSAGE_LENGTH)
    if not typed.strip():
        raise WORDS.refusal("message_empty")
    return post(room, player, Text.typed(typed.strip()), channel, moment)


def post(room: Room, player: PlayerId, text: Text, channel: str, moment: Moment) -> Room:
    earlier = room.chat.get(channel, ())
    message = Message(_next_id(earlier), player, text, channel, moment.now)
    return replace(room, chat={**room.chat, channel: (*earlier, message)[-limits.MESSAGES_KEPT :]})


def heard_on(room: Room, open_channels: Sequence[str]) -> Sequence[Message]:
    if len(open_channels) == 1:
        return room.chat.get(EVERYONE, ())
    return sorted((m for channel in open_channels for m in room.chat.get(channel, ())), key=lambda m: m.at)


def close_private_channels(room: Room) -> Room:
    return replace(room, chat={EVERYONE: room.chat.get(EVERYONE, ())})


def announce(room: Room, text: Text, moment: Moment) -> Room:
    notice = Notice(_next_id(room.notices), text, moment.now)
    return replace(room, notices=(*room.notices, notice)[-limits.NOTICES_KEPT :])


def react(room: Room, viewer: Viewer, emotion: Emotion, moment: Moment) -> Room:
    reaction = Reaction(_next_id(room.reactions), viewer, emotion, moment.now)
    return replace(room, reactions=(*room.reactions, reaction)[-limits.REACTIONS_KEPT :])


def _next_id(earlier: Sequence[Message | Notice | Reaction]) -> int:
    return earlier[-1].id + 1 if earlier else 1
