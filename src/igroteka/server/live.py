"""A room in memory. Every change goes one way: apply, commit, then show."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress

from igroteka.engine import SECOND, Command, Lang, Millis, PlayerId, Refusal
from igroteka.rooms import bots, commands, hosting, schedule
from igroteka.rooms.room import Moment, Room
from igroteka.rooms.tokens import identify
from igroteka.rooms.view import Views
from igroteka.server import limits, saving
from igroteka.server.audience import Watcher, broadcast, unseated
from igroteka.server.node import Node, log_fault, now
from igroteka.server.presence import Presence
from igroteka.server.saving import Stored
from igroteka.server.words import WORDS
from igroteka.store import StoreDown

Change = Callable[[Room, Moment], Room]


class LiveRoom:
    def __init__(self, node: Node, stored: Stored) -> None:
        self._node = node
        self._stored = stored
        self._lock = asyncio.Lock()
        self._waiters: set[asyncio.Future[None]] = set()
        self._timer: asyncio.TimerHandle | None = None
        self._timer_at: Millis | None = None
        self.views = Views(stored.room, node.config.packs)
        self.watchers: set[Watcher] = set()
        self.presence = Presence()
        self.used_at = now()
        self._set_timer()

    @property
    def room(self) -> Room:
        return self._stored.room

    @property
    def version(self) -> int:
        return self._stored.version

    @property
    def is_watched(self) -> bool:
        return bool(self.watchers or self._waiters)

    def make_way(self) -> None:
        if len(self.watchers) + len(self._waiters) >= limits.VIEWERS_A_ROOM:
            raise WORDS.refusal("too_many_connections")

    async def command(self, token_digest: str, command_id: str, command: Command, lang: Lang) -> None:
        def obey(room: Room, moment: Moment) -> Room:
            player = identify(room, token_digest)
            if player is None:
                raise WORDS.refusal("screen_cannot_move")
            return commands.handle(room, player, command_id, command, moment)

        began = time.perf_counter()
        await self.change(obey, lang)
        self._node.move_seconds.observe(time.perf_counter() - began)

    async def change(self, change: Change, lang: Lang = "ru") -> None:
        """A change that someone asked for. It meets the room as the clock has left it, and wakes the bots."""

        def in_time(room: Room, moment: Moment) -> Room:
            changed = change(schedule.catch_up(room, moment), moment)
            return room if changed is room else bots.wake(changed, moment)

        await self._commit(in_time, lang)

    async def tick(self) -> None:
        self._timer_at = None
        await self._commit(schedule.tick)
        self._set_timer()

    async def heard_from(self, player: PlayerId) -> None:
        self.presence.requested(player, now())
        await self.settle()

    @property
    def is_unsettled(self) -> bool:
        """Whether the stored room lags behind who is here, which nodes are alive, or an outage."""
        room, node = self.room, self._node
        return (
            self.presence.online(now()) != set(room.presence.get(node.id, ()))
            or not node.alive.issuperset(room.presence)
            or (room.is_playing and room.outage_seen < node.outage)
        )

    async def settle(self) -> None:
        """A viewer is served even while this cannot be stored; the rounds try again."""
        if self.is_unsettled or self._node.has_overslept:
            with suppress(StoreDown):
                await self._node.ask_after(self.room.presence)
                await self.change(self._mark_present)

    def _mark_present(self, room: Room, moment: Moment) -> Room:
        node, here = self._node, self.presence
        here.keep_only({seat.id for seat in room.seats})
        room = hosting.mark_present(room, node.id, here.online(moment.now), here.last_seen, moment.now)
        for dead in room.presence.keys() & node.dead:
            room = hosting.mark_present(room, dead, (), {}, moment.now)
        return room

    async def refresh(self) -> None:
        """Take in what other nodes have written."""
        if self._node.store.is_shared:
            async with self._lock:
                await self._take_in_news()

    async def catch_up_with(self, version: int) -> None:
        async with self._lock:
            if self.version < version:
                await self._reload()

    async def next_change(self, seconds: float) -> None:
        self.make_way()
        waiter = asyncio.get_running_loop().create_future()
        self._waiters.add(waiter)
        try:
            await asyncio.wait([waiter], timeout=seconds)
        finally:
            self._waiters.discard(waiter)

    async def close(self, refusal: Refusal | None = None) -> None:
        async with self._lock:  # moves that are on their way to the store are answered first
            if self._timer:
                self._timer.cancel()
            self._wake_waiters()
            for watcher in tuple(self.watchers):
                await watcher.dismiss(refusal)

    async def _commit(self, change: Change, lang: Lang = "ru") -> None:
        async with self._lock:
            if self._node.has_overslept:
                await self._node.pulse()
            while not await self._try(change, lang):
                pass

    async def _try(self, change: Change, lang: Lang) -> bool:
        """False if the room has changed at another node, so the answer has to be found again."""
        store = self._node.store
        try:
            views = self._apply(change, lang)
        except Refusal:
            if store.is_shared and await self._take_in_news():
                return False
            raise
        if views is self.views:
            return not (store.is_shared and await self._take_in_news())
        if stored := await saving.save(store, views.room, over=self._stored):
            await self._show(stored, views)
            return True
        await self._reload()
        return False

    def _apply(self, change: Change, lang: Lang) -> Views:
        try:
            room = change(schedule.after_outage(self.room, self._node.outage), self._node.moment(lang))
            if room is self.room:
                return self.views
            # Built before the commit, so that a state which cannot be shown is never stored.
            views = Views(room, self._node.config.packs, after=self.views)
            for seat in room.seats:
                views.of(None if seat.is_bot else seat.id)
        except Refusal:
            raise
        except Exception as error:
            log_fault(f"A move failed in room {self.room.code}", error, self.room.code)
            raise WORDS.refusal("move_failed") from None
        return views

    async def _take_in_news(self) -> bool:
        code = self.room.code
        if (await self._node.store.versions([code])).get(code) == self.version:
            return False
        await self._reload()
        return True

    async def _reload(self) -> None:
        stored = await saving.load(self._node.store, self.room.code, over=self._stored)
        await self._show(stored, Views(stored.room, self._node.config.packs, after=self.views))

    async def _show(self, stored: Stored, views: Views) -> None:
        old, self.views, self._stored = self.views, views, stored
        self._set_timer()
        self._wake_waiters()
        if stored.room.seats is not old.room.seats:
            for watcher, refusal in unseated(self.watchers, stored.room):
                self.watchers.discard(watcher)
                self._node.spawn(watcher.dismiss(refusal))  # a moment later, so that `leave` gets its ack
        if self.watchers:
            await broadcast(self.watchers, old, views)

    def _wake_waiters(self) -> None:
        while self._waiters:
            self._waiters.pop().set_result(None)

    def _set_timer(self) -> None:
        deadline = schedule.deadline(self.room)
        if deadline == self._timer_at:
            return
        if self._timer:
            self._timer.cancel()
        self._timer_at, self._timer = deadline, None
        if deadline is not None:
            delay = (deadline - now() + 1) / SECOND
            self._timer = asyncio.get_running_loop().call_later(delay, lambda: self._node.spawn(self.tick()))
