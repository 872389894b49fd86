"""The same trait cards, typed or saved in every usual way, make the same pack."""

from itertools import zip_longest

import pytest

from tests.content.lists.files import DRESSINGS, SAVES, as_xlsx, read, refusal, remarks

CARDS = {
    "profession": ["Ветеринар, лечит только попугаев", "Инженер-химик", "Пилот — но дрона"],
    "phobia": ["Боится голубей, даже жареных"],
    "baggage": ['Торт "Прага"', "Гитара без струн"],
}
HEADINGS = [("Профессия", "Фобия", "Багаж"), ("ПРОФЕССИИ", "страхи", "Вещи"), ("Jobs", "Phobias", "baggage")]


def cards(file):
    decks = {}
    for card in read(file, "bunker").cards:
        decks.setdefault(card.deck, []).append(card.text)
    return decks


def decks(headings):
    return list(zip(headings, CARDS.values(), strict=True))


@pytest.mark.parametrize(
    ("head", "between"),
    [
        ("{}\n", "\n"),
        ("{}:\n", "\n"),
        ("\n{}:\n- ", "\n- "),
        ("## {}\n\n* ", "\n* "),
        ("**{}**\n1. ", "\n2. "),
        ("1. {} (3 шт.)\n\t", "\n\t"),
        ("{}: ", "; "),
        ("• {} — ", "; "),
    ],
)
@pytest.mark.parametrize("title", ["", "Бункер, пятница\n", "# Автор: Аня\n# Дата: 5 марта\n"])
def test_a_heading_for_each_trait(head, between, title):
    for headings in HEADINGS:
        text = title + "\n".join(head.format(name) + between.join(texts) for name, texts in decks(headings))
        assert cards(text) == CARDS, text


def pairs(headings):
    return [[name, text] for name, texts in decks(headings) for text in texts]


TABLES = {
    "a column each": lambda names: [names, *zip_longest(*CARDS.values(), fillvalue="")],
    "numbered columns": lambda names: [
        ["№", *names],
        *zip_longest([1, 2, 3], *CARDS.values(), fillvalue=""),
    ],
    "a row each": lambda names: [[name, *texts] for name, texts in decks(names)],
    "trait and text": pairs,
    "with a header": lambda names: [["Характеристика", "Текст"], *pairs(names)],
    "text first": lambda names: [["Card", "Trait"], *(row[::-1] for row in pairs(names))],
    "merged cells": lambda names: [
        [name * (text == texts[0]), text] for name, texts in decks(names) for text in texts
    ],
    "one column": lambda names: [[cell] for name, texts in decks(names) for cell in (name, *texts)],
}


@pytest.mark.parametrize("layout", TABLES)
@pytest.mark.parametrize("save", SAVES)
def test_a_table(layout, save):
    for headings, (dressing, dress) in zip(HEADINGS, DRESSINGS.items(), strict=True):
        assert cards(SAVES[save](dress(TABLES[layout](headings)))) == CARDS, dressing


def test_a_sheet_for_each_trait():
    sheets = {name: [[text] for text in texts] for name, texts in decks(HEADINGS[0])}
    assert cards(as_xlsx(**sheets)) == CARDS


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Профессия: врач, повар", {"profession": ["врач", "повар"]}),
        ("Навык: Поёт, но тихо\nНавык: Шьёт", {"skill": ["Поёт, но тихо", "Шьёт"]}),
        ("Фобии\n- Работа\n- Пауки", {"phobia": ["Работа", "Пауки"]}),
        ("Фобия:\nПауки\nРабота\nБагаж\nЛом", {"phobia": ["Пауки", "Работа"], "baggage": ["Лом"]}),
        ("Навык:\nНавык 1\nНавык 2", {"skill": ["Навык 1", "Навык 2"]}),
        ("Job;Item\nJob 1;Item 1\nJob 2;", {"profession": ["Job 1", "Job 2"], "baggage": ["Item 1"]}),
        ("Факт 1;Факт 2\nПоёт;Храпит", {"secret": ["Поёт", "Храпит"]}),
        ("Багаж:\n\uf0b7\tЛом\n\uf0b7\tМяч", {"baggage": ["Лом", "Мяч"]}),
        ("Здоровье\nДиагноз: здоров", {"health": ["Диагноз: здоров"]}),
        ("Фобия;Багаж\nРабота;Лом\nПауки;Мяч", {"phobia": ["Работа", "Пауки"], "baggage": ["Лом", "Мяч"]}),
        ("Фобия;Багаж;Автор\nПауки;Лом;Аня", {"phobia": ["Пауки"], "baggage": ["Лом"]}),
        ("Профессия,Врач\nБагаж,Лом", {"profession": ["Врач"], "baggage": ["Лом"]}),
        ("Фобия;Работа\nБагаж;Лом\nБагаж;Мяч", {"phobia": ["Работа"], "baggage": ["Лом", "Мяч"]}),
        ("Секрет\nРабота, дом, работа\nНе спит", {"secret": ["Работа, дом, работа", "Не спит"]}),
    ],
)
def test_a_card_is_not_taken_for_a_heading(text, expected):
    assert cards(text) == expected


@pytest.mark.parametrize("header", ["", "Trait;Card;Helps;Hurts\n"])
def test_a_card_may_say_what_it_helps_and_hurts(header):
    text = header + "Профессия;Врач;Медицина, future;оборона\nБагаж;Лом;;"
    assert [card.notes for card in read(text, "bunker").cards] == [("+medicine", "+future", "-defence"), ()]


def test_the_host_is_told_when_a_comma_may_have_cut_a_card_in_two():
    assert remarks("Профессия: Врач, но в отпуске", "bunker")[0].startswith("Row 1: each comma here")


HEADER = "Характеристика;Карта;Помогает;Мешает\n"


@pytest.mark.parametrize(
    ("text", "code", "row"),
    [
        ("Врач\nПовар", "no_trait", 1),
        ("Врач\nПовар\nБагаж:\nЛом", "no_trait", 1),
        ("Багаж:\nЛом\nСуперсила:\nЛетает", "unknown_trait", 3),
        ("Багаж\n- Лом\nСуперсила\n- Летает", "unknown_trait", 3),
        ("Багаж: лом\nСуперсила: летает", "unknown_trait", 2),
        ("Багаж;Фобия;Суперсила\nЛом;Пауки;Летает", "unknown_trait", 1),
        ("Багаж;Лом\nСуперсила;Летает", "unknown_trait", 2),
        ("Профессия;Рост\nВрач;180\nПовар;165", "unknown_trait", 1),
        (HEADER + "Багаж;Лом;кулинария", "unknown_duty", 2),
        (HEADER + "Багаж;Лом;ремонт;ремонт", "helps_and_hurts", 2),
        (HEADER + "Багаж;;ремонт", "no_card_text", 2),
        (HEADER + "Ориентация;Любая;ремонт", "card_has_no_duties", 2),
        ("Багаж\n" + "о" * 101, "text_too_long", 2),
    ],
)
def test_a_mistake_names_its_row(text, code, row):
    refused = refusal(text, "bunker")
    assert refused.code == code
    assert refused.message.ru.startswith(f"Строка {row}: ")
    assert refused.message.en.startswith(f"Row {row}: ")
