"""The benchmark still plays this server's Bunker. Nothing here is timed."""

import time

from bench.speed.report import report
from bench.speed.runs import Benchmark


def test_the_benchmark_plays_rooms_as_far_as_it_can_and_reports_them(tmp_path):
    benchmark = Benchmark(tmp_path, rooms=2, rate=200, seconds=1, deadline=time.monotonic() + 120)
    for part in (benchmark.open, benchmark.play, benchmark.check, benchmark.close):
        part("igroteka")
    assert benchmark.figures["igroteka", "bytes"][0] > 0
    tables = report(benchmark)
    assert "| Moves lost | 0 | 0 | met |" in tables
    assert "| Viewers left with a wrong view | 0 | — | — | — |" in tables
    assert "| p99, against Colyseus | 1 | — | not measured |" in tables
