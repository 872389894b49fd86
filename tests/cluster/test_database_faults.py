import asyncio
import time

from igroteka.server import hall
from igroteka.store.postgres import database as connections
from igroteka.store.postgres import hints
from tests.cluster.tables import deal_spy, online, shown, split_table, texts
from tests.server.harness import eventually


async def once_it_is_back(device, text):
    async with asyncio.timeout(20):
        while (await device.say(text, text)).status != 200:  # noqa: ASYNC110
            await asyncio.sleep(0.05)


async def test_after_a_crash_of_postgres_the_table_goes_on_with_its_clock_put_back(nodes, postgres):
    _, anna, boris, vera = await split_table(nodes, 3)
    ends_at = (await deal_spy([anna, boris, vera]))["game"]["clock"]["ends_at"]
    line = await boris.connect()
    await anna.say("До")
    began = time.time()
    await asyncio.to_thread(postgres.crash)
    try:
        assert (await anna.say("Зря")).refusal == (503, "store_down")
        assert (await line.send({"type": "sit_out", "out": True}))["error"]["code"] == "store_down"
        assert (await nodes[0].request("/healthz")).status == 503
        await eventually(lambda: all(node.hall.node.has_overslept for node in nodes))
    finally:
        await asyncio.to_thread(postgres.start)
    await once_it_is_back(anna, "После")
    view = await shown(line, lambda view: "После" in texts(view))
    assert texts(view) == ["До", "После"]
    assert online(view) == {anna.id, boris.id, vera.id}
    assert 3 <= (view["game"]["clock"]["ends_at"] - ends_at) / 1000 <= time.time() - began + 3


async def test_a_hung_database_refuses_a_whole_queue_of_moves_after_one_timeout(nodes, postgres, monkeypatch):
    _, anna = await split_table(nodes, 1)
    store = nodes[0].hall.node.store
    with postgres.hung(), monkeypatch.context() as patch:
        patch.setattr(connections, "TIMEOUT_SECONDS", 0.5)
        async with asyncio.timeout(20):  # a timeout each would take 50 s
            replies = await asyncio.gather(*(anna.say("Эй", "Эй") for _ in range(100)))
    assert {reply.refusal for reply in replies} == {(503, "store_down")}
    assert store.failures >= 100
    await once_it_is_back(anna, "Эй")
    assert texts(await anna.view()) == ["Эй"]


async def test_a_lost_listen_connection_comes_back(nodes, postgres, database, caplog, monkeypatch):
    monkeypatch.setattr(hall, "ROUNDS_A_POLL", 10**6)
    monkeypatch.setattr(hints, "PING_SECONDS", 0.1)
    _, anna, boris = await split_table(nodes, 2)
    line = await boris.connect()
    listeners = "pg_stat_activity WHERE datname = current_database() AND query ~ '^(SELECT pg_notify|LISTEN)'"
    assert postgres.sql(database, f"SELECT pg_terminate_backend(pid) FROM {listeners}") == ["t", "t"]
    await eventually(lambda: caplog.messages.count("LISTEN is back") == 2)
    await anna.say("Слышно?")
    assert texts(await shown(line, texts)) == ["Слышно?"]


async def test_the_poll_finds_a_move_whose_hint_was_lost(nodes, monkeypatch):
    monkeypatch.setattr(hall, "ROUNDS_A_POLL", 1)
    _, anna, boris = await split_table(nodes, 2)
    line = await boris.connect()
    nodes[1].hall.node.store.listen(lambda code, version: None)
    await anna.say("Слышно?")
    assert texts(await shown(line, texts)) == ["Слышно?"]
