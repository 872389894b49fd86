import asyncio
import re

import pytest

from igroteka.server.packs import Desk
from tests.games.play import NAMES
from tests.server.harness import eventually


async def test_a_room_is_made_joined_and_seen(site):
    screen, anna, boris = await site.make_room("Аня", "Боря")
    assert re.fullmatch(r"\d{6}", screen.code)
    shown, mine = await screen.view(), await boris.view()
    assert (shown["me"], shown["offers"], shown["game"], mine["me"]) == (None, [], None, {"id": boris.id})
    assert shown["room"] == mine["room"]
    assert shown["room"]["host"] == anna.id
    assert [(player["name"], player["online"]) for player in shown["room"]["players"]] == [
        ("Аня", True),
        ("Боря", True),
    ]


async def test_twelve_phones_joining_at_once_get_twelve_seats_and_one_host(site):
    (screen,) = await site.make_room()
    phones = await asyncio.gather(*(screen.join(name) for name in NAMES[:12]))
    room = (await screen.view())["room"]
    assert len({phone.id for phone in phones}) == len(room["players"]) == 12
    assert room["host"] == room["players"][0]["id"]


async def test_joining_twice_with_one_key_gives_one_seat_and_both_replies_work(site):
    (screen,) = await site.make_room()
    for phone in await asyncio.gather(*(screen.join("Аня", key="a-long-random-key") for _ in range(2))):
        assert len((await phone.view())["room"]["players"]) == 1


async def test_each_refusal_has_its_status_and_code(site):
    screen, anna, boris = await site.make_room("Аня", "Боря")
    await anna.do("remove", player=boris.id)
    assert (await boris.request("view")).refusal == (401, "bad_token")
    assert (await site.request(f"/api/rooms/{screen.code}/view")).refusal == (401, "bad_token")
    assert (await site.request("/api/rooms/000000/players", {"name": "Вера"})).refusal == (
        404,
        "no_such_room",
    )
    assert (await screen.request("players", {"name": "аня"})).refusal == (409, "name_taken")
    assert (await screen.request("players", {"name": "я" * 21})).refusal == (422, "name_too_long")
    assert (await screen.request("players", b"{")).refusal == (400, "bad_request")
    assert (await screen.say("hello")).refusal == (409, "screen_cannot_move")
    assert (await anna.send({"type": "start", "game": "spy"})).refusal == (409, "wrong_table_size")
    assert (await anna.send({"type": "guess", "location": "school"})).refusal == (409, "not_on_offer")
    assert (await anna.request("view?wait=soon")).refusal == (400, "bad_request")


@pytest.mark.parametrize(
    ("accepted", "word"),
    [
        ("ru-RU,en", "Комнаты"),
        ("en-GB,ru;q=0.8", "room"),
        ("de,en;q=0.5", "room"),
        ("*", "Комнаты"),
        ("en;q=0.1,ru;q=0.9", "Комнаты"),
        ("ru;q=0,en", "room"),
    ],
)
async def test_a_refusal_is_in_the_readers_language(site, accepted, word):
    reply = await site.request("/api/rooms/000000", Accept_Language=accepted)
    assert word in reply.json["error"]["message"]


async def test_a_long_poll_ends_with_a_change_or_else_with_304(site):
    screen, anna = await site.make_room("Аня")
    tag = (await screen.request("view")).headers["ETag"]
    assert (await screen.request("view?wait=0.05", If_None_Match=tag)).status == 304
    poll = asyncio.create_task(screen.request("view?wait=20", If_None_Match=tag))
    await eventually(lambda: screen.live.is_watched)
    await anna.say("привет")
    assert (await poll).json["chat"][0] | {"at": 0} == {
        "id": 1,
        "from": anna.id,
        "text": "привет",
        "channel": "all",
        "at": 0,
    }


async def test_votes_sent_in_the_same_instant_all_count_once(site):
    _, anna, suspect, *voters = await site.make_room(*NAMES[:12])
    await anna.do("start", game="spy")
    await anna.send({"type": "move_on"})
    await anna.do("accuse", suspect=suspect.id)
    verdict = {**await voters[0].offered("verdict"), "guilty": True}
    replies = await asyncio.gather(*(voter.send(verdict, "tap") for voter in voters * 2))
    assert {reply.status for reply in replies} == {200}
    assert (await anna.view())["game"]["result"]["suspect"] == suspect.id


async def test_a_player_who_asks_nothing_for_30_seconds_goes_offline(site, clock):
    screen, anna = await site.make_room("Аня")
    clock.ahead = 29
    assert (await screen.view())["room"]["players"][0]["online"]
    clock.ahead = 31
    assert not (await screen.view())["room"]["players"][0]["online"]
    assert (await anna.view())["room"]["players"][0]["online"]


async def test_a_seat_is_asked_for_approved_and_the_old_phone_is_cut_off(site):
    screen, anna, boris = await site.make_room("Аня", "Боря")
    old_line = await boris.connect()
    claim = (await screen.request("claims", {"name": "боря", "key": "a-borrowed-phone"})).json
    boris.token = claim["token"]
    assert (await boris.request("view")).refusal == (403, "claim_pending")
    await anna.do("approve", mark=claim["mark"])
    assert (await boris.view())["me"]["id"] == boris.id
    while await old_line.receive():
        pass
    assert "bad_token" in old_line.frames[-1]


async def test_a_spectator_reacts(site):
    (screen,) = await site.make_room()
    assert (await screen.request("reactions", {"emotion": "applause"})).status == 204
    assert (await screen.view())["room"]["reactions"][0]["emotion"] == "applause"


async def test_a_long_poll_tells_nothing_more_to_a_phone_whose_seat_was_taken_back(site):
    screen, anna, boris = await site.make_room("Аня", "Боря")
    claim = (await screen.request("claims", {"name": "Боря", "key": "a-borrowed-phone"})).json
    tag = (await boris.request("view")).headers["ETag"]
    waiting = asyncio.create_task(boris.request("view?wait=20", If_None_Match=tag))
    await eventually(lambda: screen.live.is_watched)
    await anna.do("approve", mark=claim["mark"])
    assert (await waiting).refusal == (401, "bad_token")


async def test_a_pack_is_not_added_for_a_host_who_handed_over_while_it_was_being_read(site, monkeypatch):
    _, anna, boris = await site.make_room("Аня", "Боря")

    async def hand_over_meanwhile(_, work):
        await anna.do("hand_over", player=boris.id)
        return work()

    monkeypatch.setattr(Desk, "do", hand_over_meanwhile)
    pack = {"game": "spy", "name": "Офис", "cards": [{"deck": "location", "text": "Кухня"}]}
    assert (await anna.request("packs", pack)).refusal == (409, "host_only")
