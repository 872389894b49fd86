"""A room as stored: named JSON parts, so that a move rewrites only those it changed."""

from collections.abc import Callable, Mapping
from typing import Any

import msgspec
from msgspec.structs import replace

from igroteka.engine.codec import restore, save
from igroteka.engine.show import Timeline
from igroteka.rooms.room import Room

Document = dict[str, Any]

# The step at index n takes a whole room, as plain data, from format n + 1 to format n + 2.
MIGRATIONS: list[Callable[[Document], Document]] = []

# Fields whose own fields or keys are parts, named "state.phase" or "receipts.p1".
SPLIT = ("state", "receipts")


class Unreadable(Exception):
    pass


class FromNewerRelease(Unreadable):
    pass


def current_format() -> int:
    return len(MIGRATIONS) + 1


def changed_parts(old: Room | None, new: Room) -> dict[str, bytes | None]:
    """The parts to write, and as None those to delete. With no `old`, every part."""
    changed: dict[str, bytes | None] = {}
    before = msgspec.structs.astuple(old) if old else (_ABSENT,) * len(Room.__struct_fields__)
    for name, was, now in zip(Room.__struct_fields__, before, msgspec.structs.astuple(new), strict=True):
        if was is now:
            continue
        if name in SPLIT:
            changed |= _changed_inside(name, _entries(was), _entries(now))
        else:
            changed[name] = save(now)
    return changed


def open_room(stored_format: int, parts: Mapping[str, bytes]) -> Room:
    if stored_format > current_format():
        raise FromNewerRelease(f"format {stored_format}")
    try:
        document = _assemble(parts)
        for migrate in MIGRATIONS[stored_format - 1 :]:
            document = migrate(document)
        return _build(document)
    except Exception as error:
        # The cause is left out of the message, which is logged: it may quote a secret card.
        raise Unreadable(type(error).__name__) from None


_ABSENT = object()


def _entries(value: Any) -> Mapping[str, Any]:
    if value is None or value is _ABSENT:
        return {}
    return msgspec.structs.asdict(value) if isinstance(value, msgspec.Struct) else value


def _changed_inside(name: str, was: Mapping[str, Any], now: Mapping[str, Any]) -> dict[str, bytes | None]:
    written = {
        f"{name}.{key}": save(value) for key, value in now.items() if was.get(key, _ABSENT) is not value
    }
    return {**written, **{f"{name}.{key}": None for key in was if key not in now}}


def _assemble(parts: Mapping[str, bytes]) -> Document:
    document: Document = {}
    for name, body in parts.items():
        field, _, key = name.partition(".")
        (document.setdefault(field, {}) if key else document)[key or field] = msgspec.json.decode(body)
    return document


def _build(document: Document) -> Room:
    room = restore(document, Room)
    if (game := room.game) is None:
        return room
    timeline: Any = Timeline
    show = restore(document["show"], timeline[game.event_type])
    return replace(room, state=restore(room.state, game.state_type), show=show)
