"""The server as a host starts, stops and loses it."""

import signal
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from igroteka.store.sqlite import FILE_NAME
from tests.serving import Server, wait_until


def complaint(server):
    """The one sentence with which a server refuses to start."""
    ended = subprocess.run(
        server.command, env=server.env, capture_output=True, text=True, timeout=60, check=False
    )
    (line,) = ended.stderr.splitlines()
    assert ended.returncode == 1
    return line


@pytest.mark.parametrize("encoding", ["utf-8", "ascii"])
def test_starting_prints_the_address_and_a_qr_code_and_ctrl_c_stops_it_cleanly(tmp_path, encoding):
    with Server(tmp_path, env={"PYTHONIOENCODING": encoding}) as server:
        assert server.stop(signal.SIGINT) == 0
    printed = server.log.read_text(encoding="utf-8")
    assert server.url in printed
    assert ("█" if encoding == "utf-8" else "\x1b[7m") in printed
    assert "Traceback" not in printed


def test_flags_can_be_set_in_the_environment_and_the_browser_is_opened(tmp_path):
    opened = tmp_path / "opened"
    browser = tmp_path / "browser"
    browser.write_text(f"#!{sys.executable}\nimport sys\nopen({str(opened)!r}, 'w').write(sys.argv[1])")
    browser.chmod(0o755)
    server = Server(tmp_path, env={"BROWSER": str(browser), "IGROTEKA_HOST": "127.0.0.1"})
    server.env |= {"IGROTEKA_PORT": str(server.port), "IGROTEKA_DATA": str(server.data)}
    server.command = [sys.executable, "-m", "igroteka"]
    with server:
        assert wait_until(lambda: opened.exists() and opened.read_text()) == server.url
    assert (server.data / FILE_NAME).exists()


def test_a_busy_port_gets_one_sentence(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as other:
        assert "is busy" in complaint(Server(tmp_path, port=other.getsockname()[1]))


def test_a_data_folder_that_cannot_be_made_gets_one_sentence(tmp_path):
    server = Server(tmp_path)
    server.data.write_text("a file is in the way")
    assert "Cannot keep rooms in" in complaint(server)


def test_a_second_server_on_the_same_folder_refuses(tmp_path):
    with Server(tmp_path):
        assert "already using" in complaint(Server(tmp_path))


def test_a_database_from_a_newer_release_is_refused_untouched(tmp_path):
    server = Server(tmp_path)
    server.data.mkdir()
    with closing(sqlite3.connect(server.data / FILE_NAME)) as db:
        db.executescript("CREATE TABLE future (x); PRAGMA user_version = 999")
    before = (server.data / FILE_NAME).read_bytes()
    assert "newer Igroteka" in complaint(server)
    assert (server.data / FILE_NAME).read_bytes() == before


def test_an_acknowledged_move_survives_kill_9_and_is_not_applied_again(tmp_path):
    with Server(tmp_path) as server:
        _, anna, *_ = server.make_room("Аня", "Боря", "Вера")
        anna.do("start", game="spy", settings={"round_seconds": 5})
        hello = {"type": "say", "channel": "all", "text": "тайное слово"}
        before = anna.send(hello, "one").json
        server.kill()
        server.start()
        after = anna.send(hello, "one").json
        assert (after["chat"], after["me"]) == (before["chat"], before["me"])
        anna.do("move_on")
        wait_until(lambda: anna.view()["game"]["phase"] == "final")
    log = server.log.read_text(encoding="utf-8")
    assert not any(secret in log for secret in (anna.token, "тайное слово"))
