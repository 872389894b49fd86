"""Measuring a workbook before it is opened.

Calamine lays out every cell between the first and the last, and copies a shared string into each cell that
uses it, so a file of a few kilobytes can ask for more memory than there is.
"""

import io
import lzma
import re
import zipfile
import zlib
from xml.parsers import expat

from xlsxwriter.utility import xl_cell_to_rowcol, xl_rowcol_to_cell

from igroteka.content.lists import limits
from igroteka.content.lists.words import QUOTED_LENGTH, WORDS

PARTS = re.compile(
    r"_rels/\.rels|xl/(_rels/.*\.rels|[^/]*\.xml|(work|chart)sheets/[^/]*\.xml)", re.IGNORECASE
)
ADDRESS = re.compile(r"[A-Z]{1,3}[1-9][0-9]{0,6}")
DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, lzma.LZMAError, expat.ExpatError),
    *(EOFError, LookupError, OSError, RuntimeError, ValueError),
)


def inspected(data: bytes) -> bytes:
    """The parts that hold cells, packed anew, so that what is opened is exactly what was measured."""
    repacked = io.BytesIO()
    survey = Survey()
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(repacked, "w") as copy:
            if "xl/workbook.xml" not in source.namelist():
                raise WORDS.refusal("not_a_list")
            if sum(part.file_size for part in source.infolist()) > limits.UNPACKED_BYTES:
                raise WORDS.refusal("workbook_too_large", megabytes=limits.UNPACKED_BYTES // limits.MEGABYTE)
            for name in filter(PARTS.fullmatch, dict.fromkeys(source.namelist())):
                with source.open(name) as part:
                    xml = part.read(limits.UNPACKED_BYTES)
                survey.walk(xml)
                copy.writestr(name, xml)
    except DAMAGE:
        raise WORDS.refusal("damaged_workbook") from None
    return repacked.getvalue()


class Survey:
    """Follows the XML from cell to cell, and refuses at the first that is over a limit."""

    def __init__(self) -> None:
        self._cells = 0
        self._row = self._column = -1
        self._text: str | None = None  # of the cell or shared string that is open

    def walk(self, xml: bytes) -> None:
        self._row = self._column = -1
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = self._open
        parser.EndElementHandler = self._close
        parser.CharacterDataHandler = self._read
        parser.StartDoctypeDeclHandler = self._refuse_doctype
        parser.Parse(xml, True)

    def _open(self, tag: str, attributes: dict[str, str]) -> None:
        match tag.rpartition(":")[2]:
            case "row":
                self._row, self._column = int(attributes.get("r", self._row + 2)) - 1, -1
            case "c":
                self._enter_cell(attributes)
            case "si":
                self._text = ""
            case "v" | "is":
                self._count_cell()
            case "sst" if int(attributes.get("uniqueCount", 0)) > limits.UNPACKED_BYTES:
                raise ValueError("More strings are promised than could be there")

    def _enter_cell(self, attributes: dict[str, str]) -> None:
        self._text = ""
        self._column += 1
        if "r" in attributes:
            if not ADDRESS.fullmatch(attributes["r"]):
                raise ValueError("Not a cell's address")
            self._row, self._column = xl_cell_to_rowcol(attributes["r"])
        if attributes.get("t") == "e":
            raise WORDS.refusal("formula_error", cell=self._address())

    def _count_cell(self) -> None:
        self._cells += 1
        if self._row >= limits.ROWS or self._column >= limits.COLUMNS:
            raise WORDS.refusal(
                "cell_out_of_range", cell=self._address(), rows=limits.ROWS, columns=limits.COLUMNS
            )
        if self._cells > limits.CELLS:
            raise WORDS.refusal("too_many_cells", limit=limits.CELLS)

    def _read(self, text: str) -> None:
        if self._text is not None:
            self._text += text
            if len(self._text) > limits.CELL_LENGTH:
                raise WORDS.refusal(
                    "cell_too_long", limit=limits.CELL_LENGTH, text=self._text[:QUOTED_LENGTH]
                )

    def _close(self, tag: str) -> None:
        if tag.rpartition(":")[2] in ("c", "si"):
            self._text = None

    def _address(self) -> str:
        return str(xl_rowcol_to_cell(max(self._row, 0), self._column))

    def _refuse_doctype(self, *_: object) -> None:
        raise ValueError("Entities expand without bound")
