"""Bunker's screen tells each cause before its effect, though the view already holds the outcome."""

from dataclasses import replace
from heapq import nlargest
from pathlib import Path

import pytest
from msgspec import structs
from playwright.sync_api import expect

from igroteka.engine import Text
from igroteka.engine.clock import SECOND
from igroteka.engine.show import Timeline
from igroteka.games.bunker import decks
from igroteka.games.bunker.cards import Card
from igroteka.games.bunker.dossier import Dossier
from igroteka.games.bunker.events import Dawned, FindingCameOut, PassedOver
from igroteka.games.bunker.faces import Bargain, Odds, Reason, Swing
from igroteka.games.bunker.terms import CHOICES, DUTIES, GAUGES
from igroteka.games.bunker.words import word
from igroteka.rooms.view import Views
from tests.browser.party import LAPTOP, TELEVISION, plain
from tests.browser.scenes.projector import Projector
from tests.browser.scenes.script import first_beat, scenes

NIGHT_ART = Path(__file__).parents[2] / "web/art/bunker/night"


def screen_scene(name):
    walked = [s for s in scenes("bunker", "large", "ru") if s.name == name and s.viewer is None]
    return walked[0] if walked else first_beat("bunker", "ru", lambda scene: scene.name == name)


def event_of(scene):
    return next(beat.event for beat in scene.views.game.beats if beat.ends_at > scene.times[0])


@pytest.fixture
def frames(party):
    """A beat on a screen that has just been reloaded, and so has no earlier view to fall back on."""

    def watch(name, look):
        scene = screen_scene(name)
        projector = Projector(party, TELEVISION, "ru")
        seen = [look(projector.page) for _ in projector.shots([replace(scene, before=None)])]
        return seen, event_of(scene), scene.views.game.names

    return watch


def count(selector):
    return lambda page: page.locator(f"{selector}:visible").count()


def opening_of(party, scene, *events):
    """The scene's screen, just as these events begin to play in place of its own."""
    show = Timeline().add([(event, 1000) for event in events], scene.times[0])
    views = Views(structs.replace(scene.views.room, show=show))
    projector = Projector(party, TELEVISION, "ru")
    next(projector.shots([replace(scene, views=views, before=None)]))
    return projector.page


def test_a_keeper_holds_their_room_while_their_death_waits_behind_another_beat(party):
    scene = screen_scene("beat-acted-death")
    death, names = event_of(scene), scene.views.game.names
    page = opening_of(party, scene, PassedOver(death.text, ()), death)
    rooms = [room.locator(".name").all_text_contents() for room in page.locator(".bs-room").all()]
    alive = {*scene.views.game.inside, death.player}  # the night's later deaths are not staged here
    assert rooms == [[names[keeper] for keeper in death.keepers[duty] if keeper in alive] for duty in DUTIES]


def test_a_night_with_nobody_inside_is_counted_only_when_it_begins(party):
    scene = screen_scene("beat-upshot-event")
    outcome, night = event_of(scene), scene.views.game.night
    deserted = structs.replace(outcome, icon=None)
    for events, shown in (((outcome, deserted), night - 1), ((deserted,), night)):
        expect(opening_of(party, scene, *events).locator(".bs-lamps .bs-lit")).to_have_count(shown)


def test_only_the_sole_best_at_a_duty_is_singled_out_and_no_tick_passes_for_consent(party):
    scene = screen_scene("ballot-proposal")
    game, projector = scene.views.game, Projector(party, TELEVISION, "ru")
    next(projector.shots([scene]))
    fits = {duty: [game.profiles[player].fitness[duty] for player in game.inside] for duty in DUTIES}
    is_sole = {duty: each.count(max(each)) == 1 for duty, each in fits.items()}
    assert set(is_sole.values()) == {True, False}
    for duty in DUTIES:
        honours = projector.page.get_by_label(f"Пока лучше всех: {word(duty).ru.capitalize()}")
        assert honours.count() <= is_sole[duty]
    profiles = {player: game.profiles[player].fitness for player in game.inside}
    leaders = {
        player
        for player, fitness in profiles.items()
        for duty in DUTIES
        if is_sole[duty] and fitness[duty] == max(fits[duty]) == max(fitness.values())
    }
    assert projector.page.get_by_label("Пока лучше всех:").count() == len(leaders)
    assert projector.page.locator(".bs-voted").count() == 0 < len(game.selection.ballot.voted)


@pytest.mark.parametrize("other", [2, 3])
def test_the_strength_under_a_candidate_is_their_highest_and_among_equals_the_vital_one(party, other):
    scene = next(s for s in scenes("bunker", "usual", "ru") if s.name == "ballot" and not s.viewer)
    match = scene.views.room.state
    teacher, guard, *_ = match.inside
    assert match.world.catastrophe.duty == "future"
    aptitudes = {teacher: {"future": 3}, guard: {"future": 3, "defence": other}}
    dossiers = {
        player: dossier.with_card(
            "secret", Card("a", Text.typed("Баян"), aptitudes=aptitudes.get(player, {}))
        )
        for player, dossier in match.dossiers.items()
    }
    match = structs.replace(match, dossiers=dossiers, opened=dict.fromkeys(dossiers, ("secret",)))
    projector = Projector(party, TELEVISION, "ru")
    next(projector.shots([replace(scene, views=Views(structs.replace(scene.views.room, state=match)))]))
    expect(projector.page.locator(".bs-strength")).to_have_text(["Будущее+3"] * 2)


def test_a_long_name_leaves_its_cards_level_with_the_neighbours(party):
    scene = next(s for s in scenes("bunker", "usual", "ru") if s.name == "ballot-full-table" and not s.viewer)
    projector = Projector(party, TELEVISION, "ru")
    next(projector.shots([scene]))
    short, long = (projector.page.locator(".bs-tile", has_text=name) for name in ("Аня", "Константин"))
    level = short.locator(".bs-fit").bounding_box()["y"]
    assert long.locator(".bs-fit").bounding_box()["y"] == pytest.approx(level, abs=1)


def test_the_events_with_the_longest_words_fit_their_post_on_a_narrow_screen(party):
    scene, projector = screen_scene("night"), Projector(party, LAPTOP, "ru")
    match, faults = scene.views.room.state, []
    for incident in nlargest(12, decks.incidents(), lambda one: max(map(len, one.title.ru.split()))):
        state = structs.replace(match, incidents=(*match.incidents[:-1], incident))
        views = Views(structs.replace(scene.views.room, state=state))
        faults += projector.layout_faults(next(projector.shots([replace(scene, views=views)])))
    assert faults == []


def test_a_wide_screen_names_a_candidates_strength_and_the_gauges_at_stake(party):
    projector = Projector(party, TELEVISION, "ru")
    usual = {scene.name: scene for scene in scenes("bunker", "usual", "ru") if not scene.viewer}
    for name, part, terms in (
        ("ballot", ".bs-strength", DUTIES),
        ("night", ".bs-post .bunker-points", GAUGES),
    ):
        next(projector.shots([usual[name]]))
        marks = projector.page.locator(part).all_inner_texts()
        assert marks
        assert {mark.split()[0].lower() for mark in marks} <= {word(term).ru for term in terms}


@pytest.mark.parametrize(("name", "hints"), [("duties", 1), ("night", 0)])
def test_whoever_holds_no_duty_is_seen_asleep_inside(party, name, hints):
    scene = screen_scene(name)
    match = scene.views.room.state
    idler, *others = match.inside
    home = structs.replace(match.home, duties={idler: (), **dict.fromkeys(others, DUTIES[:1])})
    views = Views(structs.replace(scene.views.room, state=structs.replace(match, home=home)))
    projector = Projector(party, TELEVISION, "ru")
    next(projector.shots([replace(scene, views=views)]))
    expect(projector.page.locator(".bs-room .name")).to_have_count(len(match.inside))
    expect(projector.page.locator(".bs-person:has(.bs-asleep)")).to_have_text(match.names[idler])
    expect(projector.page.get_by_text("Кто спит, тот без обязанностей")).to_have_count(hints)


@pytest.mark.parametrize(
    ("where", "chance", "weights"),
    [
        ("shelter", None, ["помеха"]),
        ("night", None, ["−10%"]),
        ("refuge", 20, ["−10%", "+30%"]),
        ("outside", None, []),
    ],
)
def test_a_fate_weighs_its_causes_in_percent_only_where_the_player_had_a_roll(party, where, chance, weights):
    scene = screen_scene("beat-fate")
    told, causes = event_of(scene), (Reason(Text.typed("Баян"), -10),)
    fate = structs.replace(told.fate, where=where, chance=chance, causes=causes)
    page = opening_of(party, scene, structs.replace(told, fate=fate))
    expect(page.locator(".bs-fate")).to_contain_text("Баян")
    expect(page.locator(".bs-fate .bunker-points")).to_have_text(weights)
    expect(page.get_by_text("роковую ночь")).to_have_count(int(where == "night"))


def test_a_dutys_keepers_stand_in_front_of_their_work(party):
    scene = screen_scene("beat-upshot-duty")
    page = opening_of(party, scene, event_of(scene))
    on_top = page.locator(".bs-work").evaluate("""work => {
      const keeper = work.parentNode.querySelector(".bs-person");
      const {x, y, width, height} = keeper.getBoundingClientRect();
      work.style.cssText = "inset: 0; width: 100%; height: 100%; pointer-events: auto";
      const layers = document.elementsFromPoint(x + width / 2, y + height / 2);
      return layers.filter(layer => layer === work || layer === keeper).map(layer => layer === keeper);
    }""")
    assert on_top == [True, False]


def test_a_story_does_not_pause_inside_a_quoted_card(party):
    scene = screen_scene("beat-acted")
    sentences = ["Не вышло.", " Подводит «Кот. Без кота не пойдёт».", " Blame “A cat. It stays”."]
    move = structs.replace(event_of(scene), story=Text.typed("".join(sentences)))
    expect(opening_of(party, scene, move).locator(".bs-move p > span")).to_have_text(sentences)


def test_the_dead_get_their_grave_only_once_the_death_is_told(frames):
    def look(page):
        return page.locator(".bs-graves .name").all_text_contents(), count(".bs-passing")(page)

    seen, death, names = frames("beat-acted-death", look)
    graves, name = seen[0][0], names[death.player]
    assert name not in graves
    assert seen == [(graves, 0)] * 2 + [([*graves, name], 1)] * 2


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


def test_a_move_is_tried_then_fails_and_only_then_wounds_which_is_said_once(frames):
    def look(page):
        stamps = page.locator(".bs-move .bs-stamp:visible").all_text_contents()
        return stamps, plain("".join(page.locator(".bs-said").all_text_contents()))

    seen, move, _ = frames("beat-acted-wound", look)
    stamps, words = zip(*seen, strict=True)
    assert stamps == ([], ["Неудача"], ["Рана"], ["Рана"])
    assert (words[0], f"{words[-1]} Итог: рана.") == ("", move.text.ru)


def test_sabotage_shows_nobody(frames):
    people, *_ = frames("beat-upshot-sabotage", count(".bs-consequence .token"))
    assert people == [0, 0, 0, 0]


def test_every_choice_and_duty_has_its_drawings():
    """The walk sees only those that its games come to."""
    moves = [f"{choice}/{part}" for choice in CHOICES for part in ("set", "gear", "trying", "won", "lost")]
    names = [*moves, *(f"work/{duty}" for duty in DUTIES)]
    assert [name for name in names if not (NIGHT_ART / f"{name}.svg").exists()] == []


@pytest.mark.parametrize("folder", ["catastrophes", "refuges"])
def test_every_catastrophe_has_its_own_drawings(folder):
    drawn = {path.stem for path in (NIGHT_ART.parent / folder).glob("*.svg")}
    assert drawn == {catastrophe.id for catastrophe in decks.catastrophes()}


def test_a_gift_is_voted_then_carried_and_only_then_leaves_the_store(frames):
    def look(page):
        votes, supplies = count(".bs-answer .token")(page), int(page.locator(".bs-dial b").first.inner_text())
        return votes, page.locator(".bs-chosen h3").all_inner_texts(), supplies, count(".bs-gift")(page)

    seen, gift, _ = frames("beat-decided-gift", look)
    votes, left = sum(len(option.voters) for option in gift.council.options), gift.gauges["supplies"]
    carried = ["Дать запасов"]
    assert seen[:3] == [(votes, [], left + 1, 0), (votes, carried, left + 1, 0), (votes, carried, left, 1)]


@pytest.mark.parametrize(
    ("bargain", "signs"),
    [
        (Bargain(Swing("morale", 3, 2), Swing("safety", 3, 4)), ["−1Настроение", "+1Безопасность"]),
        (Bargain(Swing("supplies", 3, 2), Swing("morale", 5, 5)), ["−1Запасы", "уже пределНастроение"]),
        (Bargain(Swing("safety", 3, 2), Swing("repair", 60, 75)), ["−1Безопасность", "+15%Ремонт: шанс"]),
        (Bargain(None, Swing("supplies", 0, 1)), ["Рана", "+1Запасы"]),
    ],
)
def test_an_answer_shows_what_it_really_costs_and_gives(party, bargain, signs):
    scene = screen_scene("beat-decided-gift")
    decision = event_of(scene)
    gift = next(option for option in decision.council.options if option.id == "supplies")
    council = structs.replace(decision.council, options=(structs.replace(gift, bargain=bargain),))
    page = opening_of(party, scene, structs.replace(decision, council=council))
    assert [sign.strip() for sign in page.locator(".bs-sign").all_text_contents()] == signs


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


@pytest.mark.parametrize("name", ["beat-dawned-held", "beat-dawned-fallen"])
def test_the_reckoning_stays_long_enough_to_be_read(party, name):
    scene = screen_scene(name)
    beat = next(beat for beat in scene.views.game.beats if isinstance(beat.event, Dawned))
    projector = Projector(party, TELEVISION, "ru")
    watched = replace(scene, times=(beat.starts_at + 7 * SECOND, beat.starts_at + 8 * SECOND))
    assert [count(".bs-reckoning")(projector.page) for _ in projector.shots([watched])] == [1, 1]


@pytest.mark.parametrize(
    ("percent", "chance", "lines"),
    [
        (-4, 18, ["−4% Баян"]),
        (-60, 0, ["−60% Баян", "Ниже 0% шанс не падает"]),
        (90, 100, ["+90% Баян", "Выше 100% не бывает"]),
    ],
)
def test_the_reckonings_lines_add_up_to_its_dial(party, percent, chance, lines):
    scene = screen_scene("beat-dawned-held")
    odds = Odds(chance, 22, (Reason(Text.typed("Баян"), percent),))
    page = opening_of(party, scene, structs.replace(event_of(scene), odds=odds))
    told = [plain(line) for line in page.locator(".bs-reason").all_text_contents()]
    assert told == ["22% Исходный шанс", *lines]


def test_a_dawn_with_nobody_inside_reckons_nothing(party):
    scene = screen_scene("beat-dawned-fallen")
    page = opening_of(party, scene, structs.replace(event_of(scene), odds=Odds(0, 0, ())))
    assert (count(".bs-reckoning")(page), count(".bs-grade")(page)) == (0, 1)


def test_the_reckoning_says_why_a_card_counts(party):
    scene = screen_scene("beat-dawned-held")
    odds = Odds(32, 22, (Reason(Text.typed("Баян"), 10, "baggage", Text.typed("шум")),))
    page = opening_of(party, scene, structs.replace(event_of(scene), odds=odds))
    assert plain(page.locator(".bs-reason").last.text_content()) == "+10% Баян (шум)"


@pytest.mark.parametrize(("count", "last"), [(6, "+5% Баян"), (8, "+15% Ещё 3 причины, в сумме")])
def test_the_reckoning_says_how_many_reasons_share_its_last_line(party, count, last):
    scene = screen_scene("beat-dawned-held")
    reasons = (Reason(Text.typed("Лом"), 0), *[Reason(Text.typed("Баян"), 5)] * count)
    page = opening_of(party, scene, structs.replace(event_of(scene), odds=Odds(22 + 5 * count, 22, reasons)))
    lines = [plain(line) for line in page.locator(".bs-reason").all_text_contents()]
    assert lines[1:] == [*["+5% Баян"] * 5, last]


@pytest.mark.parametrize(("count", "last"), [(5, "+5% Баян"), (7, "+15% Всё остальное")])
def test_a_fate_lumps_only_the_causes_that_the_screen_has_no_room_for(party, count, last):
    scene = screen_scene("beat-fate")
    told, causes = event_of(scene), (Reason(Text.typed("Баян"), 5),) * count
    fate = structs.replace(told.fate, where="refuge", chance=5 * count, causes=causes)
    page = opening_of(party, scene, structs.replace(told, fate=fate))
    lines = [plain(line) for line in page.locator(".bs-reason:not([hidden])").all_text_contents()]
    assert lines == [*["+5% Баян"] * 4, last]


def test_a_fate_at_the_least_chance_says_so_and_shows_no_bonus(party):
    scene = screen_scene("beat-fate")
    told = event_of(scene)
    revenge = Reason(word("refuge_for_harm"), -15)
    fate = structs.replace(told.fate, where="refuge", chance=5, causes=(revenge,))
    page = opening_of(party, scene, structs.replace(told, fate=fate))
    lines = [plain(line) for line in page.locator(".bs-reason").all_text_contents()]
    assert lines == ["−15% Все силы ушли на месть", "Ниже 5% шанс не падает"]


@pytest.mark.parametrize("name", ["beat-dawned-held", "beat-dawned-fallen"])
def test_the_morning_keeps_nobody_in_suspense_whose_death_is_certain(frames, name):
    ending = screen_scene(name).views.game.ending
    at_stake = ["refuge", "shelter"] if ending.held else ["refuge"]
    shadows, *_ = frames(name, count(".bs-untold"))
    assert shadows[-1] == sum(fate.where in at_stake for fate in ending.fates.values())


def test_the_finished_dawn_names_the_winners(party):
    scene = screen_scene("dawn-held")
    game, projector = scene.views.game, Projector(party, TELEVISION, "ru")
    next(projector.shots([scene]))
    winners = [game.names[player] for player, fate in game.ending.fates.items() if fate.won]
    assert projector.page.locator(".bs-honours .name").all_text_contents() == winners != []


def test_a_quality_on_two_of_a_players_cards_is_said_on_each_to_count_for_both(party):
    scene = screen_scene("ballot-three-rows")
    match = scene.views.room.state
    (tag, counted), *_ = match.world.counts().items()
    player = match.inside[0]
    cards = match.dossiers[player].cards
    twice = Dossier({trait: structs.replace(card, tags=(tag,)) for trait, card in cards.items()})
    opened = dict.fromkeys(match.opened, ()) | {player: ("profession", "skill")}
    match = structs.replace(
        match, dossiers=match.dossiers | {player: twice}, opened=opened, inside=match.inside[:4]
    )
    views = Views(structs.replace(scene.views.room, state=match))
    projector = Projector(party, TELEVISION, "ru")
    for _ in projector.shots([replace(scene, views=views, before=None)]):
        expect(projector.page.locator(".bs-slip")).to_have_count(2)
        marks = projector.page.locator(".bs-slip .bunker-points")
        worth = f"{counted.worth:+}".replace("-", "−")
        expect(marks).to_have_text([f"{counted.name.ru}{worth} за 2 карты"] * 2)


def test_every_catastrophes_picture_is_dark_wherever_its_story_may_run(party):
    grain, lightest = 8, 135  # a star is smaller than the grain; pale letters keep 3:1 against this grey
    scene, projector = screen_scene("briefing"), Projector(party, TELEVISION, "ru", painted=True)
    match, story = scene.views.room.state, projector.page.locator(".bs-poster h1 + p")
    too_light = {}
    for catastrophe in decks.catastrophes():
        state = structs.replace(match, world=structs.replace(match.world, catastrophe=catastrophe))
        next(projector.shots([replace(scene, views=Views(structs.replace(scene.views.room, state=state)))]))
        story.evaluate("(text) => (text.style.color = 'transparent')")
        x, y, width, height = story.bounding_box().values()
        behind = projector.picture().crop((x, y, x + width, y + height)).convert("L").reduce(grain)
        if (light := behind.getextrema()[1]) > lightest:
            too_light[catastrophe.id] = light
    assert too_light == {}


def test_the_screen_says_in_words_what_the_speaker_is_best_at(party):
    scene = screen_scene("reveal")
    match, speaker = scene.views.room.state, scene.views.game.selection.spotlight
    cards = match.dossiers[speaker.player].cards
    healer = Dossier(
        {trait: structs.replace(card, aptitudes={"medicine": 9}) for trait, card in cards.items()}
    )
    match = structs.replace(match, dossiers=match.dossiers | {speaker.player: healer})
    projector = Projector(party, TELEVISION, "ru")
    views = Views(structs.replace(scene.views.room, state=match, chat={}))
    next(projector.shots([replace(scene, views=views)]))
    expect(projector.page.locator(".bs-spotlight")).to_contain_text("Пока лучше всех: Медицина")


def test_every_open_card_has_its_turn_in_a_ballot_however_long_the_first_one_is(party):
    scene = screen_scene("ballot-three-rows")
    match = scene.views.room.state
    player, traits = match.inside[0], ("profession", "skill", "secret")
    texts = [
        f"{trait}: очень длинная карта, каких в колоде почти не бывает, строки на четыре" for trait in traits
    ]
    dossier = match.dossiers[player]
    for trait, text in zip(traits, texts, strict=True):
        dossier = dossier.with_card(trait, Card(trait, Text.typed(text)))
    match = structs.replace(
        match,
        dossiers=match.dossiers | {player: dossier},
        opened=match.opened | {player: traits},
        inside=match.inside[:7],
    )
    turns = tuple(scene.times[0] + 6 * SECOND * turn for turn in range(len(traits)))
    watched = replace(
        scene, views=Views(structs.replace(scene.views.room, state=match)), before=None, times=turns
    )
    projector = Projector(party, TELEVISION, "ru")
    slips = projector.page.locator(".bs-tile").first.locator(".bs-slip:visible")
    assert {plain(text) for _ in projector.shots([watched]) for text in slips.all_text_contents()} == set(
        texts
    )
