"""Bunker's screen tells each cause before its effect, though the view already holds the outcome."""

from dataclasses import replace

import pytest

from tests.browser.party import TELEVISION
from tests.browser.scenes.projector import Projector
from tests.browser.scenes.script import scenes


@pytest.fixture(params=["watched", "reloaded"])
def frames(party, request):
    """How many of something the screen shows in each frame of a beat, and that beat's event."""

    def count(name, selector):
        (scene,) = [s for s in scenes("bunker", "large", "ru") if s.name == name and s.viewer is None]
        event = next(beat.event for beat in scene.views.game.beats if beat.ends_at > scene.times[0])
        projector = Projector(party, TELEVISION, "ru")
        shots = projector.shots([scene if request.param == "watched" else replace(scene, before=None)])
        return [projector.page.locator(f"{selector}:visible").count() for _ in shots], event

    return count


def test_a_grave_appears_only_once_the_death_is_told(frames):
    graves, _ = frames("beat-acted-death", ".bs-graves .token")
    assert graves[-1] == graves[0] + 1


def test_a_tally_is_counted_vote_by_vote(frames):
    votes, tally = frames("beat-tally", ".bs-score .bs-member")
    assert 0 < votes[0] < votes[1] < votes[-1] == len(tally.votes)


def test_dawn_names_no_winner_before_the_fates(frames):
    winners, _ = frames("beat-dawned-held", ".bs-winner")
    assert winners == [0, 0, 0, 0]
