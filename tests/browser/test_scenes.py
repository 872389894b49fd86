"""Every scene, at every size: nothing clipped, overlapping, too small, untranslated or inaccessible."""

from dataclasses import replace
from typing import get_args, get_type_hints

import pytest
from playwright.sync_api import expect

from igroteka.games import GAMES
from tests.browser.party import LAPTOP, PHONE, SMALL_PHONE, TELEVISION
from tests.browser.scenes.projector import Projector
from tests.browser.scenes.script import WORLDS, scenes

FULL_HD = (1920, 1080)
# The largest table in Russian is the hardest to fit, so it meets every shape. The others meet the tightest.
WALKS = [
    (SMALL_PHONE, "large", "ru"),
    (SMALL_PHONE, "large", "en"),
    (PHONE, "large", "ru"),
    (LAPTOP, "large", "en"),
    (LAPTOP, "large", "ru"),
    (TELEVISION, "large", "ru"),
    (SMALL_PHONE, "small", "ru"),
    (SMALL_PHONE, "small", "en"),
    (LAPTOP, "small", "ru"),
    (FULL_HD, "small", "en"),
]
AXE_CAST = ("usual", "ru")
SPOILED = {
    "clipped": "width: 20px; white-space: nowrap; overflow: hidden",
    "small text": "font-size: 9px",
    "outside the margins": "left: 0",
    "overlap": "line-height: 0",
    "covered": "left: 25%; top: 5%; width: 50%; height: 50%; background: black",
}


def name_of(value):
    return "x".join(map(str, value)) if isinstance(value, tuple) else value


def walk(projector, cast, find_faults):
    found = {
        f"{world}/{shot}": find_faults(shot)
        for world in WORLDS
        for shot in projector.shots(scenes(world, cast, projector.lang))
    }
    assert {name.split("/")[0] for name in found} == set(WORLDS)
    faults = [f"{name}: {fault}" for name, faults in found.items() for fault in faults]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("size", [SMALL_PHONE, TELEVISION], ids=name_of)
def test_every_scene_of_a_usual_table_fits_and_axe_finds_nothing(party, size):
    cast, lang = AXE_CAST
    projector = Projector(party, size, lang, sheets=True)

    def find_faults(shot):
        return projector.layout_faults(shot) + (
            projector.accessibility_faults(shot) if shot.is_settled else []
        )

    walk(projector, cast, find_faults)


@pytest.mark.parametrize(("size", "cast", "lang"), WALKS, ids=name_of)
def test_every_scene_fits(party, size, cast, lang):
    projector = Projector(party, size, lang, sheets=(size, cast) == (SMALL_PHONE, "large"))
    walk(projector, cast, projector.layout_faults)


@pytest.mark.parametrize("game", GAMES)
def test_the_scenes_hold_every_kind_of_beat(game):
    tables = {AXE_CAST, *(walk[1:] for walk in WALKS)}
    walked = [scene for cast, lang in tables for scene in scenes(game, cast, lang)]
    staged = {scene.name.split("-")[1] for scene in walked if scene.is_beat}
    assert staged == {event.__struct_config__.tag for event in get_args(GAMES[game].event_type)} | (
        {"scarlet"} if game == "bunker" else set()
    )


@pytest.mark.parametrize("game", GAMES)
def test_axe_is_shown_every_phase_on_both_devices(game):
    phases = get_args(get_type_hints(GAMES[game].public_type)["phase"])
    stills = [scene for scene in scenes(game, *AXE_CAST) if not scene.is_beat and scene.name != "paused"]
    assert {(scene.views.game.phase, scene.viewer is None) for scene in stills} == {
        (phase, is_screen) for phase in phases for is_screen in (True, False)
    }


def test_the_walk_finds_sheets_behind_sheets_a_form_and_a_neighbours_move(party):
    projector = Projector(party, SMALL_PHONE, "en", sheets=True)
    chosen = [
        scene
        for world, name in (("lobby", "picked-bunker-host"), ("spy", "final-civilian"))
        for scene in scenes(world, "small", "en")
        if scene.name == name
    ]
    titles = {shot.sheet for shot in projector.shots(chosen)}
    assert titles >= {"Rules in full", "3 cards", "Duties", "Who is the spy?", "End the search?"}


def put_up_a_note(projector, style):
    projector.page.evaluate(
        """(style) => {
            window.note ??= document.body.appendChild(document.createElement("p"));
            note.innerHTML = "<b>Spoiled</b><br><i>on purpose</i>";
            note.style.cssText = `position: fixed; z-index: 999; top: 50%; left: 50%; ${style}`;
        }""",
        style,
    )


def test_the_walk_notices_a_spoiled_page(party):
    projector = Projector(party, TELEVISION, "en")
    shot = next(projector.shots(scenes("lobby", "small", "en")))
    for fault, style in SPOILED.items():
        put_up_a_note(projector, style)
        assert any(found.startswith(fault) for found in projector.layout_faults(shot)), fault


def test_axe_sees_a_new_part_of_any_page_and_a_familiar_part_of_a_main_one(party):
    projector = Projector(party, TELEVISION, "en")
    main = next(projector.shots(scenes("lobby", "small", "en")))
    assert projector.accessibility_faults(main) == []
    put_up_a_note(projector, "background: white; color: silver")
    for shot in (replace(main, part=2), main):
        assert any("color-contrast" in fault for fault in projector.accessibility_faults(shot)), shot


def test_a_phone_points_down_until_the_end_of_a_long_page_is_in_sight(party):
    ballot = next(scene for scene in scenes("bunker", "usual", "ru") if scene.name == "ballot-inside-vote")
    projector = Projector(party, SMALL_PHONE, "ru")
    next(projector.shots([ballot]))
    arrow = projector.page.locator(".more-below")
    expect(arrow).to_have_count(1)
    projector.page.get_by_role("tabpanel").evaluate("(tab) => tab.scrollTo(0, tab.scrollHeight)")
    expect(arrow).to_have_count(0)
