"""The READMEs' pictures: the screen and two phones at one moment of a game."""

from dataclasses import replace
from itertools import islice, product

from PIL import Image, ImageDraw

from igroteka.engine import LANGUAGES
from tests.browser.party import TELEVISION
from tests.browser.scenes.projector import Projector
from tests.browser.scenes.script import scenes

PHONE = (360, 720)
MARGIN, BEZEL = 36, 12
# For each game: a phone's scene, and the tab that each of two phones has open.
MOMENTS = {"bunker": ("night-inside-act", (0, 1)), "spy": ("talk-civilian", (0, 1))}


def draw_covers(party, folder):
    folder.mkdir(exist_ok=True)
    for (game, (name, tabs)), lang in product(MOMENTS.items(), LANGUAGES):
        scene = next(scene for scene in scenes(game, "usual", lang) if scene.name == name)
        neighbour = next(player for player in scene.views.room.players if player != scene.viewer)
        screen, phone = (Projector(party, size, lang, painted=True) for size in (TELEVISION, PHONE))
        pictures = [
            _photograph(phone, scene, tabs[0]),
            _photograph(screen, replace(scene, viewer=None), 0),
            _photograph(phone, replace(scene, viewer=neighbour), tabs[1]),
        ]
        _side_by_side(pictures).save(folder / f"{game}.{lang}.jpg", quality=85)


def _photograph(projector, scene, tab):
    next(islice(projector.shots([scene]), tab, None))
    return projector.picture()


def _side_by_side(pictures):
    width = sum(picture.width + MARGIN + BEZEL for picture in pictures) + MARGIN - BEZEL
    cover = Image.new("RGB", (width, pictures[0].height + 2 * MARGIN), "#f6ead2")
    left = MARGIN
    for picture in pictures:
        frame = (left - BEZEL, MARGIN - BEZEL, left + picture.width + BEZEL, MARGIN + picture.height + BEZEL)
        ImageDraw.Draw(cover).rounded_rectangle(frame, radius=2 * BEZEL, fill="#0b0b0c")
        cover.paste(picture, (left, MARGIN))
        left += picture.width + MARGIN + BEZEL
    return cover
