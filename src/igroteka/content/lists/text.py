"""Plain text as a page: its rows if it is CSV or TSV, and its lines if it was typed."""

import csv
import re
from collections.abc import Iterator, Sequence
from typing import Literal

from igroteka.content.lists import grid, limits, prose
from igroteka.content.lists.words import WORDS, fitting, mistake
from igroteka.engine.lists import Line, Page, Place

DELIMITERS = "\t;,|"  # the first wins a tie
LINE_END = re.compile("\r*\n|[\r\v\f\x85\u2028\u2029]")
EXCEL_HINT = re.compile(r'"?sep=([\t;,|])"?[;,\t]*', re.IGNORECASE)
# What WhatsApp puts before a copied message, Telegram above one, and any chat around a block of code.
SENT_AT = r"\[[\d ,./]*\d:\d\d[\d\s,.:/APM]*\]"
CHAT_LITTER = re.compile(rf"^{SENT_AT} [^:]+:|^[^:]+, {SENT_AT}$|^```\w*|```$")
TAB_AFTER_MARKER = re.compile(rf"^(\s*(?:\d+[.)]|[-–—*]|{prose.BULLET}))\t")
LOOSE_NUMBER = re.compile(r"(\d+)(?: ?[-–—] | (?=[A-ZА-ЯЁ«]))")
BRACKETED = re.compile(r"\([^()]*\)")
QUOTED = re.compile(r'"(?:[^"]|"")*"')


def text_page(text: str) -> Page:
    typed = _unwrapped(_numbered_plainly(_split(text)))
    hint = EXCEL_HINT.fullmatch(typed[0])
    if hint:
        typed[0] = ""
    delimiter = hint[1] if hint else max(DELIMITERS, key=lambda sign: _score(typed, sign))
    rows = grid.rows_of(list(_records(typed, delimiter)))
    if all(len(row.filled) == 1 for row in rows):
        lines = [grid.row_as_line(row, grid.indent_of(typed[row.place.number - 1])) for row in rows]
    else:
        lines = [_line(Place(number), line) for number, line in enumerate(typed, 1)]
    worded = [line for line in lines if not prose.RULER.fullmatch(line.text)]
    return Page("", rows, worded, "grid" if hint else _parting(typed, delimiter))


def _split(text: str) -> list[str]:
    lines = LINE_END.split(text.replace("\ufeff", "").rstrip(" \t\r\n;,\x1a"), limits.ROWS)
    grid.check_extent(len(lines), sum(map(len, lines)))
    short = (fitting(line.rstrip(" "), limits.LINE_LENGTH, Place(n)) for n, line in enumerate(lines, 1))
    return [TAB_AFTER_MARKER.sub(r"\1 ", CHAT_LITTER.sub("", line)) for line in short]


def _numbered_plainly(lines: list[str]) -> list[str]:
    """«1 Офис» and «2 - Дача» are numbered only if the numbers count up from one."""
    numbers = [found[1] for line in lines if (found := LOOSE_NUMBER.match(line))]
    if len(numbers) < 2 or numbers != [str(number + 1) for number in range(len(numbers))]:
        return lines
    return [LOOSE_NUMBER.sub(r"\1. ", line, count=1) if LOOSE_NUMBER.match(line) else line for line in lines]


def _unwrapped(lines: list[str]) -> list[str]:
    """Items after a colon may run on past a comma at the line's end. Each row keeps its number."""
    joined, start = list(lines), 0
    for at, line in enumerate(lines[1:], 1):
        is_open = joined[start].endswith(",") and prose.has_colon(joined[start])
        if is_open and line.lstrip()[:1].islower() and not prose.name_and_rest(line):
            joined[start], joined[at] = f"{joined[start]} {line}", ""
        else:
            start = at
    return joined


def _partings(lines: Sequence[str], sign: str) -> tuple[int, int]:
    """How many lines this sign splits, and how many of them with no space after it, as a program would."""
    masked = (BRACKETED.sub("_", QUOTED.sub("_", line)).strip() for line in lines)
    split = [line for line in masked if sign in line]
    tight = re.compile(rf"{re.escape(sign)}\S")
    return len(split), sum(bool(tight.search(line)) for line in split)


def _score(lines: Sequence[str], sign: str) -> int:
    split, tight = _partings(lines, sign)
    return 3 * split if sign == "\t" else split + 2 * tight


def _parting(lines: Sequence[str], sign: str) -> Literal["grid", "tight", "loose"]:
    split, tight = _partings(lines, sign)
    if split and sign in "\t|":
        return "grid"
    return "tight" if 2 * tight > split else "loose"


def _records(lines: Sequence[str], delimiter: str) -> Iterator[grid.Record]:
    # One more line follows the last, and only a quotation left open can swallow it.
    reader = csv.reader((f"{line}\n" for line in (*lines, "")), delimiter=delimiter, skipinitialspace=True)
    while reader.line_num < len(lines):
        place = Place(reader.line_num + 1)
        try:
            cells = next(reader)
        except csv.Error:
            raise mistake(WORDS, "open_quote", place) from None
        if reader.line_num > len(lines):
            raise mistake(WORDS, "open_quote", place)
        fitting(delimiter.join(cells), limits.LINE_LENGTH, place)  # a quoted cell may span many lines
        yield place, cells


def _line(place: Place, typed: str) -> Line:
    text = prose.tidy(typed).strip(",; ")
    if QUOTED.fullmatch(text):  # Excel quotes a lone cell that holds a quotation mark or its delimiter
        text = text[1:-1].replace('""', '"').strip()
    return grid.line_of(place, text, grid.indent_of(typed))
