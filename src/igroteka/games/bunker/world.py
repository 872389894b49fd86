"""The catastrophe, the shelter, and which tags they make count."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from igroteka.engine import Text
from igroteka.games.bunker import decks
from igroteka.games.bunker.cards import Catastrophe, Shelter, TagId
from igroteka.games.bunker.faces import CatastropheFace, Count, ShelterFace
from igroteka.games.bunker.reuse import reused
from igroteka.games.bunker.words import by_how_much, listed, word

Counts = dict[TagId, Count]


class World(Struct, frozen=True, dict=True):
    catastrophe: Catastrophe
    shelter: Shelter
    overturned: Counts = {}  # by findings and scarlet cards, whatever the two above say

    @reused
    def counts(self) -> Counts:
        usual = together(
            counts_of(self.catastrophe.tags, self.catastrophe.name),
            counts_of(self.shelter.tags, self.shelter.name),
        )
        return {tag: count for tag, count in {**usual, **self.overturned}.items() if count.worth}

    def worth(self, tag: TagId) -> int:
        return count.worth if (count := self.counts().get(tag)) else 0

    def overturn(self, worths: Mapping[TagId, int], source: Text) -> "World":
        return replace(self, overturned={**self.overturned, **counts_of(worths, source)})

    @reused
    def catastrophe_face(self) -> CatastropheFace:
        card = self.catastrophe
        return CatastropheFace(card.id, card.name, card.story, card.duty)

    @reused
    def shelter_face(self) -> ShelterFace:
        card = self.shelter
        rules = [word(f"rule_{card.rule}")] if card.rule else []
        boosts = [by_how_much(word(duty), points) for duty, points in card.boosts.items()]
        rules += [word("duty_boosts", boosts=listed(boosts))] if boosts else []
        return ShelterFace(card.id, card.name, card.story, tuple(rules))


def counts_of(worths: Mapping[TagId, int], source: Text) -> Counts:
    known = decks.tags()
    return {tag: Count(known[tag].name, worth, source) for tag, worth in worths.items() if tag in known}


def together(first: Counts, second: Counts) -> Counts:
    both = first | second
    for tag in first.keys() & second:
        one, other = first[tag], second[tag]
        both[tag] = Count(one.name, one.worth + other.worth, listed((one.source, other.source)))
    return both
