"""A player's phone on a bad network. Each request and each new socket goes to any node."""

import asyncio
import socket
import time
from collections import Counter
from contextlib import suppress

import msgspec
from aiohttp import ClientError

from tests.server.harness import Line

PATIENCE_SECONDS = 90
BROKEN = (ClientError, OSError)


class Fault(Exception):
    """The server has broken a promise."""


class Network:
    def __init__(self, http, urls, rng):
        self.http, self.urls, self.rng = http, urls, rng
        self.figures = Counter()
        self._moved = asyncio.Event()
        self._moved_at = urls[0]

    def note_move(self, url):
        self._moved_at = url
        self._moved.set()

    async def next_move(self):
        """The node to which a move of a game has just been sent."""
        self._moved.clear()
        await self._moved.wait()
        return self._moved_at

    async def request(self, path, body=None, *, token="", url=None):
        """The reply, or None if there was none or it asks to try again."""
        method, headers = "GET" if body is None else "POST", {"Authorization": f"Bearer {token}"}
        address = f"{url or self.rng.choice(self.urls)}/api/rooms{path}"
        with suppress(*BROKEN):
            async with self.http.request(method, address, json=body, headers=headers) as reply:
                if reply.ok:
                    return msgspec.json.decode(await reply.read())
                if reply.status != 503:
                    raise Fault(f"refused: {path} {body}: {await reply.text()}")
        return None


async def insist(attempt, what):
    """The first answer that `attempt` gets."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (answer := await attempt()):
        if time.monotonic() > deadline:
            raise Fault(f"stuck: {what}")
        await asyncio.sleep(0.1)
    return answer


class Phone:
    def __init__(self, network, code, token, *, has_socket):
        self.has_socket = has_socket
        self._network, self._code, self._token = network, code, token
        self._line = self._line_url = None

    async def view(self):
        return await insist(lambda: self._network.request(f"/{self._code}/view", token=self._token), "a view")

    async def send(self, order):
        """The view that came with the acknowledgement, or None if the move is in doubt."""
        if not self.has_socket:
            return await self.post(order)
        return await self._over_socket({"type": "command", **order})

    async def post(self, order):
        url = self._network.rng.choice(self._network.urls)
        self._note(order, url)
        return await self._network.request(f"/{self._code}/commands", order, token=self._token, url=url)

    async def shown(self):
        """What the socket's patches add up to, or None if it has just been lost."""
        return await self._over_socket({"type": "ping"})

    async def hang_up(self):
        if line := self._line:
            self._line = None
            await line.socket.close()

    def cut(self):
        if self._line and (wire := self._line.socket.get_extra_info("socket")):
            with suppress(OSError):
                wire.shutdown(socket.SHUT_RDWR)
                self._network.figures["sockets cut"] += 1

    async def _over_socket(self, frame):
        answer = None
        with suppress(*BROKEN):
            if self._line or await self._dial():
                self._note(frame, self._line_url)
                answer = await self._line.answer(frame)
        if answer and answer["type"] != "refused":
            return self._line.view
        await self.hang_up()
        if answer and answer["error"]["code"] != "store_down":
            raise Fault(f"refused: {frame}: {answer['error']}")
        return None

    async def _dial(self):
        self._line_url = url = self._network.rng.choice(self._network.urls)
        self._line = Line(await self._network.http.ws_connect(f"{url}/api/rooms/{self._code}/socket"))
        await self._line.socket.send_json({"type": "hello", "token": self._token})
        return await self._line.receive() and self._line.view

    def _note(self, order, url):
        if "at" in order.get("command", ()):
            self._network.note_move(url)
