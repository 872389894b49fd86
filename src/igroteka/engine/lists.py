"""A host's list as rows of text, and the part of a game that makes cards of them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from msgspec import Struct

from igroteka.engine.packs import OwnCard
from igroteka.engine.text import Lang, Text

Marker = Literal["plain", "bullet", "number", "heading", "subheading"]
Grid = list[list[str]]


class Place(Struct, frozen=True):
    """Where the host will find a row."""

    number: int
    sheet: str = ""  # named only in a workbook of several


class Row(Struct, frozen=True):
    place: Place
    cells: tuple[str, ...]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class Line(Struct, frozen=True):
    place: Place
    text: str  # without its marker
    marker: Marker
    indent: int

    @property
    def is_heading(self) -> bool:
        return self.marker in ("heading", "subheading")

    @property
    def style(self) -> tuple[Marker, int, bool]:
        """Lines at one level of an outline look alike. A single stray space is no indent."""
        return self.marker, self.indent // 2, self.text.endswith(":")


class Page(Struct, frozen=True):
    """One text or worksheet, read both ways: only a game can tell whether a comma parts cells or clauses."""

    name: str
    rows: Sequence[Row]
    lines: Sequence[Line]
    # What parts the cells: a grid or tabs, a bare sign as in CSV, or a sign and a space as in prose.
    parting: Literal["grid", "tight", "loose"]


class Reading(Struct, frozen=True):
    """What was understood, with a remark on each thing that was left out or could be read another way."""

    cards: tuple[OwnCard, ...]
    remarks: tuple[Text, ...] = ()
    title: str = ""


@dataclass(frozen=True, kw_only=True)
class ListFormat:
    recognises: Callable[[Page], bool]  # it has this game's headings
    read: Callable[[Sequence[Page]], Reading]
    write: Callable[[Sequence[OwnCard], Lang], Grid]  # a header, then rows that `read` takes back whole
    examples: Callable[[Lang], Sequence[OwnCard]]  # for the template
    summary: Callable[[Sequence[OwnCard]], object]  # for `igroteka packs check --json`
