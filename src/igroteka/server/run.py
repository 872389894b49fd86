"""Running the server as a process, until Ctrl-C or SIGTERM."""

import asyncio
import gc
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress

from aiohttp import web

from igroteka.games import GAMES
from igroteka.server.app import make_app
from igroteka.server.config import Config
from igroteka.server.metrics import make_metrics_app
from igroteka.server.node import log
from igroteka.store import open_store

if sys.platform != "win32":
    import resource

    import uvloop

BACKLOG = 1024


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    return socket.create_server((host, port), family=family, backlog=BACKLOG)


def run(
    config: Config, listener: socket.socket, metrics: socket.socket | None, on_ready: Callable[[], None]
) -> None:
    async def serve() -> None:
        app = make_app(config, await open_store(config.database, config.data))
        _warm_up()
        stopping = on_stop_signal()
        async with AsyncExitStack() as serving:
            await _serve_on(listener, app, serving)
            if metrics:
                await _serve_on(metrics, make_metrics_app(app), serving)
            on_ready()
            await stopping
            log.info("Draining")

    with asyncio.Runner(loop_factory=_new_loop) as runner:
        runner.run(serve())


def on_stop_signal() -> asyncio.Task[bool]:
    """A second signal does not cut the drain short: a worker often gets one from its parent as well."""
    loop, heard = asyncio.get_running_loop(), asyncio.Event()

    def hear(*_: object) -> None:
        if not heard.is_set():
            loop.call_soon_threadsafe(heard.set)

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, hear)
    return asyncio.create_task(heard.wait())


async def _serve_on(listener: socket.socket, app: web.Application, serving: AsyncExitStack) -> None:
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=3)
    serving.push_async_callback(runner.cleanup)
    await runner.setup()
    await web.SockSite(runner, listener, backlog=BACKLOG).start()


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
