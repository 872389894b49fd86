"""Packs of cards that a host can choose, and the cards of a host's own."""

from msgspec import Struct

from igroteka.engine.text import Text


class PackLabel(Struct, frozen=True):
    id: str
    name: Text
    size: int
    own: bool = False
    removable: bool = False  # the room's, and not the whole server's


class OwnCard(Struct, frozen=True):
    """One line of a host's list. Its game says what the deck and the notes mean."""

    deck: str  # Spy: "location". Bunker: a trait.
    text: str
    notes: tuple[str, ...] = ()  # Spy: the roles. Bunker: "+duty" helps, "-duty" hurts.


class OwnPack(Struct, frozen=True):
    id: str
    game: str
    name: str
    cards: tuple[OwnCard, ...]

    @property
    def label(self) -> PackLabel:
        return PackLabel(self.id, Text.typed(self.name), len(self.cards), own=True)
