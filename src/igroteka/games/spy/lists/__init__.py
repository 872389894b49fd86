"""A host's own locations: reading a list of them, and writing one."""

from collections.abc import Sequence

from igroteka.content.lists import prose
from igroteka.content.lists.draft import Draft
from igroteka.engine import Lang, OwnCard
from igroteka.engine.lists import Grid, ListFormat, Page, Reading
from igroteka.games.spy.lists import table, typed
from igroteka.games.spy.lists.entries import DECK, WORDS, add_entries

FEWEST_ROLE_COLUMNS = 5


def read(pages: Sequence[Page]) -> Reading:
    draft = Draft()
    for page in pages:
        add_entries(table.entries(page, draft) if _is_table(page) else typed.entries(page, draft), draft)
    return draft.reading()


def _is_table(page: Page) -> bool:
    """«Офис, директор» is two cells, but «Офис: директор, бухгалтер» is a typed line. Most rows decide."""
    split = [row for row in page.rows if len(row.filled) > 1]
    if not split:
        return False
    if page.parting == "grid" or any(map(table.is_header, split)):
        return True
    named = [row for row in page.rows if prose.name_and_rest(prose.unmarked(row.filled[0]))]
    unnamed = [row for row in split if not prose.name_and_rest(prose.unmarked(row.filled[0]))]
    if page.parting == "tight":
        return len(unnamed) >= max(1, len(named))
    return len(unnamed) > max(1, len(named), len(page.rows) // 2)


def write(cards: Sequence[OwnCard], lang: Lang) -> Grid:
    columns = max([FEWEST_ROLE_COLUMNS, *(len(card.notes) for card in cards)])
    roles = [WORDS.say("role_column", number=number + 1)[lang] for number in range(columns)]
    return [[WORDS.say("location_column")[lang], *roles], *([card.text, *card.notes] for card in cards)]


def examples(lang: Lang) -> list[OwnCard]:
    lines = (line.partition(":") for line in WORDS.say("examples")[lang].splitlines())
    return [OwnCard(DECK, name, tuple(prose.items(roles))) for name, _, roles in lines]


FORMAT = ListFormat(
    recognises=lambda page: table.header_of(page) is not None,
    read=read,
    write=write,
    examples=examples,
    summary=lambda cards: {"locations": [{"name": card.text, "roles": card.notes} for card in cards]},
)
