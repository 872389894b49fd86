"""Tables split between nodes."""

import asyncio
from contextlib import asynccontextmanager
from dataclasses import replace
from random import Random

from aiohttp import ClientSession

from bench.chaos.table import fill_in, open_moves
from tests.server.harness import Site

NAMES = ("Аня", "Борис", "Вера", "Глеб", "Даша", "Егор")


def at(site, device):
    """The same seat, through another node."""
    return replace(device, site=site)


@asynccontextmanager
async def visiting(server):
    """A server that runs as a process of its own."""
    async with ClientSession(server.url) as http:
        yield Site(None, http, server.port)


async def split_table(nodes, size):
    """A screen at the first node, and phones that take the nodes in turn."""
    (screen,) = await nodes[0].make_room()
    return screen, *[await at(nodes[n % 2], screen).join(name) for n, name in enumerate(NAMES[:size])]


async def deal_spy(phones, **settings):
    await phones[0].do("start", game="spy", settings={"rounds": 1, **settings})
    for phone in phones:
        view = await phone.do("ready")
    return view


async def play_until(phones, is_enough):
    """Random moves, due ones if there are any, until the first phone's view is enough."""
    rng = Random(1)
    while not is_enough((views := await asyncio.gather(*(phone.view() for phone in phones)))[0]):
        moves = open_moves(views)
        seat, offer = rng.choice([move for move in moves if move[1]["due"]] or moves)
        reply = await phones[seat].send(fill_in(offer, rng))
        assert reply.status == 200, reply.body
    return views[0]


async def shown(line, condition):
    """Read a socket until its view meets the condition."""
    while not condition(line.view):
        assert await line.receive(), "the socket was closed"
    return line.view


def is_finished(view):
    return view["room"]["finished"]


def online(view):
    return {player["id"] for player in view["room"]["players"] if player["online"]}


def texts(view):
    return [message["text"] for message in view["chat"]]
