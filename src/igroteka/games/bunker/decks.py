"""The built-in decks, each read on first use."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import TypeVar

from igroteka.content import load
from igroteka.engine import Text
from igroteka.games.bunker.cards import (
    Card,
    Catastrophe,
    Finding,
    Incident,
    Job,
    Power,
    Shelter,
    Tag,
    TagId,
    Venture,
)

FOLDER = Path(__file__).with_name("content")

Rated = TypeVar("Rated", Card, Catastrophe, Shelter, Finding, Incident)


@cache
def tags() -> dict[TagId, Tag]:
    return load(FOLDER / "tags.yaml", dict[TagId, Tag])


@cache
def traits(deck: str) -> tuple[Card, ...]:
    """The cards of one trait, or the temperaments."""
    return load(FOLDER / "traits" / f"{deck}.yaml", tuple[Card, ...])


@cache
def catastrophes() -> tuple[Catastrophe, ...]:
    return load(FOLDER / "catastrophes.yaml", tuple[Catastrophe, ...])


@cache
def shelters() -> tuple[Shelter, ...]:
    return load(FOLDER / "shelters.yaml", tuple[Shelter, ...])


@cache
def findings() -> tuple[Finding, ...]:
    return load(FOLDER / "findings.yaml", tuple[Finding, ...])


@cache
def incidents() -> tuple[Incident, ...]:
    return load(FOLDER / "events.yaml", tuple[Incident, ...])


@cache
def powers() -> dict[str, Power]:
    return load(FOLDER / "powers.yaml", dict[str, Power])


@cache
def scarlet() -> dict[str, Power]:
    return load(FOLDER / "scarlet.yaml", dict[str, Power])


@cache
def jobs() -> dict[str, Job]:
    return load(FOLDER / "jobs.yaml", dict[str, Job])


@cache
def scouting() -> dict[str, Venture]:
    return load(FOLDER / "scouting.yaml", dict[str, Venture])


@cache
def narration() -> dict[str, tuple[Text, ...]]:
    return load(FOLDER / "narration.yaml", dict[str, tuple[Text, ...]])


def suitable(cards: Iterable[Rated], *, gentle: bool) -> list[Rated]:
    return [card for card in cards if not (gentle and card.adult)]
