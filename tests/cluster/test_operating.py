"""Workers, metrics and logs."""

import json
import socket
from importlib import import_module
from types import SimpleNamespace

import psutil
import pytest
from click.testing import CliRunner
from prometheus_client.parser import text_string_to_metric_families

from igroteka.cli import main
from tests.cluster.tables import deal_spy, visiting
from tests.ports import free_port
from tests.postgres import PASSWORD
from tests.serving import Server, request, wait_until


def readings(port):
    page = request(f"http://127.0.0.1:{port}/metrics").body.decode()
    families = text_string_to_metric_families(page)
    return {sample.name: sample.value for family in families for sample in family.samples}


def entries(server):
    return [json.loads(line) for line in server.log.read_text(encoding="utf-8").splitlines()]


def started_workers(server, count):
    def pids():
        found = [entry["pid"] for entry in entries(server) if entry["message"] == "A worker is serving"]
        return len(found) == count and found

    return [psutil.Process(pid) for pid in wait_until(pids) if psutil.pid_exists(pid)]


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_a_killed_worker_is_replaced_and_none_outlives_its_parent(database, tmp_path):
    port = free_port(in_a_row=2)
    settings = {"DATABASE": database, "WORKERS": "2", "METRICS_PORT": str(port), "LOG_FORMAT": "json"}
    with Server(tmp_path, env={f"IGROTEKA_{name}": value for name, value in settings.items()}) as server:
        victim, _ = started_workers(server, 2)
        _, anna = server.make_room("Аня")
        for n in range(10):
            anna.do("say", channel="all", text=f"{n}")
        assert sum(readings(port + n)["igroteka_move_seconds_count"] for n in range(2)) == 10
        victim.kill()
        wait_until(lambda: has_ended(victim))
        assert len(anna.do("say", channel="all", text="Мы тут")["chat"]) == 11
        workers = started_workers(server, 3)
        assert all(readings(port + n)["igroteka_stored_rooms"] <= 1 for n in range(2))
        server.kill()
        wait_until(lambda: all(map(has_ended, workers)))


def test_sigterm_to_the_parent_drains_every_worker(postgres, database, tmp_path):
    with Server(tmp_path, "--database", database, "--workers", 2, "--log-format", "json") as server:
        workers = started_workers(server, 2)
        assert server.stop() == 0
    assert all(map(has_ended, workers))
    assert {entry["level"] for entry in entries(server)} == {"info"}
    assert postgres.sql(database, "SELECT id FROM igroteka_nodes") == []


@pytest.mark.parametrize(("platform", "cause"), [("linux", "needs PostgreSQL"), ("win32", "on Windows")])
def test_workers_are_refused_where_they_cannot_run(platform, cause, monkeypatch):
    monkeypatch.setattr(import_module("igroteka.cli.serve"), "sys", SimpleNamespace(platform=platform))
    result = CliRunner().invoke(main, ["--workers", "2"])
    assert (result.exit_code, cause in result.output) == (1, True)


async def test_metrics_count_what_happens_and_the_log_keeps_no_secret(postgres, database, tmp_path):
    port = free_port()
    with Server(tmp_path, "--database", database, "--metrics-port", port, "--log-format", "json") as server:
        async with visiting(server) as site:
            _, *phones = await site.make_room("Аня", "Борис", "Вера")
            line = await phones[0].connect()
            await deal_spy(phones)
            cards = [(await phone.view())["me"]["card"] for phone in phones]
            postgres.sql(database, "ALTER TABLE igroteka_parts ADD CHECK (name <> 'chat') NOT VALID")
            assert (await phones[0].say("Hush-hush")).status == 503
            with socket.create_connection(("127.0.0.1", server.port)) as garbled:
                garbled.sendall(
                    f"GET / HTTP/1.1\r\nAuthorization : Bearer {phones[0].token}\r\n\r\n".encode()
                )
                assert b" 400 " in garbled.recv(100)
            counted = readings(port)
            await line.socket.close()
            assert (await site.request("/metrics")).status == 404
        listening = psutil.Process(server.process.pid).net_connections()
        assert {each.laddr.ip for each in listening if each.laddr.port == port} == {"127.0.0.1"}
    names = ("rooms", "stored_rooms", "sockets", "nodes", "move_seconds_count", "store_errors_total")
    assert [counted[f"igroteka_{name}"] for name in names] == [1, 1, 1, 1, 4, 1]
    assert [entry["error"] for entry in entries(server) if entry["level"] == "error"] == ["BadHttpMessage"]
    log = json.dumps(entries(server), ensure_ascii=False)
    places = [card["location"]["name"] for card in cards if card["location"]]
    assert not [secret for secret in (PASSWORD, "Hush", phones[0].token, *places) if secret in log]
