"""A real server process on loopback, and a small HTTP client for it."""

import json
import os
import signal
import subprocess
import sys
import time
import urllib.error
import urllib.request
import uuid
from dataclasses import dataclass
from pathlib import Path

from tests.ports import free_port

OPENER = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def wait_until(condition, *, seconds=30):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"still false after {seconds} s: {condition}"
        time.sleep(0.03)
    return value


def altered(*statements):
    """The real program, with some constants set first."""
    return sys.executable, "-c", "; ".join([*statements, "from igroteka.cli import main", "main()"])


@dataclass
class Reply:
    status: int
    headers: dict
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)

    @property
    def refusal(self):
        return self.status, self.json["error"]["code"]


def request(url, body=None, *, token=None, headers=None, method=None):
    """GET, or POST if there is a body. Bytes are sent as they are, and anything else as JSON."""
    data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
    sent = {"Content-Type": "application/json", **(headers or {})}
    if token:
        sent["Authorization"] = f"Bearer {token}"
    try:
        response = OPENER.open(urllib.request.Request(url, data, sent, method=method), timeout=60)
    except urllib.error.HTTPError as error:
        response = error
    with response:
        return Reply(response.status, response.headers, response.read())


class Server:
    """`with Server(folder) as server:`. Its output goes to `server.log`."""

    def __init__(self, folder, *flags, port=None, program=(sys.executable, "-m", "igroteka"), env=None):
        self.data = Path(folder) / "data"
        self.port = port or free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.log = Path(folder) / f"server-{self.port}.log"
        address = ("--host", "127.0.0.1", "--port", self.port, "--data", self.data, "--no-browser")
        self.command = [str(part) for part in (*program, *address, *flags)]
        self.env = {**os.environ, **(env or {})}

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    def start(self):
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(self.command, stdout=log, stderr=log, env=self.env)
        wait_until(self._is_up, seconds=90)
        return self

    def is_running(self):
        return self.process.poll() is None

    def _is_up(self):
        assert self.is_running(), self.log.read_text(encoding="utf-8")
        try:
            return request(f"{self.url}/healthz").status == 200
        except OSError:
            return False

    def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        return self.process.wait(30)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def make_room(self, *names):
        """A screen, then a phone for each name."""
        made = request(f"{self.url}/api/rooms", {}).json
        screen = Client(self.url, made["code"], made["token"])
        return screen, *(screen.join(name) for name in names)


@dataclass
class Client:
    """One token in one room, over HTTP alone."""

    url: str
    code: str
    token: str
    id: str | None = None
    lang: str = "ru"

    def request(self, route, body=None, **headers):
        headers = {"Accept-Language": self.lang, **{k.replace("_", "-"): v for k, v in headers.items()}}
        return request(f"{self.url}/api/rooms/{self.code}/{route}", body, token=self.token, headers=headers)

    def join(self, name, **fields):
        reply = self.request("players", {"name": name, **fields})
        assert reply.status == 201, reply.body
        return Client(self.url, self.code, reply.json["token"], reply.json["player"], self.lang)

    def view(self):
        reply = self.request("view")
        assert reply.status == 200, reply.body
        return reply.json

    def offers(self, kind=None):
        return [offer for offer in self.view()["offers"] if kind in (None, offer["command"]["type"])]

    def send(self, command, command_id=None):
        return self.request("commands", {"id": command_id or uuid.uuid4().hex, "command": command})

    def do(self, kind, **fields):
        """Make a move that is on offer, and return the view after it."""
        fitting = [
            o["command"]
            for o in self.offers(kind)
            if {**o["command"], **fields}.items() >= o["command"].items()
        ]
        assert fitting, f"{kind} {fields} is not on offer to {self.id}"
        reply = self.send({**fitting[0], **fields})
        assert reply.status == 200, reply.body
        return reply.json
