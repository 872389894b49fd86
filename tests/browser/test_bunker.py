"""Bunker, played on real pages."""

import re
import sys
from dataclasses import replace

import pytest
from msgspec import structs
from playwright.sync_api import expect

from igroteka.engine import Text
from igroteka.games.bunker import decks
from igroteka.games.bunker.cards import Card
from igroteka.games.bunker.events import Revealed, Tallied
from igroteka.games.bunker.terms import GAUGES
from igroteka.rooms.view import Views
from tests.browser.bunker_table import BunkerTable
from tests.browser.party import SMALL_PHONE, Party, tap, unpainted
from tests.browser.scenes.projector import Projector
from tests.browser.scenes.script import scenes
from tests.serving import Server, wait_until

NAMES = ("Аня", "Борис", "Вера", "Глеб", "Даша", "Егор")
MARKUP = "<b>x</b>"
OPTIONS = {
    "reveal": "card",
    "vote": "should go",
    "line": "line",
    "job": "job",
    "plan": "plan",
    "act": "move",
    "answer": "answer",
}


@pytest.fixture
def loaded_party(browser, tmp_path):
    program = (sys.executable, "-m", "tests.browser.loaded_dice")
    with Server(tmp_path, "--no-rate-limits", program=program) as server, Party(browser, server) as party:
        yield party


def prompt(phone):
    return phone.get_by_role("heading", level=1)


def page_of(phone):
    return phone.get_by_role("tabpanel")


def choose(phone, option=""):
    """Tap the first option with these words. That makes a move that can still be changed."""
    page_of(phone).get_by_role("group").get_by_role("button").filter(has_text=option).first.click()


def decide(phone, option=""):
    """A final move also takes the button under the thumb."""
    choose(phone, option)
    phone.locator(".dock").get_by_role("button").last.click()


def decided(seat, move):
    wait_until(lambda: not any(offer["due"] for offer in seat.offers(move)))


def agree_on_one_more_circle(table, proposer, phone):
    """The phone is the last to consent, and everyone else does it over HTTP."""
    (ballot, *_) = table.game["selection"]["ballots"]
    page_of(proposer).get_by_role("button", name="Предложить ещё круг").click()
    expect(phone.locator(".dock")).to_contain_text("Аня: ещё один круг?")
    for player in table.game["selection"]["proposal"]["unanswered"][:-1]:
        table.seats[player].do("consent", agree=True)
    expect(proposer.locator(".dock")).to_contain_text("Ждём: Егор")
    tap(phone, "Да")
    wait_until(lambda: table.game["selection"]["ballots"][0] == ballot + 1)


def question_and_then_peek_at_boris(table, phone):
    """The scarlet card asks whom and what. The one power left then opens at once."""
    tap(phone, "Особые силы: 2")
    sheet = phone.get_by_role("dialog")
    sheet.get_by_role("button", name="Лампа в лицо").click()
    expect(sheet).to_contain_text("Она откроется для всех")
    for name in ("Борис", "Секрет", "Применить"):
        tap(phone, name)
    expect(page_of(phone)).to_contain_text("Алая карта")
    assert "secret" in table.game["dossiers"][table.game["inside"][1]]
    table.skip_beats()
    for name in ("Особые силы: 1", "Борис", "Применить"):
        tap(phone, name)
    expect(sheet).to_contain_text("Подсмотрено")


def note_survives_a_reload(phone):
    phone.get_by_role("textbox").fill("темнит про багаж")
    tap(phone, "Гнать")
    phone.reload()
    unpainted(phone)
    expect(page_of(phone).get_by_role("button", name="Борис").first).to_contain_text("Гнатьтемнит про багаж")


def test_an_insider_and_an_exile_tap_their_way_to_dawn(loaded_party):
    anna, *_, egor = seats = loaded_party.seats(*NAMES)
    table = BunkerTable(seats, by_hand=[anna, egor])
    inside, outside = unpainted(loaded_party.phone(anna)), unpainted(loaded_party.phone(egor))
    table.start()
    expect(page_of(inside)).to_contain_text(table.game["catastrophe"]["story"])
    table.skip_beats()
    expect(prompt(inside)).to_contain_text("Это ваше дело")
    tap(inside, "Всё ясно, начинаем")
    decided(anna, "ready")

    table.play_up_to(anna, "reveal")
    decide(inside, "Профессия")
    expect(page_of(outside)).to_contain_text(anna.view()["me"]["dossier"]["profession"]["text"])
    agree_on_one_more_circle(table, inside, outside)

    table.play_up_to(anna, "vote")
    question_and_then_peek_at_boris(table, inside)
    note_survives_a_reload(inside)
    choose(inside, "Вера")
    expect(page_of(inside)).to_contain_text("По-вашему, за дверь уходит Вера")
    choose(inside, "Егор")
    expect(page_of(inside)).to_contain_text("По-вашему, за дверь уходит Егор")

    table.play_up_to(egor, "voice")
    expect(outside.get_by_role("button", name="В разведку")).to_be_visible()
    choose(outside, "Борис")
    expect(page_of(outside)).to_contain_text("По-вашему, за дверь уходит Борис")
    table.play()
    expect(prompt(inside)).to_contain_text("ваш голос закроет голосование")
    choose(inside, "Борис")
    assert table.game["awaited"] == [anna.id]
    tap(inside, "Решено, против: Борис")
    expect(page_of(inside)).to_contain_text("Голос снаружи")

    duties = table.play_up_to(anna, "ready")["duties"]
    duty = next(duty for duty, room in duties.items() if anna.id not in room["holders"])
    page_of(inside).get_by_role("button", name="Взяться").first.click()
    expect(page_of(outside)).to_contain_text("Аня меняет расклад")
    assert anna.id in table.game["duties"][duty]["holders"]
    tap(inside, "Меня всё устраивает")
    decided(anna, "ready")

    table.play_up_to(egor, "line")
    decide(outside, "Помогать")
    expect(prompt(outside)).to_have_text("Чем займётесь этой ночью?")
    choose(outside, "Принести еды")
    expect(prompt(outside)).to_contain_text("план на эту ночь")
    choose(outside, "Заняться убежищем")
    decided(egor, "plan")
    expect(
        page_of(outside).get_by_text(re.compile("помогать", re.IGNORECASE)).filter(visible=True)
    ).to_have_count(0)
    table.play_up_to(anna, "act")
    expect(prompt(inside)).to_contain_text("что делаете этой ночью")
    tap(inside, "Стол", "tab")
    tap(inside, "Выбрать ход")
    inside.get_by_role("dialog").get_by_role("button", name="Отпор").click()
    tap(inside, "Мой ход: Отпор")
    decided(anna, "act")

    assert len(table.play_up_to(anna, "pay")["dead"]) == 1
    page_of(inside).get_by_text("Как прошла ночь").click()
    expect(page_of(inside).get_by_text("Гибель", exact=True)).to_be_visible()
    expect(prompt(outside)).to_contain_text("чем вам отплатить")
    expect(page_of(outside).get_by_role("button", name="Впустить")).to_have_count(0)
    page_of(outside).get_by_role("button", name="как прошла ваша ночь").click()
    expect(outside.get_by_role("dialog")).to_contain_text("Принести еды: успех")
    tap(outside, "Закрыть")
    tap(outside, "Чат", "tab")
    outside.get_by_placeholder("Сообщение изгнанникам").fill("я их обману")
    assert table.game["awaited"] == [anna.id]
    expect(prompt(inside)).to_have_text("Совет: чем отплатим за помощь?")
    decide(inside, "Впустить: Егор")
    decided(anna, "pay")
    assert table.play_up_to(egor, "answer")["admitted"] == egor.id
    expect(outside.get_by_placeholder("Сообщение всем")).to_have_value("")
    tap(outside, "Сейчас", "tab")
    choose(outside)
    decided(egor, "answer")

    table.by_hand.clear()
    fate = table.play()["ending"]["fates"][egor.id]
    table.skip_beats()
    expect(page_of(outside)).to_contain_text(fate["text"])


def test_an_exile_who_reads_the_lines_gets_them_back_after_a_finding(loaded_party):
    *_, egor = seats = loaded_party.seats(*NAMES)
    table, phone = BunkerTable(seats), unpainted(loaded_party.phone(egor))
    table.start()
    found = len(table.play(until=lambda game: game["outside"])["findings"])
    table.skip_beats()
    tap(phone, "Выбрать линию поведения")
    sheet = phone.get_by_role("dialog")
    expect(sheet).to_contain_text("Помогать")
    table.play(until=lambda game: len(game["findings"]) > found)
    expect(sheet).to_have_count(0)
    table.skip_beats()
    expect(sheet).to_contain_text("Помогать")


def test_a_swap_a_shield_and_a_cancel_are_tapped_and_each_shows_what_it_did(loaded_party):
    anna, boris, vera, _ = seats = loaded_party.seats(*NAMES[:4])
    table = BunkerTable(seats)
    first, second = unpainted(loaded_party.phone(boris)), unpainted(loaded_party.phone(vera))
    sheet = first.get_by_role("dialog")
    table.start()
    table.play_up_to(boris, "reveal")

    tap(first, "Силы")
    expect(sheet).to_contain_text("Только во время голосования")
    old = boris.view()["me"]["dossier"]["secret"]["text"]
    for name in ("Замена", old, "Применить"):
        sheet.get_by_role("button", name=name).click()
    news = first.get_by_role("dialog", name="У вас новая карта")
    expect(news).to_contain_text(old)
    expect(news).to_contain_text(boris.view()["me"]["dossier"]["secret"]["text"])
    tap(first, "Живём дальше")

    table.play_up_to(anna, "vote")
    for name in ("Особые силы: 1", "Применить"):
        tap(first, name)
    expect(page_of(first)).to_contain_text("Щит поднят")
    tap(second, "Особые силы: 2")
    for name in ("Отмена голоса", "Глеб", "Применить"):
        second.get_by_role("dialog").get_by_role("button", name=name).click()
    expect(page_of(second)).to_contain_text("Вы отменяете голос: Глеб")

    for voter, target in zip(seats, (boris, anna, anna, vera), strict=True):
        voter.do("vote", target=target.id)
    table.skip_beats()
    assert table.game["outside"] == [anna.id]
    page_of(first).get_by_text("Прошлый подсчёт").click()
    for slip in ("Аня · голос сгорел", "Борис · голос сгорел", "Глеб · голос отменён"):
        expect(page_of(first).get_by_text(slip)).to_be_visible()


def staged(name, kind):
    scene = next(scene for scene in scenes("bunker", "small", "en") if scene.name == name and scene.viewer)
    return scene, [beat for beat in scene.views.game.beats if isinstance(beat.event, kind)][-1]


@pytest.mark.parametrize(
    ("effect", "points"),
    [
        ({"aptitudes": {"defence": -2}}, "−2"),
        ({"aptitudes": {"defence": -2, "repair": 1}}, "−2"),
        ({"tags": ("loud",)}, "−2"),
        ({"aptitudes": {"repair": 6, "gather": 5, "fix": 4}}, r"\+6.*\+5.*\+4"),
        ({"aptitudes": {"gather": 3, "repair": 1}}, r"\+3.*\+1"),
        (
            {"aptitudes": {"repair": 6, "future": 5, "medicine": 4}},
            r"Repair\s*\+6.*Future\s*\+5.*Medicine\s*\+4",
        ),
    ],
)
def test_a_ballot_shows_a_players_weakness_or_knack_and_the_card_behind_it(party, effect, points):
    scene = next(scene for scene in scenes("bunker", "small", "en") if scene.name == "ballot-inside-vote")
    match = scene.views.room.state
    rival = next(player for player in match.inside if player != scene.viewer)
    bland, telling = Card("a", Text.typed("Bland")), Card("b", Text.typed("Telling"), **effect)
    dossier = match.dossiers[rival].with_card("profession", bland).with_card("secret", telling)
    match = structs.replace(
        match,
        world=match.world.overturn({"loud": -2}, Text.typed("Silence")),
        dossiers=match.dossiers | {rival: dossier},
        opened=match.opened | {rival: ("profession", "secret")},
        peeks={},
    )
    projector = Projector(party, SMALL_PHONE, "en")
    next(projector.shots([replace(scene, views=Views(structs.replace(scene.views.room, state=match)))]))
    pass_to_shelter = projector.page.locator(".bp-candidate", has_text=match.names[rival])
    expect(pass_to_shelter).to_contain_text(re.compile(f"Telling.*{points}"))


@pytest.mark.parametrize(("name", "is_counted"), [("night-inside-act", True), ("night-outside", False)])
def test_an_insiders_card_shows_the_quality_that_tonights_event_counts(party, name, is_counted):
    scene = next(scene for scene in scenes("bunker", "usual", "en") if scene.name == name)
    match = scene.views.room.state
    dossier = match.dossiers[scene.viewer].with_card(
        "secret", Card("a", Text.typed("Snores"), tags=("loud",))
    )
    match = structs.replace(
        match,
        dossiers=match.dossiers | {scene.viewer: dossier},
        incidents=(*match.incidents[:-1], structs.replace(match.incident, tags={"loud": -2})),
    )
    projector = Projector(party, SMALL_PHONE, "en")
    next(projector.shots([replace(scene, views=Views(structs.replace(scene.views.room, state=match)))]))
    projector.page.evaluate("openTab", 1)
    card = projector.page.locator(".bp-held", has_text="Snores").text_content()
    assert bool(re.search("And tonight:.*−2", card)) == is_counted


def test_an_answer_that_takes_what_it_gives_says_so(party):
    scene = next(scene for scene in scenes("bunker", "usual", "en") if scene.name == "council-inside-answer")
    answer = next(option for option in scene.views.game.council.options if option.gain in GAUGES)
    match = structs.replace(scene.views.room.state, gauges=dict.fromkeys(GAUGES, 0) | {answer.gain: 2})
    projector = Projector(party, SMALL_PHONE, "en")
    next(projector.shots([replace(scene, views=Views(structs.replace(scene.views.room, state=match)))]))
    slip = projector.page.locator(".bp-slip", has_text="nothing changes")
    expect(slip).to_contain_text(answer.text.en)
    expect(slip).not_to_contain_text("→")


@pytest.mark.parametrize(
    ("gone", "words"), [(0, "2 must go"), (1, "1 more must go"), (2, "enough are going")]
)
def test_the_common_task_asks_for_more_only_once_someone_has_gone(party, gone, words):
    scene = next(scene for scene in scenes("bunker", "usual", "en") if scene.name == "night-inside-act")
    match = scene.views.room.state
    choices = dict.fromkeys(match.phase.order[:gone], match.incident.task.choice)
    match = structs.replace(match, phase=structs.replace(match.phase, volunteers_needed=2, choices=choices))
    projector = Projector(party, SMALL_PHONE, "en")
    next(projector.shots([replace(scene, views=Views(structs.replace(scene.views.room, state=match)))]))
    expect(projector.page.locator(".bp-for-task .bp-choice-use")).to_have_text(f"Common task {words}")


@pytest.mark.parametrize("lang", ["ru", "en"])
def test_no_quality_is_broken_mid_word_on_the_smallest_phone(party, lang):
    scene = next(scene for scene in scenes("bunker", "small", lang) if scene.name == "ballot-inside-vote")
    match, tags = scene.views.room.state, decks.tags()
    dossiers = {
        player: dossier.with_card("profession", Card("all", Text.typed("All"), tags=tuple(tags)))
        for player, dossier in match.dossiers.items()
    }
    world = match.world.overturn(dict.fromkeys(tags, -2), Text.typed("Everything"))
    opened = dict.fromkeys(match.opened, ("profession",))
    match = structs.replace(match, world=world, dossiers=dossiers, opened=opened)
    projector = Projector(party, SMALL_PHONE, lang, sheets=True)
    shots = projector.shots([replace(scene, views=Views(structs.replace(scene.views.room, state=match)))])
    assert {fault for shot in shots for fault in projector.layout_faults(shot) if "split" in fault} == set()


def test_a_phone_says_that_only_a_players_own_shield_costs_their_vote(party):
    scene, beat = staged("beat-tally", Tallied)
    own, covered = (vote.voter for vote in beat.event.votes[:2])
    votes = (structs.replace(beat.event.votes[0], void="own_shield"), *beat.event.votes[1:])
    told = structs.replace(beat, event=structs.replace(beat.event, votes=votes, shields=(own, covered)))
    room, game = scene.views.room, scene.views.game
    show = structs.replace(room.show, beats=tuple(told if each == beat else each for each in room.show.beats))
    projector = Projector(party, SMALL_PHONE, "en")
    next(projector.shots([replace(scene, views=Views(structs.replace(room, show=show)))]))
    expect(page_of(projector.page)).to_contain_text(f"{game.names[own]} is shielded")
    expect(page_of(projector.page)).to_contain_text(f"{game.names[covered]} is protected")


def test_a_phone_keeps_a_tally_and_a_card_secret_until_the_screen_has_told_them(party):
    tally, beat = staged("beat-tally", Tallied)
    counting = replace(tally, viewer=beat.event.exiled, times=((beat.starts_at + beat.ends_at) // 2,))
    projector = Projector(party, SMALL_PHONE, "en")
    phone, exiles_chat = projector.page, projector.page.get_by_role("button", name="Exiles")

    next(projector.shots([counting]))
    expect(page_of(phone)).to_have_text("The box is open…")
    tap(phone, "Table", "tab")
    expect(page_of(phone)).to_contain_text("Inside: 3")
    tap(phone, "Chat", "tab")
    expect(phone.get_by_role("textbox")).to_be_visible()
    expect(exiles_chat).to_have_count(0)

    opened_midway = replace(counting, before=None)
    next(projector.shots([opened_midway]))
    expect(phone.get_by_role("tab")).to_have_text(["Now", re.compile("Chat")])
    tap(phone, "Chat", "tab")
    expect(phone.get_by_placeholder("Message everyone")).to_be_visible()
    expect(exiles_chat).to_have_count(0)

    next(projector.shots([tally]))
    expect(page_of(phone)).to_contain_text("Is shown the door")

    next(projector.shots([replace(counting, times=(tally.views.room.show.quiet_at,))]))
    tap(phone, "Chat", "tab")
    expect(exiles_chat).to_be_visible()

    reveal, beat = staged("beat-revealed", Revealed)
    next(projector.shots([replace(reveal, viewer=beat.event.player, times=(beat.starts_at + 1,))]))
    tap(phone, "Table", "tab")
    expect(page_of(phone)).not_to_contain_text(beat.event.card.text.en)
    next(projector.shots([reveal]))
    expect(page_of(phone)).to_contain_text(beat.event.card.text.en)


@pytest.mark.parametrize("size", [8, 16])
def test_a_table_reaches_dawn_on_a_phone_and_a_screen(party, size):
    seats = party.seats(*(f"Гость {number}" for number in range(size)))
    table = BunkerTable(seats)
    screen, phone = unpainted(party.screen()), unpainted(party.phone(seats[0]))
    table.start()
    for move, words in [
        ("reveal", "откройте"),
        ("vote", "Обсудите"),
        ("ready", "отвечает"),
        ("act", "ночью"),
    ]:
        table.play_up_to(seats[0], move)
        expect(prompt(phone)).to_contain_text(words)
    ending = table.play()["ending"]
    table.skip_beats()
    expect(page_of(phone)).to_contain_text(ending["fates"][seats[0].id]["text"])
    winners = sum(fate["won"] for fate in ending["fates"].values())
    expect(page_of(phone).locator(".bp-person")).to_have_count(winners)
    expect(screen.locator(".stage")).to_contain_text(ending["text"])


def press(page, control):
    """Reach the control with Tab alone, and press Enter on it."""
    expect(control).to_be_enabled()
    for _ in range(60):
        if control.evaluate("(control) => control === document.activeElement"):
            return page.keyboard.press("Enter")
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {control}")


def test_a_whole_game_of_three_is_played_by_keyboard(loaded_party):
    """Vera is exiled, helps, and is let back in, so she makes the moves of both sides."""
    *_, me = seats = loaded_party.seats("Anna", "Boris", "Vera")
    table = BunkerTable(seats, by_hand=[me])
    screen, page = unpainted(loaded_party.screen()), unpainted(loaded_party.phone(me, lang="en"))
    table.start(pace="short")
    made = set()
    while not table.play()["ending"]:
        table.skip_beats()
        view = me.view()
        due = next(offer for offer in view["offers"] if offer["due"])
        move = due["command"]["type"]
        if move == "vote":
            expect(prompt(page)).to_contain_text("closes the ballot")
        if move == "answer":
            expect(prompt(page)).to_contain_text("The council waits for you alone")
        if move != "ready":
            press(page, page.get_by_role("group", name=OPTIONS[move]).get_by_role("button").first)
        if move not in ("job", "plan"):
            press(page, page.locator(".dock .button-primary"))
        wait_until(lambda due=due: due not in me.offers())
        made.add(move)
    assert made == {"ready", *OPTIONS}
    table.skip_beats()
    expect(screen.locator(".stage")).to_contain_text(me.view()["game"]["ending"]["text"])


def test_the_chronicle_is_saved_as_one_page_where_names_and_own_cards_stay_text(party, tmp_path):
    host, guest, _ = seats = party.seats("Аня", MARKUP, "Вера")
    cards = [{"deck": "profession", "text": f"<i>{number}</i>", "notes": []} for number in range(3)]
    pack = host.request("packs", {"game": "bunker", "name": "Свои", "cards": cards}).json["id"]
    table = BunkerTable(seats)
    table.start(packs=[pack])
    game = table.play()
    table.skip_beats()
    page = unpainted(party.phone(guest))
    tap(page, "Хроника", "tab")
    expect(page_of(page)).to_contain_text("Втайне Вера решает помогать")
    with page.expect_download() as download:
        tap(page, "Сохранить хронику")
    saved = tmp_path / download.value.suggested_filename
    download.value.save_as(saved)

    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto(saved.as_uri())
    for entry in (entry for chapter in game["chronicle"] for entry in chapter["entries"]):
        expect(page.locator("main")).to_contain_text(entry["text"])
    expect(page.get_by_role("heading", name=MARKUP)).to_be_visible()
    expect(page.get_by_role("definition").filter(has_text="<i>")).to_have_count(3)
    assert [url for url in fetched if not url.startswith("data:")] == [saved.as_uri()]


def test_each_chronicle_can_still_be_read_in_the_lobby_and_after_a_reload(party):
    host, guest, _ = seats = party.seats("Аня", "Борис", "Вера")
    games, table, page = [], BunkerTable(seats), unpainted(party.phone(guest))
    for _ in range(2):
        table.start()
        games.append(table.play())
        table.skip_beats()
        expect(page.get_by_role("tab", name="Хроника", include_hidden=True)).to_be_attached()
        host.do("to_lobby")
    expect(page.get_by_role("tab", name="Вечер")).to_be_visible()
    page.reload()
    tap(page, "Вечер", "tab")
    for game in games:
        tap(page, f"Хроника: {game['catastrophe']['name']}")
        expect(page.get_by_role("dialog")).to_contain_text(game["ending"]["text"])
        page.keyboard.press("Escape")


def test_one_tap_says_thanks_for_a_whole_council_with_nothing_else_to_give(loaded_party):
    def has_one_answer(game):
        return game["council"] and len(game["council"]["options"]) == 1

    table = BunkerTable(loaded_party.seats("Аня", "Борис", "Вера", "Глеб"))
    table.start()
    game = table.play(until=has_one_answer)
    table.skip_beats()
    first, second = (unpainted(loaded_party.phone(table.seats[player])) for player in game["inside"])
    thanks = "Сказать спасибо за всех"
    expect(second.get_by_role("button", name=thanks)).to_be_visible()
    assert table.game["awaited"] == game["inside"]
    tap(first, thanks)
    wait_until(lambda: not has_one_answer(table.game))
