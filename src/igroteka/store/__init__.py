"""Where rooms are kept. A store knows versions and bytes, and nothing of what is in a room."""

from pathlib import Path

from igroteka.store.protocol import CannotOpen, Pulse, Saved, Store, StoreDown, Write
from igroteka.store.sqlite import SqliteStore

__all__ = ["CannotOpen", "Pulse", "Saved", "Store", "StoreDown", "Write", "open_store"]


async def open_store(database: str | None, data: Path) -> Store:
    if database is None:
        return SqliteStore(data)
    raise CannotOpen("--database takes a URL that starts with postgresql://.")
