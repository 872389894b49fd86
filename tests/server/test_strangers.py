"""Limits, bad input and other sites."""

import gzip
import itertools
import json
from contextlib import suppress
from ipaddress import ip_network

import pytest
from aiohttp import WSServerHandshakeError
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from igroteka.engine import Refusal, find_offer
from igroteka.rooms.commands import ROOM_COMMANDS
from igroteka.server import limits
from tests.server.harness import serving

WORDS = st.sampled_from(["p1", "p2", "spy", "bunker", "all", "exiles", "1:deal1", "1:talk1", "school"])
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text(max_size=8) | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=3),
    max_leaves=6,
)
FIELDS = st.sampled_from(
    ["at", "suspect", "guilty", "location", "game", "settings", "player", "text", "channel", "out"]
)
KINDS = (
    st.sampled_from(sorted(ROOM_COMMANDS | {"ready", "accuse", "verdict", "guess", "next", "vote"})) | VALUES
)
COMMANDS = st.builds(
    lambda kind, rest: {"type": kind, **rest}, KINDS, st.dictionaries(FIELDS, VALUES, max_size=3)
)
JUNK = st.binary(max_size=40) | VALUES.map(lambda value: json.dumps(value).encode())
seeded = settings(max_examples=150, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))


def examples(strategy):
    """Drawn beforehand, so that one running server can be given them all."""
    drawn = []

    @seeded
    @given(strategy)
    def draw(example):
        drawn.append(example)

    draw()
    return drawn


@pytest.fixture(autouse=True)
def no_rate_comes_back(monkeypatch):
    monkeypatch.setattr(limits, "monotonic", lambda: 0)


@pytest.fixture(scope="module")
def commands():
    return examples(COMMANDS)


@pytest.fixture(scope="module")
def junk():
    return [
        *examples(JUNK),
        b"[" * 20_000,
        b'{"id":"1","command":' + b'{"a":' * 5000,
        b'"\\ud800"',
        b"\xff\xfe",
    ]


@pytest.mark.usefixtures("clock")  # or the silent guests would go offline, which is a change
@pytest.mark.parametrize("game", [None, "spy", "bunker"])
async def test_a_command_that_is_not_on_offer_is_refused_and_changes_nothing(site, commands, game):
    _, anna, *_ = await site.make_room("Аня", "Боря", "Вера")
    if game:
        await anna.do("start", game=game)
    phone, before = await anna.connect(), anna.live.version
    offers = anna.live.views.of(anna.id).offers
    for command in commands:
        offered = {k: v for k, v in command.items() if v is not None and k not in ("settings", "text")}
        if not find_offer(offers, offered):
            assert (await anna.send(command)).status in (400, 409, 422), command
            assert (await phone.send(command))["error"]["code"] != "move_failed", command
    assert anna.live.version == before


async def test_junk_is_refused_by_every_route_and_by_the_socket(site, junk):
    _, anna = await site.make_room("Аня")
    phone, before = await anna.connect(), anna.live.version
    for body in junk:
        for route in ("players", "commands", "claims", "reactions"):
            assert (await anna.request(route, body)).status == 400, (route, body)
        await phone.socket.send_bytes(body)
        assert (await phone.receive())["type"] == "refused"
    assert anna.live.version == before


async def test_a_body_or_a_frame_over_the_limit_is_refused(site):
    _, anna = await site.make_room("Аня")
    padding = b" " * (limits.BODY_BYTES + 1)
    assert (await anna.request("commands", padding)).refusal == (413, "too_large")
    bomb = gzip.compress(padding * 100)
    assert (await anna.request("commands", bomb, Content_Encoding="gzip")).refusal == (413, "too_large")
    phone = await anna.connect()
    assert await phone.answer(padding.decode()) is None
    assert phone.socket.close_code == 1009


async def guess_codes(site, count, **headers):
    return [
        (await site.request(f"/api/rooms/{n:06}/players", {"name": "x"}, **headers)).status
        for n in range(count)
    ]


async def test_guessing_codes_is_slowed_but_a_seated_table_at_that_address_is_not(site):
    screen, anna = await site.make_room("Аня")
    statuses = await guess_codes(site, 130, X_Forwarded_For="127.0.0.9")
    assert (set(statuses[:100]), statuses[-1]) == ({404}, 429)
    assert (await screen.request("players", {"name": "Боря"})).refusal == (429, "too_many_guesses")
    assert (await site.request(f"/api/rooms/{screen.code}/view")).status == 429
    assert (await anna.say("привет")).status == 200
    assert (await anna.connect()).view


async def test_a_forwarded_address_counts_only_from_a_configured_proxy(tmp_path):
    async with serving(tmp_path, trusted_proxies=(ip_network("127.0.0.1"),)) as site:
        assert (await guess_codes(site, 130, X_Forwarded_For="127.0.0.8, 127.0.0.9"))[-1] == 429
        assert await guess_codes(site, 1, X_Forwarded_For="127.0.0.7, 127.0.0.9") == [429]
        assert await guess_codes(site, 1, X_Forwarded_For="127.0.0.8") == [404]


async def test_rate_limits_can_be_turned_off(tmp_path):
    async with serving(tmp_path, rate_limits=False) as site:
        assert set(await guess_codes(site, 130)) == {404}


async def test_making_rooms_and_moving_have_a_rate(site):
    _, anna = await site.make_room("Аня")
    made = [(await site.request("/api/rooms", {})).status for _ in range(limits.NEW_ROOMS.amount + 30)]
    assert (made[limits.NEW_ROOMS.amount - 2], 429 in made) == (201, True)
    phone = await anna.connect()
    answers = [
        (await phone.send({"type": "pause"}))["error"]["code"] for _ in range(limits.MOVES.amount + 200)
    ]
    assert (answers[limits.MOVES.amount - 1], "too_fast" in answers) == ("not_on_offer", True)


def test_a_spent_rate_comes_back_little_by_little_over_the_next_minute(monkeypatch):
    rates = limits.Rates(enforced=True)

    def allowed_at(seconds, key="Аня"):
        monkeypatch.setattr(limits, "monotonic", lambda: seconds)
        with suppress(Refusal):
            for spent in itertools.count():  # noqa: B007
                rates.spend(limits.FILES, key)
        return spent

    assert [allowed_at(seconds) for seconds in (0, 59, 60, 90, 180)] == [120, 0, 0, 60, 120]
    assert allowed_at(180, "Боря") == 120


def test_a_burst_of_guesses_is_counted_in_full_across_the_turn_of_a_minute(monkeypatch):
    rates = limits.Rates(enforced=True)
    for seconds in [59.9] * 50 + [60.1] * 50:
        monkeypatch.setattr(limits, "monotonic", lambda seconds=seconds: seconds)
        rates.note_unknown_code("127.0.0.1")
    with pytest.raises(Refusal):
        rates.note_unknown_code("127.0.0.1")


async def test_rooms_and_sockets_have_a_limit(site, monkeypatch):
    (screen,) = await site.make_room()
    line = await screen.connect()
    monkeypatch.setattr(limits, "ROOMS", 1)
    assert (await site.request("/api/rooms", {})).refusal == (429, "server_full")
    monkeypatch.setattr(limits, "VIEWERS_A_ROOM", 1)
    assert "too_many_connections" in (await screen.connect()).frames[0]
    monkeypatch.setattr(limits, "SOCKETS", 1)
    with pytest.raises(WSServerHandshakeError, match="429"):
        await screen.connect()
    assert await line.catch_up() == []


@pytest.mark.parametrize("origin", ["http://elsewhere.test", "null", "http://127.0.0.1:1"])
async def test_another_sites_page_cannot_act_on_a_room(site, origin):
    (screen,) = await site.make_room()
    assert (await screen.request("players", {"name": "x"}, Origin=origin)).refusal == (403, "foreign_origin")
    with pytest.raises(WSServerHandshakeError, match="403"):
        await screen.connect(origin=origin)
    assert (
        await screen.request("players", {"name": "x"}, Origin=f"http://127.0.0.1:{site.port}")
    ).status == 201


async def test_pages_come_under_a_strict_policy_and_their_files_are_packed_and_cached_for_good(site):
    page = await site.request("/123456/screen")
    policy = page.headers["Content-Security-Policy"]
    assert ("default-src 'none'" in policy, "unsafe" in policy, page.headers["Cache-Control"]) == (
        True,
        False,
        "no-cache",
    )
    build = (await site.request("/healthz")).headers["X-Build"]
    assert f"/static/{build}/app.js".encode() in page.body
    script = await site.request(f"/static/{build}/app.js")
    assert (script.headers["Content-Encoding"], "immutable" in script.headers["Cache-Control"]) == (
        "gzip",
        True,
    )
    assert (await site.request(f"/static/{build}/..%2Fpages.py")).status == 404


async def test_no_token_or_key_reaches_the_disk(site, tmp_path):
    (screen,) = await site.make_room()
    anna = await screen.join("Аня", key="annas-long-random-key")
    stored = b"".join(path.read_bytes() for path in tmp_path.iterdir())
    assert "Аня".encode() in stored
    assert not any(
        secret.encode() in stored for secret in (screen.token, anna.token, "annas-long-random-key")
    )
