"""Who is the host, and who is here to be one."""

from collections.abc import Collection, Mapping

from msgspec.structs import replace

from igroteka.engine import Millis, PlayerId
from igroteka.rooms.chat import announce
from igroteka.rooms.limits import HOST_ABSENT_AFTER
from igroteka.rooms.room import WORDS, Moment, Room


def make_host(room: Room, player: PlayerId, moment: Moment) -> Room:
    if room.host:
        room = announce(room, WORDS.say("new_host", name=room.seat(player).name), moment)
    away_since = None if player in room.online else moment.now
    return replace(room, host=player, host_away_since=away_since, host_absent=False)


def choose_host(room: Room, moment: Moment) -> Room:
    """The longest-seated person who is online, or failing that any person."""
    people = [seat.id for seat in room.seats if not seat.is_bot]
    if not people:  # with nobody left to unlock it, the room could never be entered again
        room = replace(room, locked=False, code_hidden=False)
        return replace(room, host=None, host_away_since=None, host_absent=False)
    return make_host(room, min(people, key=lambda player: player not in room.online), moment)


def mark_present(
    room: Room, node: str, here: Collection[PlayerId], last_seen: Mapping[PlayerId, Millis], now: Millis
) -> Room:
    """Record who is online at one node. A host's absence counts from when they were last heard."""
    seated = tuple(seat.id for seat in room.seats if seat.id in here)
    if room.presence.get(node, ()) == seated:
        return room
    presence = {other: players for other, players in {**room.presence, node: seated}.items() if players}
    room = replace(room, presence=presence)
    if room.host is None or room.host in room.online:
        return replace(room, host_away_since=None, host_absent=False)
    return replace(room, host_away_since=room.host_away_since or last_seen.get(room.host, now))


def host_absent_at(room: Room) -> Millis | None:
    if room.host_away_since is None or room.host_absent:
        return None
    return room.host_away_since + HOST_ABSENT_AFTER
