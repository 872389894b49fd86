"""The parts of a benchmark. Each adds to `figures`, where a name has one value for every run."""

import asyncio
import math
import sys
import time
from collections import defaultdict
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from bench import slow_phone
from bench.speed import samples
from bench.speed.stand import igroteka, move_to_load_core, stand
from tests.postgres import Postgres
from tests.serving import request

SLOW_MS = 100
IDLE_SECONDS = 10
STEP_SECONDS = 3
STEPS = 6
STORED_ROOMS = 10_000
STARTS = 3


@dataclass
class Benchmark:
    folder: Path
    rooms: int
    rate: int
    seconds: float
    deadline: float
    figures: dict = field(default_factory=lambda: defaultdict(list))
    _open: dict = field(default_factory=dict)  # name → its stand, and the stack that closes it

    def open(self, name):
        """Opening the rooms takes far longer than a run, so all of a server's runs use the same ones."""
        stack, flags = ExitStack(), () if name == "igroteka" else self._deals()
        self._open[name] = stack.enter_context(self._stand(name, *flags, rooms=self.rooms)), stack

    def play(self, name):
        self._measure(name, self._open[name][0])

    def check(self, name):
        self._note(name, wrong=self._open[name][0].wrong_views())

    def close(self, *names):
        for name in self._open.keys() & names:
            self._open.pop(name)[1].close()

    def play_few_rooms(self):
        """At the same rate in all, so that only the number of rooms differs."""
        with self._stand("igroteka", rooms=self.rooms // 10) as rooms:
            self._measure("few", rooms)
            self._note("few", wrong=rooms.wrong_views())

    def rest(self):
        self._note("sqlite", idle=self._open["igroteka"][0].idle(IDLE_SECONDS))

    def push_sqlite(self):
        self._push("sqlite", self._open["igroteka"][0], cpu=self.figures["igroteka", "cpu"][-1])

    def push_postgres(self, nodes):
        with Postgres(durable=True) as postgres:
            flags = ("--database", postgres.new_database())
            database = move_to_load_core(postgres.process.pid)
            with self._stand("igroteka", *flags, rooms=self.rooms // 4, nodes=nodes) as rooms:
                cpu = rooms.play(self.rate, seconds=2)["cpu"]
                self._push(f"postgres{nodes}", rooms, cpu, database)

    def start_up(self):
        with igroteka(self.folder) as server:
            phone, *_ = samples.start_game(server)
        asyncio.run(samples.multiply_room(server.data, phone.code, STORED_ROOMS))
        for _ in range(STARTS):
            began = time.monotonic()
            with server:
                assert request(server.url).status == 200, "the pages are not built"
                self._note("start", seconds=time.monotonic() - began)
                assert phone.view()["game"]["phase"] == "briefing"

    def slow_phone(self):
        for name, times in slow_phone.measure().items():
            self.figures[name, "seconds"] += times

    def _measure(self, name, rooms):
        played = rooms.play(self.rate, self.seconds)
        self._note(name, **played, memory=rooms.memory_a_socket())

    def _push(self, name, rooms, cpu, database=None):
        """Search for the highest rate that holds, starting from what the CPU of a move suggests."""
        best, held, failed, rate = {}, 0, math.inf, 800 / cpu
        for _ in range(STEPS):
            if failed < 1.08 * held or rooms.moves_left < rate * STEP_SECONDS:
                break
            played = rooms.play(rate, STEP_SECONDS, database)
            print(f"{name}, {rate:.0f} moves a second: p99 {played['p99']:.0f} ms", file=sys.stderr)
            if played["lost"]:
                raise RuntimeError(f"{played['lost']} moves never arrived at {rate:.0f} a second")
            if played["p99"] < SLOW_MS:
                best, held = played, rate
            else:
                failed = rate
            rate = min(held * 1.25, (held + failed) / 2) if held else failed * 0.6
        self._note(name, **best, held=held or math.nan, failed=failed, wrong=rooms.wrong_views())

    def _deals(self):
        path = self.folder / "deals.json"
        if not path.exists():
            with TemporaryDirectory() as folder, igroteka(folder) as server:
                samples.write_deals(server, path)
        return "--deals", path

    def _stand(self, *arguments, **options):
        return stand(*arguments, **options, deadline=self.deadline)

    def _note(self, name, **figures):
        for figure, value in figures.items():
            self.figures[name, figure].append(value)
