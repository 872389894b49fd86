"""This server process among any others: its clock, its pulse in the store, and its background work."""

import asyncio
import logging
import secrets
import time
import traceback
from collections.abc import Coroutine
from random import SystemRandom
from typing import Any

from igroteka.engine import Lang, Millis, Refusal
from igroteka.rooms.room import Moment
from igroteka.server.config import Config
from igroteka.store import Store, StoreDown
from igroteka.store.protocol import OUTAGE_AFTER

log = logging.getLogger("igroteka")


def now() -> Millis:
    return time.time_ns() // 1_000_000


def log_fault(what: str, error: BaseException) -> None:
    """Log where it happened. The exception's message is left out, since it may quote a card or the chat."""
    where = "".join(traceback.format_tb(error.__traceback__))
    log.error("%s: %s\n%s", what, type(error).__name__, where)


class Node:
    def __init__(self, config: Config, store: Store) -> None:
        self.id = secrets.token_hex(4)
        self.config = config
        self.store = store
        self.outage: Millis = 0
        self.alive = frozenset([self.id])
        self._pulsed_at: Millis = 0
        self._rng = SystemRandom()
        self._tasks: set[asyncio.Task[None]] = set()

    def moment(self, lang: Lang = "ru") -> Moment:
        return Moment(now(), self._rng, self.config.packs, lang)

    async def pulse(self) -> None:
        at = now()
        pulse = await self.store.pulse(self.id, at)
        self.outage, self.alive, self._pulsed_at = pulse.outage, pulse.nodes | {self.id}, at

    @property
    def has_overslept(self) -> bool:
        """True just after the laptop wakes, when the outage has to be counted before any clock is read."""
        return now() - self._pulsed_at > OUTAGE_AFTER

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        """Run work that nobody waits for. The hall's rounds try again whatever cannot be stored."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if error and not isinstance(error, Refusal | StoreDown):
            log_fault("Background work failed", error)

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
