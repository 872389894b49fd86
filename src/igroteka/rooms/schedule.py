"""What happens in a room by the clock alone."""

from msgspec.structs import replace

from igroteka.engine import Millis
from igroteka.rooms import bots, claims
from igroteka.rooms.hosting import host_absent_at
from igroteka.rooms.playing import play
from igroteka.rooms.room import Moment, Room


def deadline(room: Room) -> Millis | None:
    """The server time at which `tick` next has something to do."""
    times = (_game_deadline(room), host_absent_at(room), room.bots_at, *(c.expires_at for c in room.claims))
    return min((time for time in times if time is not None), default=None)


def catch_up(room: Room, moment: Moment) -> Room:
    """Run before any move, so that one sent after time is up cannot beat a late timer."""
    if _has_come(_game_deadline(room), moment):
        room = play(room, moment, lambda game, ctx: game.expire(room.state, ctx))
    if _has_come(host_absent_at(room), moment):
        room = replace(room, host_absent=True)
    return claims.expire(room, moment.now)


def tick(room: Room, moment: Moment) -> Room:
    if (later := catch_up(room, moment)) is not room:
        return bots.wake(later, moment)
    return bots.take_turn(room, moment) if _has_come(room.bots_at, moment) else room


def after_outage(room: Room, total_outage: Millis) -> Room:
    """Put the clocks back by however long no server was running, so they go on from where they stood."""
    length = total_outage - room.outage_seen
    if length <= 0:
        return room
    return replace(
        room,
        outage_seen=total_outage,
        time=room.time.after_outage(length),
        show=room.show.shift(length),
        host_away_since=room.host_away_since and room.host_away_since + length,
    )


def _game_deadline(room: Room) -> Millis | None:
    game = room.game
    at = game.deadline(room.state) if game and not room.time.is_paused else None
    return None if at is None else room.time.on_server(at)


def _has_come(time: Millis | None, moment: Moment) -> bool:
    return time is not None and time <= moment.now
