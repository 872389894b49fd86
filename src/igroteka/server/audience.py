"""The sockets that watch a room, and the one frame that each gets when it changes."""

import asyncio
from collections.abc import Iterator
from contextlib import suppress

from aiohttp import WSMsgType, web

from igroteka.engine import Lang, Refusal
from igroteka.engine.codec import render
from igroteka.rooms.room import Room
from igroteka.rooms.tokens import Viewer, identify
from igroteka.rooms.view import View, Views
from igroteka.server import limits
from igroteka.server.patch import change
from igroteka.server.words import describe


class Watcher:
    """One socket. Sending to it never waits, so one stuck phone cannot hold up its table."""

    __slots__ = ("_socket", "_transport", "lang", "silent_rounds", "token_digest", "viewer")

    def __init__(self, socket: web.WebSocketResponse, transport: asyncio.Transport) -> None:
        self._socket = socket
        self._transport = transport
        self.lang: Lang = "ru"
        self.token_digest = ""
        self.viewer: Viewer = None
        self.silent_rounds = 0
        # aiohttp waits only for a transport that is over this mark, and we drop the client well before it.
        transport.set_write_buffer_limits(high=8 * limits.UNSENT_BYTES)

    async def send(self, frame: bytes, kind: WSMsgType = WSMsgType.TEXT) -> None:
        if self._transport.is_closing():
            return
        if self._transport.get_write_buffer_size() > limits.UNSENT_BYTES:
            self.drop()
            return
        try:  # noqa: SIM105 (this runs for every viewer of every move, and `suppress` is three more calls)
            await self._socket.send_frame(frame, kind)
        except ConnectionError:
            pass

    async def ping(self) -> None:
        await self.send(b"", WSMsgType.PING)

    def drop(self) -> None:
        self._transport.abort()

    async def tell(self, **frame: object) -> None:
        await self.send(render(frame, self.lang))

    async def refuse(self, command_id: str | None, refusal: Refusal) -> None:
        await self.tell(type="refused", id=command_id, error=describe(refusal, self.lang))

    async def dismiss(self, refusal: Refusal | None = None) -> None:
        """Close without waiting for the client to answer."""
        if refusal:
            await self.refuse(None, refusal)
        if not self._transport.is_closing():
            with suppress(ConnectionError):
                await self._socket.send_frame((1008 if refusal else 1001).to_bytes(2), WSMsgType.CLOSE)
            self._transport.close()


async def broadcast(watchers: set[Watcher], old: Views, new: Views) -> None:
    public = {}
    if old.public is not new.public and old.public != new.public:
        public["room"] = change(old.public, new.public)
    if old.game != new.game:
        public["game"] = change(old.game, new.game)
    encoded: dict[Lang, bytes] = {}
    for watcher in tuple(watchers):
        lang = watcher.lang
        if lang not in encoded:
            encoded[lang] = render(public, lang)[1:-1]
        patch = encoded[lang]
        if private := _private(old.of(watcher.viewer), new.of(watcher.viewer)):
            patch += (b"," if patch else b"") + render(private, lang)[1:-1]
        if patch:
            await watcher.send(b'{"type":"view","patch":{%b}}' % patch)


def unseated(watchers: set[Watcher], room: Room) -> Iterator[tuple[Watcher, Refusal]]:
    for watcher in tuple(watchers):
        try:
            identify(room, watcher.token_digest)
        except Refusal as refusal:
            yield watcher, refusal


def _private(was: View, now: View) -> dict[str, object]:
    changes = {}
    if was.me != now.me:
        changes["me"] = change(was.me, now.me)
    if was.offers != now.offers:
        changes["offers"] = change(was.offers, now.offers)
    if was.chat is not now.chat and was.chat != now.chat:
        changes["chat"] = change(was.chat, now.chat)
    return changes
