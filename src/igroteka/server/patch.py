"""The difference between two views, as steps that a page applies. See docs/protocol.md."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple

Path = tuple[str | int, ...]
Step = tuple[Any, ...]


def diff(old: Any, new: Any, path: Path, steps: list[Step]) -> None:
    if old is not new and old != new:
        _change(old, new, path, steps)


def _change(old: Any, new: Any, path: Path, steps: list[Step]) -> None:
    """Of values that differ. The loops compare for themselves, which saves a call for most of a view."""
    if type(old) is not type(new):
        steps.append((path, new))
    elif isinstance(new, Struct):
        for name, was, value in zip(new.__struct_encode_fields__, astuple(old), astuple(new), strict=True):
            if was is not value and was != value:
                _change(was, value, (*path, name), steps)
    elif isinstance(new, dict):
        _diff_mapping(old, new, path, steps)
    elif isinstance(new, (list, tuple)):
        _diff_sequence(old, new, path, steps)
    else:
        steps.append((path, new))


def _diff_mapping(old: Mapping[Any, Any], new: Mapping[Any, Any], path: Path, steps: list[Step]) -> None:
    if old.keys().isdisjoint(new):
        steps.append((path, new))
        return
    for key, value in new.items():
        if key not in old:
            steps.append(((*path, key), value))
        elif old[key] is not value and old[key] != value:
            _change(old[key], value, (*path, key), steps)
    if old.keys() != new.keys():
        steps.extend([((*path, key),) for key in old if key not in new])


def _diff_sequence(old: Sequence[Any], new: Sequence[Any], path: Path, steps: list[Step]) -> None:
    # A log, such as the chat, loses items at the front and gains them at the end.
    dropped = old.index(new[0]) if new and new[0] in old else len(old)
    kept = len(old) - dropped
    if kept and old[dropped:] == new[:kept]:
        steps.append((path, dropped, new[kept:]))
    elif len(old) == len(new) and isinstance(new[0], Struct):
        for index, (was, value) in enumerate(zip(old, new, strict=True)):
            diff(was, value, (*path, index), steps)
    else:
        steps.append((path, new))
