"""Connections to PostgreSQL that answer or fail within a few seconds, whatever has become of it."""

import asyncio
import os
import time
from contextlib import suppress

import asyncpg

from igroteka.store.protocol import StoreDown

POOL_SIZE = 8
TIMEOUT_SECONDS = 3
# After a timeout, whatever was queued behind it is refused at once, not after a timeout each.
REST_SECONDS = 0.5
SETTINGS = {
    "application_name": "igroteka",
    "default_transaction_isolation": "read committed",
    "statement_timeout": "2s",  # before our own timeout, so that one locked room does not rest the others
}
FAULTS = (OSError, asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError)


def cause_of(error: Exception) -> str:
    """Never the exception's own message, which may quote a row or the URL."""
    if isinstance(error, TimeoutError):
        return "no answer in time"
    if isinstance(error, OSError) and error.errno:
        return os.strerror(error.errno) if error.errno > 0 else str(error.strerror)
    return type(error).__name__


async def connect(url: str) -> asyncpg.Connection:
    return await asyncpg.connect(url, timeout=TIMEOUT_SECONDS, server_settings=SETTINGS)


async def _leave_as_is(_: object) -> None:
    """The pool's own reset would cost every query a second round trip."""


class Database:
    def __init__(self, pool: asyncpg.Pool) -> None:
        self.failures = 0
        self._pool = pool
        self._rests_until = 0.0

    @classmethod
    async def open(cls, url: str) -> "Database":
        pool = asyncpg.create_pool(
            url, min_size=0, max_size=POOL_SIZE, reset=_leave_as_is, server_settings=SETTINGS
        )
        return cls(await pool)

    async def fetch(self, query: str, *args: object) -> list[asyncpg.Record]:
        """One statement, which is its own transaction."""
        if time.monotonic() < self._rests_until:
            raise self._failure(TimeoutError())
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS), self._pool.acquire() as connection:
                try:
                    return await connection.fetch(query, *args)
                except asyncio.CancelledError:
                    # Or the pool would wait for a hung server to confirm the cancellation.
                    with suppress(asyncpg.InterfaceError):
                        connection.terminate()
                    raise
        except FAULTS as error:
            if isinstance(error, TimeoutError):
                self._rests_until = time.monotonic() + REST_SECONDS
            raise self._failure(error) from None

    def _failure(self, error: Exception) -> StoreDown:
        self.failures += 1
        return StoreDown(cause_of(error))

    def close(self) -> None:
        self._pool.terminate()
