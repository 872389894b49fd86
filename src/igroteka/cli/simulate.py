"""`igroteka simulate`: bots play, and the figures are reported."""

import gc
import json
from collections import Counter
from collections.abc import Iterator, Sequence
from math import isnan
from time import process_time

import click
from rich.console import Console
from rich.progress import track
from rich.table import Table

from igroteka.engine import LANGUAGES, Lang
from igroteka.games.bunker import BUNKER
from igroteka.games.bunker.simulation import policies, story
from igroteka.games.bunker.simulation.balance import Estimate, Row, Trials, estimate
from igroteka.games.bunker.simulation.table import BotTable

BOTS = {"sensible": policies.sensible, "random": policies.at_random}


@click.group()
def simulate() -> None:
    """Let bots play, and report how it went."""


@simulate.command(context_settings={"show_default": True})
@click.option(
    "--players",
    type=click.IntRange(BUNKER.seats[0], BUNKER.seats[-1]),
    default=8,
    metavar="N",
    help="Bots at the table.",
)
@click.option(
    "--games",
    type=click.IntRange(min=1),
    metavar="N",
    show_default="500, or 1 with --story",
    help="Games to play.",
)
@click.option("--seed", type=int, default=0, help="The same seed plays the same games.")
@click.option(
    "--bots", type=click.Choice(list(BOTS)), default="sensible", help="How the bots choose their moves."
)
@click.option("--balance", is_flag=True, help="Measure every row of the balance table, on --games deals.")
@click.option("--story", "lang", type=click.Choice(LANGUAGES), help="Tell each game in this language.")
@click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")
def bunker(
    *, players: int, games: int | None, seed: int, bots: str, balance: bool, lang: Lang | None, as_json: bool
) -> None:
    """Play Bunker from the catastrophe to dawn."""
    if lang and (balance or as_json):
        raise click.UsageError("--story tells games in words, so it goes with neither --balance nor --json.")
    if balance and bots != "sensible":
        raise click.UsageError("--balance plays both kinds of bots, so it takes no --bots.")
    seeds = [f"{seed}:{number}" for number in range(games or (1 if lang else 500))]
    if lang:
        click.echo("\n\n* * *\n\n".join("\n".join(story.tell(players, s, BOTS[bots], lang)) for s in seeds))
    elif balance:
        _report_balance(players, seeds, as_json=as_json)
    else:
        _report_games(players, seeds, bots, as_json=as_json)


def _with_progress(seeds: Sequence[str]) -> Iterator[str]:
    console = Console(stderr=True)
    yield from track(seeds, "Playing", console=console, transient=True, disable=not console.is_terminal)


def _report_games(players: int, seeds: Sequence[str], bots: str, *, as_json: bool) -> None:
    BUNKER.census()  # reads the decks, which is no part of a game's time
    gc.freeze()  # and keeps the collector from walking through them again and again
    gc.set_threshold(50_000)
    began = process_time()
    endings = [BotTable.deal(players, seed).finish(BOTS[bots]) for seed in _with_progress(seeds)]
    speed = len(endings) / max(process_time() - began, 0.001)
    held = estimate([ending.held for ending in endings])
    found = estimate([ending.refuge is not None for ending in endings])
    grades = Counter(ending.grade for ending in endings)
    if as_json:
        figures = {
            "games": len(endings),
            "held": held.value,
            "second_shelter": found.value,
            "endings": grades,
        }
        click.echo(
            json.dumps({"players": players, "bots": bots, **figures, "games_per_second": round(speed, 1)})
        )
        return
    table = Table("Measure", "Result", title=f"{len(endings)} games, {players} {bots} bots")
    table.add_row("The shelter holds", _percent(held))
    table.add_row("The second shelter is found", _percent(found))
    for grade, count in grades.most_common():
        table.add_row(f"Ending: {grade}", str(count))
    table.add_row("Games a second of one core's time", f"{speed:.1f}")
    Console().print(table)


def _report_balance(players: int, seeds: Sequence[str], *, as_json: bool) -> None:
    trials = Trials(players)
    for seed in _with_progress(seeds):
        trials.run(seed)
    rows = list(trials.rows())
    if as_json:
        held = rows[0].measured.value
        click.echo(
            json.dumps({"players": players, "games": len(seeds), "held": held, "rows": [*map(_plain, rows)]})
        )
        return
    table = Table(
        "Measure", "95% interval", "Sample", "Target", "Met", title=f"{len(seeds)} deals, {players} players"
    )
    for row in rows:
        met = "" if not _target(row) else "yes" if row.holds else "NO"
        table.add_row(row.measure, _percent(row.measured), str(row.measured.samples), _target(row), met)
    Console().print(table)


def _plain(row: Row) -> dict[str, object]:
    value, margin = (
        None if isnan(figure) else figure for figure in (row.measured.value, row.measured.margin)
    )
    figures = {"value": value, "margin": margin, "samples": row.measured.samples}
    return {"measure": row.measure, **figures, "least": row.least, "most": row.most, "met": row.holds}


def _percent(measured: Estimate) -> str:
    if isnan(measured.value):
        return "no games"
    return f"{measured.value:.1%}" + ("" if isnan(measured.margin) else f" ± {100 * measured.margin:.1f}")


def _target(row: Row) -> str:
    bounds = (("from", row.least), ("to" if row.least else "up to", row.most))
    return " ".join(f"{name} {bound:.0%}" for name, bound in bounds if bound is not None)
