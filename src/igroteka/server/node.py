"""This server process among any others: its clock, its pulse in the store, and its background work."""

import asyncio
import logging
import secrets
import time
import traceback
from collections.abc import Collection, Coroutine
from random import SystemRandom
from typing import Any

from prometheus_client import Histogram

from igroteka.engine import Lang, Millis, Refusal
from igroteka.rooms.room import Moment
from igroteka.server.config import Config
from igroteka.store import Store, StoreDown
from igroteka.store.protocol import OUTAGE_AFTER

MOVE_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1)

log = logging.getLogger("igroteka")


def now() -> Millis:
    return time.time_ns() // 1_000_000


def log_fault(what: str, error: BaseException, room: str | None = None) -> None:
    """Log where it happened. The exception's message is left out, since it may quote a card or the chat."""
    where = "".join(traceback.format_tb(error.__traceback__))
    log.error("%s: %s\n%s", what, type(error).__name__, where, extra={"room": room})


class Node:
    def __init__(self, config: Config, store: Store) -> None:
        self.id = secrets.token_hex(4)
        self.config = config
        self.store = store
        self.outage: Millis = 0
        self.alive = frozenset([self.id])
        self.dead: frozenset[str] = frozenset()  # a node that is in neither may have just started
        self.move_seconds = Histogram(
            "igroteka_move_seconds", "From a command to its being shown", buckets=MOVE_BUCKETS, registry=None
        )
        self._pulsed_at: Millis = 0
        self._rng = SystemRandom()
        self._tasks: set[asyncio.Task[None]] = set()

    def moment(self, lang: Lang = "ru") -> Moment:
        return Moment(now(), self._rng, self.config.packs, lang)

    async def pulse(self) -> None:
        at = now()
        pulse = await self.store.pulse(self.id, at)
        self.dead = (self.dead | self.alive) - pulse.nodes
        self.outage, self.alive, self._pulsed_at = pulse.outage, pulse.nodes, at

    async def ask_after(self, nodes: Collection[str]) -> None:
        """Find out whether those that we have not heard of are new or dead."""
        if strangers := set(nodes) - self.alive - self.dead:
            await self.pulse()
            self.dead |= strangers - self.alive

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
