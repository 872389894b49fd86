"""What only a store with many nodes has to do."""

import asyncio

import pytest

from igroteka.store import CannotOpen, Saved, StoreDown, open_store
from igroteka.store.postgres import hints, schema
from igroteka.store.postgres.rooms import NODE_DEAD_AFTER
from tests.store.writes import write


@pytest.fixture
async def stores(database):
    pair = await asyncio.gather(open_store(database, None), open_store(database, None))
    yield pair
    await asyncio.gather(*(store.close() for store in pair))


def hints_at(store):
    heard = asyncio.Queue()
    store.listen(lambda *hint: heard.put_nowait(hint))
    return heard


async def start_together(database):
    for store in await asyncio.gather(*(open_store(database, None) for _ in range(6))):
        await store.close()


async def test_nodes_that_start_together_create_the_schema_and_migrate_it_once(database, admin, monkeypatch):
    await start_together(database)
    monkeypatch.setattr(schema, "SCHEMA", [*schema.SCHEMA, "UPDATE igroteka_pulse SET outage = outage + 7"])
    await start_together(database)
    assert await admin.fetch("SELECT outage FROM igroteka_pulse") == [(7,)]


async def test_a_migration_that_fails_leaves_nothing_behind(database, admin, monkeypatch):
    monkeypatch.setattr(schema, "SCHEMA", [*schema.SCHEMA, "SELECT 1 / 0"])
    with pytest.raises(CannotOpen, match="division by zero"):
        await open_store(database, None)
    assert await admin.fetch("SELECT tablename FROM pg_tables WHERE tablename LIKE 'igroteka%'") == []


async def test_a_newer_schema_is_refused_untouched(database, admin):
    await admin.execute("CREATE TABLE igroteka_schema AS SELECT 99 AS version")
    with pytest.raises(CannotOpen, match="newer Igroteka"):
        await open_store(database, None)
    assert await admin.fetchval("SELECT count(*) FROM pg_tables WHERE tablename LIKE 'igroteka%'") == 1
    assert await admin.fetch("SELECT * FROM igroteka_schema") == [(99,)]


async def test_a_write_is_the_last_thing_that_its_connection_does(stores, admin):
    await stores[0].write(write(1, {"a": b"1"}))
    await stores[0].write(write(2, {"a": b"2"}))
    last = await admin.fetch("SELECT query FROM pg_stat_activity WHERE datname = current_database()")
    assert sum("UPDATE igroteka_rooms" in query for (query,) in last) == 1  # no COMMIT, and no reset


async def test_a_node_loads_only_the_parts_that_changed_unless_one_was_deleted(stores):
    here, there = stores
    await here.write(write(1, {"a": b"1", "b": b"1", "c": b"1"}))
    await here.write(write(2, {"a": b"2"}))
    await here.write(write(3, {"b": b"3"}))
    assert await there.load("111111", since=1) == Saved(3, 1, {"a": b"2", "b": b"3"}, whole=False)
    assert await there.load("111111", since=3) == Saved(3, 1, {}, whole=False)
    await here.write(write(4, {"c": None}))
    for since in (3, 5):  # a node is ahead of a database that was restored from a backup
        assert await there.load("111111", since) == Saved(4, 1, {"a": b"2", "b": b"3"})


async def test_a_node_hears_the_writes_of_others_and_not_its_own(stores):
    here, there = map(hints_at, stores)
    await stores[0].write(write(1))
    assert await there.get() == ("111111", 1)
    await stores[1].write(write(2))
    assert await here.get() == ("111111", 2)


async def test_a_burst_of_hints_goes_in_a_few_batches_even_as_the_node_stops(database, admin):
    payloads = asyncio.Queue()
    await admin.add_listener(hints.CHANNEL, lambda *heard: payloads.put_nowait(heard[-1]))
    sender = hints.Hints(database)
    await sender.open()
    for code in range(100_000, 101_000):
        sender.tell(str(code), 2**63 - 1)
    await sender.close()
    assert [len((await payloads.get()).split()) for _ in range(4)] == [250] * 4


async def test_a_locked_room_is_refused_and_holds_up_no_other(stores, admin):
    store = stores[0]
    for code in ("111111", "222222"):
        await store.write(write(1, code=code, due_at=0))
    async with admin.transaction():
        await admin.execute("SELECT FROM igroteka_rooms WHERE code = '111111' FOR UPDATE")
        assert await store.claim_due(1) == ["222222"]
        with pytest.raises(StoreDown):
            await store.write(write(2))
        assert await store.write(write(2, code="222222"))
    assert await store.write(write(2))
    assert store.failures == 1


async def test_a_node_is_dead_once_others_have_served_without_it_but_not_after_an_outage(stores):
    a, b = stores
    await a.pulse("a", 0)
    assert (await b.pulse("b", 60_000)).nodes == {"a", "b"}
    for now in range(61_000, 60_001 + NODE_DEAD_AFTER, 1000):
        assert (await b.pulse("b", now)).nodes == {"a", "b"}
    assert (await b.pulse("b", now + 1)).nodes == {"b"}
    assert (await a.pulse("a", now + 2)).nodes == {"a", "b"}


async def test_a_node_whose_clock_is_behind_makes_no_outage_and_stays_alive(stores):
    a, b = stores
    await a.pulse("a", 100_000)
    await b.pulse("b", 80_000)
    pulse = await a.pulse("a", 101_000)
    assert (pulse.outage, pulse.nodes) == (0, {"a", "b"})
