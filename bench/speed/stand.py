"""Servers on one core, the load generator on another, and what the servers use meanwhile."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import psutil

from tests.serving import Server, altered

HERE = Path(__file__).parent
SOCKETS_A_ROOM = 9
CORES = sorted(os.sched_getaffinity(0)) if shutil.which("taskset") else []
ON_SERVER_CORE = ("taskset", "-c", str(CORES[0])) if CORES else ()
ON_LOAD_CORE = ("taskset", "-c", str(CORES[-1])) if CORES else ()


def move_to_load_core(pid):
    """Its children go too, and so will any that it starts later."""
    parent = psutil.Process(pid)
    for process in (parent, *parent.children()):
        with suppress(psutil.NoSuchProcess):
            process.cpu_affinity(CORES[-1:])
    return parent


def igroteka(folder, *flags):
    """Like the rivals it has no heartbeat, since a server that waits for its turn must be still."""
    still = altered("from igroteka.server import limits", "limits.HEARTBEAT_SECONDS = 86_400")
    program = (*ON_SERVER_CORE, *still)
    return Server(folder, "--trusted-proxy", "127.0.0.1", *flags, program=program)


def rival(name, folder, *flags):
    program = (*ON_SERVER_CORE, "node", HERE / "rivals" / f"{name}.js")
    return Server(folder, *flags, program=program, env={"NODE_ENV": "production"})


def cpu_seconds(parents):
    """With their children, living or ended."""
    family = [process for parent in parents for process in (parent, *parent.children())]
    return sum(sum(process.cpu_times()[:4]) for process in family)


@contextmanager
def stand(name, *flags, rooms, nodes=1, deadline):
    """Fresh servers with their rooms in play. At the `deadline` the run fails: its generator is killed."""
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        servers = [
            igroteka(folder, *flags) if name == "igroteka" else rival(name, folder, *flags)
            for _ in range(nodes)
        ]
        command = (*ON_LOAD_CORE, "node", HERE / "generator" / "main.js", name, *(s.url for s in servers))
        generator = stack.enter_context(
            subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")
        )
        stack.callback(generator.kill)
        watchdog = threading.Timer(deadline - time.monotonic(), generator.kill)
        watchdog.start()
        stack.callback(watchdog.cancel)
        for server in servers:
            stack.callback(_end, server.start())
        yield Stand(generator, servers, rooms)


def _end(server):
    if server.process.poll() is not None:
        print("A server died:", server.log.read_text(encoding="utf-8")[-2000:], file=sys.stderr)
    server.kill()


class Stand:
    def __init__(self, generator, servers, rooms):
        self._generator, self._rooms = generator, rooms
        self.processes = [psutil.Process(server.process.pid) for server in servers]
        self._empty_memory = self._memory()
        self.moves_left = self._order("open", rooms)["moves_left"]

    def play(self, rate, seconds, database=None):
        """Figures for one move: CPU and latency in milliseconds, and bytes. Cut short if the games end."""
        moves = min(round(rate * seconds), self.moves_left)
        spenders = {"cpu": self.processes} | ({"database_cpu": [database]} if database else {})
        before = {name: cpu_seconds(processes) for name, processes in spenders.items()}
        figures = self._order("play", rate, moves)
        self.moves_left = figures.pop("moves_left")
        return figures | {
            name: (cpu_seconds(spenders[name]) - before[name]) * 1000 / moves for name in spenders
        }

    def idle(self, seconds):
        """The share of a core that the servers use while nobody moves."""
        before = cpu_seconds(self.processes)
        self._order("rest", seconds)
        return (cpu_seconds(self.processes) - before) / seconds

    def memory_a_socket(self):
        return (self._memory() - self._empty_memory) / (self._rooms * SOCKETS_A_ROOM)

    def wrong_views(self):
        return self._order("check")["wrong"]

    def _memory(self):
        return sum(process.memory_info().rss for process in self.processes)

    def _order(self, *order):
        print(json.dumps(order), file=self._generator.stdin, flush=True)
        if not (answer := self._generator.stdout.readline()):
            raise RuntimeError(f"The load generator failed or ran out of time at {order}")
        return json.loads(answer)
