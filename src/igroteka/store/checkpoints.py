"""Copying SQLite's log into its file. That waits for the disk, so it is kept off the event loop."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

EVERY_SECONDS = 1
# The log starts over only once all of it is copied. Each pass is shorter, and takes what the last one missed.
PASSES = 4


@contextmanager
def checkpoints(path: Path) -> Iterator[None]:
    stop = threading.Event()
    thread = threading.Thread(target=_keep_copying, args=(path, stop), name="checkpoints", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()


def _keep_copying(path: Path, stop: threading.Event) -> None:
    while not stop.wait(EVERY_SECONDS):
        # Nothing is lost by a failure: the log is kept, and a bad disk is reported by the next move.
        with suppress(sqlite3.Error), closing(sqlite3.connect(path)) as db:
            for _ in range(PASSES):
                db.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
