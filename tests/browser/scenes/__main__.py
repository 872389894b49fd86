"""Renders every scene into a folder of pictures: `python -m tests.browser.scenes`."""

import tempfile
from fnmatch import fnmatch
from itertools import groupby, product
from pathlib import Path

import click
from PIL import Image

from igroteka.engine import LANGUAGES
from tests.browser.party import Party, chromium
from tests.browser.scenes.covers import draw_covers
from tests.browser.scenes.projector import Projector
from tests.browser.scenes.script import CASTS, WORLDS, scenes
from tests.serving import Server

SIZES = {"screen": "1280x720", "phone": "320x568"}
GAP = 12


def strip(pictures, columns):
    width, height = pictures[0].size
    rows = -(-len(pictures) // columns)
    sheet = Image.new("RGB", ((width + GAP) * columns - GAP, (height + GAP) * rows - GAP), "white")
    for index, picture in enumerate(pictures):
        sheet.paste(picture, ((width + GAP) * (index % columns), (height + GAP) * (index // columns)))
    return sheet


def file_name(taken):
    shot = taken[0]
    return f"sheets-{shot.scene.name}.png" if shot.sheet else f"{shot.scene.name}.png"


def photograph(projector, chosen, folder, axe):
    """One picture a scene: a beat's frames, or a phone's tabs, side by side. Its sheets get another."""
    folder.mkdir(parents=True, exist_ok=True)
    taken = (
        (
            shot,
            projector.picture(),
            projector.layout_faults(shot) + (projector.accessibility_faults(shot) if axe else []),
        )
        for shot in projector.shots(chosen)
    )
    for _, of_scene in groupby(taken, key=lambda item: item[0].scene.name):
        for name, group in groupby(sorted(of_scene, key=file_name), key=file_name):
            _, pictures, faults = zip(*group, strict=True)
            strip(pictures, min(len(pictures), 2 if projector.is_screen else 5)).save(
                folder / name, compress_level=1
            )
            click.echo(folder / name)
            for fault in list(dict.fromkeys(fault for found in faults for fault in found))[:8]:
                click.echo(f"    {fault}")


@click.command()
@click.option("--out", type=Path, default=Path("scenes"), show_default=True)
@click.option(
    "--only", multiple=True, default=["*"], help="A pattern for WORLD/SCENE, such as 'bunker/beat-tally*'."
)
@click.option("--device", "devices", type=click.Choice(list(SIZES)), multiple=True, default=list(SIZES))
@click.option("--size", help="WIDTHxHEIGHT, in place of the device's smallest.")
@click.option("--cast", "casts", type=click.Choice(CASTS), multiple=True, default=CASTS)
@click.option("--lang", "langs", type=click.Choice(LANGUAGES), multiple=True, default=LANGUAGES)
@click.option("--axe", is_flag=True, help="Also report accessibility violations.")
@click.option("--sheets", is_flag=True, help="Also open each kind of sheet that a phone's scenes lead to.")
@click.option("--covers", is_flag=True, help="Draw the READMEs' pictures into docs/pictures instead.")
def main(out, only, devices, size, casts, langs, axe, sheets, covers):
    """Render scenes from seeded play, and print what is clipped, overlapping or too small in each."""
    worlds = [world for world in WORLDS if any(fnmatch(world, pattern.split("/")[0]) for pattern in only)]
    with tempfile.TemporaryDirectory() as data, Server(data) as server, chromium() as browser:
        if covers:
            with Party(browser, server) as party:
                draw_covers(party, Path("docs/pictures"))
            return
        for world, cast, lang, dimensions in product(
            worlds, casts, langs, [size] if size else map(SIZES.get, devices)
        ):
            chosen = [
                s for s in scenes(world, cast, lang) if any(fnmatch(f"{world}/{s.name}", p) for p in only)
            ]
            with Party(browser, server) as party:
                viewport = tuple(map(int, dimensions.split("x")))
                projector = Projector(party, viewport, lang, painted=True, motion=True, sheets=sheets)
                photograph(projector, chosen, out / world / f"{dimensions}-{cast}-{lang}", axe)


if __name__ == "__main__":
    main()
