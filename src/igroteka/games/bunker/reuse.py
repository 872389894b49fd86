"""Most of a state outlives a move, and so can what was worked out from it."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

Build = TypeVar("Build", bound=Callable[..., Any])


def reused(build: Build) -> Build:
    """Keep the latest result on the first argument, a Struct with `dict=True`, while the others stay equal.

    Unlike a global cache it needs no hashing, and goes when its owner does.
    """
    key = f"{build.__module__}.{build.__name__}"

    @wraps(build)
    def recall(owner: Any, *others: Any) -> Any:
        kept = owner.__dict__.get(key)
        if kept is None or kept[0] != others:
            kept = owner.__dict__[key] = (others, build(owner, *others))
        return kept[1]

    return cast(Build, recall)
