"""One trait card from a host's list, with the duties that it helps and hurts."""

from igroteka.content import Phrasebook
from igroteka.content.lists import prose
from igroteka.content.lists.draft import Draft
from igroteka.content.lists.words import fitting, mistake
from igroteka.engine import OwnCard, Refusal
from igroteka.engine.lists import Place
from igroteka.games.bunker.lists import names

WORDS = Phrasebook(__file__)
TEXT_LENGTH = 100
WITHOUT_DATA = ("orientation", "temperament")


def add_card(draft: Draft, place: Place, deck: str, text: str, helps: str = "", hurts: str = "") -> None:
    text = fitting(prose.bare(text), TEXT_LENGTH, place)
    notes = (*_duties("+", helps, place), *_duties("-", hurts, place))
    if not text:
        if notes:
            raise mistake(WORDS, "no_card_text", place)
        return
    if notes and deck in WITHOUT_DATA:
        raise mistake(WORDS, "card_has_no_duties", place, text=text)
    merged = draft.add(OwnCard(deck, text, notes), place).notes
    if len({note[1:] for note in merged}) < len(merged):
        raise mistake(WORDS, "helps_and_hurts", place, text=text)


def unknown_trait(place: Place, typed: str) -> Refusal:
    return mistake(WORDS, "unknown_trait", place, text=prose.bare(typed), known=names.all_names("decks"))


def no_trait(place: Place, typed: str) -> Refusal:
    return mistake(WORDS, "no_trait", place, text=prose.bare(typed), known=names.all_names("decks"))


def _duties(sign: str, cell: str, place: Place) -> list[str]:
    notes = []
    for typed in prose.items(cell):
        duty = names.meaning("duties", typed)
        if duty is None:
            raise mistake(WORDS, "unknown_duty", place, text=typed, known=names.all_names("duties"))
        notes.append(sign + duty)
    return list(dict.fromkeys(notes))
