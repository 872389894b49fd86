import asyncio

import pytest

from bench.chaos.servers import ForkedServer
from tests.cluster.tables import (
    at,
    deal_spy,
    is_finished,
    online,
    play_until,
    shown,
    split_table,
    texts,
    visiting,
)
from tests.server.harness import eventually


@pytest.fixture
def doomed(database, tmp_path):
    with ForkedServer(tmp_path, "--database", database) as server:
        yield server


async def test_tables_finish_their_games_after_a_node_is_killed_and_their_clocks_go_on(doomed, nodes):
    survivor = nodes[0]
    async with visiting(doomed) as lost:
        screen, *phones = await split_table([survivor, lost], 4)
        await phones[0].do("start", game="bunker")
        await play_until(phones, lambda view: view["game"]["outside"])
        _, *spies = await split_table(nodes, 3)  # both survivors keep this table's time
        _, *unwatched = await lost.make_room("Аня", "Борис", "Вера")  # and neither has heard of this one
        ends_at = (await deal_spy(spies, round_seconds=5))["game"]["clock"]["ends_at"]
        await deal_spy(unwatched, round_seconds=5)
        before = (await phones[1].say("Успеваю")).json
        doomed.kill()

    view = await shown(await screen.connect(), lambda view: len(online(view)) == 2)
    assert online(view) == {phones[0].id, phones[2].id}
    phones = [at(survivor, phone) for phone in phones]
    after = await phones[1].view()
    assert (after["me"], after["chat"]) == (before["me"], before["chat"])
    assert (await play_until(phones, is_finished))["game"]["phase"] == "dawn"

    game = (await shown(await spies[0].connect(), lambda view: view["game"]["phase"] == "final"))["game"]
    (time_up,) = [beat for beat in game["beats"] if beat["event"]["kind"] == "time_up"]
    assert time_up["starts_at"] >= ends_at
    assert survivor.hall.node.outage == 0
    await eventually(lambda: any(unwatched[0].code in node.hall.rooms for node in nodes))
    assert (await at(survivor, unwatched[0]).view())["game"]["phase"] == "final"


async def test_sigterm_answers_the_moves_in_flight_and_sends_everyone_elsewhere(doomed, nodes, admin):
    async with visiting(doomed) as leaving:
        screen, anna, boris = await leaving.make_room("Аня", "Борис")
        bystander = await (await leaving.make_room())[0].connect()
        line, watching = await anna.connect(), await at(nodes[0], screen).connect()
        async with admin.transaction():
            await admin.execute("SELECT FROM igroteka_rooms FOR UPDATE")
            posted = asyncio.create_task(boris.say("Почтой"))
            sent = asyncio.create_task(line.send({"type": "say", "channel": "all", "text": "Сокетом"}))
            while not await admin.fetchval("SELECT count(*) FROM pg_locks WHERE NOT granted"):
                pass
            await leaving.request("/api/server")  # by now both moves have reached the node
            for _ in range(2):
                doomed.process.terminate()
            assert await bystander.receive() is None
        assert (await sent)["type"] == "ack"
        assert (await posted).status == 200
        assert bystander.socket.close_code == 1001
        await asyncio.to_thread(doomed.process.join)
        assert doomed.process.exitcode == 0
    assert await admin.fetchval("SELECT count(*) FROM igroteka_nodes") == len(nodes)
    assert sorted(texts(await shown(watching, lambda view: not online(view)))) == ["Почтой", "Сокетом"]
