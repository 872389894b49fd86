"""Telling the other nodes which rooms have changed. A hint may be lost: each node also polls."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from itertools import islice

import asyncpg

from igroteka.store.postgres.database import FAULTS, TIMEOUT_SECONDS, cause_of, connect

CHANNEL = "igroteka"
BATCH = 250  # of at most 27 bytes each, and a payload must be under 8,000
GAP_SECONDS = 0.005  # between batches: a NOTIFY takes a lock that all nodes share
PING_SECONDS = 1
RETRY_SECONDS = 0.5

log = logging.getLogger("igroteka")


class Hints:
    """One connection both listens and notifies, so a node knows its own hints by their sender."""

    def __init__(self, url: str) -> None:
        self.on_write: Callable[[str, int], None] = lambda code, version: None
        self._url = url
        self._unsent: dict[str, int] = {}
        self._has_work = asyncio.Event()
        self._is_closing = False

    async def open(self) -> None:
        await self._listen()
        self._task = asyncio.create_task(self._keep_up())

    def tell(self, code: str, version: int) -> None:
        self._unsent[code] = version
        self._has_work.set()

    async def close(self) -> None:
        self._is_closing = True
        self._has_work.set()
        await self._task
        self._connection.terminate()

    async def _listen(self) -> None:
        self._connection = await connect(self._url)
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                await self._connection.add_listener(CHANNEL, self._hear)
        except BaseException:
            self._connection.terminate()
            raise

    def _hear(self, _connection: object, sender: int, _channel: str, payload: object) -> None:
        if self._connection.is_closed() or sender == self._connection.get_server_pid():
            return
        for hint in str(payload).split():
            code, _, version = hint.partition(":")
            self.on_write(code, int(version))

    async def _keep_up(self) -> None:
        while True:
            try:
                return await self._send_until_closing(self._connection)
            except FAULTS as error:
                log.warning("LISTEN is lost (%s); polling for other nodes' moves meanwhile", cause_of(error))
                self._connection.terminate()
            if not await self._listen_again():
                return None

    async def _listen_again(self) -> bool:
        while not self._is_closing:
            with suppress(*FAULTS):
                await self._listen()
                log.warning("LISTEN is back")
                return True
            await asyncio.sleep(RETRY_SECONDS)
        return False

    async def _send_until_closing(self, connection: asyncpg.Connection) -> None:
        while self._unsent or not self._is_closing:
            if not self._unsent:
                self._has_work.clear()
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._has_work.wait(), PING_SECONDS)
            batch = " ".join(f"{code}:{self._unsent.pop(code)}" for code in list(islice(self._unsent, BATCH)))
            # An empty batch notifies nobody, and only shows that the connection is alive.
            await connection.execute(
                "SELECT pg_notify($1, $2) WHERE $2 <> ''", CHANNEL, batch, timeout=TIMEOUT_SECONDS
            )
            await asyncio.sleep(GAP_SECONDS)
