"""The store itself. Each of its operations is one statement, and so one round trip."""

from collections.abc import Callable, Collection, Mapping
from contextlib import suppress

from igroteka.engine import SECOND, Millis
from igroteka.store.postgres import schema
from igroteka.store.postgres.database import FAULTS, Database
from igroteka.store.postgres.hints import Hints
from igroteka.store.protocol import CLAIM_LEASE, OUTAGE_AFTER, Pulse, Saved, StoreDown, Write

NODE_DEAD_AFTER = 5 * SECOND

LOAD = """
    SELECT version, format, whole, name, body
    FROM igroteka_rooms room
    CROSS JOIN LATERAL (SELECT $2 NOT BETWEEN reshaped AND version AS whole) asked
    LEFT JOIN igroteka_parts part ON part.code = room.code AND (whole OR written > $2)
    WHERE room.code = $1
"""
# The parts are touched only if `room` yields a row, which is the compare-and-swap.
WRITE = """
    WITH room AS ({} RETURNING code),
    deleted AS (
        DELETE FROM igroteka_parts
        WHERE code = (SELECT code FROM room) AND (name = ANY($8) OR $9 AND name <> ALL($6::text[]))
    ),
    written AS (
        INSERT INTO igroteka_parts SELECT *, $2 FROM room, unnest($6::text[], $7::bytea[])
        ON CONFLICT (code, name) DO UPDATE SET body = excluded.body, written = $2
    )
    SELECT code FROM room
"""
CREATE = WRITE.format("INSERT INTO igroteka_rooms VALUES ($1, $2, $3, $4, $5, $2) ON CONFLICT DO NOTHING")
UPDATE = WRITE.format("""
    UPDATE igroteka_rooms SET version = $2, format = $3, due_at = $4, touched_at = $5,
        reshaped = CASE WHEN $9 OR cardinality($8::text[]) > 0 THEN $2 ELSE reshaped END
    WHERE code = $1 AND version = $2::bigint - 1
""")
CLAIM_DUE = """
    WITH due AS MATERIALIZED (
        SELECT code FROM igroteka_rooms WHERE due_at <= $1 ORDER BY due_at LIMIT 200 FOR UPDATE SKIP LOCKED
    )
    UPDATE igroteka_rooms SET due_at = $2 WHERE code IN (SELECT code FROM due) RETURNING code
"""
REMOVE_IDLE = """
    WITH idle AS MATERIALIZED (
        SELECT code FROM igroteka_rooms WHERE touched_at < $1 LIMIT 200 FOR UPDATE SKIP LOCKED
    )
    DELETE FROM igroteka_rooms WHERE code IN (SELECT code FROM idle) RETURNING code
"""
# `seen_at` leaves outages out, or after one the first node back would take all the others for dead.
PULSE = f"""
    WITH pulse AS (
        UPDATE igroteka_pulse SET
            outage = outage + CASE WHEN $2 - at > {OUTAGE_AFTER} THEN $2 - at ELSE 0 END,
            at = greatest(at, $2)
        RETURNING outage, at - outage AS served
    ),
    seen AS (
        INSERT INTO igroteka_nodes SELECT $1, served FROM pulse
        ON CONFLICT (id) DO UPDATE SET seen_at = excluded.seen_at
    ),
    buried AS (
        DELETE FROM igroteka_nodes WHERE id <> $1 AND seen_at < (SELECT served FROM pulse) - {NODE_DEAD_AFTER}
    )
    SELECT outage, ARRAY(SELECT id FROM igroteka_nodes WHERE seen_at >= served - {NODE_DEAD_AFTER}) FROM pulse
"""


class PostgresStore:
    is_shared = True

    def __init__(self, database: Database, hints: Hints) -> None:
        self._db = database
        self._hints = hints
        self._node: str | None = None

    @classmethod
    async def open(cls, url: str) -> "PostgresStore":
        await schema.prepare(url)
        hints = Hints(url)
        try:
            await hints.open()
        except FAULTS as error:
            raise schema.unusable(error) from None
        return cls(await Database.open(url), hints)

    @property
    def failures(self) -> int:
        return self._db.failures

    async def load(self, code: str, since: int = 0) -> Saved | None:
        if not (rows := await self._db.fetch(LOAD, code, since)):
            return None
        parts = {row["name"]: row["body"] for row in rows if row["name"] is not None}
        return Saved(rows[0]["version"], rows[0]["format"], parts, rows[0]["whole"])

    async def write(self, write: Write) -> bool:
        room = (write.code, write.version, write.format, write.due_at, write.now)
        kept = {name: body for name, body in write.parts.items() if body is not None}
        parts = (list(kept), list(kept.values()), list(write.parts.keys() - kept), write.whole)
        if not await self._db.fetch(CREATE if write.version == 1 else UPDATE, *room, *parts):
            return False
        self._hints.tell(write.code, write.version)
        return True

    async def versions(self, codes: Collection[str]) -> Mapping[str, int]:
        rows = await self._db.fetch("SELECT code, version FROM igroteka_rooms WHERE code = ANY($1)", [*codes])
        return {row[0]: row[1] for row in rows}

    async def claim_due(self, now: Millis) -> list[str]:
        return [code for (code,) in await self._db.fetch(CLAIM_DUE, now, now + CLAIM_LEASE)]

    async def pulse(self, node: str, now: Millis) -> Pulse:
        self._node = node
        ((outage, nodes),) = await self._db.fetch(PULSE, node, now)
        return Pulse(outage, frozenset([node, *nodes]))

    async def set_aside(self, code: str) -> None:
        await self._db.fetch(
            "UPDATE igroteka_rooms SET due_at = NULL, touched_at = NULL WHERE code = $1", code
        )

    async def remove_idle(self, before: Millis) -> list[str]:
        return [code for (code,) in await self._db.fetch(REMOVE_IDLE, before)]

    async def count(self) -> int:
        return int((await self._db.fetch("SELECT count(*) FROM igroteka_rooms"))[0][0])

    def listen(self, on_write: Callable[[str, int], None]) -> None:
        self._hints.on_write = on_write

    async def close(self) -> None:
        with suppress(StoreDown):  # then the others notice a few seconds later, as if it had been killed
            await self._db.fetch("DELETE FROM igroteka_nodes WHERE id = $1", self._node)
        await self._hints.close()
        self._db.close()
