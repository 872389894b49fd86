"""The tables of docs/performance.md. A figure whose run failed is a dash."""

import math
import platform
from statistics import median

from bench.slow_phone import TARGET_SECONDS, TITLES
from bench.speed.runs import SLOW_MS, STORED_ROOMS
from bench.speed.stand import CORES, SOCKETS_A_ROOM

SERVERS = {"igroteka": "Igroteka", "colyseus": "Colyseus", "boardgame": "boardgame.io"}
FIGURES = {  # its title, and how many of its units make one of the title's
    "cpu": ("Server CPU a move, ms", 1),
    "p50": ("To the last viewer, p50, ms", 1),
    "p99": ("To the last viewer, p99, ms", 1),
    "memory": ("Memory a socket, KB", 1000),
    "bytes": ("Sent a move, KB", 1000),
}
TARGETS = (
    ("CPU a move, against Colyseus", "cpu", "colyseus", 1),
    ("CPU a move, against boardgame.io", "cpu", "boardgame", 0.5),
    ("p50, against Colyseus", "p50", "colyseus", 1),
    ("p99, against Colyseus", "p99", "colyseus", 1),
    ("Memory a socket, against Colyseus", "memory", "colyseus", 0.75),
    ("Bytes a move, against boardgame.io", "bytes", "boardgame", 0.1),
    ("CPU a move, against a tenth of the rooms", "cpu", "few", 1.2),
)
STORES = {"sqlite": "SQLite", "postgres1": "PostgreSQL, one node", "postgres2": "PostgreSQL, two nodes"}
CROWD_ROOMS, SECONDS_A_MOVE = 12_500, 10


def report(benchmark):
    figures, rooms = benchmark.figures, benchmark.rooms
    runs = ", ".join(f"{len(figures[name, 'cpu'])} of {title}" for name, title in SERVERS.items())
    blocks = (
        f"{rooms:,} rooms ({rooms * SOCKETS_A_ROOM:,} sockets), {benchmark.rate} moves a second for"
        f" {benchmark.seconds:g} s. Medians, with the least and the most. Runs: {runs}.\n"
        f"{len(CORES)} cores, {platform.system()}, Python {platform.python_version()}.",
        _table(["", *SERVERS.values(), f"Igroteka, {rooms // 10} rooms"], _side_by_side(figures)),
        _table(["Target", "At most", "Reached", ""], _targets(figures)),
        _table(
            [
                "Store",
                f"Moves a second with p99 under {SLOW_MS} ms",
                "Failed at",
                "Nodes' CPU a move, ms",
                "Database's",
            ],
            _capacity(figures),
        ),
        _table(["Also", ""], _the_rest(figures, rooms)),
        _table(["Estimate for 100,000 players, not measured", ""], _estimate(figures, rooms)),
    )
    return "\n\n".join(blocks)


def _side_by_side(figures):
    columns = (*SERVERS, "few")
    for figure, (title, unit) in FIGURES.items():
        yield title, *(_spread(figures[name, figure], unit) for name in columns)
    for figure, title in (("lost", "Moves lost"), ("wrong", "Viewers left with a wrong view")):
        yield title, *(sum(figures[name, figure]) if figures[name, figure] else "—" for name in columns)


def _targets(figures):
    for title, figure, other, most in TARGETS:
        ratio = _middle(figures["igroteka", figure]) / _middle(figures[other, figure])
        yield title, most, _number(ratio), _verdict(ratio, most)
    lost = sum(figures["igroteka", "lost"] or [math.nan])
    yield "Moves lost", 0, _number(lost), _verdict(lost, 0)
    for name, title in TITLES.items():
        seconds = _middle(figures[name, "seconds"])
        yield title, TARGET_SECONDS, _number(seconds), _verdict(seconds, TARGET_SECONDS)


def _capacity(figures):
    for name, title in STORES.items():
        yield title, *(_spread(figures[name, figure]) for figure in ("held", "failed", "cpu", "database_cpu"))


def _the_rest(figures, rooms):
    yield f"CPU of {rooms:,} idle rooms, % of a core", _spread(figures["sqlite", "idle"], 0.01)
    yield (
        f"From start to the first page with {STORED_ROOMS:,} stored rooms, s",
        _spread(figures["start", "seconds"]),
    )


def _estimate(figures, rooms):
    moves = CROWD_ROOMS / SECONDS_A_MOVE
    memory = _middle(figures["igroteka", "memory"]) * CROWD_ROOMS * SOCKETS_A_ROOM
    yield "Memory of all nodes, GB", _number(memory / 1e9)
    yield "Traffic, Mbit/s", _number(_middle(figures["igroteka", "bytes"]) * moves * 8 / 1e6)
    yield "Cores for idle sockets", _number(_middle(figures["sqlite", "idle"]) * CROWD_ROOMS / rooms)
    for title, name, figure in (
        ("Cores for moves, each room at one node", "postgres1", "cpu"),
        ("Cores for moves, each room split over two nodes", "postgres2", "cpu"),
        ("Cores for PostgreSQL, likewise", "postgres2", "database_cpu"),
    ):
        yield title, _number(_middle(figures[name, figure]) * moves / 1000)


def _verdict(value, most):
    return "not measured" if math.isnan(value) else "met" if value <= most else "**missed**"


def _middle(values):
    return median(values) if values else math.nan


def _spread(values, unit=1):
    middle = _number(_middle(values) / unit)
    return f"{middle} ({_number(min(values) / unit)}–{_number(max(values) / unit)})" if values[1:] else middle


def _number(value):
    if not math.isfinite(value):
        return "—"
    return f"{value:,.{0 if value >= 100 or not value else 1 if value >= 10 else 2}f}"


def _table(head, rows):
    return "\n".join(f"| {' | '.join(map(str, row))} |" for row in (head, ["---"] * len(head), *rows))
