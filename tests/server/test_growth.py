"""Endless play, chat and reconnection leave a room the size it was."""

import gc
import weakref
from asyncio import TimerHandle
from contextvars import Context
from random import Random
from types import BuiltinFunctionType

from igroteka.engine.codec import save
from tests.games.play import NAMES
from tests.rooms.party import Party
from tests.server.harness import eventually, serving

# What is left of SQLite's cursors and of cancelled timers piles up to a few hundred, and then goes.
TIDIED_IN_BATCHES = (weakref.ref, BuiltinFunctionType, TimerHandle, Context)


def test_a_room_stops_growing_however_many_games_guests_and_messages_it_sees():
    party, sizes = Party(*NAMES[:3]), []
    for evening in range(4):
        for game in range(40):
            party.join(f"Guest {evening}.{game}")
            party.do("Anna", "start", game="spy", settings={"rounds": 2, "round_seconds": 5})
            party.play_to_the_end()
            party.do("Anna", "remove", player=party.room.seats[-1].id)
            for name in NAMES[:3]:
                party.do(name, "say", channel="all", text="ещё одну!")
        party.do("Anna", "to_lobby")
        sizes.append(len(save(party.room)))
    assert sizes[3] < sizes[2] * 1.02


async def test_memory_and_the_database_stop_growing_under_chat_and_reconnection(tmp_path):
    rng, measures = Random(0), []
    async with serving(tmp_path, rate_limits=False) as site:
        screen, anna = await site.make_room("Аня")
        for _ in range(3):
            for _ in range(150):
                phone = await anna.connect()
                await phone.send({"type": "say", "channel": "all", "text": rng.randbytes(50).hex()})
                await phone.socket.close()
            await eventually(lambda: not screen.live.watchers)
            gc.collect()
            (pages,) = site.hall.node.store._db.execute("PRAGMA page_count").fetchone()
            measures.append(
                (sum(not isinstance(each, TIDIED_IN_BATCHES) for each in gc.get_objects()), pages)
            )
    (objects, pages), (later_objects, later_pages) = measures[1:]
    assert later_objects - objects < 100
    assert later_pages <= pages + 1
