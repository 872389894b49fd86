"""`python -m bench.chaos`."""

import asyncio
import json
import sys
import tempfile
from contextlib import ExitStack

import click

from bench.chaos.run import run
from bench.chaos.servers import ForkedServer
from tests.postgres import Postgres


@click.command(context_settings={"show_default": True})
@click.option("--nodes", type=click.IntRange(1), default=1, help="One runs on SQLite, more on PostgreSQL.")
@click.option("--kills", type=click.IntRange(0), default=120, help="How many times to kill -9 a server.")
@click.option("--tables", type=click.IntRange(1), default=8, help="How many games are on at once.")
@click.option("--seed", type=int, default=0, help="Of the players' choices and the faults.")
def main(nodes, kills, tables, seed):
    """Print the figures as JSON. Exit with 1 if a move is lost or doubled, or a game sticks."""
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        flags = ["--no-rate-limits"]
        if nodes > 1:
            flags += ["--database", stack.enter_context(Postgres(durable=True)).new_database()]
        servers = [stack.enter_context(ForkedServer(folder, *flags)) for _ in range(nodes)]
        figures, faults = asyncio.run(run(servers, kills=kills, tables=tables, seed=seed))
    click.echo(json.dumps({**dict(sorted(figures.items())), "faults": faults}, indent=2))
    sys.exit(1 if faults else 0)


if __name__ == "__main__":
    main()
