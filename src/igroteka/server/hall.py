"""All the rooms of a node: finding and making them, and the rounds that keep them in order."""

import asyncio
import itertools
import re
import secrets

from igroteka.engine import SECOND, Refusal
from igroteka.rooms.room import Room
from igroteka.rooms.tokens import digest
from igroteka.server import limits, saving
from igroteka.server.live import LiveRoom
from igroteka.server.node import Node, log, log_fault, now
from igroteka.server.saving import Stored
from igroteka.server.words import WORDS
from igroteka.store import StoreDown

CODE = re.compile("[0-9]{6}")
DAY = 86_400 * SECOND
KEPT_IN_MEMORY = 60 * SECOND  # after a room's last visitor
ROUND_SECONDS = 1
ROUNDS_A_POLL = 3  # of other nodes' writes, in case a hint was lost
ROUNDS_A_SWEEP = 10
ROOMS_AT_A_STRETCH = 25  # looked over before waiting moves are let through


class Hall:
    def __init__(self, node: Node) -> None:
        self.node = node
        self.rooms: dict[str, LiveRoom] = {}
        self.is_closing = False
        self.stored_rooms = 0

    async def open(self) -> None:
        await self.node.pulse()
        await self._sweep()
        self.node.store.listen(self._hear_of_write)
        self.node.spawn(self._make_rounds())
        self.node.spawn(self._keep_rooms_settled())

    async def close(self) -> None:
        self.is_closing = True
        await asyncio.gather(*(live.close() for live in self.rooms.values()))

    async def create(self, screen_token: str) -> str:
        if self.stored_rooms >= limits.ROOMS:
            raise WORDS.refusal("server_full")
        while True:
            code = str(100_000 + secrets.randbelow(900_000))
            room = Room(
                code=code,
                salt=secrets.token_hex(16),
                screens=(digest(screen_token),),
                outage_seen=self.node.outage,
            )
            if await saving.save(self.node.store, room, over=None):
                self.stored_rooms += 1
                return code

    async def find(self, code: str) -> LiveRoom:
        """The room as of every move acknowledged so far, at any node."""
        if live := self.rooms.get(code):
            live.used_at = now()
            await live.refresh()
            return live
        if not CODE.fullmatch(code):
            raise WORDS.refusal("no_such_room")
        return await self._bring_in(await saving.load(self.node.store, code))

    async def _bring_in(self, stored: Stored) -> LiveRoom:
        if (live := self.rooms.get(stored.room.code)) is None:  # or another request got here first
            live = self.rooms[stored.room.code] = LiveRoom(self.node, stored)
        await live.refresh()  # a hint that came while it was loading found no room to tell
        await live.settle()
        return live

    def _hear_of_write(self, code: str, version: int) -> None:
        if (live := self.rooms.get(code)) and live.version < version:
            self.node.spawn(live.catch_up_with(version))

    async def _make_rounds(self) -> None:
        was_down = False
        for count in itertools.count(1):
            await asyncio.sleep(ROUND_SECONDS)
            try:
                await self._make_round(count)
            except StoreDown as error:
                if not was_down:
                    log.error("The store is down (%s); moves are refused until it is back", error)
                was_down = True
            except Exception as error:
                log_fault("The rounds failed", error)
            else:
                if was_down:
                    log.warning("The store is back")
                was_down = False

    async def _make_round(self, count: int) -> None:
        store = self.node.store
        await self.node.pulse()
        # A live room has its own timer. This finds the rooms that no node holds, and timers that failed.
        for code in await store.claim_due(now() - ROUND_SECONDS * SECOND):
            self.node.spawn(self._tick(code))
        if store.is_shared and count % ROUNDS_A_POLL == 0:
            await self._poll()
        if count % ROUNDS_A_SWEEP == 0:
            await self._sweep()

    async def _keep_rooms_settled(self) -> None:
        """Apart from the rounds, since a pulse held up here would be an outage, and unsettle every room."""
        while True:
            await asyncio.sleep(ROUND_SECONDS)
            for count, live in enumerate(list(self.rooms.values()), 1):
                if live.is_unsettled:
                    self.node.spawn(live.settle())
                if count % ROOMS_AT_A_STRETCH == 0:
                    await asyncio.sleep(0)

    async def _tick(self, code: str) -> None:
        await (await self.find(code)).tick()

    async def _poll(self) -> None:
        codes = list(self.rooms)
        versions = await self.node.store.versions(codes)
        for code in codes:
            if code in versions:
                self._hear_of_write(code, versions[code])
            else:
                await self._put_away(code, WORDS.refusal("no_such_room"))

    async def _sweep(self) -> None:
        store = self.node.store
        for code in await store.remove_idle(before=now() - round(self.node.config.idle_days * DAY)):
            await self._put_away(code, WORDS.refusal("no_such_room"))
        self.stored_rooms = await store.count()
        for code, live in list(self.rooms.items()):
            if live.is_watched:
                live.used_at = now()
            elif now() - live.used_at > KEPT_IN_MEMORY:
                await self._put_away(code)

    async def _put_away(self, code: str, refusal: Refusal | None = None) -> None:
        if live := self.rooms.pop(code, None):
            await live.close(refusal)
