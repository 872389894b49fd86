"""Spy, played on its pages."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.browser.evening import skip_the_show, start_talk
from tests.browser.party import SMALL_PHONE, TELEVISION, Party, plain, unpainted
from tests.browser.scenes.projector import Projector
from tests.browser.scenes.script import scenes
from tests.browser.spy_table import (
    NAMES,
    Player,
    open_card,
    spy_and_civilians,
    wait_to_settle,
)
from tests.serving import wait_until


@pytest.fixture(scope="module", autouse=True)
def timed_out(browser, shared_server):
    """A party and its seats in the shortest round, which runs out while the other tests play."""
    with Party(browser, shared_server) as party:
        seats = party.seats(*NAMES[:3])
        start_talk(seats, rounds=2, round_seconds=5)
        yield party, seats


def reach(host, phase):
    """Wait for the phase, and cut its beats short."""
    wait_until(lambda: (host.view()["game"] or {}).get("phase") == phase)
    skip_the_show(host)


def begin_round(players):
    reach(players[0].seat, "deal")
    spy, civilians = spy_and_civilians(players)
    for player in civilians:
        player.seat.do("ready")
    spy.tap("Всё ясно")
    wait_until(lambda: players[0].seat.view()["game"]["phase"] != "deal")
    return spy, civilians


def whose_turn(players):
    reach(players[0].seat, "final")
    return next(player for player in players if player.is_awaited)


def test_a_screen_and_four_phones_play_a_match_by_tapping(party):
    screen = unpainted(party.screen())
    players = [Player.joining(party, name) for name in NAMES]
    host = players[0]
    # The form offers no round as short as this.
    host.seat.do("pick", game="spy", settings={"rounds": 1, "round_seconds": 5})
    host.page.get_by_role("group", name="Раундов").get_by_role("button", name="Больше").click()
    wait_until(lambda: host.seat.view()["room"]["shelf"][0]["settings"]["rounds"] == 2)
    host.tap("Начать игру")
    scores = dict.fromkeys(NAMES, 0)

    # Time runs out. The first vote of the final search fails, and the second catches the spy.
    spy, civilians = begin_round(players)
    accuser = whose_turn(players)
    innocent, doubter, *_ = (player for player in civilians if player is not accuser)
    accuser.accuse(innocent)
    doubter.tap("Нет")
    wait_until(lambda: host.seat.view()["game"]["search"]["turn"] != accuser.seat.view()["me"]["id"])
    if whose_turn(players) is spy:
        spy.tap("Пас")
        wait_until(lambda: not spy.is_awaited)
    catcher = whose_turn(players)
    catcher.accuse(spy)
    reach(host.seat, "vote")
    expect(screen.locator(".spy-jury li", has=screen.locator(".spy-ballot"))).to_contain_text([catcher.name])
    expect(spy.page.get_by_role("button", name="Назвать локацию")).to_be_disabled()
    for civilian in civilians:
        scores[civilian.name] += 2 if civilian is catcher else 1
        if civilian is not catcher:
            civilian.tap("Да")
    reach(host.seat, "result")
    expect(screen.locator(".spy-finding")).to_contain_text("Победа мирных")
    expect(screen.locator(".spy-outcome .spy-bars")).to_have_count(1)
    expect(screen.locator(".spy-print-spy")).to_contain_text(spy.name)
    expect(screen.locator(".spy-awards")).to_contain_text(f"+1 за верное обвинение: {catcher.name}")
    expect(screen.locator(".spy-print", has_text="+2")).to_contain_text(catcher.card["role"])
    expect(catcher.page.get_by_role("heading", level=1)).to_contain_text("Вам +2")
    host.tap("Следующий раунд")

    # The spy names the location.
    spy, civilians = begin_round(players)
    location = civilians[0].card["location"]["name"]
    spy.name_location(location)
    scores[spy.name] += 4
    reach(host.seat, "result")
    expect(civilians[0].page.locator(".spy-finding")).to_contain_text(location)
    expect(civilians[0].page.locator(".spy-bars")).to_have_count(0)
    expect(screen.locator(".spy-awards")).to_contain_text("+4 шпиону за локацию")
    host.tap("К награждению")

    reach(host.seat, "over")
    for page in (screen, spy.page):
        for name, total in scores.items():
            row = page.locator(".spy-standings li", has_text=name)
            expect(row.locator(".spy-total")).to_have_text(f"Всего: {total}")
            expect(row.get_by_role("img", name="Победа")).to_have_count(int(total == max(scores.values())))
    for player in players:
        prompt = player.page.get_by_role("heading", level=1).filter(has_text="Центр вами гордится")
        expect(prompt).to_have_count(int(scores[player.name] == max(scores.values())))


def press(page, name):
    """Reach the button with Tab alone, and press Enter on it."""
    scope = page.locator("body:not(:has([role=dialog])), .sheet-layer:last-child")
    focus(scope.get_by_role("button", name=name, exact=True))
    page.keyboard.press("Enter")


def focus(control):
    expect(control).to_be_enabled()
    for _ in range(30):
        if control.evaluate("(control) => control === document.activeElement"):
            return
        control.page.keyboard.press("Tab")
    pytest.fail(f"Tab never reaches {control}")


def test_a_round_is_played_by_keyboard_alone(party):
    anna, boris, vera = party.seats(*NAMES[:3])
    anna.do("start", game="spy", settings={"rounds": 1})
    reach(anna, "deal")
    phone = unpainted(party.phone(anna))
    focus(phone.locator(".spy-card"))
    phone.keyboard.down("Space")
    expect(open_card(phone)).to_be_visible()
    phone.keyboard.up("Space")
    expect(open_card(phone)).to_be_hidden()
    press(phone, "Всё ясно")
    boris.do("ready")
    vera.do("ready")

    reach(anna, "talk")
    for label in ("Обвинить", "Боря", "Обвиняю"):
        press(phone, label)
    reach(anna, "vote")
    vera.do("verdict", guilty=False)
    expect(phone.get_by_role("button", name="обвинение потрачено")).to_be_disabled()
    boris.do("accuse", suspect=vera.id)
    press(phone, "Да")
    reach(anna, "result")
    press(phone, "К награждению")
    reach(anna, "over")
    expect(phone.locator(".spy-standings li")).to_have_count(3)


def test_cross_outs_and_notes_survive_a_reload_but_not_a_round_that_the_host_ends(timed_out):
    party, seats = timed_out
    anna = seats[0]
    reach(anna, "final")
    phone = unpainted(party.phone(anna))
    crossed = phone.get_by_role("button", pressed=True)
    marks = {"Локации": anna.view()["game"]["locations"][0]["name"], "Игроки": "Боря"}
    for tab, name in marks.items():
        phone.get_by_role("tab", name=tab).click()
        wait_to_settle(phone)
        phone.get_by_role("tabpanel").get_by_text(name, exact=True).click()
    phone.get_by_role("tab", name="Блокнот").click()
    phone.get_by_role("textbox").fill("Вера юлит")

    phone.reload()
    unpainted(phone)
    for tab, name in marks.items():
        phone.get_by_role("tab", name=tab).click()
        expect(crossed).to_contain_text(name)
    phone.get_by_role("tab", name="Блокнот").click()
    expect(phone.get_by_role("textbox")).to_have_value("Вера юлит")

    expect(phone.get_by_role("button", name="Назвать локацию")).to_be_enabled()
    for _ in seats:
        next(seat for seat in seats if seat.offers("pass")).do("pass")
    expect(party.screen().locator(".spy-line")).to_contain_text("ведущий закончит поиски")
    if anna.offers("pass"):
        anna.do("pass")
    expect(phone.locator(".prompt")).to_contain_text("поиски можно закончить")
    Player("Аня", phone, anna).tap("Закончить поиски", "Закончить")
    reach(anna, "result")
    expect(phone.locator(".spy-awards")).to_contain_text("+2 шпиону за выдержку")
    anna.do("next")
    reach(anna, "deal")
    expect(phone.get_by_role("button", name="Всё ясно")).to_be_visible()
    phone.get_by_role("tab", name="Игроки").click()
    expect(phone.get_by_role("tabpanel").get_by_role("button", pressed=False)).to_have_count(3)


@pytest.mark.parametrize("size", [TELEVISION, SMALL_PHONE])
def test_no_device_tells_the_ending_before_the_beat_does(party, size):
    projector = Projector(party, size, "ru")
    told = [scene for scene in scenes("spy", "small", "ru") if scene.name == "beat-unmasked-framed"]
    frames = next(scene.times for scene in told if scene.viewer is None)
    texts = [
        plain(projector.page.locator("main").inner_text()).casefold()
        for _ in projector.shots(replace(scene, times=frames) for scene in told)
    ]
    game = told[0].views.game
    spy = next(
        player.name for player in told[0].views.of(None).room.players if player.id in game.result.spies
    )
    location = next(place.name.ru for place in game.locations if place.id == game.result.location)
    first_seen = [
        next(frame for frame, text in enumerate(texts) if secret.casefold() in text)
        for secret in (spy, location, "Взяли не того")
    ]
    assert 0 < first_seen[0] < first_seen[1] <= first_seen[2]
    framed = told[0].views.room.seat(game.result.suspect).name.casefold()
    assert f"под арестом\n{framed}" in texts[0]
    assert f"мирный житель\n{framed}" in texts[-1]


def test_the_ticker_names_who_is_awaited_offline_and_covers_neither_the_stage_nor_the_margin(party):
    projector = Projector(party, TELEVISION, "ru")
    next(projector.shots(scene for scene in scenes("spy", "small", "ru") if scene.name == "deal-offline"))
    screen = projector.page
    expect(screen.locator(".ticker p")).to_contain_text(["Константин не в сети", "Ау!"])
    line = screen.locator(".ticker").bounding_box()
    stage = screen.locator(".stage-safe").bounding_box()
    assert stage["y"] + stage["height"] <= line["y"] < line["y"] + line["height"] <= TELEVISION[1] * 0.951
