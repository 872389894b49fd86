"""Locations as a list gives them, and telling a title from a location that has no roles."""

import re
from collections.abc import Sequence
from itertools import pairwise, takewhile

from msgspec import Struct

from igroteka.content import Phrasebook
from igroteka.content.lists import limits, prose
from igroteka.content.lists.draft import Draft
from igroteka.content.lists.words import fitting, mistake
from igroteka.engine import OwnCard
from igroteka.engine.lists import Place

WORDS = Phrasebook(__file__)
DECK = "location"
TEXT_LENGTH = 60  # of a location or a role
ROLES = 30
TITLE_WORD = re.compile(
    r"\b(локаци[ийя]|места|набор|список|шпиона?|locations?|places|pack|list|spy|spyfall)\b", re.IGNORECASE
)


class Entry(Struct):
    place: Place
    name: str
    roles: list[str]


def add_entries(entries: Sequence[Entry], draft: Draft) -> None:
    for entry in entries:
        if not entry.name:
            raise mistake(WORDS, "no_location", entry.place)
        name, *roles = (fitting(text, TEXT_LENGTH, entry.place) for text in (entry.name, *entry.roles))
        if len(draft.add(OwnCard(DECK, name, tuple(roles)), entry.place).notes) > ROLES:
            raise mistake(WORDS, "too_many_roles", entry.place, text=name, limit=ROLES)


def below_title(entries: list[Entry], draft: Draft) -> list[Entry]:
    """For a list with no header. Either way the host is told how its first row was taken."""
    rows = _title_rows(entries)
    for entry in entries[:rows]:
        draft.add_title(entry.name, entry.place)
    if not rows and any(entry.roles for entry in entries) and not entries[0].roles:
        draft.remark(WORDS, "not_a_title", entries[0].place, text=entries[0].name)
    return entries[rows:]


def _title_rows(entries: Sequence[Entry]) -> int:
    bare = len(list(takewhile(lambda entry: not entry.roles, entries)))
    gaps = [below.place.number - above.place.number for above, below in pairwise(entries)]
    if not bare or not gaps:
        return 0
    only_the_top_is_bare = bare < len(entries) and all(entry.roles for entry in entries[bare:])
    is_labelled = any(prose.has_colon(entry.name) for entry in entries[:bare])  # «Автор: Аня»
    if only_the_top_is_bare and bare <= limits.TITLE_ROWS and (gaps[bare - 1] > 1 or is_labelled):
        return bare
    set_apart = gaps[0] > min(gaps)
    stands_out = only_the_top_is_bare and bare == 1 and len(entries) > 2
    first, second = (prose.keyword(entry.name) for entry in entries[:2])
    return int(set_apart or stands_out or (bool(TITLE_WORD.search(first)) and first != second))
