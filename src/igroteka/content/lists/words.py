"""Telling a host about a row of their list."""

from igroteka.content.builtin import Phrasebook
from igroteka.engine import Refusal, Text
from igroteka.engine.lists import Place

WORDS = Phrasebook(__file__)
QUOTED_LENGTH = 40


def remark(words: Phrasebook, key: str, place: Place, /, **slots: Text | str | int) -> Text:
    short = {name: _shorten(value) if isinstance(value, str) else value for name, value in slots.items()}
    where = WORDS.say("row_of_sheet" if place.sheet else "row", row=place.number, sheet=place.sheet)
    return Text.join([where, words.say(key, **short)])


def mistake(words: Phrasebook, code: str, place: Place, /, **slots: Text | str | int) -> Refusal:
    return Refusal(code, "invalid", remark(words, code, place, **slots), place.number)


def fitting(text: str, length: int, place: Place) -> str:
    if len(text) > length:
        raise mistake(WORDS, "text_too_long", place, text=text, limit=length)
    return text


def _shorten(text: str) -> str:
    return text if len(text) <= QUOTED_LENGTH else text[:QUOTED_LENGTH] + "…"
