"""A host's own trait cards: reading a list of them, and writing one."""

from collections.abc import Sequence

from igroteka.content.lists import limits
from igroteka.content.lists.draft import Draft
from igroteka.engine import Lang, OwnCard
from igroteka.engine.lists import Grid, ListFormat, Page, Reading
from igroteka.games.bunker.lists import names, table, typed
from igroteka.games.bunker.lists.cards import WORDS

EXAMPLES = {
    "profession": ("+repair",),
    "health": ("-defence",),
    "skill": ("+provisions", "-medicine"),
    "phobia": (),
    "baggage": ("+future",),
    "secret": (),
}


def recognises(page: Page) -> bool:
    top = page.lines[: limits.TITLE_ROWS + 1]
    return bool(names.meaning("decks", page.name)) or table.fits(page) or any(map(typed.heading, top))


def read(pages: Sequence[Page]) -> Reading:
    draft = Draft()
    for page in pages:
        (table.read if table.fits(page) else typed.read)(page, draft)
    return draft.reading()


def write(cards: Sequence[OwnCard], lang: Lang) -> Grid:
    header = [names.name("columns", column, lang) for column in ("trait", "text", "helps", "hurts")]
    return [header, *(_row(card, lang) for card in cards)]


def _row(card: OwnCard, lang: Lang) -> list[str]:
    helps = [note.removeprefix("+") for note in card.notes if not note.startswith("-")]
    hurts = [note[1:] for note in card.notes if note.startswith("-")]
    duties = (", ".join(names.name("duties", duty, lang) for duty in side) for side in (helps, hurts))
    return [names.name("decks", card.deck, lang), card.text, *duties]


def examples(lang: Lang) -> list[OwnCard]:
    return [OwnCard(deck, WORDS.say(f"example_{deck}")[lang], notes) for deck, notes in EXAMPLES.items()]


def summary(cards: Sequence[OwnCard]) -> object:
    decks: dict[str, list[str]] = {}
    for card in cards:
        decks.setdefault(card.deck, []).append(card.text)
    return {"cards": decks}


FORMAT = ListFormat(recognises=recognises, read=read, write=write, examples=examples, summary=summary)
