"""One run: tables that keep playing, and the hand that kills the servers under them."""

import asyncio
import itertools
import time
from random import Random

from aiohttp import ClientSession, ClientTimeout, TCPConnector

from bench.chaos.phone import Fault, Network
from bench.chaos.table import SETTINGS, Table

SECONDS_AFTER_A_MOVE = (0, 0.01)


async def run(servers, *, kills, tables, seed=0, games=tuple(SETTINGS)):
    """The figures, and the faults found. The first fault ends the run."""
    began, faults = time.monotonic(), []
    async with ClientSession(connector=TCPConnector(limit=0), timeout=ClientTimeout(20)) as http:
        network = Network(http, [server.url for server in servers], Random(seed))

        async def keep_playing(first):
            for game in itertools.islice(itertools.cycle(games), first, None):
                await Table(network).play(game)
                if network.figures["kills"] >= kills:
                    return

        try:
            async with asyncio.TaskGroup() as group:
                for table in range(tables):
                    group.create_task(keep_playing(table))
                while network.figures["kills"] < kills:
                    await _kill_during_a_move(network, servers, tables)
        except* Fault as found:
            faults += map(str, found.exceptions)
    for server in servers:
        faults += [line for line in server.log.read_text(encoding="utf-8").splitlines() if " ERROR " in line]
    return {**network.figures, "seconds": round(time.monotonic() - began)}, faults


async def _kill_during_a_move(network, servers, tables):
    # Counted in moves, not seconds, so that a slow machine plays as much between kills as a fast one.
    enough = network.figures["game moves"] + network.rng.randint(tables, 2 * tables)
    target = await network.next_move()
    while network.figures["game moves"] < enough:
        target = await network.next_move()
    await asyncio.sleep(network.rng.uniform(*SECONDS_AFTER_A_MOVE))
    everyone = network.rng.random() < 0.1
    victims = [server for server in servers if everyone or server.url == target]
    for server in victims:
        server.kill()
        network.figures["kills"] += 1
    await asyncio.gather(*(asyncio.to_thread(server.start) for server in victims))
