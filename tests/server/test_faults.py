"""Commit, then acknowledge, then show; and what happens when a part fails."""

import asyncio
import dataclasses
import sqlite3
from contextlib import closing

import pytest

from igroteka.games import GAMES
from igroteka.rooms import snapshot
from igroteka.store.sqlite import FILE_NAME, SqliteStore
from tests.server.harness import eventually, serving

HELLO = {"type": "say", "channel": "all", "text": "привет"}


class StallingStore(SqliteStore):
    def __init__(self, folder):
        super().__init__(folder)
        self.open_for_writes = asyncio.Event()
        self.open_for_writes.set()
        self.stalled = False

    async def write(self, write):
        self.stalled = not self.open_for_writes.is_set()
        await self.open_for_writes.wait()
        return await super().write(write)


def database(folder):
    return closing(sqlite3.connect(folder / FILE_NAME, isolation_level=None))


async def test_nobody_hears_of_a_move_until_it_is_stored(tmp_path):
    store = StallingStore(tmp_path)
    async with serving(tmp_path, store) as site:
        screen, anna = await site.make_room("Аня")
        shown, phone = await screen.connect(), await anna.connect()
        store.open_for_writes.clear()
        move = asyncio.create_task(phone.send(HELLO))
        await eventually(lambda: store.stalled)
        assert (await shown.catch_up(), (await screen.view())["chat"], move.done()) == ([], [], False)
        store.open_for_writes.set()
        assert (await move)["type"] == "ack"
        assert len(await shown.catch_up()) == 1


async def test_a_locked_database_refuses_a_move_in_words_and_play_resumes_with_it(site, tmp_path):
    screen, anna = await site.make_room("Аня")
    shown, phone = await screen.connect(), await anna.connect()
    with database(tmp_path) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert (await anna.say("привет", "one")).refusal == (503, "store_down")
        assert (await phone.send(HELLO, "one"))["error"]["code"] == "store_down"
        assert (await site.request("/healthz")).status == 503
        assert (await shown.catch_up(), (await anna.view())["chat"]) == ([], [])
    assert len((await anna.say("привет", "one")).json["chat"]) == 1


async def test_a_full_disk_refuses_a_move_and_nobody_is_shown_it(site):
    screen, anna = await site.make_room("Аня")
    db = site.hall.node.store._db
    db.execute("PRAGMA max_page_count = 1")  # SQLite answers as it does on a full disk
    accepted = 0
    while (reply := await anna.say("🦔" * 500)).status == 200:
        accepted += 1
    assert reply.refusal == (503, "store_down")
    assert len((await screen.view())["chat"]) == accepted
    db.execute("PRAGMA max_page_count = 100000")
    assert (await anna.say("🦔" * 500)).status == 200


@pytest.mark.parametrize("broken", ["start", "view", "private"])
async def test_a_fault_in_the_rules_refuses_that_move_and_is_logged_without_secrets(
    site, monkeypatch, caplog, broken
):
    def fault(*_):
        raise KeyError("".join(["secret", "card"]))

    _, anna, *_ = await site.make_room("Аня", "Боря", "Вера")
    _, elsewhere = await site.make_room("Глеб")
    monkeypatch.setitem(GAMES, "spy", dataclasses.replace(GAMES["spy"], **{broken: fault}))
    assert (await anna.send({"type": "start", "game": "spy"})).refusal == (409, "move_failed")
    assert (await anna.view())["game"] is None
    assert (await elsewhere.say("привет")).status == 200
    assert "KeyError" in caplog.text
    assert "secretcard" not in caplog.text


async def test_an_unreadable_room_is_set_aside_and_never_removed(tmp_path, clock, caplog):
    async with serving(tmp_path) as site:
        (damaged,), (sound,) = await site.make_room(), await site.make_room()
    with database(tmp_path) as db:
        db.execute("UPDATE parts SET body = x'7b' WHERE code = ? AND name = 'seats'", (damaged.code,))
    async with serving(tmp_path) as damaged.site:
        sound.site = damaged.site
        assert (await damaged.request("view")).refusal == (404, "room_unreadable")
        assert (await sound.request("view")).status == 200
    assert damaged.code in caplog.text
    clock.ahead = 30 * 86_400
    async with serving(tmp_path):
        with database(tmp_path) as db:
            assert db.execute("SELECT DISTINCT code FROM parts").fetchall() == [(damaged.code,)]


@pytest.mark.parametrize(("days", "status"), [(6.9, 200), (7.1, 404)])
async def test_a_room_is_kept_for_a_week(tmp_path, clock, days, status):
    async with serving(tmp_path) as site:
        _, anna = await site.make_room("Аня")
    clock.ahead = days * 86_400
    async with serving(tmp_path) as anna.site:
        assert (await anna.request("view")).status == status


async def test_after_the_laptop_sleeps_the_clock_goes_on_from_where_it_stood(site, clock):
    _, anna, *_ = await site.make_room("Аня", "Боря", "Вера")
    await anna.do("start", game="spy", settings={"round_seconds": 300})
    await anna.do("move_on")
    clock.ahead = 3600
    reply = await anna.request("view")
    left = reply.json["game"]["clock"]["ends_at"] - int(reply.headers["X-Server-Time"])
    assert 290_000 < left < 304_000


async def test_a_room_of_an_older_format_is_migrated_and_then_stored_whole(tmp_path, monkeypatch):
    async with serving(tmp_path) as site:
        _, anna = await site.make_room("Аня")
    with database(tmp_path) as db:
        db.execute("UPDATE parts SET name = 'chairs' WHERE name = 'seats'")
    monkeypatch.setattr(snapshot, "MIGRATIONS", [lambda room: {**room, "seats": room["chairs"]}])
    for _ in range(2):
        async with serving(tmp_path) as anna.site:
            assert (await anna.say("привет")).json["room"]["players"][0]["name"] == "Аня"
    with database(tmp_path) as db:
        assert db.execute("SELECT format FROM rooms").fetchall() == [(2,)]
        assert not db.execute("SELECT 1 FROM parts WHERE name = 'chairs'").fetchall()


async def test_a_room_that_nobody_visits_leaves_memory_and_comes_back_whole(site, clock):
    screen, anna = await site.make_room("Аня")
    await anna.say("привет")
    clock.ahead = 100
    await site.hall._sweep()
    assert not site.hall.rooms
    assert len((await screen.view())["chat"]) == 1
