"""XLSX, in and out."""

import io
from datetime import date

import xlsxwriter
from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from igroteka.content.lists import limits
from igroteka.content.lists.grid import check_extent, grid_page
from igroteka.content.lists.inspection import inspected
from igroteka.content.lists.words import WORDS
from igroteka.engine.lists import Grid, Page

MEDIA_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
COLUMN_WIDTH = 28


def read(data: bytes) -> list[Page]:
    try:
        with CalamineWorkbook.from_filelike(io.BytesIO(inspected(data))) as book:
            grids = _grids(book)
    except CalamineError:
        raise WORDS.refusal("damaged_workbook") from None
    return [grid_page(grid, name, one_of_several=len(grids) > 1) for name, grid in grids.items()]


def write(grid: Grid) -> bytes:
    """The first row is the header. Every cell is text, also one that is typed in later."""
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        sheet = book.add_worksheet("Igroteka")
        text, heading = (book.add_format({"num_format": "@", "bold": bold}) for bold in (False, True))
        sheet.set_column(0, limits.COLUMNS - 1, COLUMN_WIDTH, text)
        sheet.freeze_panes(1, 0)
        for row, cells in enumerate(grid):
            for column, cell in enumerate(cells):
                if cell:
                    sheet.write_string(row, column, cell, text if row else heading)
    return file.getvalue()


def _grids(book: CalamineWorkbook) -> dict[str, Grid]:
    if len(book.sheet_names) > limits.SHEETS:
        raise WORDS.refusal("too_many_sheets", limit=limits.SHEETS)
    grids: dict[str, Grid] = {}
    for sheet in book.sheets_metadata:
        if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible:
            values = book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
            grids[sheet.name] = [[_as_shown(value) for value in row] for row in values]
            rows = [row for grid in grids.values() for row in grid]
            check_extent(len(rows), sum(len(cell) for row in rows for cell in row))
    return {name: grid for name, grid in grids.items() if grid}


def _as_shown(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.15g}"
    return f"{value:%d.%m.%Y}" if isinstance(value, date) else str(value)
