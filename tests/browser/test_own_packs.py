"""The host's editor for their own packs, on the smallest phone."""

from playwright.sync_api import expect

from tests.browser.evening import skip_the_show
from tests.browser.party import tap
from tests.content.lists.files import as_xlsx, read

ROOMS = [f"Кабинет {number}" for number in range(101, 111)]
OFFICE = "Наш офис\n\n" + "\n".join(f"• {room} — <b>шеф</b>, стажёр" for room in ROOMS)


def test_a_pasted_pack_is_mended_and_a_round_is_played_on_it(party):
    anna, *others = seats = party.seats("Аня", "Боря", "Вера")
    anna.do("pick", game="spy")
    screen, phone = party.screen(), party.phone(anna)
    tap(phone, "Свой набор")
    typed = phone.get_by_role("textbox", name="Список")
    typed.fill(OFFICE + "\nЛифт, лифтёр")
    tap(phone, "Проверить")
    expect(phone.get_by_role("dialog").get_by_role("alert")).to_contain_text("Строка 13: в «Лифт, лифтёр»")
    expect(typed).to_have_value(OFFICE + "\nЛифт, лифтёр")
    phone.keyboard.press("Backspace")  # the row at fault is selected
    tap(phone, "Проверить")
    expect(phone.get_by_role("dialog", name="10 локаций")).to_contain_text("<b>шеф</b> · Стажёр")
    tap(phone, "Только этот набор")
    tap(phone, "Добавить")
    expect(phone.get_by_role("switch", name="Наш офис")).to_be_checked()
    tap(phone, "Начать игру")

    tap(phone, "Всё ясно")
    for seat in others:
        seat.do("ready")
    assert sorted(place["name"] for place in anna.view()["game"]["locations"]) == ROOMS
    cards = [(seat, seat.view()["me"]["card"]) for seat in seats]
    assert {card["role"] for _, card in cards} == {None, "<b>шеф</b>", "Стажёр"}
    location = next(card["location"] for _, card in cards if card["location"])
    next(seat for seat, card in cards if card["spy"]).do("guess", location=location["id"])
    skip_the_show(anna)
    expect(phone.get_by_role("button", name="Следующий раунд")).to_be_visible()
    expect(screen.get_by_text(location["name"]).first).to_be_visible()


def test_a_bunker_file_is_given_duties_then_downloaded_and_deleted(party, tmp_path):
    (anna,) = party.seats("Аня")
    anna.do("pick", game="bunker")
    phone, file = party.phone(anna), tmp_path / "Поход.xlsx"
    file.write_bytes(as_xlsx([["Багаж", "Фобия"], ["Лом", "комары"]]))
    tap(phone, "Свой набор")
    with phone.expect_file_chooser() as chooser:
        tap(phone, "Из файла")
    chooser.value.set_files(file)
    phone.get_by_role("button", name="Лом").click()
    phone.get_by_role("group", name="Ремонт").get_by_role("button", name="Помогает").click()
    tap(phone, "Готово")
    tap(phone, "Добавить")

    with phone.expect_download() as download:
        tap(phone, "Скачать")
    saved = read(download.value.path().read_bytes(), "bunker").cards
    assert [(card.text, card.notes) for card in saved] == [("Лом", ("+repair",)), ("Комары", ())]
    tap(phone, "Удалить")
    tap(phone, "Удалить")
    expect(phone.get_by_role("switch", name="Поход")).to_have_count(0)
