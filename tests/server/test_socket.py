import asyncio
import socket

import pytest
from aiohttp import WSMsgType

from igroteka.server import limits
from tests.server.harness import eventually, serving

HELLO = {"type": "say", "channel": "all", "text": "привет"}


async def test_the_first_frame_is_the_whole_view_and_later_ones_only_what_changed(site):
    screen, anna = await site.make_room("Аня")
    shown, phone = await screen.connect(), await anna.connect()
    assert phone.view == await anna.view()
    assert await phone.send(HELLO, "one") == {"type": "ack", "id": "one"}
    (frame,) = await shown.catch_up()
    assert len(frame) < 200
    assert shown.view == await screen.view()


async def test_a_repeated_command_is_acknowledged_and_sends_nothing(site):
    screen, anna = await site.make_room("Аня")
    phone = await anna.connect()
    await phone.send(HELLO, "one")
    shown = await screen.connect()
    assert (await phone.send(HELLO, "one"))["type"] == "ack"
    assert await shown.catch_up() == []


async def test_a_refusal_names_its_command_in_the_sockets_language(site):
    _, anna = await site.make_room("Аня")
    reply = await (await anna.connect("en")).send({"type": "pause"}, "two")
    assert reply == {
        "type": "refused",
        "id": "two",
        "error": {"code": "not_on_offer", "message": "That move is not open to you now."},
    }


@pytest.mark.parametrize(
    ("field", "value", "code"), [("token", "wrong", "bad_token"), ("code", "000000", "no_such_room")]
)
async def test_a_bad_hello_is_refused_and_the_socket_closed(site, field, value, code):
    (screen,) = await site.make_room()
    setattr(screen, field, value)
    line = await screen.connect()
    assert code in line.frames[0]
    assert await line.receive() is None


async def test_a_socket_that_never_says_hello_is_closed(site, monkeypatch):
    monkeypatch.setattr(limits, "HELLO_SECONDS", 0.05)
    silent = await site.http.ws_connect("/api/rooms/123456/socket")
    assert (await silent.receive_json(timeout=10))["type"] == "refused"


async def test_leaving_is_acknowledged_before_the_socket_closes(site):
    _, anna = await site.make_room("Аня")
    assert (await (await anna.connect()).send({"type": "leave"}))["type"] == "ack"


async def test_two_tabs_of_one_seat_agree_and_the_seat_is_online_until_both_close(site, clock):
    screen, anna = await site.make_room("Аня")
    one, two = await anna.connect(), await anna.connect()
    clock.ahead = 60
    await one.send({"type": "add_bot"})
    await two.catch_up()
    assert one.view == two.view
    await one.socket.close()
    assert (await screen.view())["room"]["players"][0]["online"]
    await two.socket.close()
    await eventually(lambda: not screen.live.room.online)


async def test_a_half_open_socket_is_noticed_by_the_heartbeat(site, monkeypatch):
    monkeypatch.setattr(limits, "HEARTBEAT_SECONDS", 0.5)
    screen, anna = await site.make_room("Аня")
    awake = await screen.connect()

    async def answer_pings():
        async for _ in awake.socket:
            pass

    answering = asyncio.create_task(answer_pings())
    for _ in range(2):  # longer than a socket that did not answer would last
        asleep = await anna.connect(autoping=False)
        await eventually(lambda: len(screen.live.watchers) < 2)
        assert not asleep.socket.closed
    assert [watcher.viewer for watcher in screen.live.watchers] == [None]
    answering.cancel()


async def test_a_client_s_own_ping_is_answered(site):
    (screen,) = await site.make_room()
    line = await screen.connect(autoping=False)
    await line.socket.ping(b"there?")
    assert (await line.socket.receive(timeout=20))[:2] == (WSMsgType.PONG, b"there?")


async def test_a_client_that_stops_reading_is_dropped_and_its_table_plays_on(tmp_path):
    async with serving(tmp_path, rate_limits=False) as site:
        screen, anna = await site.make_room("Аня")
        stuck = await screen.connect()
        (watcher,) = screen.live.watchers
        watcher._transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
        stuck.socket._conn.transport.pause_reading()
        phone = await anna.connect()
        async with asyncio.timeout(60):
            while watcher in screen.live.watchers:
                assert watcher._transport.get_write_buffer_size() < limits.UNSENT_BYTES + 4096
                assert (await phone.send({**HELLO, "text": "🦔" * 500}))["type"] == "ack"
