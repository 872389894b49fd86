"""The real application on a loopback socket, inside the test's process so that its parts can be reached."""

import asyncio
import json
from contextlib import asynccontextmanager
from dataclasses import dataclass
from random import Random
from uuid import uuid4

from aiohttp import ClientSession, TCPConnector, WSMsgType
from aiohttp.test_utils import TestServer

from igroteka.server.app import make_app
from igroteka.server.config import Config
from igroteka.server.door import HALL
from igroteka.store.sqlite import SqliteStore
from tests.serving import Reply


@asynccontextmanager
async def serving(folder, store=None, **config):
    app = make_app(Config(data=folder, **config), store or SqliteStore(folder))
    app[HALL].node._rng = Random(0)
    async with (
        TestServer(app) as server,
        ClientSession(server.make_url(""), connector=TCPConnector(limit=0)) as http,
    ):
        yield Site(app[HALL], http, server.port)


async def eventually(condition):
    async with asyncio.timeout(20):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


def patched(old, change):
    match change:
        case [value]:
            return value
        case [before, dropped, after]:
            return before + old[dropped:] + after
        case dict() if isinstance(old, list):
            return [patched(item, change.get(str(at), [item])) for at, item in enumerate(old)]
        case dict():
            changed = {key: patched(old.get(key), inner) for key, inner in change.items()}
            return {key: value for key, value in (old | changed).items() if change.get(key) != []}
    return change


@dataclass
class Site:
    hall: object
    http: ClientSession
    port: int

    async def request(self, path, body=None, **headers):
        data = body if body is None or isinstance(body, bytes) else json.dumps(body)
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        async with self.http.request(
            "GET" if body is None else "POST", path, data=data, headers=headers
        ) as reply:
            return Reply(reply.status, reply.headers, await reply.read())

    async def make_room(self, *names):
        made = (await self.request("/api/rooms", {})).json
        screen = Device(self, made["code"], made["token"])
        return screen, *[await screen.join(name) for name in names]


@dataclass
class Device:
    site: Site
    code: str
    token: str
    id: str | None = None

    @property
    def live(self):
        return self.site.hall.rooms[self.code]

    async def request(self, route, body=None, **headers):
        path = f"/api/rooms/{self.code}/{route}"
        return await self.site.request(path, body, Authorization=f"Bearer {self.token}", **headers)

    async def join(self, name, **fields):
        seat = (await self.request("players", {"name": name, **fields})).json
        return Device(self.site, self.code, seat["token"], seat["player"])

    async def view(self):
        return (await self.request("view")).json

    async def send(self, command, command_id=None, **headers):
        return await self.request(
            "commands", {"id": command_id or uuid4().hex, "command": command}, **headers
        )

    async def say(self, text, command_id=None):
        return await self.send({"type": "say", "channel": "all", "text": text}, command_id)

    async def offered(self, kind):
        return next(o["command"] for o in (await self.view())["offers"] if o["command"]["type"] == kind)

    async def do(self, kind, **fields):
        reply = await self.send({**await self.offered(kind), **fields})
        assert reply.status == 200, reply.body
        return reply.json

    async def connect(self, lang="ru", **options):
        line = Line(await self.site.http.ws_connect(f"/api/rooms/{self.code}/socket", **options))
        await line.socket.send_json({"type": "hello", "token": self.token, "lang": lang})
        await line.receive()
        return line


class Line:
    """A socket, the view that its frames add up to, and every frame as it came."""

    def __init__(self, socket):
        self.socket = socket
        self.view = None
        self.frames = []

    async def receive(self):
        """The next frame, or None once the socket is closed."""
        message = await self.socket.receive(timeout=20)
        if message.type is not WSMsgType.TEXT:
            return None
        self.frames.append(message.data)
        frame = json.loads(message.data)
        if "patch" in frame:
            self.view = patched(self.view, frame["patch"])
        elif frame["type"] == "view":
            self.view = {key: value for key, value in frame.items() if key not in ("type", "build")}
        return frame

    async def answer(self, frame):
        await self.socket.send_str(frame if isinstance(frame, str) else json.dumps(frame))
        while (reply := await self.receive()) and reply["type"] == "view":
            pass
        return reply

    async def send(self, command, command_id=None):
        return await self.answer({"type": "command", "id": command_id or uuid4().hex, "command": command})

    async def catch_up(self):
        """The frames that were on their way: a pong comes after all of them."""
        before = len(self.frames)
        await self.answer({"type": "ping"})
        self.frames.pop()
        return self.frames[before:]
