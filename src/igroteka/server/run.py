"""Running the server as a process, until Ctrl-C or SIGTERM."""

import asyncio
import gc
import socket
import sys
from collections.abc import Callable
from contextlib import suppress

from aiohttp import web

from igroteka.games import GAMES
from igroteka.server.app import make_app
from igroteka.server.config import Config
from igroteka.store import open_store

if sys.platform != "win32":
    import resource

    import uvloop


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    return socket.create_server((host, port), family=family, backlog=1024)


def run(config: Config, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    async def start() -> web.Application:
        app = make_app(config, await open_store(config.database, config.data))
        _warm_up()
        on_ready()
        return app

    web.run_app(start(), sock=listener, loop=_new_loop(), print=None, access_log=None, shutdown_timeout=3)


def _warm_up() -> None:
    for game in GAMES.values():
        game.census()  # reads the decks now rather than during somebody's move
    # The decks and the code are never garbage. Leaving them out keeps the collector's pauses short.
    gc.freeze()
    gc.set_threshold(50_000)


def _new_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        return asyncio.new_event_loop()
    # A socket is an open file, and the usual allowance is 256 or 1,024.
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 10_240 if hard < 0 else hard), hard))
    return uvloop.new_event_loop()
