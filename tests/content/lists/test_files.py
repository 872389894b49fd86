"""Files that are too large, damaged or no list at all; and packs that are saved and read back."""

import io
import zipfile
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from igroteka.content.lists import limits, open_pages
from igroteka.engine import LANGUAGES, OwnCard, Refusal
from igroteka.rooms import packs
from tests.content.lists.files import as_xlsx, read, refusal

SHEET = "xl/worksheets/sheet1.xml"
BOOK = as_xlsx([["Офис", "шеф"], ["Дача", "кот"]])


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def book_parts():
    with zipfile.ZipFile(io.BytesIO(BOOK)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def edited(old, new, part=SHEET):
    parts = book_parts()
    assert old in parts[part]
    return zipped({**parts, part: parts[part].replace(old, new)})


REFUSED = {
    "empty_list": [b"", b" \n;;;\n", "Локация;Роли", as_xlsx([])],
    "not_a_list": [
        b"%PDF-1.7\n1 0 obj\n",
        b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR",
        b"\xff\xd8\xff\xe0\x00\x10JFIF\x00",
        rb"{\rtf1\ansi list}",
        b"<!doctype html><p>Office",
        b'{"locations": []}',
        Random(1).randbytes(5000),
        zipped({"word/document.xml": "<w/>"}),
    ],
    "old_workbook": [b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"],
    "damaged_workbook": [
        BOOK[:-30],
        edited(b"</sheetData>", b""),
        edited(b"<worksheet", b'<!DOCTYPE x [<!ENTITY a "b">]><worksheet'),
        edited(b'uniqueCount="4"', b'uniqueCount="99999999999"', "xl/sharedStrings.xml"),
        edited(b"<v>3</v>", b"<v>77</v>"),
    ],
    "file_too_large": [b"a" * (limits.FILE_BYTES + 1)],
    "workbook_too_large": [edited(b"<sheetData>", b"<sheetData>" + b" " * limits.UNPACKED_BYTES)],
    "cell_out_of_range": [edited(b'r="B2"', b'r="XFD1048576"'), edited(b'r="B2"', b'r="AZ2"')],
    "cell_too_long": [as_xlsx([["о" * 1001]])],
    "formula_error": [edited(b'r="B2" t="s"><v>3', b'r="B2" t="e"><v>#NAME?')],
    "too_many_sheets": [as_xlsx(**{f"s{n}": [] for n in range(limits.SHEETS + 1)})],
    "too_many_rows": ["Офис\n" * (limits.ROWS + 1)],
    "too_many_cards": ["\n".join(f"Дом {n}" for n in range(limits.CARDS + 1))],
    "too_much_text": [("о" * 900 + "\n") * 250, as_xlsx([["о" * 900]] * 250)],
    "too_many_cells": ["a;b;c;d;e;f\n" * limits.ROWS],
    "text_too_long": ["Офис: " + "шеф, " * 1000],
}


@pytest.mark.parametrize("code", REFUSED)
def test_a_file_is_refused_in_words(code):
    assert [refusal(file, "spy").code for file in REFUSED[code]] == [code] * len(REFUSED[code])


def test_yaml_is_only_text():
    assert read("a: &x [*x]", "spy").cards == (OwnCard("location", "a", ("&x [*x]",)),)


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("game", packs.FORMATS)
def test_a_template_reads_back_whole(game, lang):
    cards = tuple(packs.FORMATS[game].examples(lang))
    file = packs.as_workbook(game, cards, lang)
    assert packs.guess_game(open_pages(file)) == game
    assert (read(file, game).cards, read(file, game).remarks) == (cards, ())


def test_what_looks_like_a_formula_or_a_number_is_saved_as_text():
    cards = (OwnCard("location", "=1+1", ("@SUM(A1)", "+7 900", "007", "Сосед, который всё знает")),)
    file = packs.as_workbook("spy", cards, "ru")
    with zipfile.ZipFile(io.BytesIO(file)) as archive:
        assert b"<f>" not in archive.read(SHEET)
    assert read(file, "spy").cards == cards


PIECES = [*'\n\n\n\t;;,,::"«»()|#*=.?_ \0\r\xa0', " — ", "- ", "1. ", "7", "Офис", "кот", "_x0041_", "😀"]
HEADINGS = ["Локация", "Роли", "Багаж", "Фобия", "Карта", "Trait", "Помогает", "ремонт", "sep=;", "№"]
scribbles = st.lists(st.sampled_from(PIECES + HEADINGS), max_size=30).map("".join)


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(st.sampled_from(["", "Багаж\n", "Офис: шеф\n"]), scribbles, st.sampled_from(LANGUAGES))
def test_any_text_is_refused_or_makes_a_pack_that_saves_and_reads_back(start, scribble, lang):
    for game in packs.FORMATS:
        try:
            cards = read(start + scribble, game).cards
        except Refusal:
            continue
        assert packs.make(game, "Набор", cards).cards == cards
        assert read(packs.as_workbook(game, cards, lang), game).cards == cards


def mangled(data, rng):
    data = bytearray(data)
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(data))
        data[at : at + rng.randint(0, 2)] = rng.choice([b"", b"9", b"Z", b"-", b"99999", rng.randbytes(1)])
    return bytes(data)


def test_a_mangled_workbook_is_read_or_refused():
    rng, parts, survivors = Random(4), book_parts(), 0
    for _ in range(300):
        name = rng.choice([SHEET, SHEET, "xl/sharedStrings.xml", "xl/workbook.xml", "xl/styles.xml"])
        for file in (mangled(BOOK, rng), zipped({**parts, name: mangled(parts[name], rng)})):
            with suppress(Refusal):
                survivors += bool(read(file, "spy").cards)
    assert 0 < survivors < 600
