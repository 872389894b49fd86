"""Bunker's screen tells each cause before its effect, though the view already holds the outcome."""

from dataclasses import replace

import pytest

from igroteka.games.bunker.events import FindingCameOut
from igroteka.games.bunker.terms import DUTIES, GAUGES
from tests.browser.party import TELEVISION
from tests.browser.scenes.projector import Projector
from tests.browser.scenes.script import first_beat, scenes


@pytest.fixture
def frames(party):
    """A beat on a screen that has just been reloaded, and so has no earlier view to fall back on."""

    def watch(name, look):
        walked = [s for s in scenes("bunker", "large", "ru") if s.name == name and s.viewer is None]
        scene = walked[0] if walked else first_beat("bunker", "ru", lambda scene: scene.name == name)
        event = next(beat.event for beat in scene.views.game.beats if beat.ends_at > scene.times[0])
        projector = Projector(party, TELEVISION, "ru")
        seen = [look(projector.page) for _ in projector.shots([replace(scene, before=None)])]
        return seen, event, scene.views.game.names

    return watch


def count(selector):
    return lambda page: page.locator(f"{selector}:visible").count()


def test_a_keeper_holds_their_room_until_their_death_is_told(frames):
    def look(page):
        rooms = [room.locator(".name").all_text_contents() for room in page.locator(".bs-room").all()]
        return rooms, page.locator(".bs-graves .name").all_text_contents()

    ((rooms, graves), *_, (rooms_after, graves_after)), death, names = frames("beat-acted-death", look)
    assert rooms == [[names[keeper] for keeper in death.keepers[duty]] for duty in DUTIES]
    assert graves_after == [*graves, names[death.player]]
    assert not any(names[death.player] in room for room in rooms_after)


def test_the_search_moves_only_once_it_is_told(frames):
    labels, news, _ = frames("beat-upshot-search", lambda page: page.locator(".bs-search").inner_text())
    assert labels[0].strip() == f"Поиск: {news.search_was}%" != labels[-1].strip()


def test_the_last_speaker_keeps_the_spotlight(frames):
    speakers, word, names = frames("beat-last_word", lambda page: page.inner_text(".bs-speaker .name"))
    assert set(speakers) == {names[word.player]}


def test_a_finding_that_waits_behind_the_last_speaker_has_changed_nothing_yet(party):
    def is_wanted(scene):
        events = [beat.event for beat in scene.views.game.beats]
        moved = any(isinstance(e, FindingCameOut) and e.before.gauges != e.after.gauges for e in events)
        return scene.name == "beat-last_word" and moved

    scene = first_beat("bunker", "ru", is_wanted)
    earlier, projector = scene.before.game, Projector(party, TELEVISION, "ru")
    for _ in projector.shots([replace(scene, before=None, times=scene.times[-1:])]):
        *gauges, places, _ = map(int, projector.page.locator(".bs-readout b").all_text_contents())
        counts = projector.page.locator(".bs-apron .bunker-points span").all_text_contents()
    assert (gauges, places) == ([earlier.gauges[gauge] for gauge in GAUGES], earlier.places)
    assert set(counts) == {count.name.ru for count in earlier.counts.values()}


def test_a_tally_is_counted_vote_by_vote(frames):
    votes, tally, _ = frames("beat-tally", count(".bs-score .bs-member"))
    assert 0 < votes[0] < votes[1] < votes[-1] == len(tally.votes)


def test_a_move_is_told_before_its_stamp_and_its_stamp_before_its_cost(frames):
    def look(page):
        parts = (".bs-said", ".bs-result .bs-stamp", ".bs-effect .bs-stamp")
        return [bool(count(part)(page)) for part in parts]

    seen, *_ = frames("beat-acted-wound", look)
    assert seen[:3] == [[True, False, False], [True, True, False], [True, True, True]]


def test_a_gift_is_voted_then_carried_and_only_then_leaves_the_store(frames):
    def look(page):
        votes, supplies = count(".bs-answer .token")(page), int(page.locator(".bs-dial b").first.inner_text())
        return votes, page.locator(".bs-chosen h3").all_inner_texts(), supplies, count(".bs-gift")(page)

    seen, gift, _ = frames("beat-decided-gift", look)
    votes, left = sum(len(option.voters) for option in gift.council.options), gift.gauges["supplies"]
    carried = ["Дать запасов"]
    assert seen[:3] == [(votes, [], left + 1, 0), (votes, carried, left + 1, 0), (votes, carried, left, 1)]


def test_a_helper_waits_at_the_door_until_it_opens(frames):
    def look(page):
        places = (".bs-doorstep .bs-group", ".bs-threshold", ".bs-camp")
        return [page.locator(f"{place} .name").all_text_contents() for place in places]

    (before, *_, after), decision, names = frames("beat-decided-admission", look)
    assert [names[decision.admitted] in place for place in before] == [True, False, False]
    assert [names[decision.admitted] in place for place in after] == [False, True, False]


def test_an_exiles_hidden_cards_wait_for_the_door(frames):
    cards, exile, _ = frames("beat-exiled", count(".bs-slot .bunker-card"))
    assert (cards[0], cards[-1]) == (len(exile.known), len(exile.dossier))


def test_dawn_names_no_winner_before_the_fates(frames):
    winners, *_ = frames("beat-dawned-held", count(".bs-winner"))
    assert winners == [0, 0, 0, 0]
