"""Between a room and its store."""

from msgspec import Struct

from igroteka.rooms import schedule, snapshot
from igroteka.rooms.room import Room
from igroteka.server.node import log, now
from igroteka.server.words import WORDS
from igroteka.store import Store, StoreDown, Write


class Stored(Struct, frozen=True):
    room: Room
    version: int
    migrated: bool = False  # the store still holds an older format, so the next write is whole


async def load(store: Store, code: str, over: Stored | None = None) -> Stored:
    saved = await store.load(code, since=over.version if over and not over.migrated else 0)
    if saved is None:
        raise WORDS.refusal("no_such_room")
    try:
        room = snapshot.open_room(saved.format, saved.parts, over.room if over and not saved.whole else None)
    except snapshot.FromNewerRelease as error:
        raise StoreDown("this room needs a newer node") from error
    except snapshot.Unreadable as error:
        log.error("Room %s cannot be read (%s), and is set aside", code, error, extra={"room": code})
        await store.set_aside(code)
        raise WORDS.refusal("room_unreadable") from None
    return Stored(room, saved.version, migrated=saved.format < snapshot.current_format())


async def save(store: Store, room: Room, over: Stored | None) -> Stored | None:
    """The room as now stored, or None if someone else wrote first."""
    base = None if over is None or over.migrated else over.room
    write = Write(
        code=room.code,
        version=over.version + 1 if over else 1,
        format=snapshot.current_format(),
        parts=snapshot.changed_parts(base, room),
        whole=base is None,
        due_at=schedule.deadline(room),
        now=now(),
    )
    return Stored(room, write.version) if await store.write(write) else None
