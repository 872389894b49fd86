"""Bots' seats: they see a view and offers, wait for the screen, and move one at a time."""

from msgspec.structs import replace

from igroteka.engine import SECOND
from igroteka.rooms import chat
from igroteka.rooms.commands import obey
from igroteka.rooms.offers import game_offers
from igroteka.rooms.room import Moment, Room

THINKING_SECONDS = (1.2, 2.4)


def wake(room: Room, moment: Moment, *, hurry: float = 1) -> Room:
    """Give the bots a look at the table soon. With nobody here to watch, they rest."""
    if room.bots_at or not room.is_playing or room.time.is_paused:
        return room
    if not any(seat.is_bot for seat in room.seats) or not room.online:
        return room
    thinking = round(moment.rng.uniform(*THINKING_SECONDS) * SECOND / hurry)
    return replace(room, bots_at=max(moment.now, room.show.quiet_at) + thinking)


def take_turn(room: Room, moment: Moment) -> Room:
    room = replace(room, bots_at=None)
    game = room.game
    if game is None or room.show.quiet_at > moment.now:
        return wake(room, moment)
    if room.remarks:
        remark, room = room.remarks[0], replace(room, remarks=room.remarks[1:])
        return wake(chat.post(room, remark.player, remark.text, chat.EVERYONE, moment), moment)
    table = room.table
    view = game.view(room.state, table)
    for bot in moment.rng.sample(sorted(table.bots), len(table.bots)):
        offers = game_offers(room, bot)
        if offers and (command := game.bot(view, game.private(room.state, bot, table), offers, moment.rng)):
            # People vote at the same time, so a crowd of bots must not take a full turn each.
            crowd = len(table.bots.intersection(view.awaited))
            return wake(obey(room, bot, command, moment), moment, hurry=max(1, crowd))
    return room
