"""A node's open sockets, and noticing those that have died without closing."""

import asyncio
import itertools

from igroteka.server import limits
from igroteka.server.audience import Watcher

SHIFTS = 100  # sockets are looked over a few at a time, so that no move waits behind them all


class Heartbeat:
    """One round for all, since aiohttp's timer on every socket costs more than the frames that reset it."""

    def __init__(self) -> None:
        self._shifts: list[set[Watcher]] = [set() for _ in range(SHIFTS)]

    def __len__(self) -> int:
        return sum(map(len, self._shifts))

    def add(self, watcher: Watcher) -> None:
        self._shifts[hash(watcher) % SHIFTS].add(watcher)

    def discard(self, watcher: Watcher) -> None:
        self._shifts[hash(watcher) % SHIFTS].discard(watcher)

    async def run(self) -> None:
        for shift in itertools.cycle(self._shifts):
            await asyncio.sleep(limits.HEARTBEAT_SECONDS / SHIFTS)
            for watcher in tuple(shift):
                watcher.silent_rounds += 1
                if watcher.silent_rounds == 2:
                    await watcher.ping()
                elif watcher.silent_rounds > 2:
                    watcher.drop()
