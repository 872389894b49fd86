"""deploy/nginx.conf, with only its addresses and its own files' places changed."""

import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

from aiohttp import ClientSession, TCPConnector

from bench.chaos.servers import ForkedServer
from tests.cluster.tables import deal_spy, is_finished, play_until, shown, texts, visiting
from tests.ports import free_port
from tests.serving import wait_until

CONFIGURATION = Path(__file__).parents[2] / "deploy" / "nginx.conf"
BUFFERS = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


@contextmanager
def nginx(folder, first, second):
    port, text = free_port(), CONFIGURATION.read_text(encoding="utf-8")
    for deployed, local in {
        "node1:8000": f"127.0.0.1:{first.port}",
        "node2:8000": f"127.0.0.1:{second.port}",
        "listen 8080": f"listen 127.0.0.1:{port}",
        "/tmp/nginx.pid": f"{folder}/nginx.pid",
        "http {": "http {" + "".join(f"{name}_temp_path {folder}/{name};" for name in BUFFERS),
    }.items():
        assert deployed in text
        text = text.replace(deployed, local)
    (folder / "nginx.conf").write_text(text, encoding="utf-8")
    program = shutil.which("nginx") or "/usr/sbin/nginx"
    # One process, as the test's own user, who can write to the folder.
    flags = ["-e", "stderr", "-c", folder / "nginx.conf", "-g", "daemon off; master_process off;"]
    with subprocess.Popen([program, *flags]) as process:
        try:
            wait_until((folder / "nginx.pid").exists)
            yield SimpleNamespace(url=f"http://127.0.0.1:{port}", port=port)
        finally:
            process.terminate()


async def guess(proxy, source, pretending_to_be):
    async with (
        ClientSession(connector=TCPConnector(local_addr=(source, 0))) as http,
        http.get(f"{proxy.url}/api/rooms/000000", headers={"X-Forwarded-For": pretending_to_be}) as reply,
    ):
        return reply.status


async def test_a_game_is_played_through_nginx_and_outlasts_a_node(database, tmp_path):
    flags = ("--database", database, "--trusted-proxy", "127.0.0.1")
    with (
        ForkedServer(tmp_path, *flags) as first,
        ForkedServer(tmp_path, *flags) as second,
        nginx(tmp_path, first, second) as proxy,
    ):
        # Each node allows an address 100 wrong codes, whoever it says it is, and still serves its neighbour.
        statuses = [await guess(proxy, "127.0.0.2", f"127.0.1.{n}") for n in range(240)]
        assert (set(statuses[:100]), set(statuses)) == ({404}, {404, 429})
        assert await guess(proxy, "127.0.0.3", "127.0.0.2") == 404

        async with visiting(proxy) as site:
            screen, *phones = await site.make_room("Аня", "Борис", "Вера")
            lines = [await phone.connect(origin=proxy.url) for phone in phones]
            await deal_spy(phones)
            assert (await lines[0].send({"type": "say", "channel": "all", "text": "Алло"}))["type"] == "ack"
            assert [texts(await shown(line, texts)) for line in lines] == [["Алло"]] * 3
            first.kill()
            watching = await screen.connect(origin=proxy.url)
            await play_until(phones, is_finished)
            await shown(watching, is_finished)
