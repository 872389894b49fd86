"""Trait cards as people type them: a heading for each trait, and its cards below it or after a colon."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from igroteka.content.lists import limits, prose
from igroteka.content.lists.draft import Draft
from igroteka.engine.lists import Line, Page
from igroteka.games.bunker.lists.cards import WORDS, add_card, no_trait, unknown_trait
from igroteka.games.bunker.lists.names import is_synonym, meaning


class Section(Struct):
    deck: str
    head: Line | None  # none where the sheet's name is the trait
    inline: str
    lines: list[Line]


def heading(line: Line) -> Section | None:
    name, rest = prose.name_and_rest(line.text) or (line.text, "")
    deck = meaning("decks", name)
    return Section(deck, line, rest, []) if deck and (rest or not prose.is_numbered(line.text)) else None


def read(page: Page, draft: Draft) -> None:
    sections = _sections(page, draft)
    times_named = Counter(section.deck for section in sections)
    has_semicolons = any(";" in section.inline for section in sections)
    for section in sections:
        _read_inline(section, draft, keeps_commas=has_semicolons or times_named[section.deck] > 1)
        for line in section.lines:
            if _is_meant_as_heading(line, section):
                raise unknown_trait(line.place, (prose.name_and_rest(line.text) or (line.text,))[0])
            add_card(draft, line.place, section.deck, line.text)


def _sections(page: Page, draft: Draft) -> list[Section]:
    sheet_deck = meaning("decks", page.name)
    sections = [Section(sheet_deck, None, "", [])] if sheet_deck else []
    above: list[Line] = []
    for line in page.lines:
        section = heading(line)
        if section and not (sections and _is_one_of_the_cards(line, sections[-1])):
            sections.append(section)
        else:
            (sections[-1].lines if sections else above).append(line)
    if above and not (sections and _is_title(above, sections[0])):
        raise no_trait(above[0].place, above[0].text)
    for line in above:
        draft.add_title(line.text, line.place)
    return sections


def _is_title(lines: Sequence[Line], first: Section) -> bool:
    set_apart = first.head is not None and first.head.place.number > lines[-1].place.number + 1
    is_plain = all(line.marker == "plain" or line.is_heading for line in lines)
    is_marked = all(line.is_heading for line in lines)
    return len(lines) == 1 or ((is_marked or (set_apart and is_plain)) and len(lines) <= limits.TITLE_ROWS)


def _is_one_of_the_cards(line: Line, section: Section) -> bool:
    """«Работа» among the cards under «Фобии:» is a phobia."""
    if section.head is None or section.inline or line.text.endswith(":"):
        return False
    if line.style[:2] != section.head.style[:2]:
        return line.marker in ("bullet", "number") or line.indent > 1
    follows = line.place.number == (section.lines or [section.head])[-1].place.number + 1
    return follows and line.style != section.head.style and is_synonym(line.text)


def _is_meant_as_heading(line: Line, section: Section) -> bool:
    if line.is_heading or line.text.endswith(":"):
        return True
    if section.head is None or line.style != section.head.style:
        return False
    return bool(prose.name_and_rest(line.text)) if section.inline else line.style != section.lines[0].style


def _read_inline(section: Section, draft: Draft, *, keeps_commas: bool) -> None:
    """«Ветеринар, лечит попугаев» is one card in a list that parts its cards some other way."""
    if section.head is None:
        return
    texts = prose.items(section.inline)
    if ";" not in section.inline and section.inline[:1].isupper() and any(t[0].islower() for t in texts[1:]):
        if keeps_commas:
            texts = [section.inline]
        else:
            draft.remark(WORDS, "split_at_commas", section.head.place)
    for text in texts:
        add_card(draft, section.head.place, section.deck, text)
