"""The game's sentences: fixed ones from words.yaml, and narration that varies with each telling."""

from collections.abc import Iterable
from functools import cache

from msgspec import Struct

from igroteka.content import Phrasebook
from igroteka.engine import Context, Text
from igroteka.games.bunker import decks

WORDS = Phrasebook(__file__)


class Variant(Struct, frozen=True):
    id: str
    text: Text


@cache
def word(key: str, /, **slots: Text | int) -> Text:
    """A phrase whose slots hold only the game's own words, so that there are few enough to keep."""
    return WORDS.say(key, **slots)


@cache
def _variants(slot: str) -> list[Variant]:
    return [Variant(str(number), text) for number, text in enumerate(decks.narration()[slot])]


def narrate(slot: str, ctx: Context, /, **slots: Text | str | int) -> Text:
    """The ways of saying a thing take turns, so a room hears them all before any comes back."""
    variants, deck = _variants(slot), f"bunker.{slot}"
    heard = ctx.seen.get(deck)
    variant = variants[(int(heard[-1]) + 1) % len(variants)] if heard else ctx.rng.choice(variants)
    ctx.mark_seen(deck, [variant])
    return variant.text.fill(**slots)


def listed(texts: Iterable[Text]) -> Text:
    return Text.join(texts, ", ")


def quoted(text: Text) -> Text:
    """For a slot that stands in quotes: the text's own become inner ones."""
    return Text(text.ru.replace("«", "„").replace("»", "“"), text.en.replace("“", "‘").replace("”", "’"))


def signed(number: int) -> Text:
    return Text.typed(f"{number:+}".replace("-", "−"))


def by_how_much(what: Text, amount: int) -> Text:
    return word("by_how_much", what=what, amount=signed(amount))
