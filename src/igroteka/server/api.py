"""The HTTP routes of docs/protocol.md."""

import math
import secrets
import time
from contextlib import suppress
from hashlib import blake2b

from aiohttp import web

from igroteka.engine import Refusal
from igroteka.engine.codec import render
from igroteka.rooms import chat, claims, seating, tokens
from igroteka.rooms.tokens import Viewer
from igroteka.server import limits, wire
from igroteka.server.door import HALL, RATES, client_address, enter, enter_as_stranger
from igroteka.server.live import Change, LiveRoom
from igroteka.server.words import WORDS

routes = web.RouteTableDef()


@routes.get("/healthz")
async def health(request: web.Request) -> web.Response:
    await request.app[HALL].node.pulse()
    return wire.reply(request, {"status": "ok"})


@routes.post("/api/rooms")
async def create_room(request: web.Request) -> web.Response:
    await wire.body(request, wire.Empty)
    request.app[RATES].spend(limits.NEW_ROOMS, client_address(request))
    token = _secret()
    return wire.reply(request, {"code": await request.app[HALL].create(token), "token": token}, 201)


@routes.get("/api/rooms/{code}")
async def look_up_room(request: web.Request) -> web.Response:
    live = await enter_as_stranger(request)
    return wire.reply(request, {"code": live.room.code})


@routes.post("/api/rooms/{code}/players")
async def join(request: web.Request) -> web.Response:
    asked = await wire.body(request, wire.Join)
    key = asked.key or _secret()
    live = await _let_in(request, lambda room, moment: seating.join(room, asked.name, key, moment))
    player = tokens.holder_of_key(live.room, key)
    assert player is not None
    token = tokens.token_for(live.room, player, key)
    await live.heard_from(player)
    return wire.reply(request, {"player": player, "token": token}, 201)


@routes.post("/api/rooms/{code}/screens")
async def add_screen(request: web.Request) -> web.Response:
    await wire.body(request, wire.Empty)
    token = _secret()
    await _let_in(request, lambda room, _: seating.add_screen(room, token))
    return wire.reply(request, {"token": token}, 201)


@routes.post("/api/rooms/{code}/claims")
async def ask_for_seat(request: web.Request) -> web.Response:
    asked = await wire.body(request, wire.AskForSeat)
    live = await _let_in(
        request, lambda room, moment: claims.ask_for_seat(room, asked.name, asked.key, moment)
    )
    claim = claims.claim_by_key(live.room, asked.key)
    token = tokens.token_for(live.room, claim.player, asked.key)
    return wire.reply(request, {"player": claim.player, "token": token, "mark": claim.mark}, 202)


@routes.delete("/api/rooms/{code}/claims")
async def withdraw_claim(request: web.Request) -> web.Response:
    await _let_in(request, lambda room, _: claims.withdraw(room, wire.token_digest(request)))
    return web.Response(status=204)


@routes.get("/api/rooms/{code}/view")
async def view(request: web.Request) -> web.Response:
    until = time.monotonic() + _seconds_to_wait(request)
    known = {tag.value for tag in request.if_none_match or ()}
    live, viewer = await enter(request)
    while (response := _view(request, live, viewer)).etag and response.etag.value in known:
        left = until - time.monotonic()
        if left <= 0 or request.app[HALL].is_closing:
            return web.Response(status=304, headers={"ETag": response.headers["ETag"]})
        await live.next_change(left)
        viewer = tokens.identify(live.room, wire.token_digest(request))
    return response


@routes.post("/api/rooms/{code}/commands")
async def command(request: web.Request) -> web.Response:
    live, _ = await enter(request)
    order = await wire.body(request, wire.Order)
    token_digest = wire.token_digest(request)
    request.app[RATES].spend(limits.MOVES, token_digest)
    await live.command(token_digest, order.id, order.command, wire.language(request))
    with suppress(Refusal):
        return _view(request, live, tokens.identify(live.room, token_digest))
    return _view(request, live, None)  # they have just left, and see what a screen sees


@routes.post("/api/rooms/{code}/reactions")
async def react(request: web.Request) -> web.Response:
    live, viewer = await enter(request)
    asked = await wire.body(request, wire.React)
    request.app[RATES].spend(limits.MOVES, wire.token_digest(request))
    await live.change(lambda room, moment: chat.react(room, viewer, asked.emotion, moment))
    return web.Response(status=204)


def _secret() -> str:
    return secrets.token_urlsafe(32)


async def _let_in(request: web.Request, change: Change) -> LiveRoom:
    live = await enter_as_stranger(request)
    request.app[RATES].spend(limits.ENTRIES, live.room.code)
    await live.change(change, wire.language(request))
    return live


def _view(request: web.Request, live: LiveRoom, viewer: Viewer) -> web.Response:
    body = render(live.views.of(viewer), wire.language(request))
    response = web.Response(body=body, content_type="application/json")
    # Made from the viewer's own bytes, so that it cannot tell of a secret move.
    response.etag = blake2b(body, digest_size=12).hexdigest()
    return response


def _seconds_to_wait(request: web.Request) -> float:
    with suppress(ValueError):
        if 0 <= (seconds := float(request.query.get("wait", 0))) < math.inf:
            return min(seconds, limits.LONGEST_WAIT_SECONDS)
    raise WORDS.refusal("bad_request", cause="Expected a number of seconds at `wait`")
