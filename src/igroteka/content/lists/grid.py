"""Cells from any source, made into a page: tidied, held to the limits, and rid of a margin of row numbers."""

import re
from collections.abc import Iterable, Sequence

from igroteka.content.lists import limits, prose
from igroteka.content.lists.words import WORDS, fitting, mistake
from igroteka.engine.lists import Line, Page, Place, Row

IN_THE_MARGIN = re.compile(r"\d{1,4}[.)]?|(?:№|#|n|no|nr|id|номер|number)\.?(?: ?п/?п)?|", re.IGNORECASE)
LOST_LETTERS = re.compile(r"\ufffd|^\?{3,}(?: \?+)+$|^\?{4,}$")
INDENT = 4  # what a tab or an empty column counts for

Record = tuple[Place, Sequence[str]]


def grid_page(grid: Iterable[Sequence[str]], name: str = "", *, one_of_several: bool = False) -> Page:
    sheet = name if one_of_several else ""
    records = [(Place(number, sheet), cells) for number, cells in enumerate(grid, 1)]
    rows = rows_of(records)
    indents = {place: indent_of("".join(cells)) for place, cells in records}
    return Page(name, rows, [row_as_line(row, indents[row.place]) for row in rows], "grid")


def check_extent(rows: int, characters: int) -> None:
    if rows > limits.ROWS:
        raise WORDS.refusal("too_many_rows", limit=limits.ROWS)
    if characters > limits.CHARACTERS:
        raise WORDS.refusal("too_much_text", limit=limits.CHARACTERS)


def rows_of(records: Sequence[Record]) -> list[Row]:
    check_extent(len(records), sum(len(cell) for _, cells in records for cell in cells))
    if sum(bool(cell) for _, cells in records for cell in cells) > limits.CELLS:
        raise WORDS.refusal("too_many_cells", limit=limits.CELLS)
    rows = [Row(place, tuple(_cell(cell, place) for cell in _trimmed(cells))) for place, cells in records]
    rows = [row for row in rows if row.filled]
    for _ in range(limits.COLUMNS):
        if not _has_margin(rows):
            break
        rows = [
            Row(row.place, row.cells[1:]) if IN_THE_MARGIN.fullmatch(row.cell(0)) else row for row in rows
        ]
    return [row for row in rows if row.filled]


def used_columns(rows: Iterable[Row]) -> list[int]:
    return sorted({column for row in rows for column, cell in enumerate(row.cells) if cell})


def line_of(place: Place, text: str, indent: int) -> Line:
    text = prose.unbold(text)
    return Line(place, prose.unmarked(text), prose.marker_of(text), indent)


def row_as_line(row: Row, indent: int) -> Line:
    return line_of(row.place, "; ".join(row.filled), indent + INDENT * row.cells.index(row.filled[0]))


def indent_of(text: str) -> int:
    return len(text[: len(text) - len(text.lstrip())].expandtabs(INDENT))


def _trimmed(cells: Sequence[str]) -> Sequence[str]:
    return cells[: max((column + 1 for column, cell in enumerate(cells) if cell), default=0)]


def _cell(typed: str, place: Place) -> str:
    text = typed and prose.tidy(fitting(typed, limits.CELL_LENGTH, place))
    if LOST_LETTERS.search(text):
        raise mistake(WORDS, "lost_letters", place, text=text)
    return "" if prose.RULER.fullmatch(text) else text


def _has_margin(rows: Sequence[Row]) -> bool:
    """Whether the first column holds only row numbers or nothing, below any title."""
    start = next((index for index, row in enumerate(rows) if len(row.filled) > 1), len(rows))
    return start < len(rows) and all(IN_THE_MARGIN.fullmatch(row.cell(0)) for row in rows[start:])
