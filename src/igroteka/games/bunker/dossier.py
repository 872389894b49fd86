"""A player's nine cards, and what may lie beside what."""

from collections.abc import Mapping

from msgspec import Struct

from igroteka.games.bunker import decks
from igroteka.games.bunker.cards import Card, TagId
from igroteka.games.bunker.faces import CardFace
from igroteka.games.bunker.reuse import reused
from igroteka.games.bunker.terms import CHOICES, DUTIES, Choice, Duty, Trait


class Dossier(Struct, frozen=True, dict=True):
    cards: dict[Trait, Card]

    def with_card(self, trait: Trait, card: Card) -> "Dossier":
        return Dossier({**self.cards, trait: card})

    @reused
    def only(self, traits: tuple[Trait, ...]) -> "Dossier":
        """In the dossier's own order: equality ignores order, so equal dossiers must read alike."""
        return Dossier({trait: card for trait, card in self.cards.items() if trait in traits})

    @reused
    def faces(self) -> dict[Trait, CardFace]:
        return {trait: face(card) for trait, card in self.cards.items()}

    @reused
    def fitness(self) -> dict[Duty, int]:
        points = dict.fromkeys(DUTIES, 0)
        for card in self.cards.values():
            for duty in points.keys() & card.aptitudes:
                points[duty] += card.aptitudes[duty]
        return points

    @reused
    def knacks(self) -> dict[Choice, int]:
        return {
            choice: sum([card.aptitudes.get(choice, 0) for card in self.cards.values()]) for choice in CHOICES
        }

    @reused
    def tags(self) -> dict[TagId, Trait]:
        """Each tag once, with the first card that carries it."""
        return {tag: trait for trait, card in reversed(self.cards.items()) for tag in card.tags}


@reused
def face(card: Card) -> CardFace:
    known = decks.tags()
    return CardFace(card.id, card.text, card.aptitudes, {t: known[t].name for t in card.tags if t in known})


def agrees(trait: Trait, card: Card, cards: Mapping[Trait, Card]) -> bool:
    """Whether the card can stand as this trait beside the others. Anyone can carry any baggage."""
    return trait == "baggage" or all(
        _allows(card, other) and _allows(other, card)
        for its_trait, other in cards.items()
        if its_trait not in (trait, "baggage")
    )


def _allows(card: Card, other: Card) -> bool:
    if other.age is not None and not card.min_age <= other.age <= card.max_age:
        return False
    if not card.tags and not card.excludes:
        return True
    banned = _banned(card)
    return other.id not in banned and banned.isdisjoint(other.tags)


@reused
def _banned(card: Card) -> frozenset[str]:
    known = decks.tags()
    return frozenset(card.excludes).union(*(known[tag].opposes for tag in card.tags if tag in known))
