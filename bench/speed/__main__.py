"""`python -m bench.speed`."""

import re
import sys
import tempfile
import time
import traceback
from pathlib import Path

import click

from bench.speed.report import SERVERS, report
from bench.speed.runs import Benchmark
from bench.speed.stand import HERE

MARKED = re.compile(r"(?<=<!-- figures -->\n).*(?=<!-- /figures -->)", re.DOTALL)


def plan(rounds):
    yield from [("open", name) for name in SERVERS]
    yield from [*[("play", name) for name in SERVERS], ("play_few_rooms",)] * rounds
    yield from [("check", name) for name in SERVERS]
    yield from [("close", "colyseus", "boardgame"), ("rest",), ("push_sqlite",), ("close", "igroteka")]
    yield from [("slow_phone",), ("start_up",), ("push_postgres", 1), ("push_postgres", 2)]


def attempt(benchmark, part, *arguments):
    began = time.monotonic()
    try:
        if began > benchmark.deadline:
            raise TimeoutError("Out of time: see --minutes")
        getattr(benchmark, part)(*arguments)
    except Exception:
        traceback.print_exc()
        return False
    finally:
        print(part, *arguments, f"took {time.monotonic() - began:.0f} s", file=sys.stderr)
    return True


@click.command(context_settings={"show_default": True})
@click.option("--rooms", type=click.IntRange(10), default=1000)
@click.option("--rate", type=click.IntRange(3), default=200, help="Moves a second, in all rooms together.")
@click.option("--seconds", type=click.FloatRange(1), default=15, help="Of one run.")
@click.option("--rounds", type=click.IntRange(1), default=3, help="How many runs each server gets.")
@click.option("--minutes", type=float, default=9.8, help="After these, report what there is.")
@click.option(
    "--into", type=click.Path(exists=True, path_type=Path), help="Also replace this page's figures."
)
def main(rooms, rate, seconds, rounds, minutes, into):
    """Print the figures as Markdown. Exit with 1 if a part fails, a move is lost or a view is wrong."""
    if not (HERE.with_name("node_modules") / "colyseus.js").exists():
        sys.exit("The rivals are not installed: run `npm ci --prefix bench`.")
    with tempfile.TemporaryDirectory() as folder:
        benchmark = Benchmark(Path(folder), rooms, rate, seconds, time.monotonic() + minutes * 60)
        try:
            finished = [attempt(benchmark, *part) for part in plan(rounds)]
        finally:
            benchmark.close(*SERVERS)
    faults = {
        key: found for key, found in benchmark.figures.items() if key[1] in ("lost", "wrong") and any(found)
    }
    click.echo(tables := report(benchmark))
    if into:
        into.write_text(MARKED.sub(f"{tables}\n", into.read_text(encoding="utf-8")), encoding="utf-8")
    if faults or not all(finished):
        sys.exit(
            f"Parts that failed: {finished.count(False)}. Lost moves and wrong views: {faults or 'none'}."
        )


if __name__ == "__main__":
    main()
