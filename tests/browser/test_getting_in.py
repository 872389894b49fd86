import re

from playwright.sync_api import expect

from tests.browser.party import TELEVISION, tap


def names_in(party):
    return [player["name"] for player in party.watcher.view()["room"]["players"]]


def test_a_room_made_on_a_laptop_shows_how_to_join_and_is_offered_again_tomorrow(party):
    laptop = party.device(TELEVISION)
    laptop.goto("/")
    assert not laptop.evaluate("isSecureContext")
    tap(laptop, "Собрать компанию")
    code = laptop.locator(".invite-code").inner_text()
    expect(laptop.locator(".invite-address")).to_have_text(party.url.removeprefix("http://"))
    expect(laptop.get_by_alt_text("QR-код")).not_to_have_js_property("naturalWidth", 0)

    tap(laptop, "Другой адрес")
    expect(laptop.locator(".invite-address")).to_contain_text("127.0.0.1")
    expect(laptop.get_by_alt_text("QR-код")).to_have_attribute("src", re.compile("address=1$"))

    laptop.goto("/")
    tap(laptop, f"Вернуться в {code}")
    expect(laptop.locator(".invite-code")).to_have_text(code)


def test_a_room_made_from_a_phone_shows_its_code_there(party):
    phone = party.device()
    phone.goto("/")
    tap(phone, "Собрать компанию")
    expect(phone.get_by_label("Код комнаты")).to_be_hidden()
    phone.get_by_label("Ваше имя").fill("Аня")
    tap(phone, "Войти")
    assert phone.locator(".invite-code").inner_text().replace(" ", "") == phone.url[-6:]


def test_last_weeks_room_is_gone_a_wrong_code_keeps_the_name_and_a_code_with_a_dash_works(party):
    gone = f"{(int(party.code) + 1) % 10**6:06}"
    phone = party.device(kept={"passes": [{"address": f"/{gone}", "key": "", "token": "stale"}]})
    phone.goto(f"/{gone}")
    expect(phone.locator(".note")).to_contain_text("Этой комнаты больше нет")
    phone.get_by_label("Ваше имя").fill("Аня")
    phone.get_by_label("Код комнаты").fill("12")
    tap(phone, "Войти")
    expect(phone.locator(".note")).to_contain_text("шесть цифр")
    phone.get_by_label("Код комнаты").fill(gone)
    tap(phone, "Войти")
    expect(phone.locator(".note")).to_contain_text("с таким кодом нет")
    expect(phone.get_by_label("Ваше имя")).to_have_value("Аня")

    phone.get_by_label("Код комнаты").fill(f" {party.code[:3]} – {party.code[3:]}")
    tap(phone, "Войти")
    expect(phone.locator(".top-bar")).to_contain_text("Аня")


def test_a_join_whose_reply_is_lost_is_one_seat(party):
    def lose_the_reply(route):
        party.watcher.join(**route.request.post_data_json)
        route.abort()

    phone = party.device()
    phone.route("**/players", lose_the_reply, times=1)
    phone.goto(f"/{party.code}")
    phone.get_by_label("Ваше имя").fill("Аня")
    tap(phone, "Войти")
    expect(phone.locator(".note")).to_contain_text("Нет связи")
    phone.get_by_role("button", name="Войти").dblclick()
    expect(phone.locator(".prompt")).to_contain_text("Вы ведёте вечер")
    assert names_in(party) == ["Аня"]


def test_a_screen_that_nobody_joins_lists_the_usual_causes_and_opens_seats_of_its_own(party):
    screen = party.device(TELEVISION)
    screen.clock.install()
    screen.goto(f"/{party.code}/screen")
    expect(screen.locator(".empty-seat").first).to_be_visible()
    screen.clock.fast_forward("01:01")
    for cause in ("одной сети", "мобильный интернет", "VPN", "Гостевой Wi-Fi", "брандмауэр"):
        expect(screen.locator(".lobby-help")).to_contain_text(cause)

    for name in ("Аня", "Боря"):
        with screen.context.expect_page() as opened:
            tap(screen, "Играть здесь")
        opened.value.get_by_label("Ваше имя").fill(name)
        tap(opened.value, "Войти")
        expect(opened.value.locator(".top-bar")).to_contain_text(name)
    first = screen.context.pages[1]
    first.reload()
    expect(first.locator(".top-bar")).to_contain_text("Аня")
    assert names_in(party) == ["Аня", "Боря"]


def test_a_spectator_reads_odd_names_as_typed_reacts_and_later_takes_a_seat(party):
    names = ["Ёжик 🦔", "O'Neil", "<b>x</b>", "{ $name }", "Ш" * 20]
    seats = party.seats(*names)
    screen, phone = party.screen(), party.device()
    phone.goto(f"/{party.code}")
    tap(phone, "Я только посмотрю")
    phone.get_by_role("tab", name="Чат").click()
    seats[2].do("say", channel="all", text="<i>привет</i>")
    expect(screen.locator(".ticker")).to_contain_text("<i>привет</i>")
    expect(phone.get_by_role("log")).to_have_text("<b>x</b><i>привет</i>")
    tap(phone, "Реакции")
    tap(phone, "Помидор")
    expect(screen.locator(".reaction img")).to_have_attribute("src", re.compile("boo.svg$"))
    expect(screen.locator(".company .name")).to_have_text(names)

    tap(phone, "Меню")
    tap(phone, "Сесть за стол")
    phone.get_by_label("Ваше имя").fill("Аня")
    tap(phone, "Войти")
    expect(screen.locator(".company .name")).to_have_text([*names, "Аня"])
