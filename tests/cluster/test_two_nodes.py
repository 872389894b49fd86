import asyncio

import pytest

from igroteka.rooms import bots
from igroteka.server import hall, presence, saving
from igroteka.store import open_store
from tests.cluster.tables import at, deal_spy, is_finished, online, play_until, shown, split_table, texts
from tests.server.harness import eventually, serving


@pytest.fixture(autouse=True)
def no_polling(monkeypatch):
    """What a node hears in these tests, it hears by NOTIFY."""
    monkeypatch.setattr(hall, "ROUNDS_A_POLL", 10**6)


async def test_a_node_that_hears_no_hints_still_reflects_every_acknowledged_move(nodes):
    for node in nodes:
        node.hall.node.store.listen(lambda code, version: None)
    _, anna, boris, vera = await split_table(nodes, 3)
    line = await boris.connect()
    for n in range(5):
        await anna.say(f"{n}")
        assert texts(await boris.view())[-1] == f"{n}"
    await anna.do("start", game="spy")
    assert (await line.send(await vera.offered("ready")))["type"] == "ack"
    await anna.do("remove", player=boris.id)
    assert (await boris.request("view")).refusal == (401, "bad_token")


async def test_phones_that_join_two_nodes_at_once_get_a_seat_each(nodes):
    (screen,) = await nodes[0].make_room()
    phones = await asyncio.gather(*(at(nodes[n % 2], screen).join(f"Гость {n}") for n in range(12)))
    assert len({phone.id for phone in phones}) == 12
    assert online(await screen.view()) == {phone.id for phone in phones}


async def test_votes_cast_in_one_instant_at_two_nodes_all_count(nodes):
    screen, *phones = await split_table(nodes, 6)
    await deal_spy(phones)
    await phones[0].do("accuse", suspect=phones[1].id)
    guilty = {**await phones[2].offered("verdict"), "guilty": True}
    replies = await asyncio.gather(*(phone.send(guilty) for phone in phones[2:]))
    assert [reply.status for reply in replies] == [200] * 4
    assert (await screen.view())["game"]["result"]["suspect"] == phones[1].id


async def test_a_command_sent_to_both_nodes_at_once_is_carried_out_once(nodes):
    _, anna = await split_table(nodes, 1)
    replies = await asyncio.gather(*(at(node, anna).say("Раз", "same") for node in nodes * 3))
    assert [texts(reply.json) for reply in replies] == [["Раз"]] * 6


async def test_a_socket_and_a_long_poll_hear_a_move_made_at_the_other_node(nodes):
    _, anna, boris = await split_table(nodes, 2)
    line = await boris.connect()
    etag = (await boris.request("view")).headers["ETag"]
    poll = asyncio.create_task(boris.request("view?wait=20", If_None_Match=etag))
    await eventually(lambda: boris.live._waiters)
    await anna.say("Слышно?")
    assert texts((await poll).json) == texts(await shown(line, texts)) == ["Слышно?"]


async def test_a_player_is_online_while_any_node_holds_a_socket_of_theirs(nodes, monkeypatch):
    monkeypatch.setattr(presence, "ONLINE_AFTER_REQUEST", 0)
    screen, anna = await split_table(nodes, 1)
    watching = await screen.connect()
    here, there = [await at(node, anna).connect() for node in nodes]
    await shown(watching, online)
    await here.socket.close()
    await eventually(lambda: len(screen.live.room.presence) == 1)
    assert online(await screen.view()) == {anna.id}
    await there.socket.close()
    await shown(watching, lambda view: not online(view))


async def test_a_node_that_has_just_started_is_not_taken_for_dead(database, tmp_path, monkeypatch):
    monkeypatch.setattr(hall, "ROUND_SECONDS", 60)
    async with serving(tmp_path, await open_store(database, tmp_path)) as old:
        screen, anna = await old.make_room("Аня")
        async with serving(tmp_path, await open_store(database, tmp_path)) as new:
            boris = await at(new, screen).join("Борис")
            assert online(await anna.view()) == {anna.id, boris.id}


async def test_bots_move_once_though_both_nodes_keep_their_time(nodes, monkeypatch):
    monkeypatch.setattr(bots, "THINKING_SECONDS", (0.2, 0.2))
    screen, anna, boris = await split_table(nodes, 2)
    for _ in range(4):
        await anna.do("add_bot")
    line = await boris.connect()
    await anna.do("start", game="spy")
    await anna.do("pause")  # which ends the show that the bots would wait for
    resumed = screen.live.version + 1
    await anna.do("resume")
    await shown(line, lambda view: view["game"] and len(view["game"]["awaited"]) == 2)
    await screen.view()
    await eventually(lambda: screen.live.room.bots_at is None)
    assert screen.live.version - resumed == 5  # four bots are ready, and then find nothing more to do


async def test_a_secret_move_sends_nothing_to_others_at_either_node(nodes):
    screen, *phones = await split_table(nodes, 4)
    await phones[0].do("start", game="bunker")
    await play_until(phones, lambda view: view["game"]["phase"] == "ballot")
    voter = phones[0]
    offer = next(offer for offer in (await voter.view())["offers"] if offer["command"]["type"] == "vote")
    first, second = offer["choose"]["target"][:2]
    await voter.do("vote", target=first)
    others = [at(node, device) for node in nodes for device in (screen, *phones[1:])]
    etags = [(await other.request("view")).headers["ETag"] for other in others]
    own_tab, *lines = [await device.connect() for device in (at(nodes[1], voter), *others)]

    await voter.do("vote", target=second)

    await shown(own_tab, lambda view: view["me"]["ballot"]["vote"] == second)
    assert [await line.catch_up() for line in lines] == [[]] * 8
    assert [(await other.request("view")).headers["ETag"] for other in others] == etags
    assert etags[:4] == etags[4:]


async def test_a_move_made_while_the_other_node_is_loading_the_room_is_not_missed(nodes, monkeypatch):
    screen, anna = await nodes[0].make_room("Аня")
    store = nodes[1].hall.node.store
    load, heard = store.load, []

    async def load_and_be_overtaken(code, since):
        saved = await load(code, since)
        monkeypatch.setattr(store, "load", load)
        store.listen(lambda code, version: heard.append(version))
        await anna.say("Обгоняю")
        await eventually(lambda: screen.live.version in heard)
        return saved

    monkeypatch.setattr(store, "load", load_and_be_overtaken)
    line = await at(nodes[1], screen).connect()
    assert texts(line.view) == ["Обгоняю"]


async def test_a_node_that_follows_moves_part_by_part_holds_the_room_that_is_stored(nodes):
    screen, *phones = await split_table(nodes, 5)

    async def compare():
        for node in nodes:
            live = await node.hall.find(screen.code)
            stored = await saving.load(node.hall.node.store, screen.code)
            assert live.room == stored.room

    for game, settings in [("spy", {"rounds": 1}), ("spy", {"rounds": 1}), ("bunker", {})]:
        await phones[0].do("start", game=game, settings=settings)
        await compare()
        await play_until(phones, lambda view: is_finished(view) or view["game"]["phase"] == "ballot")
        await compare()
    for phone, command in [(phones[4], "leave"), (phones[0], "to_lobby")]:
        await phone.do(command)
        await compare()
    await phones[0].do("start", game="spy")
    await compare()
