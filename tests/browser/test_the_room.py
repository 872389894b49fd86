from playwright.sync_api import expect

from tests.browser.evening import let_the_spy_win, skip_the_show, start_talk
from tests.browser.party import tap

COUNT_NOTES = """
window.notes = 0;
window.AudioContext = class extends AudioContext { constructor() { super(); window.speaker = this; } };
const start = AudioScheduledSourceNode.prototype.start;
AudioScheduledSourceNode.prototype.start = function (...args) { window.notes++; start.apply(this, args); };
"""
NOTE_THE_VOLUME = """() => {
  const connect = GainNode.prototype.connect;
  GainNode.prototype.connect = function (to) {
    if (to === this.context.destination) window.volume = this.gain;
    return connect.call(this, to);
  };
}"""
LINES_OF_EACH_NAME = """(list) => [...list.textContent.matchAll(/Ия.+?Ли/g)].map((name) => {
  list.style.maxWidth = "8.5em";
  const range = new Range();
  range.setStart(list.firstChild, name.index);
  range.setEnd(list.firstChild, name.index + name[0].length);
  return new Set([...range.getClientRects()].map(({ top }) => top)).size;
})"""


def switch(page, name):
    page.get_by_role("switch", name=name).click()


def test_the_host_picks_a_game_learns_why_it_cannot_start_and_fills_the_table_with_bots(party):
    host, screen = party.phone("Аня"), party.screen()
    tap(host, "Шпион")
    obstacle = party.watcher.view()["room"]["shelf"][0]["obstacle"]
    expect(host.locator(".prompt")).to_have_text(obstacle)
    expect(screen.locator(".lobby-status")).to_have_text(obstacle)
    expect(host.get_by_role("button", name="Начать игру")).to_be_disabled()
    for seated in (2, 3):
        tap(host, "Позвать бота")
        expect(screen.locator(".company li")).to_have_count(seated)
    switch(host, "Будни")
    expect(host.get_by_role("switch", name="Будни")).not_to_be_checked()
    tap(host, "Начать игру")
    expect(screen.locator("html")).to_have_attribute("data-world", "spy")
    assert "hospital" not in [place["id"] for place in party.watcher.view()["game"]["locations"]]


def test_the_host_shuts_the_door_turns_the_screen_down_removes_one_guest_and_hands_over_to_another(party):
    anna, boris, _ = party.seats("Аня", "Боря", "Вера")
    host, screen = party.phone(anna), party.screen()
    tap(host, "Меню")
    tap(host, "Настройки")
    switch(host, "Спрятать код")
    expect(screen.locator(".invite")).to_contain_text("Код спрятан")
    expect(screen.locator("body")).not_to_contain_text(f"{party.code[:3]} {party.code[3:]}")
    switch(host, "Запереть комнату")
    expect(screen.locator(".invite")).to_contain_text("Комната заперта")

    screen.evaluate(NOTE_THE_VOLUME)
    tap(screen, "Включить звук")
    tap(host, "Меньше")
    screen.wait_for_function("() => volume.value.toFixed(2) === '0.49'")  # 70%, squared
    switch(host, "Звук")
    screen.wait_for_function("() => volume.value === 0")
    switch(host, "Голос рассказчика")
    host.keyboard.press("Escape")

    host.get_by_role("tab", name="Гости").click()
    for name in ("Действия: Вера", "Убрать из комнаты", "Убрать"):
        tap(host, name)
    expect(screen.locator(".company .name")).to_have_text(["Аня", "Боря"])
    for name in ("Действия: Боря", "Сделать ведущим", "Передать"):
        tap(host, name)
    expect(host.locator(".prompt")).to_have_text("Боря выбирает игру")
    assert boris.view()["room"]["sound"] == {"volume": 70, "muted": True, "narration": True}


def test_a_newcomer_is_taught_once_and_as_the_host_moves_on_past_a_slow_guest(party):
    anna, _, vera = party.seats("Аня", "Боря", "Вера")
    anna.do("start", game="spy")
    anna.do("ready")
    vera.do("ready")
    host = party.phone(anna, newcomer=True)
    for name in ("Дальше", "Дальше", "Понятно"):
        tap(host, name)
    host.reload()
    tap(host, "Меню")
    tap(host, "Правила целиком")
    expect(host.get_by_role("article")).to_contain_text("шпион")
    host.keyboard.press("Escape")

    tap(host, "Меню")
    tap(host, "Не ждать")
    expect(host.get_by_role("dialog").last).to_contain_text("Боря")
    tap(host, "Дальше")
    expect(host.get_by_role("dialog")).to_have_count(0)
    assert anna.view()["game"]["phase"] == "talk"


def test_removing_even_a_bot_in_mid_round_is_asked_about_with_what_it_costs(party):
    anna, *_ = seats = party.seats("Аня", "Боря", "Вера")
    anna.do("add_bot")
    start_talk(seats)
    bot = anna.view()["room"]["players"][-1]["name"]
    host = party.phone(anna)
    for name in ("Меню", "Гости"):
        host.get_by_role("button", name=name).click()
    host.get_by_role("button", name=bot).last.click()
    tap(host, "Убрать из комнаты")
    expect(host.get_by_role("dialog").last).to_contain_text("раунд пересдают")
    assert len(anna.view()["room"]["players"]) == 4


def test_a_player_who_comes_back_on_another_phone_is_not_taught_the_game_again(party):
    anna, *_ = seats = party.seats("Аня", "Боря", "Вера")
    start_talk(seats)
    phone = party.device(newcomer=True)
    phone.goto(f"/{party.code}")
    phone.get_by_label("Ваше имя").fill("Боря")
    for name in ("Войти", "Это я, верните место"):
        tap(phone, name)
    tap(party.phone(anna), "Впустить")
    tap(phone, "Игроки", "tab")
    expect(phone.get_by_role("dialog")).to_have_count(0)


def test_a_tap_made_offline_is_refused_in_the_next_ballot(party):
    anna, boris, vera, gleb = seats = party.seats("Аня", "Боря", "Вера", "Глеб")
    start_talk(seats)
    anna.do("accuse", suspect=gleb.id)
    skip_the_show(anna)
    phone = party.phone(boris)
    phone.route_web_socket("**/socket", lambda socket: socket.close())
    phone.reload()
    held = []
    phone.route("**/commands", lambda route: held.extend([route]))
    with phone.expect_request("**/commands"):
        tap(phone, "Да")
    vera.do("verdict", guilty=False)
    vera.do("accuse", suspect=gleb.id)
    expect(phone.get_by_role("alert")).to_be_empty()
    held[0].continue_()
    expect(phone.get_by_role("alert")).not_to_be_empty()
    assert boris.id in anna.view()["game"]["awaited"]


def test_a_move_that_becomes_due_buzzes_and_ignores_the_finger_that_was_already_falling(party):
    anna, boris, _, gleb = seats = party.seats("Аня", "Боря", "Вера", "Глеб")
    start_talk(seats)
    phone = party.phone(boris)
    phone.get_by_role("tab", name="Чат").click()
    phone.evaluate("() => { navigator.vibrate = () => { window.buzzed = true; }; }")
    phone.evaluate("""() => new MutationObserver(() => {
      const button = [...document.querySelectorAll(".dock button")].find((each) => each.textContent === "Да");
      if (button) window.firstSight ??= getComputedStyle(button).pointerEvents;
    }).observe(document.body, { childList: true, subtree: true })""")
    anna.do("accuse", suspect=gleb.id)
    skip_the_show(anna)
    phone.wait_for_function("() => window.buzzed")
    tap(phone, "Да")
    assert phone.evaluate("firstSight") == "none"


def test_a_screen_that_comes_back_replays_no_sound_and_plays_the_next(party):
    seats = party.seats("Аня", "Боря", "Вера", "Глеб")
    screen = party.screen()
    screen.add_init_script(COUNT_NOTES)
    screen.goto("/")
    start_talk(seats)
    held = []
    screen.route("**/view", lambda route: held.extend([route]), times=1)
    screen.get_by_role("button", name="Вернуться").click()
    screen.wait_for_function("() => window.speaker?.state === 'running'")
    beat = seats[0].do("accuse", suspect=seats[3].id)["game"]["beats"][-1]
    screen.wait_for_function("(at) => Date.now() > at", arg=beat["starts_at"] + 700)
    held[0].continue_()  # the first view arrives just after the accusation has sounded
    expect(screen.locator(".stage")).to_contain_text("Глеб")
    screen.wait_for_function(
        "() => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 150, true)))"
    )
    assert screen.evaluate("notes") == 0
    skip_the_show(seats[0])
    seats[1].do("verdict", guilty=False)
    screen.wait_for_function("() => notes > 0")
    skip_the_show(seats[0])
    expect(screen.locator(".spy-line")).to_contain_text("Спрашивайте по кругу")


def test_the_host_pauses_a_match_and_after_it_the_board_shows_the_winner(party):
    seats = party.seats("Аня", "Боря", "Вера", "Глеб")
    start_talk(seats)
    host, guest, screen = party.phone(seats[0]), party.phone(seats[1]), party.screen()
    expect(screen.locator(".spy-line")).to_contain_text("Первый вопрос")
    tap(host, "Меню")
    tap(host, "Пауза")
    expect(screen.locator(".pause")).to_contain_text(f"{party.code[:3]} {party.code[3:]}")
    expect(host.locator(".prompt")).to_contain_text("Пауза")
    seats[0].do("hide_code", hidden=True)
    expect(screen.locator("body")).not_to_contain_text(f"{party.code[:3]} {party.code[3:]}")
    tap(host, "Продолжить")
    expect(screen.locator(".pause")).to_be_hidden()

    spy = let_the_spy_win(seats)
    skip_the_show(seats[0])
    expect(guest.locator(".dock")).to_contain_text("решает Аня")
    tap(host, "К играм")
    winner = next(player["name"] for player in spy.view()["room"]["players"] if player["id"] == spy.id)
    expect(screen.locator(".leaders li").first).to_have_text(f"{winner} 1")
    tap(host, "Бункер")
    tap(host, "Начать игру")
    expect(screen.locator("html")).to_have_attribute("data-world", "bunker")
    party.seats("Даша")
    expect(screen.locator(".ticker")).to_contain_text("Даша теперь с нами")


def test_the_evening_poster_keeps_every_winner_of_a_tie_and_each_name_on_one_line(party):
    seats = party.seats("Ия-Анна Ли", "Ия-Вера Ли", "Ия-Даша Ли", "Ия-Нина Ли", "Ия-Рита Ли")
    screen = party.screen()
    start_talk(seats)
    cards = [(seat, seat.view()["me"]["card"]) for seat in seats]
    spy = next(seat for seat, card in cards if card["spy"])
    here = next(card["location"]["id"] for _, card in cards if card["location"])
    candidates = (location["id"] for location in spy.view()["game"]["locations"])
    spy.do("guess", location=next(location for location in candidates if location != here))
    seats[0].do("next")
    skip_the_show(seats[0])
    tap(party.phone(seats[0]), "К играм")
    expect(screen.locator(".leaders li")).to_have_count(1)
    expect(screen.locator(".leaders .token")).to_have_count(4)
    assert screen.locator(".leaders p").evaluate(LINES_OF_EACH_NAME) == [1] * 4


def test_no_line_ends_with_a_preposition_or_begins_with_a_dash_and_a_draft_stays_as_typed(party):
    phone = party.phone(*party.seats("Аня"))
    tap(phone, "Чат", "tab")
    phone.get_by_label("Сообщение").fill("Я же не в банке — честно, 31 год")
    expect(phone.get_by_label("Сообщение")).to_have_value("Я же не в банке — честно, 31 год")
    phone.keyboard.press("Enter")
    expect(phone.get_by_role("log")).to_contain_text("честно")
    assert "Я~же не~в~банке~— честно, 31~год".replace("~", "\xa0") in phone.get_by_role("log").text_content()


def test_a_guest_switches_language_chats_and_leaves_by_keyboard_alone(party):
    def press(name, role="button"):
        target = phone.get_by_role(role, name=name).last
        expect(target).to_be_visible()
        for _ in range(30):
            if target.evaluate("control => control === document.activeElement"):
                return phone.keyboard.press("Enter")
            phone.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {name}")

    (anna,) = party.seats("Аня")
    phone = party.phone("Боря")
    anna.do("pick", game="spy")
    press("Меню")
    press("English")
    expect(phone.locator(".prompt")).to_contain_text("at least 3 players")
    phone.keyboard.press("Escape")
    press("Chat", "tab")
    press("Message", "textbox")
    phone.keyboard.type("Hello\n")
    expect(phone.get_by_role("log")).to_contain_text("Hello")
    for name in ("Menu", "Leave the room"):
        press(name)
    expect(phone.get_by_role("dialog", name="Leave for good?")).to_be_visible()
    press("Leave")
    expect(phone.get_by_label("Your name")).to_be_visible()
    assert len(anna.view()["room"]["players"]) == 1


def test_a_tap_keeps_the_phone_awake_and_the_keyboard_leaves_the_message_field_in_sight(party):
    phone = party.phone(*party.seats("Аня"))
    phone.evaluate("""() => {
      const play = HTMLMediaElement.prototype.play;
      HTMLMediaElement.prototype.play = function () { window.video = this; return play.call(this); };
    }""")
    phone.get_by_role("tab", name="Чат").click()
    phone.wait_for_function("() => window.video && video.currentTime > 0")

    phone.get_by_label("Сообщение").click()
    phone.set_viewport_size({"width": 320, "height": 250})
    expect(phone.locator(".dock")).to_be_hidden()
    expect(phone.get_by_label("Сообщение")).to_be_in_viewport(ratio=1)
