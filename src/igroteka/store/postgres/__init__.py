"""Rooms in PostgreSQL, for any number of nodes. Only this package needs asyncpg."""

from igroteka.store.postgres.rooms import PostgresStore

__all__ = ["PostgresStore"]
