"""Several nodes behind one port, each in a process of its own, under a parent that replaces any that dies."""

import asyncio
import multiprocessing
import os
import signal
import socket
import sys
import threading
from collections.abc import Callable, Sequence
from multiprocessing.process import BaseProcess

from igroteka.server.config import Config
from igroteka.server.logs import start_logging
from igroteka.server.node import log
from igroteka.server.run import on_stop_signal, run
from igroteka.store import CannotOpen, open_store

CHECK_SECONDS = 1
DRAIN_SECONDS = 20


def run_workers(
    config: Config,
    listener: socket.socket,
    metrics_listeners: Sequence[socket.socket | None],
    on_ready: Callable[[], None],
) -> None:
    """One worker for each of `metrics_listeners`."""
    asyncio.run(_supervise(config, listener, metrics_listeners, on_ready))


async def _supervise(
    config: Config,
    listener: socket.socket,
    metrics_listeners: Sequence[socket.socket | None],
    on_ready: Callable[[], None],
) -> None:
    # A bad database is reported once, here, and not by every worker for ever.
    await (await open_store(config.database, config.data)).close()
    stopping = on_stop_signal()
    workers = [_start(config, listener, metrics) for metrics in metrics_listeners]
    on_ready()
    while not (await asyncio.wait([stopping], timeout=CHECK_SECONDS))[0]:
        for index, worker in enumerate(workers):
            if not worker.is_alive():
                log.error("Worker %s ended with status %s, and is replaced", worker.pid, worker.exitcode)
                workers[index] = _start(config, listener, metrics_listeners[index])
    listener.close()
    for worker in workers:
        worker.terminate()
    for worker in workers:
        worker.join(DRAIN_SECONDS)
        worker.kill()


def _start(config: Config, listener: socket.socket, metrics: socket.socket | None) -> BaseProcess:
    # Spawned, since a fork is not safe on macOS.
    worker = multiprocessing.get_context("spawn").Process(
        target=_work, args=(config, listener, metrics), daemon=True
    )
    worker.start()
    return worker


def _work(config: Config, listener: socket.socket, metrics: socket.socket | None) -> None:
    start_logging(config.log_format)
    threading.Thread(target=_stop_with_parent, daemon=True).start()
    try:
        run(config, listener, metrics, on_ready=lambda: log.info("A worker is serving"))
    except CannotOpen as error:
        log.error("%s", error)
        sys.exit(1)


def _stop_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os.kill(os.getpid(), signal.SIGTERM)
