"""What every request passes through: the origin check, refusals as replies, and protective headers."""

import re

from aiohttp import web
from aiohttp.typedefs import Handler

from igroteka.engine import Refusal
from igroteka.engine.refusal import RefusalKind
from igroteka.server import wire
from igroteka.server.door import HALL
from igroteka.server.node import now
from igroteka.server.pages import PAGES
from igroteka.server.words import WORDS, describe
from igroteka.store import StoreDown

STATUS: dict[RefusalKind, int] = {
    "malformed": 400,
    "unauthorized": 401,
    "forbidden": 403,
    "missing": 404,
    "conflict": 409,
    "too_large": 413,
    "invalid": 422,
    "too_often": 429,
    "unavailable": 503,
}
PLAIN_HOST = re.compile(r"([A-Za-z0-9._-]{1,253}|\[[0-9A-Fa-f:.]{2,45}\])(:[0-9]{1,5})?")
# Old Safari does not count a socket to the page's own host as 'self'.
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data:;"
    " media-src 'self' data:; connect-src 'self' ws://{host} wss://{host}; base-uri 'none';"
    " form-action 'self'; frame-ancestors 'none'"
)


@web.middleware
async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        _check_origin(request)
        return await handler(request)
    except Refusal as refusal:
        return _refuse(request, refusal)
    except StoreDown:
        return _refuse(request, WORDS.refusal("store_down"))
    except web.HTTPRequestEntityTooLarge:
        return _refuse(request, WORDS.refusal("too_large"))
    except web.HTTPNotFound:
        return _refuse(request, WORDS.refusal("no_such_route"))
    except web.HTTPClientError as error:
        return _refuse(request, WORDS.refusal("bad_request", cause=error.reason), error.status)
    except (web.RequestPayloadError, ConnectionError):
        return _refuse(request, WORDS.refusal("bad_request", cause="The body was cut short or badly encoded"))


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    headers = response.headers
    host = request.host if PLAIN_HOST.fullmatch(request.host) else "localhost"
    headers["Content-Security-Policy"] = POLICY.format(host=host)
    headers["X-Content-Type-Options"] = "nosniff"
    headers["Referrer-Policy"] = "same-origin"
    if "Cache-Control" not in headers:
        headers["Cache-Control"] = "no-store"
        headers["X-Server-Time"] = str(now())
        headers["X-Build"] = request.app[PAGES].build


def _check_origin(request: web.Request) -> None:
    if not PLAIN_HOST.fullmatch(request.host):
        raise WORDS.refusal("bad_request", cause="Expected a host name in the `Host` header")
    origin = request.headers.get("Origin")
    if origin is None or origin == request.app[HALL].node.config.public_url:
        return
    if origin.partition("://")[2].lower() != request.host.lower():
        raise WORDS.refusal("foreign_origin")


def _refuse(request: web.Request, refusal: Refusal, status: int | None = None) -> web.Response:
    return wire.reply(
        request, {"error": describe(refusal, wire.language(request))}, status or STATUS[refusal.kind]
    )
