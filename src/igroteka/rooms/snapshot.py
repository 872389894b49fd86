"""A room as stored: named JSON parts, so that a move rewrites only those it changed."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from itertools import compress
from operator import is_not
from typing import Any, TypeVar

import msgspec
from msgspec.structs import asdict, astuple, replace

from igroteka.engine.codec import restore, save
from igroteka.engine.show import Timeline
from igroteka.rooms.room import Room

Document = dict[str, Any]
S = TypeVar("S", bound=msgspec.Struct)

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
    for name, was, now in _replaced_fields(old, new):
        if name in SPLIT:
            changed |= {f"{name}.{key}": body for key, body in _changed_inside(was, now)}
        else:
            changed[name] = save(now)
    return changed


def open_room(stored_format: int, parts: Mapping[str, bytes], over: Room | None = None) -> Room:
    """With `over`, the parts are those written since. That is how a node follows the others' moves."""
    if stored_format > current_format():
        raise FromNewerRelease(f"format {stored_format}")
    try:
        document = _assemble(parts)
        if over:
            return _update(over, document)
        for migrate in MIGRATIONS[stored_format - 1 :]:
            document = migrate(document)
        return _build(document)
    except Exception as error:
        # The cause is left out of the message, which is logged: it may quote a secret card.
        raise Unreadable(type(error).__name__) from None


_ABSENT = object()


def _replaced_fields(old: S | None, new: S) -> Iterator[tuple[str, Any, Any]]:
    after = astuple(new)
    before = (_ABSENT,) * len(after) if old is None else astuple(old)
    return compress(zip(new.__struct_fields__, before, after, strict=True), map(is_not, before, after))


def _changed_inside(was: Any, now: Any) -> list[tuple[str, bytes | None]]:
    if isinstance(now, msgspec.Struct) and type(was) is type(now):
        return [(key, save(value)) for key, _, value in _replaced_fields(was, now)]
    was, now = _entries(was), _entries(now)
    written = [(key, save(value)) for key, value in now.items() if was.get(key, _ABSENT) is not value]
    return [*written, *[(key, None) for key in was.keys() - now.keys()]]


def _entries(value: Any) -> Mapping[str, Any]:
    if value is None or value is _ABSENT:
        return {}
    return asdict(value) if isinstance(value, msgspec.Struct) else value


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


def _update(room: Room, changes: Document) -> Room:
    state, show = changes.pop("state", None), changes.pop("show", None)
    if "receipts" in changes:
        changes["receipts"] = {**room.receipts, **changes["receipts"]}
    room = _with_fields(room, changes)
    game = room.game
    if game and state:
        built = restore(state, game.state_type) if room.state is None else _with_fields(room.state, state)
        room = replace(room, state=built)
    if show:
        timeline: Any = Timeline
        room = replace(room, show=restore(show, timeline[game.event_type if game else Any]))
    return room


def _with_fields(value: S, changes: Document) -> S:
    types = _field_types(type(value))
    return replace(value, **{name: restore(plain, types[name]) for name, plain in changes.items()})


@cache
def _field_types(kind: Any) -> dict[str, Any]:
    return {field.name: field.type for field in msgspec.structs.fields(kind)}
