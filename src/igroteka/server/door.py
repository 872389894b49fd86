"""Letting a request into a room, while slowing anyone who guesses at codes."""

from ipaddress import ip_address

from aiohttp import web

from igroteka.engine import Refusal
from igroteka.rooms.tokens import Viewer, identify
from igroteka.server import wire
from igroteka.server.hall import Hall
from igroteka.server.limits import Rates
from igroteka.server.live import LiveRoom

HALL = web.AppKey("hall", Hall)
RATES = web.AppKey("rates", Rates)


def client_address(request: web.Request) -> str:
    """The nearest hop that is not one of our own proxies. Anything further is whatever that hop claims."""
    proxies = request.app[HALL].node.config.trusted_proxies
    forwarded = [
        hop.strip() for line in request.headers.getall("X-Forwarded-For", ()) for hop in line.split(",")
    ]
    address = request.remote or ""
    try:
        while forwarded and any(ip_address(address) in proxy for proxy in proxies):
            address = str(ip_address(forwarded.pop()))
    except ValueError:
        pass  # not an address, so the hop that sent it answers for it
    return address


async def enter_as_stranger(request: web.Request) -> LiveRoom:
    request.app[RATES].stop_guesser(client_address(request))
    return await _find(request)


async def enter(request: web.Request) -> tuple[LiveRoom, Viewer]:
    """A request with a token, which also shows its player to be online."""
    live, viewer = await enter_with_token(request, wire.token_digest(request))
    await (live.heard_from(viewer) if viewer else live.settle())
    return live, identify(live.room, wire.token_digest(request))


async def enter_with_token(request: web.Request, token_digest: str) -> tuple[LiveRoom, Viewer]:
    """A good token is never slowed, even when a guesser shares its address."""
    live = await _find(request)
    try:
        return live, identify(live.room, token_digest)
    except Refusal as refusal:
        if refusal.kind == "unauthorized":  # or 401 against 429 would tell a guesser that the room exists
            request.app[RATES].stop_guesser(client_address(request))
        raise


async def _find(request: web.Request) -> LiveRoom:
    try:
        return await request.app[HALL].find(request.match_info["code"])
    except Refusal:
        request.app[RATES].note_unknown_code(client_address(request))
        raise
