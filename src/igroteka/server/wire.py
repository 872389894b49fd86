"""What clients send, and reading it."""

import re
from functools import cache
from typing import Annotated, Any

import msgspec
from aiohttp import web
from msgspec import Meta, Struct

from igroteka.engine import LANGUAGES, Lang
from igroteka.engine.codec import render
from igroteka.rooms.room import Emotion
from igroteka.rooms.tokens import digest
from igroteka.server import limits
from igroteka.server.words import WORDS

CommandId = Annotated[str, Meta(min_length=1, max_length=limits.COMMAND_ID_LENGTH)]
Key = Annotated[str, Meta(min_length=8, max_length=256)]


class Empty(Struct):
    pass


class Join(Struct):
    name: str
    key: Key | None = None


class AskForSeat(Struct):
    name: str
    key: Key


class React(Struct):
    emotion: Emotion


class Hello(Struct, tag="hello"):
    token: str
    lang: str = "ru"


class Ping(Struct, tag="ping"):
    pass


class Order(Struct, tag="command"):
    id: CommandId
    command: dict[str, Any]


OUR_TAG = re.compile(rf"\b(?<!-)({'|'.join(LANGUAGES)})(?![a-z])[\w-]*\s*(?:;\s*q=(\d(?:\.\d+)?))?")
_decoder = cache(msgspec.json.Decoder)  # or a union's types are studied anew for every frame


def decode(data: bytes | str, kind: Any) -> Any:
    try:
        return _decoder(kind).decode(data)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise WORDS.refusal("bad_request", cause=str(error)[:200]) from None
    except RecursionError:
        raise WORDS.refusal("too_deep") from None


async def body(request: web.Request, kind: Any) -> Any:
    if (request.content_length or 0) > limits.BODY_BYTES:
        raise WORDS.refusal("too_large")
    return decode(await request.read() or b"{}", kind)


def token_digest(request: web.Request) -> str:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return digest(token.strip() if scheme.lower() == "bearer" else "")


def choose_language(accepted: str) -> Lang:
    """The one of ours that the client rates highest, or else lists first."""
    rated = sorted(OUR_TAG.findall(accepted.lower()), key=lambda tag: -float(tag[1] or 1))
    return next((lang for tag, _ in rated for lang in LANGUAGES if lang == tag), "ru")


def language(request: web.Request) -> Lang:
    return choose_language(request.headers.get("Accept-Language", ""))


def reply(request: web.Request, value: object, status: int = 200) -> web.Response:
    return web.Response(body=render(value, language(request)), status=status, content_type="application/json")
