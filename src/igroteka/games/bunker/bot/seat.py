"""What a bot has before it, and how it sizes up cards and people."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import TypeVar

from igroteka.engine import PlayerId
from igroteka.games.bunker.faces import CardFace
from igroteka.games.bunker.terms import DUTIES
from igroteka.games.bunker.view.private_types import BunkerMe
from igroteka.games.bunker.view.public_types import BunkerView, Profile

T = TypeVar("T")
SPARE_STRENGTH = 0.3  # what a point is worth when someone else already has it


@dataclass
class Seat:
    view: BunkerView
    me: BunkerMe
    rng: Random

    @property
    def is_awaited(self) -> bool:
        return self.me.id in self.view.awaited

    def best(self, merits: Mapping[T, float], whim: float = 0.01) -> T:
        random = self.rng.random
        swayed = {option: merit + whim * random() for option, merit in merits.items()}
        return max(swayed, key=swayed.__getitem__)

    def chance(self, share: float) -> bool:
        return self.rng.random() < share

    @cached_property
    def standing(self) -> dict[PlayerId, float]:
        """How the table sees everyone inside."""
        return usefulness({player: self.view.profiles[player] for player in self.view.inside})

    @property
    def is_in_danger(self) -> bool:
        return sum(merit < self.standing[self.me.id] for merit in self.standing.values()) < 2


def usefulness(profiles: Mapping[PlayerId, Profile]) -> dict[PlayerId, float]:
    """What the group would lose with each of them."""
    merit = {
        p: profile.worth + SPARE_STRENGTH * sum(profile.fitness.values()) for p, profile in profiles.items()
    }
    for duty in DUTIES:
        *_, (second, _), (first, fittest) = sorted([(it.fitness[duty], p) for p, it in profiles.items()])
        merit[fittest] += first - second
    return merit


def tag_worth(card: CardFace, view: BunkerView) -> int:
    prized = card.tags.keys() & view.counts.keys()
    return sum([view.counts[tag].worth for tag in prized]) if prized else 0


def appeal(card: CardFace, view: BunkerView) -> float:
    return sum(card.aptitudes.values()) + 1.5 * tag_worth(card, view)


def profile_of(cards: Iterable[CardFace], view: BunkerView) -> Profile:
    fitness, worth = dict.fromkeys(DUTIES, 0), 0
    for card in cards:
        worth += tag_worth(card, view)
        for duty in fitness.keys() & card.aptitudes:
            fitness[duty] += card.aptitudes[duty]
    return Profile(fitness, worth)
