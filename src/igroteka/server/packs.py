"""The routes by which a host's own packs come in and go out."""

import asyncio
from collections.abc import Callable
from typing import TypeVar
from urllib.parse import quote

from aiohttp import web
from msgspec import Struct

from igroteka.content.lists import check_size, open_pages, open_text, read_list, workbook
from igroteka.content.lists.limits import FILE_BYTES
from igroteka.engine import OwnCard
from igroteka.engine.lists import Reading
from igroteka.rooms import packs, tokens
from igroteka.rooms.room import Moment, Room
from igroteka.server import limits, wire
from igroteka.server.door import HALL, RATES, client_address, enter
from igroteka.server.live import Change, LiveRoom
from igroteka.server.words import WORDS

T = TypeVar("T")

routes = web.RouteTableDef()


class NewPack(Struct):
    game: str
    name: str
    cards: list[OwnCard]


class Desk:
    """Files are worked on one at a time and off the event loop, so that games go on meanwhile."""

    def __init__(self) -> None:
        self._turn = asyncio.Lock()
        self._waiting = 0

    async def do(self, work: Callable[[], T]) -> T:
        if self._waiting >= limits.FILES_WAITING:
            raise WORDS.refusal("too_fast")
        self._waiting += 1
        try:
            async with self._turn:
                return await asyncio.to_thread(work)
        finally:
            self._waiting -= 1


DESK = web.AppKey("desk", Desk)


@routes.post("/api/rooms/{code}/packs/preview")
async def preview(request: web.Request) -> web.Response:
    await _enter_as_host(request)
    form = packs.format_of(request.query.get("game", ""))
    data = await _upload(request)
    is_pasted = (request.content_type, (request.charset or "").lower()) == ("text/plain", "utf-8")

    def read() -> Reading:
        return read_list(open_text(data.decode(errors="replace")) if is_pasted else open_pages(data), form)

    return wire.reply(request, await _at_desk(request, read))


@routes.post("/api/rooms/{code}/packs")
async def add(request: web.Request) -> web.Response:
    live = await _enter_as_host(request)
    asked = wire.decode(await _upload(request), NewPack)
    pack = await _at_desk(request, lambda: packs.make(asked.game, asked.name, asked.cards))
    await _change_as_host(request, live, lambda room, moment: packs.add(room, pack, moment.shared_packs))
    return wire.reply(request, {"id": pack.id, "size": len(pack.cards)}, 201)


@routes.delete("/api/rooms/{code}/packs/{pack}")
async def remove(request: web.Request) -> web.Response:
    live, pack_id = await _enter_as_host(request), request.match_info["pack"]
    await _change_as_host(
        request, live, lambda room, moment: packs.remove(room, pack_id, moment.shared_packs)
    )
    return web.Response(status=204)


@routes.get("/api/rooms/{code}/packs/{pack}")
async def download(request: web.Request) -> web.Response:
    live, lang = await _enter_as_host(request), wire.language(request)
    pack = packs.find((*live.room.packs, *request.app[HALL].node.config.packs), request.match_info["pack"])
    return _file(pack.name, await _at_desk(request, lambda: packs.as_workbook(pack.game, pack.cards, lang)))


@routes.get("/api/templates/{game}")
async def template(request: web.Request) -> web.Response:
    game, lang = request.match_info["game"], wire.language(request)
    cards = packs.format_of(game).examples(lang)
    return _file(f"{game}-{lang}", await _at_desk(request, lambda: packs.as_workbook(game, cards, lang)))


async def _enter_as_host(request: web.Request) -> LiveRoom:
    live, viewer = await enter(request)
    packs.require_host(live.room, viewer)
    return live


async def _change_as_host(request: web.Request, live: LiveRoom, change: Change) -> None:
    def if_still_host(room: Room, moment: Moment) -> Room:
        packs.require_host(room, tokens.identify(room, wire.token_digest(request)))
        return change(room, moment)

    await live.change(if_still_host, wire.language(request))


async def _at_desk(request: web.Request, work: Callable[[], T]) -> T:
    request.app[RATES].spend(limits.FILES, client_address(request))
    return await request.app[DESK].do(work)


async def _upload(request: web.Request) -> bytes:
    check_size(request.content_length or 0)
    return await request.clone(client_max_size=FILE_BYTES + 1).read()


def _file(name: str, body: bytes) -> web.Response:
    disposition = f"attachment; filename*=UTF-8''{quote(name, safe='')}.xlsx"
    return web.Response(
        body=body, content_type=workbook.MEDIA_TYPE, headers={"Content-Disposition": disposition}
    )
