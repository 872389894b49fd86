"""Rooms in one SQLite file, for one server. A write takes about 0.1 ms, so it is made on the event loop."""

import sqlite3
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path

import filelock
import msgspec

from igroteka.engine import Millis
from igroteka.rooms.snapshot import current_format
from igroteka.store.checkpoints import checkpoints
from igroteka.store.protocol import CLAIM_LEASE, OUTAGE_AFTER, CannotOpen, Pulse, Saved, StoreDown, Write

FILE_NAME = "igroteka.sqlite3"
LONGEST_LOG = 16_000  # pages; past these, `checkpoints` has fallen behind and a move does its work

# The script at index n takes the schema from version n to n + 1.
SCHEMA = [
    """
    CREATE TABLE rooms (
        code TEXT PRIMARY KEY,
        version INTEGER NOT NULL,
        format INTEGER NOT NULL,
        due_at INTEGER,
        touched_at INTEGER  -- null once set aside
    ) WITHOUT ROWID;
    CREATE INDEX rooms_due ON rooms (due_at) WHERE due_at IS NOT NULL;
    CREATE TABLE parts (
        code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
        name TEXT NOT NULL,
        body BLOB NOT NULL,
        PRIMARY KEY (code, name)
    );
    CREATE TABLE pulse (at INTEGER, outage INTEGER NOT NULL);
    INSERT INTO pulse VALUES (NULL, 0);
    """,
]

CREATE_ROOM = "INSERT OR IGNORE INTO rooms VALUES (:code, :version, :format, :due_at, :now)"
UPDATE_ROOM = """
    UPDATE rooms SET version = version + 1, format = :format, due_at = :due_at, touched_at = :now
    WHERE code = :code AND version = :version - 1
"""
WRITE_PART = "INSERT INTO parts VALUES (?, ?, ?) ON CONFLICT (code, name) DO UPDATE SET body = excluded.body"


class SqliteStore:
    is_shared = False
    failures = 0

    def __init__(self, folder: Path, file_name: str = FILE_NAME) -> None:
        path = folder / file_name
        try:
            with ExitStack() as opened:
                folder.mkdir(parents=True, exist_ok=True)
                opened.enter_context(filelock.FileLock(folder / f"{path.stem}.lock", timeout=0))
                self._db = sqlite3.connect(path, timeout=1, isolation_level=None)
                opened.callback(self._db.close)
                self._prepare(path)
                opened.enter_context(checkpoints(path))
                self._opened = opened.pop_all()
        except filelock.Timeout:
            raise CannotOpen(
                f"Another Igroteka is already using {folder}: stop it, or choose another folder with --data."
            ) from None
        except (OSError, sqlite3.Error) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            raise CannotOpen(
                f"Cannot keep rooms in {folder} ({cause}): choose another folder with --data."
            ) from None

    def _prepare(self, path: Path) -> None:
        (version,) = self._db.execute("PRAGMA user_version").fetchone()
        if version > len(SCHEMA) or (version and self._has_newer_rooms()):
            raise CannotOpen(f"{path} was written by a newer Igroteka: upgrade, or choose another --data.")
        # In WAL mode, NORMAL survives a killed process; a power cut may lose the last moves.
        self._db.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL; PRAGMA foreign_keys=ON")
        self._db.execute(f"PRAGMA wal_autocheckpoint={LONGEST_LOG}")
        for number, script in enumerate(SCHEMA[version:], version + 1):
            self._db.executescript(f"BEGIN; {script}; PRAGMA user_version={number}; COMMIT")
        # Waiting for someone else's lock would stop every room, so from here a move is refused instead.
        self._db.execute("PRAGMA busy_timeout=20")

    def _has_newer_rooms(self) -> bool:
        return bool(self._db.execute("SELECT 1 FROM rooms WHERE format > ?", (current_format(),)).fetchone())

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._db:
                self._db.execute("BEGIN")
                yield self._db
        except sqlite3.Error as error:
            self.failures += 1
            raise StoreDown(str(error)) from error

    async def load(self, code: str, since: int = 0) -> Saved | None:
        with self._transaction() as db:
            row = db.execute("SELECT version, format FROM rooms WHERE code = ?", (code,)).fetchone()
            parts = dict(db.execute("SELECT name, body FROM parts WHERE code = ?", (code,)))
        return Saved(row[0], row[1], parts) if row else None

    async def write(self, write: Write) -> bool:
        code = write.code
        with self._transaction() as db:
            row = msgspec.structs.asdict(write)
            if not db.execute(CREATE_ROOM if write.version == 1 else UPDATE_ROOM, row).rowcount:
                return False
            if write.whole:
                db.execute("DELETE FROM parts WHERE code = ?", (code,))
            db.executemany(WRITE_PART, [(code, *part) for part in write.parts.items() if part[1] is not None])
            if None in write.parts.values():
                gone = [(code, name) for name, body in write.parts.items() if body is None]
                db.executemany("DELETE FROM parts WHERE code = ? AND name = ?", gone)
        return True

    async def versions(self, codes: Collection[str]) -> Mapping[str, int]:
        with self._transaction() as db:
            query = "SELECT code, version FROM rooms WHERE code IN (SELECT value FROM json_each(?))"
            return dict(db.execute(query, (msgspec.json.encode(list(codes)).decode(),)))

    async def claim_due(self, now: Millis) -> list[str]:
        with self._transaction() as db:
            due = [
                code for (code,) in db.execute("SELECT code FROM rooms WHERE due_at <= ? LIMIT 200", (now,))
            ]
            db.executemany(
                "UPDATE rooms SET due_at = ? WHERE code = ?", [(now + CLAIM_LEASE, c) for c in due]
            )
        return due

    async def pulse(self, node: str, now: Millis) -> Pulse:
        with self._transaction() as db:
            db.execute(
                "UPDATE pulse SET outage = outage + CASE WHEN :now - at > :gap THEN :now - at ELSE 0 END,"
                " at = :now",
                {"now": now, "gap": OUTAGE_AFTER},
            )
            return Pulse(db.execute("SELECT outage FROM pulse").fetchone()[0], frozenset([node]))

    async def set_aside(self, code: str) -> None:
        with self._transaction() as db:
            db.execute("UPDATE rooms SET due_at = NULL, touched_at = NULL WHERE code = ?", (code,))

    async def remove_idle(self, before: Millis) -> list[str]:
        with self._transaction() as db:
            idle = db.execute("SELECT code FROM rooms WHERE touched_at < ? LIMIT 200", (before,)).fetchall()
            db.executemany("DELETE FROM rooms WHERE code = ?", idle)
        return [code for (code,) in idle]

    async def count(self) -> int:
        with self._transaction() as db:
            return int(db.execute("SELECT count(*) FROM rooms").fetchone()[0])

    def listen(self, on_write: Callable[[str, int], None]) -> None:
        """Nobody else writes here."""

    async def close(self) -> None:
        self._opened.close()
