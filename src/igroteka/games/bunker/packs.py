"""Where trait cards come from: the built-in decks, and a host's own lists."""

from collections.abc import Iterator, Mapping, Sequence
from hashlib import sha256

from igroteka.engine import Context, OwnCard, OwnPack, PackLabel, Text
from igroteka.games.bunker import decks
from igroteka.games.bunker.cards import Card
from igroteka.games.bunker.state import Settings
from igroteka.games.bunker.terms import APTITUDES, TRAITS, Trait
from igroteka.games.bunker.tuning import OWN_CARD_POINTS
from igroteka.games.bunker.words import WORDS, listed, word

BUILT_IN = "classic"

OwnCards = Mapping[Trait, Sequence[Card]]


def labels() -> list[PackLabel]:
    return [PackLabel(BUILT_IN, word("built_in_pack"), sum(len(decks.traits(trait)) for trait in TRAITS))]


def census() -> dict[str, int]:
    return {
        **{deck: len(decks.traits(deck)) for deck in (*TRAITS, "temperament")},
        "catastrophe": len(decks.catastrophes()),
        "shelter": len(decks.shelters()),
        "finding": len(decks.findings()),
        "event": len(decks.incidents()),
        "scarlet": len(decks.scarlet()),
        "power": len(decks.powers()),
        "tag": len(decks.tags()),
        "job": len(decks.jobs()),
        "scouting": len(decks.scouting()),
        "narration": sum(map(len, decks.narration().values())),
    }


def deck_of(trait: Trait, settings: Settings) -> str:
    return "temperament" if settings.gentle and trait == "orientation" else trait


def seen_as(trait: Trait, settings: Settings) -> str:
    return f"bunker.{deck_of(trait, settings)}"


def built_in(trait: Trait, settings: Settings, ctx: Context) -> list[Card]:
    """One trait's deck, with what the room has not seen on top."""
    cards = decks.suitable(decks.traits(deck_of(trait, settings)), gentle=settings.gentle)
    return ctx.unseen_first(seen_as(trait, settings), cards)


def own_cards(packs: Sequence[OwnPack], settings: Settings) -> dict[Trait, list[Card]]:
    lines = {(card.deck, card.text.casefold()): card for pack in packs for card in pack.cards}
    return {
        trait: [_as_card(trait, line) for line in lines.values() if line.deck == deck_of(trait, settings)]
        for trait in TRAITS
    }


def _as_card(trait: Trait, line: OwnCard) -> Card:
    aptitudes = {
        aptitude: points
        for aptitude in APTITUDES
        for sign, points in (("+", OWN_CARD_POINTS), ("-", -OWN_CARD_POINTS))
        if sign + aptitude in line.notes and trait != "orientation"
    }
    digest = sha256(f"{trait}:{line.text.casefold()}".encode()).hexdigest()
    return Card(f"own_{digest[:10]}", Text.typed(line.text), aptitudes)


def is_mixed(settings: Settings) -> bool:
    return not settings.packs or BUILT_IN in settings.packs


def top_up_notes(own: OwnCards, settings: Settings, players: int) -> Iterator[Text]:
    short = [word(deck_of(trait, settings)) for trait in TRAITS if len(own[trait]) < players]
    if short and not is_mixed(settings):
        yield WORDS.say("topped_up", traits=listed(short))
