"""The same locations, typed or saved in every usual way, make the same pack."""

import pytest

from tests.content.lists.files import DRESSINGS, SAVES, as_csv, as_xlsx, read, refusal, remarks

PLACES = {
    "Санкт-Петербург": ["Гид", "Поэт-песенник", "Турист"],
    'Кафе "Ёлочка"': ["Повар", "Официант"],
    "Лифт": [],
    "Дача": ["Сосед"],
}


def locations(file):
    return {card.text: list(card.notes) for card in read(file, "spy").cards}


def lines(pattern, between=", ", bare=None):
    return [
        (pattern if roles else bare or pattern.partition("{name}")[0] + "{name}").format(
            n=n, name=name, roles=between.join(roles)
        )
        for n, (name, roles) in enumerate(PLACES.items(), 1)
    ]


TYPED = {
    "colon": lines("{name}: {roles}"),
    "no spaces": lines("{name}:{roles}", ","),
    "semicolons": lines("{name}: {roles};", "; "),
    "hyphen": lines("{name} - {roles}"),
    "dash and full stop": lines("{name} — {roles}."),
    "unspaced dash": lines("{name}—{roles}"),
    "no-break spaces": lines("{name}\xa0–\xa0{roles}\xa0", ",\xa0"),
    "numbered": lines("{n}. {name}: {roles}"),
    "numbered in Word": lines("{n})\t{name} – {roles}"),
    "bulleted": lines("• {name}: {roles}"),
    "bulleted in Word": lines("\uf0b7\t{name}: {roles}"),
    "numbered with dashes": lines("{n} - {name}: {roles}"),
    "numbered with spaces": lines("{n} {name}: {roles}"),
    "brackets": lines("{name} ({roles})"),
    "dashes twice over": lines("- {name} - {roles}"),
    "checklist": lines("- [ ] {name}: {roles}"),
    "bold": lines("**{name}:** {roles}", bare="**{name}**"),
    "whatsapp": lines("[05.03.2025, 14:0{n}] Аня: {name}: {roles}"),
    "indented roles": lines("{name}\n    {roles}", "\n    "),
    "roles after tabs": lines("{name}\n\t{roles}", "\n\t"),
    "bulleted roles": lines("{name}:\n- {roles}", "\n- "),
    "bullets under numbers": lines("{n}. {name}\n• {roles}", "\n• "),
    "bullets under bullets": lines("* {name}\n  * {roles}", "\n  * "),
    "roles on the next line": lines("{n}. {name}\nРоли: {roles}"),
    "labelled": lines("Локация {n}: {name}\nРоли: {roles}"),
    "markdown": lines("## {name}\n{roles}", "\n"),
}


@pytest.mark.parametrize("way", TYPED)
@pytest.mark.parametrize("title", ["", "Пятница у Ани\n\n", "Наши локации:\n", "# Пятница\n"])
def test_a_typed_list(way, title):
    for line_end in ("\n", "\r\n", "\r", "\n\n"):
        text = title.replace("\n", line_end) + line_end.join(TYPED[way])
        assert locations(text) == PLACES, text


A_CELL_EACH = [[name, *roles] for name, roles in PLACES.items()]
ONE_CELL = [[name, ", ".join(roles)] for name, roles in PLACES.items()]
TABLES = {
    "a cell each": A_CELL_EACH,
    "one cell": ONE_CELL,
    "one cell, semicolons": [[name, "; ".join(roles)] for name, roles in PLACES.items()],
    "one cell, lines": [[name, "\n".join(roles)] for name, roles in PLACES.items()],
    "header": [["Локация", "Роли"], *A_CELL_EACH],
    "english header": [["LOCATION", "roles"], *ONE_CELL],
    "numbered header": [["Место", "Роль 1", "Роль 2", "Роль 3"], *A_CELL_EACH],
    "row numbers": [[n, *row] for n, row in enumerate(A_CELL_EACH, 1)],
    "row numbers and header": [["№ п/п", "Название", "Роли"], *([n, *r] for n, r in enumerate(ONE_CELL, 1))],
    "roles first": [["Роли", "Локация"], *(row[::-1] for row in ONE_CELL)],
    "a row a role": [[name, role] for name, roles in PLACES.items() for role in roles or [""]],
    "typed into one column": [[line] for line in TYPED["colon"]],
}


@pytest.mark.parametrize("layout", TABLES)
@pytest.mark.parametrize("save", SAVES)
def test_a_table(layout, save):
    for dressing, dress in DRESSINGS.items():
        assert locations(SAVES[save](dress(TABLES[layout]))) == PLACES, dressing


@pytest.mark.parametrize("encoding", ["cp866", "mac_cyrillic", "koi8_r", "utf_16_le"])
def test_a_table_in_an_older_encoding(encoding):
    assert locations(as_csv(A_CELL_EACH).encode(encoding)) == PLACES


@pytest.mark.parametrize("save", SAVES)
def test_labelled_notes_above_a_table_with_no_header_are_no_locations(save):
    rows = [["Автор: Аня"], ["Дата: 5 марта"], ["Офис", "шеф"], ["Дача", "кот"], ["Лифт", "лифтёр"]]
    assert locations(SAVES[save](rows)) == {"Офис": ["шеф"], "Дача": ["кот"], "Лифт": ["лифтёр"]}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Офис", {"Офис": []}),
        ("Офис\nДача\n\nЛифт\nКрыша", {"Офис": [], "Дача": [], "Лифт": [], "Крыша": []}),
        ("Список локаций\n1. Офис\n2. Дача", {"Офис": [], "Дача": []}),
        ("Поезд Москва — Сочи: проводник", {"Поезд Москва — Сочи": ["проводник"]}),
        ("Москва — Сочи;проводник\nДача;сосед", {"Москва — Сочи": ["проводник"], "Дача": ["сосед"]}),
        ("Дача: Сосед, который всё знает; Кот", {"Дача": ["Сосед, который всё знает", "Кот"]}),
        (
            "Бар «Раз, два»: гость (злой, голодный), кот",
            {"Бар «Раз, два»": ["гость (злой, голодный)", "кот"]},
        ),
        ("Планёрка в 9:00 — шеф, стажёр", {"Планёрка в 9:00": ["шеф", "стажёр"]}),
        ("Офис, шеф, стажёр\nДача, сосед", {"Офис": ["шеф", "стажёр"], "Дача": ["сосед"]}),
        ("Офис;шеф\n;стажёр\nДача;кот", {"Офис": ["шеф", "стажёр"], "Дача": ["кот"]}),
        ("```csv\nОфис,шеф\n```", {"Офис": ["шеф"]}),
        ("Lab 👨‍🔬 ✅: cook", {"Lab 👨‍🔬 ✅": ["cook"]}),
        ("✅ Zürich: chef\r\n✅ Pub: £5", {"Zürich": ["chef"], "Pub": ["£5"]}),
        ("Офис;шеф\nДача: сосед, кот", {"Офис": ["шеф"], "Дача": ["сосед", "кот"]}),
        ("# Автор: Аня\n# Дата: 5 марта\nОфис: шеф\nДача: кот", {"Офис": ["шеф"], "Дача": ["кот"]}),
        ("# Офис\nРоли: шеф, стажёр", {"Офис": ["шеф", "стажёр"]}),
        ("Офис: шеф,\nстажёр,\nкот\nДача", {"Офис": ["шеф", "стажёр", "кот"], "Дача": []}),
        ("1 этаж: вахтёр\n2 этаж: шеф", {"1 этаж": ["вахтёр"], "2 этаж": ["шеф"]}),
        ("Дача (старая, дедова)\nЛифт: кот\nБар", {"Дача (старая, дедова)": [], "Лифт": ["кот"], "Бар": []}),
        (
            "Location 1: Role 1, Role 2\nLocation 2: Role 3",
            {"Location 1": ["Role 1", "Role 2"], "Location 2": ["Role 3"]},
        ),
        ("Локация 1;Роль 1\nЛокация 2;Роль 2", {"Локация 1": ["Роль 1"], "Локация 2": ["Роль 2"]}),
        ("Локация 1\nЛокация 2", {"Локация 1": [], "Локация 2": []}),
        ("Школа: ученик, ученик", {"Школа": ["ученик", "ученик"]}),
        ("| Place | Roles |\n|---|---|\n| Pub | cook, cat |", {"Pub": ["cook", "cat"]}),
        ("Café;Maître d’hôtel;Garçon".encode("cp1252"), {"Café": ["Maître d’hôtel", "Garçon"]}),
        ("Дача: кот".encode("cp1251"), {"Дача": ["кот"]}),
        (as_xlsx([["Кабинет", 101], [1984, "Большой брат"]]), {"Кабинет": ["101"], "1984": ["Большой брат"]}),
    ],
)
def test_names_stay_whole(text, expected):
    assert locations(text) == expected


@pytest.mark.parametrize(
    ("text", "code", "row"),
    [
        ("Офис: шеф\n\nДача, сосед, кот", "no_colon", 3),
        ("Офис, Дача, Лифт", "no_colon", 1),
        ("Офис: шеф\nМосква — Сочи — проводник, кот", "two_dashes", 2),
        ("Офис\n- Шеф\n- Стажёр", "title_or_location", 1),
        ("Офис: шеф\n: сосед, кот", "no_location", 2),
        ("Офис;шеф;стажёр\n;сосед;кот", "no_location", 2),
        ("Локация;Офис;Дача\nРоли;шеф;сосед", "unclear_header", 1),
        ('Офис;шеф\nДача;"сосед\nЛифт;кот', "open_quote", 2),
        ("Офис: шеф\nДача: " + "о" * 61, "text_too_long", 2),
        ("Офис: " + ", ".join(["шеф"] * 31), "too_many_roles", 1),
        ("Pub;cook\n????;?????", "lost_letters", 2),
    ],
)
def test_a_mistake_names_its_row(text, code, row):
    refused = refusal(text, "spy")
    assert refused.code == code
    assert refused.message.ru.startswith(f"Строка {row}: ")
    assert refused.message.en.startswith(f"Row {row}: ")


@pytest.mark.parametrize(
    ("file", "told"),
    [
        ("Пятница\nОфис: шеф\nДача: кот", "Row 1: “Пятница” is taken for a title"),
        ("Лифт\nОфис: шеф\nКрыша", "Row 1: “Лифт” is taken for a location"),
        ("Офис: шеф\nофис: шеф", "Row 2: “офис” is already in the list"),
        ("Офис: шеф\nМосква — Сочи", "Row 2: “Сочи” is taken for a role"),
        ("- Лифт\nБаня — банщик, кот\n- Дача", "Row 2: “Баня — банщик, кот” goes with the roles"),
        ("Офис: шеф\nБаня (банщик, кот)", "Row 2: “банщик, кот” is taken for part of the name"),
        ("Офис: шеф\tстажёр\nДача: кот\tсосед", "Row 1: all of “Офис: шеф” is taken for a name"),
        ("Офис\nшеф\n\nДача\nкот", "Row 1: from here on, every line is a location"),
        ("Локация;Роли;Автор\nОфис;шеф;Аня", "Row 1: the game has no use for the column “Автор”"),
        (as_xlsx(Memo=[["Купить чипсы"]], Игра=[["Локация"], ["Офис"]]), "The sheet “Memo” has no heading"),
    ],
)
def test_the_host_is_told_of_every_guess(file, told):
    assert remarks(file, "spy")[0].startswith(told)


@pytest.mark.parametrize(("first", "second"), [("-", "-"), ("1.", "2."), ("•", "•")])
@pytest.mark.parametrize("dash", ["—", "-"])
def test_a_location_that_lost_its_marker_is_no_role_of_the_one_above(first, second, dash):
    typed = f"{first} Дача: рыбак, тёща\n{second} Лифт\nБаня {dash} банщик, кот\nКрыша"
    assert locations(typed) == {"Дача": ["рыбак", "тёща"], "Лифт": [], "Баня": ["банщик", "кот"], "Крыша": []}


def test_a_mistake_in_a_workbook_of_several_sheets_names_the_sheet():
    book = as_xlsx(Город=[["Парк", "сторож"]], Офис=[[], ["Кухня", "о" * 61]])
    assert refusal(book, "spy").message.ru.startswith("Лист «Офис», строка 2: ")
