"""Locations in a table: a row each, with the roles in one cell or a cell each."""

from collections.abc import Sequence
from itertools import pairwise

from msgspec import Struct

from igroteka.content.lists import limits, prose
from igroteka.content.lists.draft import Draft
from igroteka.content.lists.grid import used_columns
from igroteka.content.lists.words import mistake
from igroteka.engine.lists import Page, Row
from igroteka.games.spy.lists.entries import WORDS, Entry, below_title

LOCATION_HEADINGS = {
    *(
        "локация",
        "локации",
        "место",
        "места",
        "название",
        "наименование",
        "название локации",
        "место действия",
    ),
    *("location", "locations", "place", "places", "name", "title", "location name"),
}
THE_LOCATION = ("локация", "location")  # never a name of one, as «Место» could be
ROLE_WORDS = {"роль", "роли", "ролей", "персонаж", "персонажи", "role", "roles", "character", "characters"}


class Columns(Struct, frozen=True):
    name: int
    roles: Sequence[int]
    one_role_a_cell: bool = False


def is_location_heading(cell: str) -> bool:
    return prose.keyword(cell) in LOCATION_HEADINGS and not prose.is_numbered(cell)


def is_role_heading(cell: str) -> bool:
    return not ROLE_WORDS.isdisjoint(prose.keyword(cell).split())


def is_header(row: Row) -> bool:
    has_roles = any(map(is_role_heading, row.filled))
    return any(map(is_location_heading, row.filled)) and (has_roles or len(row.filled) == 1)


def header_of(page: Page) -> Row | None:
    """«Локации» alone may be the title above the real header, so the fullest one near the top is taken."""
    return max(
        filter(is_header, page.rows[: limits.TITLE_ROWS + 1]), key=lambda row: len(row.filled), default=None
    )


def entries(page: Page, draft: Draft) -> list[Entry]:
    header = header_of(page)
    if header is None:
        _refuse_half_a_header(page.rows[0])
        found = below_title(_read(page.rows, Columns(0, [c for c in used_columns(page.rows) if c])), draft)
        _question_colons(found, draft)
        return found
    start = page.rows.index(header)
    draft.add_titles(page.rows[:start])
    body = [row for row in page.rows[start:] if row.cells != header.cells]
    return _read(body, _columns(header, body, draft))


def _refuse_half_a_header(row: Row) -> None:
    first, *others = row.filled
    is_heading = is_location_heading(first) and prose.keyword(first) in THE_LOCATION
    if others and (is_heading or prose.keyword(others[0]) in ("роли", "roles")):
        raise mistake(WORDS, "unclear_header", row.place)


def _question_colons(found: Sequence[Entry], draft: Draft) -> None:
    """A spreadsheet may have split «Офис: шеф, стажёр» at its commas; but «Дюна: пустыня» is a name."""
    with_roles = [entry for entry in found if entry.roles]
    if with_roles and all(prose.has_colon(entry.name) for entry in with_roles):
        draft.remark(WORDS, "colon_in_name", with_roles[0].place, text=with_roles[0].name)


def _columns(header: Row, body: Sequence[Row], draft: Draft) -> Columns:
    name = next(column for column, cell in enumerate(header.cells) if is_location_heading(cell))
    roles = []
    for column in used_columns([header, *body]):
        if is_role_heading(header.cell(column)) or (column > name and not header.cell(column)):
            roles.append(column)
        elif column != name:
            draft.leave_out_column(header, column)
    return Columns(name, roles, one_role_a_cell=sum(map(is_role_heading, header.cells)) > 1)


def _read(rows: Sequence[Row], columns: Columns) -> list[Entry]:
    found: list[Entry] = []
    for above, row in pairwise([*rows[:1], *rows]):
        name, roles = prose.bare(row.cell(columns.name)), _roles(row, columns)
        if found and not name and _goes_on(above, columns):
            found[-1].roles += roles
        elif not roles and len(parts := prose.cut(name, prose.COLON)) == 2 and "," in parts[1]:
            found.append(Entry(row.place, prose.bare(parts[0]), prose.items(parts[1])))  # typed into one cell
        elif name or roles:
            found.append(Entry(row.place, name, roles))
    return found


def _goes_on(above: Row, columns: Columns) -> bool:
    """In a list with a row for each role, a location's name is written once or its cells are merged."""
    return len(_roles(above, columns)) <= 1


def _roles(row: Row, columns: Columns) -> list[str]:
    cells = [row.cells[column] for column in columns.roles if row.cell(column)]
    if len(cells) == 1 and not columns.one_role_a_cell:
        return prose.items(cells[0])
    return [role for role in map(prose.bare, cells) if role]
