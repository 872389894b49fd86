import time

from playwright.sync_api import expect

from tests.browser.evening import start_talk
from tests.browser.party import Party, tap
from tests.serving import Server, altered

# Newer than Chrome 68, and not to be missed by the pages or by what they bundle.
AGE_THE_BROWSER = """
for (const [owner, names] of [
  [Array.prototype, "flat flatMap at findLast findLastIndex toSorted toReversed"],
  [String.prototype, "replaceAll matchAll at"],
  [Object, "fromEntries hasOwn groupBy"],
  [Promise, "allSettled any withResolvers"],
  [Intl, "ListFormat RelativeTimeFormat Locale Segmenter"],
  [AbortSignal, "timeout any"],
  [Element.prototype, "replaceChildren toggleAttribute requestFullscreen"],
  [window, "queueMicrotask structuredClone WeakRef globalThis"],
]) for (const name of names.split(" ")) delete owner[name];
"""


class Line:
    """A page's WebSockets, which can be made to fall silent without closing."""

    def __init__(self, page):
        self.page = page
        self.live = []
        page.route_web_socket("**/socket", self._connect)

    def _connect(self, socket):
        server = socket.connect_to_server()

        def pass_down(frame):
            if '"build"' in frame:
                self.live.append(socket)
            if socket in self.live:
                socket.send(frame)

        server.on_message(pass_down)
        socket.on_message(lambda frame: (socket in self.live or "hello" in frame) and server.send(frame))

    def fall_silent(self):
        with self.page.expect_event("requestfailed", lambda request: "wait=" in request.url):
            self.page.reload()  # the long poll is given up once the socket has brought a view
        self.live.clear()


def test_a_phone_whose_socket_died_in_its_sleep_catches_up_on_waking(party):
    anna, boris, vera = party.seats("Аня", "Боря", "Вера")
    phone = party.phone(boris)
    phone.clock.install()
    Line(phone).fall_silent()
    phone.clock.pause_at(time.time() + 60)  # a moment that cannot have passed
    start_talk([anna, boris, vera])
    expect(phone.locator("html")).to_have_attribute("data-world", "lobby")

    # Its timers still stand, so only the waking itself can bring it back.
    phone.evaluate("document.dispatchEvent(new Event('visibilitychange', {bubbles: true}))")
    expect(phone.locator("html")).to_have_attribute("data-world", "spy")


def test_a_tap_on_a_silent_socket_goes_by_http_and_a_double_tap_counts_once(party):
    phone = party.phone("Аня")
    Line(phone).fall_silent()
    phone.get_by_role("tab", name="Гости").click()
    phone.get_by_role("button", name="Позвать бота").dblclick()
    expect(phone.locator(".guest-list li")).to_have_count(2)
    tap(phone, "Пропустить игру Место остаётся за вами", "switch")
    expect(phone.get_by_role("switch")).to_be_checked()
    assert len(party.watcher.view()["room"]["players"]) == 2


def test_a_tab_with_no_websockets_plays_over_http_and_agrees_with_a_second_tab(party):
    anna, *_ = party.seats("Аня", "Боря", "Вера")
    first = party.phone(anna)
    second = first.context.new_page()
    second.route_web_socket("**/socket", lambda socket: socket.close())
    second.goto(f"/{party.code}")
    tap(second, "Бункер")
    expect(first.get_by_role("button", name="Бункер")).to_have_attribute("aria-pressed", "true")
    tap(first, "Шпион")
    expect(second.get_by_role("button", name="Шпион")).to_have_attribute("aria-pressed", "true")
    tap(second, "Начать игру")
    expect(second.locator("html")).to_have_attribute("data-world", "spy")


def test_a_seat_is_taken_back_on_another_phone_once_the_host_approves(party):
    anna, boris = party.seats("Аня", "Боря")
    host, old, new = party.phone(anna), party.phone(boris), party.device()
    new.goto(f"/{party.code}")
    new.get_by_label("Ваше имя").fill("боря")
    tap(new, "Войти")
    expect(new.locator(".note")).to_contain_text("занято")
    tap(new, "Это я, верните место")
    expect(host.locator(".mark")).to_have_text(new.locator(".mark").text_content())
    tap(host, "Впустить")
    expect(host.get_by_role("alert")).to_contain_text("Боря")  # first, since it soon fades
    expect(new.locator(".top-bar")).to_contain_text("Боря")
    expect(old.locator(".note")).to_contain_text("больше не ваше")


def test_a_request_for_a_seat_that_is_called_off_leaves_the_hosts_phone(party):
    anna, _ = party.seats("Аня", "Боря")
    host, new = party.phone(anna), party.device()
    new.goto(f"/{party.code}")
    new.get_by_label("Ваше имя").fill("Боря")
    for name in ("Войти", "Это я, верните место"):
        tap(new, name)
    expect(host.locator(".mark")).to_be_visible()
    expect(new.locator(".door-card")).to_contain_text("Покажите число ведущему")
    tap(new, "Отмена")
    expect(host.get_by_role("dialog")).to_have_count(0)
    expect(new.get_by_label("Ваше имя")).to_be_visible()


def test_another_player_takes_over_from_a_host_who_is_away(browser, tmp_path):
    impatient = altered(
        "from igroteka.rooms import hosting",
        "from igroteka.server import presence",
        "hosting.HOST_ABSENT_AFTER = presence.ONLINE_AFTER_REQUEST = 500",
    )
    with Server(tmp_path, program=impatient) as server, Party(browser, server) as party:
        _, boris = party.seats("Аня", "Боря")
        phone = party.phone(boris)
        expect(phone.locator(".prompt")).to_contain_text("Ведущий пропал")
        tap(phone, "Стать ведущим")
        tap(phone, "Беру")
        expect(phone.locator(".prompt")).to_contain_text("Вы ведёте вечер")


def test_pages_reload_themselves_into_their_seats_after_an_upgrade(browser, tmp_path):
    with Server(tmp_path) as old, Party(browser, old) as party:
        phone = party.phone("Аня")
        script = phone.locator("script").get_attribute("src")
        old.kill()
        expect(phone.locator(".trouble")).to_contain_text("Связь пропала")
        with Server(
            tmp_path, port=old.port, program=altered("import igroteka", "igroteka.__version__ += '.1'")
        ):
            expect(phone.locator("script")).not_to_have_attribute("src", script)
            expect(phone.locator(".top-bar")).to_contain_text("Аня")
            phone.close()


def test_a_phone_whose_clock_is_three_minutes_wrong_shows_the_true_time_left(party):
    seats = party.seats("Аня", "Боря", "Вера")
    start_talk(seats, round_seconds=600)
    phone = party.phone(seats[1])
    phone.clock.set_system_time(time.time() + 180)
    phone.reload()
    expect(phone.get_by_role("timer").first).to_contain_text("9:")
    assert phone.evaluate("Date.now()") / 1000 - time.time() > 170


def test_a_television_of_2020_shows_the_lobby_and_both_games(party):
    seats = party.seats("Аня", "Боря", "Вера", "Глеб")
    screen = party.screen()
    # Playwright's own probes need the missing built-ins, so the page tells what it shows by the console.
    screen.add_init_script(
        AGE_THE_BROWSER + "setInterval(() => console.log(document.documentElement.dataset.world), 50)"
    )
    with screen.expect_console_message(lambda message: message.text == "lobby"):
        screen.reload()
    for game in ("spy", "bunker"):
        with screen.expect_console_message(lambda message, game=game: message.text == game):
            seats[0].do("start", game=game)
        seats[0].do("to_lobby")
