"""A pack while it is being read."""

from collections.abc import Sequence

from msgspec.structs import replace

from igroteka.content.builtin import Phrasebook
from igroteka.content.lists import prose
from igroteka.content.lists.words import WORDS, remark
from igroteka.engine import OwnCard, Text
from igroteka.engine.lists import Place, Reading, Row


class Draft:
    def __init__(self) -> None:
        self._cards: dict[tuple[str, str], OwnCard] = {}
        self._remarks: list[Text] = []
        self._title = ""

    def add(self, card: OwnCard, place: Place) -> OwnCard:
        """A card that is named again gains the new notes. Returns it as it now stands."""
        key = card.deck, card.text.casefold()
        if known := self._cards.get(key):
            news = [note for note in card.notes if note not in known.notes]
            if not news:
                self.remark(WORDS, "repeated", place, text=card.text)
            card = replace(known, notes=(*known.notes, *news))
        self._cards[key] = card
        return card

    def add_title(self, text: str, place: Place) -> None:
        self._title = self._title or prose.bare(text)
        self.remark(WORDS, "title", place, text=prose.bare(text))

    def add_titles(self, rows: Sequence[Row]) -> None:
        for row in rows:
            self.add_title(" ".join(row.filled), row.place)

    def leave_out_column(self, header: Row, column: int) -> None:
        self.remark(WORDS, "column_left_out", header.place, text=header.cell(column) or column + 1)

    def remark(self, words: Phrasebook, key: str, place: Place, /, **slots: str | int) -> None:
        self._remarks.append(remark(words, key, place, **slots))

    def reading(self) -> Reading:
        return Reading(tuple(self._cards.values()), tuple(self._remarks), self._title)
