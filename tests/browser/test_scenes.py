"""Every scene, at every size: nothing clipped, overlapping, too small, untranslated or inaccessible."""

from typing import get_args

import pytest

from igroteka.games import GAMES
from tests.browser.party import LAPTOP, PHONE, SMALL_PHONE, TELEVISION
from tests.browser.scenes.projector import Projector
from tests.browser.scenes.script import WORLDS, scenes

FULL_HD = (1920, 1080)
# The largest table in Russian is the hardest to fit, so it meets the smallest sizes.
WALKS = [
    (TELEVISION, "large", "ru"),
    (LAPTOP, "large", "ru"),
    (SMALL_PHONE, "large", "ru"),
    (FULL_HD, "small", "en"),
    (PHONE, "small", "en"),
]


@pytest.mark.parametrize("world", WORLDS)
@pytest.mark.parametrize(("size", "cast", "lang"), WALKS)
def test_every_scene_fits(party, world, size, cast, lang):
    projector = Projector(party, size, lang)
    faults = {str(shot): projector.layout_faults(shot) for shot in projector.shots(scenes(world, cast, lang))}
    assert faults
    assert {shot: found for shot, found in faults.items() if found} == {}


@pytest.mark.parametrize("world", WORLDS)
@pytest.mark.parametrize("size", [TELEVISION, PHONE])
def test_axe_finds_nothing_in_any_scene(party, world, size):
    projector = Projector(party, size, "en")
    faults = {
        str(shot): projector.accessibility_faults()
        for shot in projector.shots(scenes(world, "usual", "en"))
        if shot.part >= len(shot.scene.times)
    }
    assert faults
    assert {shot: found for shot, found in faults.items() if found} == {}


@pytest.mark.parametrize("game", GAMES)
def test_the_scenes_hold_every_kind_of_beat(game):
    walked = [scene for cast, lang in {walk[1:] for walk in WALKS} for scene in scenes(game, cast, lang)]
    staged = {scene.name.split("-")[1] for scene in walked if scene.is_beat}
    assert staged == {event.__struct_config__.tag for event in get_args(GAMES[game].event_type)} | (
        {"scarlet"} if game == "bunker" else set()
    )


@pytest.mark.parametrize(
    ("style", "fault"),
    [
        ("width: 20px; white-space: nowrap; overflow: hidden", "clipped"),
        ("font-size: 9px", "small text"),
        ("left: 0", "outside the margins"),
        ("line-height: 0", "overlap"),
    ],
)
def test_the_walk_notices_a_spoiled_page(party, style, fault):
    projector = Projector(party, TELEVISION, "en")
    shot = next(projector.shots(scenes("lobby", "small", "en")))
    projector.page.evaluate(
        """(style) => {
            const note = document.body.appendChild(document.createElement("p"));
            note.innerHTML = "<b>Spoiled</b><br><i>on purpose</i>";
            note.style.cssText = `position: fixed; z-index: 999; top: 50%; left: 50%; ${style}`;
        }""",
        style,
    )
    assert any(found.startswith(fault) for found in projector.layout_faults(shot))
