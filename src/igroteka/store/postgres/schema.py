"""Creating and migrating the tables."""

import asyncio

import asyncpg

from igroteka.rooms.snapshot import current_format
from igroteka.store.postgres.database import FAULTS, cause_of, connect
from igroteka.store.protocol import CannotOpen

MIGRATION_LOCK = int.from_bytes(b"igroteka")
MIGRATION_SECONDS = 300

# The script at index n takes the schema from version n to n + 1.
SCHEMA = [
    """
    CREATE TABLE igroteka_rooms (
        code text PRIMARY KEY,
        version bigint NOT NULL,
        format integer NOT NULL,
        due_at bigint,
        touched_at bigint,  -- null once set aside
        reshaped bigint NOT NULL  -- the last version that may have deleted a part
    ) WITH (fillfactor = 70);
    CREATE INDEX igroteka_rooms_due ON igroteka_rooms (due_at) WHERE due_at IS NOT NULL;
    CREATE TABLE igroteka_parts (
        code text NOT NULL REFERENCES igroteka_rooms ON DELETE CASCADE,
        name text NOT NULL,
        body bytea NOT NULL,
        written bigint NOT NULL,  -- in which version
        PRIMARY KEY (code, name)
    ) WITH (fillfactor = 70);
    CREATE TABLE igroteka_nodes (id text PRIMARY KEY, seen_at bigint NOT NULL);
    CREATE TABLE igroteka_pulse (at bigint, outage bigint NOT NULL);
    INSERT INTO igroteka_pulse VALUES (NULL, 0);
    """,
]


async def prepare(url: str) -> None:
    connection = await _reach(url)
    try:
        async with asyncio.timeout(MIGRATION_SECONDS):
            # Nodes that start together take turns. The lock goes with the connection.
            await connection.execute(f"SET statement_timeout = 0; SELECT pg_advisory_lock({MIGRATION_LOCK})")
            await _migrate(connection)
    except FAULTS as error:
        raise unusable(error) from None
    finally:
        connection.terminate()


async def _reach(url: str) -> asyncpg.Connection:
    try:
        return await connect(url)
    except (ValueError, IndexError, OverflowError):
        raise CannotOpen(
            "--database should read postgresql://user:password@host:port/name,"
            " with any punctuation in the password percent-encoded."
        ) from None
    except FAULTS as error:
        raise unusable(error) from None


async def _migrate(connection: asyncpg.Connection) -> None:
    await connection.execute(
        "BEGIN; CREATE TABLE IF NOT EXISTS igroteka_schema (version integer PRIMARY KEY)"
    )
    version = await connection.fetchval("SELECT coalesce(max(version), 0) FROM igroteka_schema")
    newer_rooms = "SELECT true FROM igroteka_rooms WHERE format > $1 LIMIT 1"
    if version > len(SCHEMA) or (version and await connection.fetchval(newer_rooms, current_format())):
        raise CannotOpen("This database was written by a newer Igroteka: upgrade, or choose another.")
    for number, script in enumerate(SCHEMA[version:], version + 1):
        await connection.execute(f"{script}; INSERT INTO igroteka_schema VALUES ({number})")
    await connection.execute("COMMIT")


def unusable(error: Exception) -> CannotOpen:
    # No room has been sent yet, so the server's own words are safe to show.
    cause = error.args[0] if isinstance(error, asyncpg.PostgresError) else cause_of(error)
    return CannotOpen(f"Cannot keep rooms in PostgreSQL ({cause}): check --database.")
