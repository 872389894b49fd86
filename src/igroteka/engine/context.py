"""Everything outside a game's state that one move may use: the table, the time, chance and the show."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Protocol, TypeVar

from igroteka.engine.clock import SECOND, Millis
from igroteka.engine.show import Event
from igroteka.engine.table import Table

Seen = Mapping[str, tuple[str, ...]]  # deck → the cards that this room has met, oldest first
REMEMBERED_PER_DECK = 500


class Card(Protocol):
    @property
    def id(self) -> str: ...


C = TypeVar("C", bound=Card)


@dataclass(slots=True)
class Context:
    """Made for one move. The room reads `seen` and `events` back if the move is accepted."""

    table: Table
    now: Millis  # table time
    rng: Random
    seen: Seen = field(default_factory=dict)
    events: list[tuple[Event, Millis]] = field(default_factory=list)

    def show(self, event: Event, seconds: float) -> None:
        """Put a public event on the screen's timeline."""
        self.events.append((event, round(seconds * SECOND)))

    def unseen_first(self, deck: str, cards: Iterable[C]) -> list[C]:
        """The cards shuffled, with those the room has met at the end, the longest ago first."""
        age = {card_id: order for order, card_id in enumerate(self.seen.get(deck, ()))}
        shuffled = sorted(cards, key=lambda _: self.rng.random())
        return sorted(shuffled, key=lambda card: age.get(card.id, -1)) if age else shuffled

    def mark_seen(self, deck: str, cards: Sequence[Card]) -> None:
        ids = [card.id for card in cards]
        earlier = [card_id for card_id in self.seen.get(deck, ()) if card_id not in ids]
        self.seen = {**self.seen, deck: (*earlier, *ids)[-REMEMBERED_PER_DECK:]}

    def draw(self, deck: str, cards: Iterable[C], count: int) -> list[C]:
        drawn = self.unseen_first(deck, cards)[:count]
        self.mark_seen(deck, drawn)
        return drawn
