"""The built-in decks, each read on first use."""

from functools import cache
from pathlib import Path

from igroteka.content import load
from igroteka.games.bunker.cards import Card, Catastrophe, Finding, Incident, Shelter, Tag, TagId

FOLDER = Path(__file__).with_name("content")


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
