"""Trait cards in a table: a column for each trait, or rows that each name theirs."""

from collections.abc import Sequence

from igroteka.content.lists import limits
from igroteka.content.lists.draft import Draft
from igroteka.content.lists.grid import used_columns
from igroteka.content.lists.prose import is_numbered, items
from igroteka.engine.lists import Page, Row
from igroteka.games.bunker.lists.cards import add_card, no_trait, unknown_trait
from igroteka.games.bunker.lists.names import meaning


def fits(page: Page) -> bool:
    """Cards are full of commas, so text is a table only if a trait or a header has a cell to itself."""
    return _start(page) is not None


def read(page: Page, draft: Draft) -> None:
    start = _start(page) or 0
    draft.add_titles(page.rows[:start])
    first, *below = rows = page.rows[start:]
    body = [row for row in below if row.cells != first.cells]
    if _is_header(first):
        _read_named_columns(first, body, meaning("decks", page.name), draft)
    elif _heads_trait_columns(first, body):
        _read_trait_columns(first, body, draft)
    else:
        _read_trait_rows(rows, draft)


def _start(page: Page) -> int | None:
    for index, row in enumerate(page.rows[: limits.TITLE_ROWS + 1]):
        if len(row.filled) > 1 and (
            _is_header(row) or _deck_count(row) > (not meaning("decks", row.cell(0)))
        ):
            is_prose = page.parting == "loose" and any(meaning("decks", r.cell(0)) for r in page.rows[:index])
            return None if is_prose else index
    return None


def _deck_count(row: Row) -> int:
    return sum(bool(meaning("decks", cell)) for cell in row.filled)


def _is_header(row: Row) -> bool:
    columns = {meaning("columns", cell) for cell in row.filled} - {None, "aside"}
    return len(columns) > 1 and "text" in columns


def _heads_trait_columns(first: Row, body: Sequence[Row]) -> bool:
    """«Фобия | Работа» could be either, so the first column below it decides."""
    below = [row.cell(0) for row in body if row.cell(0)]
    named = [meaning("decks", cell) and not is_numbered(cell) for cell in below]
    if len(named) > 1 and (all(named) or not any(named)):
        return not any(named)
    return _deck_count(first) > 1


def _read_named_columns(header: Row, body: Sequence[Row], deck: str | None, draft: Draft) -> None:
    columns: dict[str, int] = {}
    for column in used_columns([header, *body]):
        role = meaning("columns", header.cell(column))
        if role and role not in ("aside", *columns):
            columns[role] = column
        else:
            draft.leave_out_column(header, column)
    for row in body:
        cells = {role: row.cell(column) for role, column in columns.items()}
        deck = _deck(row, cells.pop("trait", ""), deck)
        add_card(draft, row.place, deck, **cells)


def _read_trait_columns(header: Row, body: Sequence[Row], draft: Draft) -> None:
    for column in used_columns([header, *body]):
        if meaning("columns", header.cell(column)) == "aside":
            draft.leave_out_column(header, column)
            continue
        deck = meaning("decks", header.cell(column))
        for row in (row for row in body if row.cell(column)):
            if deck is None:
                named = header.cell(column)
                raise unknown_trait(header.place, named) if named else no_trait(row.place, row.cell(column))
            add_card(draft, row.place, deck, row.cell(column))


def _read_trait_rows(rows: Sequence[Row], draft: Draft) -> None:
    """With no header, what follows a card is more cards, unless it names duties all the way down."""
    extra = [item for row in rows for cell in row.cells[2:] for item in items(cell)]
    has_duties = all(meaning("duties", item) for item in extra) and all(len(row.cells) <= 4 for row in rows)
    deck = None
    for row in rows:
        deck = _deck(row, row.cell(0), deck)
        if has_duties:
            add_card(draft, row.place, deck, row.cell(1), row.cell(2), row.cell(3))
        else:
            for text in row.cells[1:]:
                add_card(draft, row.place, deck, text)


def _deck(row: Row, typed: str, above: str | None) -> str:
    """An empty cell goes on with the trait above it."""
    deck = meaning("decks", typed) if typed else above
    if deck is None:
        raise unknown_trait(row.place, typed) if typed else no_trait(row.place, row.filled[0])
    return deck
