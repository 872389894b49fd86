"""`igroteka packs`, and the folder behind `--packs`."""

import json
from itertools import groupby
from pathlib import Path

import click

from igroteka.content.lists import open_pages, read_list
from igroteka.content.lists.limits import FILE_BYTES
from igroteka.engine import OwnPack, Refusal
from igroteka.engine.lists import Reading
from igroteka.games import GAMES
from igroteka.rooms.limits import PACK_NAME_LENGTH
from igroteka.rooms.packs import FORMATS, guess_game, make

NOT_LISTS = (".", "~$", "Thumbs.db", "desktop.ini")  # what systems and Excel leave in a folder

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


@click.group()
def packs() -> None:
    """Count the built-in cards, or check a list of your own."""


@packs.command("list")
@json_option
def list_built_in(as_json: bool) -> None:
    """Count the built-in cards."""
    census = {game.id: dict(game.census()) for game in GAMES.values()}
    if as_json:
        click.echo(json.dumps(census))
        return
    for game, decks in census.items():
        click.secho(game, bold=True)
        for deck, size in decks.items():
            click.echo(f"  {deck:<14}{size:>4}")


@packs.command()
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@click.option(
    "--game",
    type=click.Choice(list(FORMATS)),
    help="Which game it is for. By default, told from its headings.",
)
@json_option
def check(file: Path, game: str | None, as_json: bool) -> None:
    """Read a list as the lobby would, and show what was understood.

    FILE is plain text, CSV, TSV or an XLSX workbook.
    """
    game, reading = _read(file, game)
    if as_json:
        click.echo(json.dumps(FORMATS[game].summary(reading.cards)))
        return
    for deck, cards in groupby(reading.cards, key=lambda card: card.deck):
        click.secho(f"{game}: {deck}", bold=True)
        for card in cards:
            click.echo(f"  {card.text}: {'; '.join(card.notes)}" if card.notes else f"  {card.text}")


def read_folder(folder: Path) -> tuple[OwnPack, ...]:
    """A file that cannot be read is named with its cause and left out; the evening goes on without it."""
    found: dict[str, OwnPack] = {}
    for file in sorted(folder.iterdir()):
        if file.is_file() and not file.name.startswith(NOT_LISTS):
            try:
                pack = _pack(file)
                if found.setdefault(pack.id, pack) is not pack:
                    raise click.ClickException(f"{file}: Another file already gives a pack this name.")
            except click.ClickException as error:
                click.echo(f"Left out {error.message}", err=True)
    return tuple(found.values())


def _pack(file: Path) -> OwnPack:
    game, reading = _read(file, None)
    try:
        return make(game, click.format_filename(file.stem)[:PACK_NAME_LENGTH], reading.cards)
    except Refusal as refusal:
        raise click.ClickException(f"{file}: {refusal.message.en}") from None


def _read(file: Path, game: str | None) -> tuple[str, Reading]:
    try:
        with file.open("rb") as stream:
            pages = open_pages(stream.read(FILE_BYTES + 1))
        game = game or guess_game(pages)
        reading = read_list(pages, FORMATS[game])
    except OSError as error:
        raise click.ClickException(f"{file}: {error.strerror}.") from None
    except Refusal as refusal:
        raise click.ClickException(f"{file}: {refusal.message.en}") from None
    for remark in reading.remarks:
        click.echo(f"{file}: {remark.en}", err=True)
    return game, reading
