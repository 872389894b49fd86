"""What every store does."""

from collections.abc import Callable, Collection, Mapping
from typing import Protocol

from msgspec import Struct

from igroteka.engine import SECOND, Millis

# A longer gap between pulses means that nothing was serving, and is not counted against any game's clock.
OUTAGE_AFTER = 3 * SECOND
# A claimed deadline that nobody has acted on is handed out again after this long.
CLAIM_LEASE = 10 * SECOND


class CannotOpen(Exception):
    """The store cannot be used at all. The message is one sentence for whoever starts the server."""


class StoreDown(Exception):
    """The store failed this time, and may work the next."""


class Saved(Struct, frozen=True):
    version: int
    format: int
    parts: Mapping[str, bytes]
    whole: bool = True  # or only the parts that have changed


class Write(Struct, frozen=True, kw_only=True):
    code: str
    version: int  # 1 creates the room; any other must follow the stored one
    format: int
    parts: Mapping[str, bytes | None]  # None deletes a part
    whole: bool  # parts that are not named are deleted too
    due_at: Millis | None
    now: Millis


class Pulse(Struct, frozen=True):
    outage: Millis  # all the time, ever, for which no node was serving
    nodes: frozenset[str]  # those that are alive


class Store(Protocol):
    @property
    def is_shared(self) -> bool:
        """Whether other nodes write here too, so that a room in memory may be out of date."""

    @property
    def failures(self) -> int:
        """How many times it has raised `StoreDown`."""

    async def load(self, code: str, since: int = 0) -> Saved | None:
        """For a caller who holds the version `since`, a store may leave out the parts that are the same."""

    async def write(self, write: Write) -> bool:
        """All of it or none. False if the code is taken, or the room has another version or is gone."""

    async def versions(self, codes: Collection[str]) -> Mapping[str, int]:
        """The stored version of each of these rooms that exists."""

    async def claim_due(self, now: Millis) -> list[str]:
        """Some rooms whose deadline has come. Each is handed to one caller, until its lease ends."""

    async def pulse(self, node: str, now: Millis) -> Pulse: ...

    async def set_aside(self, code: str) -> None:
        """Keep an unreadable room as it is: it has no deadline and is never removed as idle."""

    async def remove_idle(self, before: Millis) -> list[str]: ...

    async def count(self) -> int: ...

    def listen(self, on_write: Callable[[str, int], None]) -> None:
        """Be told the code and version of other nodes' writes. Only a hint: some may be missed."""

    async def close(self) -> None:
        """The node that pulsed through this store is no longer alive."""
