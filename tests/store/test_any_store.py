"""What the server relies on, whichever store it has."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from igroteka.rooms.snapshot import current_format
from igroteka.store import CannotOpen, Saved, open_store
from igroteka.store.protocol import CLAIM_LEASE, OUTAGE_AFTER
from tests.store.writes import write


@pytest.fixture(params=["sqlite", "postgres"])
def opened(request, tmp_path):
    url = request.getfixturevalue("database") if request.param == "postgres" else None

    @asynccontextmanager
    async def opened():
        store = await open_store(url, tmp_path)
        yield store
        await store.close()

    return opened


@pytest.fixture
async def store(opened):
    async with opened() as store:
        yield store


async def test_a_room_comes_back_byte_for_byte_after_a_restart(opened):
    parts = {"chat": "Ёжик 🦔 '; --".encode(), "state.odd": bytes(range(256)) * 400, "empty": b""}
    async with opened() as store:
        assert await store.load("111111") is None
        assert await store.write(write(1, parts))
    async with opened() as store:
        assert await store.load("111111") == Saved(1, 1, parts)
        assert await store.count() == 1


async def test_a_write_changes_only_the_parts_that_it_names_in_its_own_room(store):
    first = {"a": b"1", "b": b"1", "c": b"1"}
    await store.write(write(1, first))
    await store.write(write(1, first, code="222222"))
    await store.write(write(2, {"a": b"2", "b": None, "d": b"2"}))
    assert (await store.load("111111")).parts == {"a": b"2", "c": b"1", "d": b"2"}
    await store.write(write(3, {"a": b"3"}, whole=True, stored_format=2))
    assert await store.load("111111") == Saved(3, 2, {"a": b"3"})
    await store.write(write(4, whole=True))
    assert await store.load("111111") == Saved(4, 1, {})
    assert await store.load("222222") == Saved(1, 1, first)
    assert await store.versions(["111111", "222222", "333333"]) == {"111111": 4, "222222": 1}


async def test_a_write_that_does_not_follow_the_stored_version_changes_nothing(store):
    await store.write(write(1, {"a": b"1", "b": b"1"}))
    await store.write(write(2, {"a": b"2"}))
    for version in (1, 2, 4):
        assert not await store.write(write(version, {"a": b"late", "b": None}, whole=True, due_at=0))
    assert not await store.write(write(2, {"a": b"late"}, code="222222"))
    assert await store.load("111111") == Saved(2, 1, {"a": b"2", "b": b"1"})
    assert (await store.count(), await store.claim_due(1)) == (1, [])


async def test_of_writers_who_race_exactly_one_wins(store):
    for version in (1, 2, 3):
        racers = [write(version, {"by": b"%d" % n}) for n in range(12)]
        won = await asyncio.gather(*map(store.write, racers))
        assert won.count(True) == 1
        assert (await store.load("111111")).parts == racers[won.index(True)].parts


async def test_a_deadline_is_handed_out_once_and_again_if_nobody_acts_on_it(store):
    await store.write(write(1, due_at=100))
    assert await store.claim_due(99) == []
    assert await store.claim_due(100) == ["111111"]
    assert await store.claim_due(99 + CLAIM_LEASE) == []
    assert await store.claim_due(100 + CLAIM_LEASE) == ["111111"]
    assert await store.write(write(2, due_at=None))
    assert await store.claim_due(10 * CLAIM_LEASE) == []


async def test_claimers_who_race_share_the_deadlines(store):
    codes = [str(code) for code in range(100_000, 100_250)]
    for code in codes:
        await store.write(write(1, code=code, due_at=5))
    claims = await asyncio.gather(*(store.claim_due(5) for _ in range(6)))
    assert sorted(code for claim in claims for code in claim) == codes


async def test_idle_rooms_are_removed_with_their_parts_but_one_set_aside_is_kept(store):
    for code, now in {"111111": 10, "222222": 10, "333333": 30}.items():
        await store.write(write(1, {"old": b"1"}, code=code, now=now, due_at=0))
    await store.set_aside("222222")
    assert await store.remove_idle(before=20) == ["111111"]
    assert await store.claim_due(50) == ["333333"]
    assert await store.load("222222") == Saved(1, 1, {"old": b"1"})
    await store.write(write(1, {"new": b"1"}))
    assert (await store.load("111111")).parts == {"new": b"1"}


async def test_only_long_gaps_between_pulses_are_outages_and_they_add_up_across_restarts(opened):
    start = 1_800_000_000_000
    async with opened() as store:
        assert (await store.pulse("a", start)).outage == 0
        assert (await store.pulse("a", start + OUTAGE_AFTER)).outage == 0
        assert (await store.pulse("a", start + OUTAGE_AFTER + 60_000)).outage == 60_000
    async with opened() as store:
        pulse = await store.pulse("b", start + OUTAGE_AFTER + 70_000)
    assert (pulse.outage, pulse.nodes) == (70_000, {"b"})


async def test_a_store_with_a_room_from_a_newer_release_is_refused(opened):
    async with opened() as store:
        await store.write(write(1, stored_format=current_format() + 1))
    with pytest.raises(CannotOpen, match="newer Igroteka"):
        async with opened():
            pass
