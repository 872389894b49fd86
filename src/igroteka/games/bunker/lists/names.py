"""The names that a host's list may give to traits, duties and columns."""

from functools import cache
from pathlib import Path
from typing import Literal

from igroteka.content import load
from igroteka.content.lists.prose import keyword
from igroteka.engine import Lang, Text

Kind = Literal["decks", "duties", "columns"]


@cache
def _names() -> dict[Kind, dict[str, dict[Lang, list[str]]]]:
    return load(Path(__file__).with_name("names.yaml"), dict[Kind, dict[str, dict[Lang, list[str]]]])


@cache
def _meanings(kind: Kind) -> dict[str, str]:
    return {keyword(name): key for key, names in _names()[kind].items() for name in names["ru"] + names["en"]}


def meaning(kind: Kind, typed: str) -> str | None:
    """A heading may say it twice: «Навык / хобби»."""
    known = _meanings(kind)
    halves = {known.get(keyword(half)) for half in typed.split("/")}
    return known.get(keyword(typed)) or (halves.pop() if len(halves) == 1 else None)


def is_synonym(typed: str) -> bool:
    """Of a trait: «работа», as against its own name in the singular or the plural."""
    others = (name for names in _names()["decks"].values() for name in names["ru"][2:] + names["en"][2:])
    return keyword(typed) in map(keyword, others)


def name(kind: Kind, key: str, lang: Lang) -> str:
    """An unknown key stays as it is, to be refused by name when it is read."""
    names = _names()[kind].get(key)
    return names[lang][0] if names else key


def all_names(kind: Kind) -> Text:
    return Text.join((Text(n["ru"][0].lower(), n["en"][0].lower()) for n in _names()[kind].values()), ", ")
