"""The WebSocket of docs/protocol.md."""

import asyncio
from contextlib import suppress

from aiohttp import WSMsgType, web
from msgspec import Struct
from msgspec.structs import asdict

from igroteka.engine import Refusal
from igroteka.rooms.tokens import digest, identify
from igroteka.server import limits, wire
from igroteka.server.audience import Watcher
from igroteka.server.door import HALL, RATES, enter_with_token
from igroteka.server.heartbeat import Heartbeat
from igroteka.server.live import LiveRoom
from igroteka.server.node import now
from igroteka.server.pages import PAGES
from igroteka.server.words import WORDS
from igroteka.store import StoreDown

routes = web.RouteTableDef()
SOCKETS = web.AppKey("sockets", Heartbeat)
CLIENT_FRAME = wire.Order | wire.Ping


class Identified(Struct):
    id: wire.CommandId


@routes.get("/api/rooms/{code}/socket")
async def serve_socket(request: web.Request) -> web.WebSocketResponse:
    sockets = request.app[SOCKETS]
    if len(sockets) >= limits.SOCKETS:
        raise WORDS.refusal("too_many_connections")
    socket = web.WebSocketResponse(autoping=False, max_msg_size=limits.BODY_BYTES, compress=False, timeout=1)
    await socket.prepare(request)
    socket.headers.clear()  # they have been sent, and would be kept for as long as the socket
    if (transport := request.transport) is None:
        return socket
    watcher = Watcher(socket, transport)
    sockets.add(watcher)
    try:
        await _attend(request, socket, watcher, await _greet(request, socket, watcher))
    except Refusal as refusal:
        await watcher.refuse(None, refusal)
    except StoreDown:
        await watcher.refuse(None, WORDS.refusal("store_down"))
    finally:
        sockets.discard(watcher)
    return socket


async def _greet(request: web.Request, socket: web.WebSocketResponse, watcher: Watcher) -> LiveRoom:
    watcher.lang = wire.language(request)
    first: str | bytes = ""
    with suppress(TimeoutError):
        async with asyncio.timeout(limits.HELLO_SECONDS):
            first = await _next_frame(socket, watcher) or ""
    hello = wire.decode(first, wire.Hello)
    watcher.lang, watcher.token_digest = wire.choose_language(hello.lang), digest(hello.token)
    live, watcher.viewer = await enter_with_token(request, watcher.token_digest)
    live.make_way()
    return live


async def _attend(
    request: web.Request, socket: web.WebSocketResponse, watcher: Watcher, live: LiveRoom
) -> None:
    player = watcher.viewer
    if player:
        live.presence.connected(player, now())
    try:
        await live.settle()
        if request.app[HALL].is_closing:
            return await watcher.dismiss()
        await _join_audience(watcher, live, request.app[PAGES].build)
        while (frame := await _next_frame(socket, watcher)) is not None:
            if player:
                live.presence.last_seen[player] = now()
            await _answer(request, watcher, live, frame)
    finally:
        live.watchers.discard(watcher)
        if player:
            live.presence.disconnected(player)
            if not request.app[HALL].is_closing:
                request.app[HALL].node.spawn(live.settle())


async def _join_audience(watcher: Watcher, live: LiveRoom, build: str) -> None:
    """Nothing is awaited between reading the view and joining, so no change is missed."""
    view = live.views.of(identify(live.room, watcher.token_digest))
    live.watchers.add(watcher)
    await watcher.tell(type="view", build=build, **asdict(view))


async def _next_frame(socket: web.WebSocketResponse, watcher: Watcher) -> str | bytes | None:
    """None once the socket has closed."""
    while True:
        kind, data, _ = await socket.receive()
        watcher.silent_rounds = 0
        if kind is WSMsgType.PING:
            await watcher.send(data, WSMsgType.PONG)
        elif kind is not WSMsgType.PONG:
            return data if kind is WSMsgType.TEXT or kind is WSMsgType.BINARY else None


async def _answer(request: web.Request, watcher: Watcher, live: LiveRoom, data: str | bytes) -> None:
    try:
        frame = wire.decode(data, CLIENT_FRAME)
        if isinstance(frame, wire.Ping):
            return await watcher.tell(type="pong", now=now())
        request.app[RATES].spend(limits.MOVES, watcher.token_digest)
        await live.command(watcher.token_digest, frame.id, frame.command, watcher.lang)
        await watcher.tell(type="ack", id=frame.id)
    except Refusal as refusal:
        await watcher.refuse(_id_in(data), refusal)
    except StoreDown:
        await watcher.refuse(_id_in(data), WORDS.refusal("store_down"))


def _id_in(data: str | bytes) -> str | None:
    with suppress(Refusal):
        return str(wire.decode(data, Identified).id)
    return None
