"""Where rooms are kept. A store knows versions and bytes, and nothing of what is in a room."""

from importlib.util import find_spec
from pathlib import Path

from igroteka.store.protocol import CannotOpen, Pulse, Saved, Store, StoreDown, Write
from igroteka.store.sqlite import SqliteStore

__all__ = ["CannotOpen", "Pulse", "Saved", "Store", "StoreDown", "Write", "is_postgres", "open_store"]


def is_postgres(database: str | None) -> bool:
    return database is not None and database.startswith(("postgresql://", "postgres://"))


async def open_store(database: str | None, data: Path) -> Store:
    if database is None:
        return SqliteStore(data)
    if database.startswith("sqlite:///"):
        path = Path("/", database.removeprefix("sqlite:///"))
        return SqliteStore(path.parent, path.name)
    if not is_postgres(database):
        raise CannotOpen("--database takes a URL that starts with postgresql:// or sqlite:///.")
    if find_spec("asyncpg") is None:
        raise CannotOpen("PostgreSQL needs the extra `postgres`: install it, or run `pip install asyncpg`.")
    from igroteka.store.postgres import PostgresStore

    return await PostgresStore.open(database)
