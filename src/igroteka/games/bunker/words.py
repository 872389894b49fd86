"""The game's sentences: fixed ones from words.yaml, and narration that varies with each telling."""

from collections.abc import Iterable, Sequence
from functools import cache

from msgspec import Struct

from igroteka.content import Phrasebook
from igroteka.engine import Context, Text
from igroteka.games.bunker import decks

WORDS = Phrasebook(__file__)


class Variant(Struct, frozen=True):
    id: str


@cache
def word(key: str, /, **slots: Text | int) -> Text:
    """A phrase whose slots hold only the game's own words, so that there are few enough to keep."""
    return WORDS.say(key, **slots)


def narrate(slot: str, ctx: Context, /, **slots: Text | str | int) -> Text:
    return in_turn(slot, decks.narration()[slot], ctx).fill(**slots)


def in_turn(topic: str, variants: Sequence[Text], ctx: Context) -> Text:
    """The ways of saying a thing take turns, so a room hears them all before any comes back.

    The clock picks the first, and not the dice, so that rewording a story never changes a seeded game.
    """
    deck = f"bunker.{topic}"
    heard = ctx.seen.get(deck)
    number = (int(heard[-1]) + 1 if heard else ctx.now) % len(variants)
    ctx.mark_seen(deck, [Variant(str(number))])
    return variants[number]


def listed(texts: Iterable[Text]) -> Text:
    return Text.join(texts, ", ")


def quoted(text: Text) -> Text:
    """For a slot that stands in quotes: the text's own become inner ones."""
    return Text(text.ru.replace("«", "„").replace("»", "“"), text.en.replace("“", "‘").replace("”", "’"))


def signed(number: int) -> Text:
    return Text.typed(f"{number:+}".replace("-", "−"))


def by_how_much(what: Text, amount: int) -> Text:
    return word("by_how_much", what=what, amount=signed(amount))
