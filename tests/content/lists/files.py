"""Lists saved as people save them, and read as the lobby reads them."""

import csv
import io

import pytest
import xlsxwriter

from igroteka.content.lists import open_pages, read_list
from igroteka.engine import Refusal
from igroteka.rooms.packs import FORMATS


def read(file, game):
    return read_list(open_pages(file.encode() if isinstance(file, str) else file), FORMATS[game])


def refusal(file, game):
    with pytest.raises(Refusal) as caught:
        read(file, game)
    return caught.value


def remarks(file, game):
    return [remark.en for remark in read(file, game).remarks]


def as_csv(rows, delimiter=";", **options):
    """As Excel does it, with every row padded to the widest."""
    text, width = io.StringIO(), max(map(len, rows))
    padded = [[*row, *[""] * (width - len(row))] for row in rows]
    csv.writer(text, delimiter=delimiter, **options).writerows(padded)
    return text.getvalue()


def as_xlsx(rows=(), *, corner=(0, 0), **sheets):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        for name, grid in (sheets or {"Лист1": rows}).items():
            sheet = book.add_worksheet(name)
            for number, row in enumerate(grid):
                sheet.write_row(corner[0] + number, corner[1], row)
    return file.getvalue()


SAVES = {
    "russian csv": lambda rows: as_csv(rows).encode("cp1251"),
    "english csv": lambda rows: as_csv(rows, ",").encode(),
    "csv utf-8": lambda rows: as_csv(rows).encode("utf-8-sig"),
    "all quoted": lambda rows: as_csv(rows, ",", quoting=csv.QUOTE_ALL).encode(),
    "sep hint": lambda rows: ("sep=;\r\n" + as_csv(rows)).encode("cp1251"),
    "mac line ends": lambda rows: as_csv(rows).replace("\r\n", "\r").encode(),
    "unicode text": lambda rows: as_csv(rows, "\t").encode("utf-16"),
    "xlsx": as_xlsx,
    "xlsx from C4": lambda rows: as_xlsx(rows, corner=(3, 2)),
}

DRESSINGS = {
    "bare": lambda rows: rows,
    "title": lambda rows: [["Пятница, вечер"], [], *rows],
    "empty rows": lambda rows: [[], *(row for filled in rows for row in (filled, []))],
}
