"""The difference between two views, as a change that a page applies. See docs/protocol.md."""

from collections.abc import Mapping, Sequence
from itertools import compress
from operator import ne
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple

DELETED = ()


def change(old: Any, new: Any) -> Any:
    """Of two values that differ. Callers compare for themselves, which saves a call for most of a view."""
    if isinstance(new, Struct):
        return _in_struct(old, new) if type(old) is type(new) else (new,)
    if isinstance(new, dict):
        return _in_mapping(old, new) if isinstance(old, dict) and not old.keys().isdisjoint(new) else (new,)
    if isinstance(new, (tuple, list)):
        return _in_sequence(old, new) if old and new and isinstance(old, (tuple, list)) else (new,)
    return new


def _in_struct(old: Struct, new: Struct) -> dict[str, Any]:
    before, after = astuple(old), astuple(new)
    differing = compress(
        zip(new.__struct_encode_fields__, before, after, strict=True), map(ne, before, after)
    )
    return {name: change(was, now) for name, was, now in differing}


def _in_mapping(old: Mapping[Any, Any], new: Mapping[Any, Any]) -> dict[Any, Any]:
    changes = dict.fromkeys(old.keys() - new.keys(), DELETED)
    for key, now in new.items():
        if key not in old:
            changes[key] = change(None, now)
        elif (was := old[key]) is not now and was != now:
            changes[key] = change(was, now)
    return changes


def _in_sequence(old: Sequence[Any], new: Sequence[Any]) -> Any:
    # A log, such as the chat, loses items at the front and gains them at the end.
    if new[0] in old and old[(dropped := old.index(new[0])) :] == new[: (kept := len(old) - dropped)]:
        return (), dropped, new[kept:]
    if len(old) == len(new) and isinstance(new[0], Struct):
        pairs = enumerate(zip(old, new, strict=True))
        return {index: change(was, now) for index, (was, now) in pairs if was is not now and was != now}
    # Offers change at the front, where the game's are.
    kept = 0
    while kept < len(old) and kept < len(new) and old[-1 - kept] == new[-1 - kept]:
        kept += 1
    return (new[: len(new) - kept], len(old) - kept, ()) if kept else (new,)
