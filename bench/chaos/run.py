"""One run: tables that keep playing, and the hand that kills the servers under them."""

import asyncio
import itertools
import time
from random import Random

from aiohttp import ClientSession, ClientTimeout, TCPConnector

from bench.chaos.phone import Fault, Network
from bench.chaos.table import SETTINGS, Table

SECONDS_BETWEEN_KILLS = (0.2, 1.5)
SECONDS_AFTER_A_MOVE = (0, 0.01)


async def run(servers, *, kills, tables, seed):
    """The figures, and the faults found."""
    began, faults = time.monotonic(), []
    async with ClientSession(connector=TCPConnector(limit=0), timeout=ClientTimeout(20)) as http:
        network = Network(http, [server.url for server in servers], Random(seed))

        def goes_on():
            return network.figures["kills"] < kills and not faults

        async def keep_playing(first):
            for game in itertools.islice(itertools.cycle(SETTINGS), first, None):
                try:
                    await Table(network).play(game)
                except Fault as fault:
                    faults.append(f"{game}: {fault}")
                if not goes_on():
                    return

        async def keep_killing():
            while goes_on():
                await _kill_during_a_move(network, servers)

        await asyncio.gather(keep_killing(), *map(keep_playing, range(tables)))
    for server in servers:
        faults += [line for line in server.log.read_text(encoding="utf-8").splitlines() if " ERROR " in line]
    return {**network.figures, "seconds": round(time.monotonic() - began)}, faults


async def _kill_during_a_move(network, servers):
    await asyncio.sleep(network.rng.uniform(*SECONDS_BETWEEN_KILLS))
    target = await network.next_move()
    await asyncio.sleep(network.rng.uniform(*SECONDS_AFTER_A_MOVE))
    everyone = network.rng.random() < 0.1
    victims = [server for server in servers if everyone or server.url == target]
    for server in victims:
        server.kill()
        network.figures["kills"] += 1
    await asyncio.gather(*(asyncio.to_thread(server.start) for server in victims))
