"""The packs of locations, and the list of candidates that is drawn from them."""

from collections.abc import Sequence
from functools import cache
from hashlib import sha256
from pathlib import Path

from msgspec import Struct

from igroteka.content import load
from igroteka.engine import Context, OwnPack, PackLabel, Text, folded
from igroteka.games.spy.state import Location, Settings

CONTENT = Path(__file__).with_name("content")
DECK = "spy.location"
CANDIDATES = 24
FEWEST_CANDIDATES = 10  # any shorter, and the spy's blind guess is too good
OWN_ICON = "position-marker"


class Pack(Struct, frozen=True, forbid_unknown_fields=True):
    name: Text
    locations: tuple[Location, ...]


class Question(Struct, frozen=True):
    id: str
    text: Text


@cache
def built_in_packs() -> dict[str, Pack]:
    return {path.stem: load(path, Pack) for path in sorted(CONTENT.glob("locations/*.yaml"))}


@cache
def questions() -> list[Question]:
    return [Question(text.en, text) for text in load(CONTENT / "questions.yaml", list[Text])]


def pack_labels() -> list[PackLabel]:
    return [PackLabel(key, pack.name, len(pack.locations)) for key, pack in built_in_packs().items()]


def census() -> dict[str, int]:
    return {"locations": len(built_in(Settings())), "questions": len(questions())}


def built_in(settings: Settings) -> list[Location]:
    chosen = (pack for key, pack in built_in_packs().items() if key in settings.packs or not settings.packs)
    return [location for pack in chosen for location in pack.locations]


def own_locations(packs: Sequence[OwnPack]) -> tuple[Location, ...]:
    by_name = {card.text.casefold(): card for pack in packs for card in pack.cards}
    return tuple(
        Location(
            id=f"own_{sha256(name.encode()).hexdigest()[:10]}",
            icon=OWN_ICON,
            name=Text.typed(card.text),
            roles=tuple(map(Text.typed, card.notes)),
        )
        for name, card in by_name.items()
    )


def pool(settings: Settings, own: Sequence[Location]) -> list[Location]:
    return [*own, *_named_otherwise(built_in(settings), own)]


def _named_otherwise(locations: Sequence[Location], taken: Sequence[Location]) -> list[Location]:
    """Two «Больница» on one list would make the guess a coin toss."""
    names = {folded(name) for place in taken for name in (place.name.ru, place.name.en)}
    return [place for place in locations if names.isdisjoint((folded(place.name.ru), folded(place.name.en)))]


def top_up(settings: Settings, own: tuple[Location, ...], ctx: Context) -> tuple[Location, ...]:
    """A host's own locations, with built-in ones added if the choice is too short to play."""
    missing = FEWEST_CANDIDATES - len(pool(settings, own))
    if missing <= 0:
        return own
    return (*own, *ctx.unseen_first(DECK, _named_otherwise(built_in(Settings()), own))[:missing])


def refill(
    kept: Sequence[Location], settings: Settings, own: Sequence[Location], ctx: Context
) -> tuple[Location, ...]:
    """Fill the list with fresh locations. Played ones come back, oldest first, only when none is left."""
    stock = pool(settings, own)
    played = set(ctx.seen.get(DECK, ()))
    fresh = sum(place.id not in played for place in stock)
    size = CANDIDATES if len(stock) >= CANDIDATES else max(FEWEST_CANDIDATES, fresh)
    listed = {place.id for place in kept}
    others = ctx.unseen_first(DECK, (place for place in stock if place.id not in listed))
    # A host's own go first, up to half the list, or a short pack would drown among the built-in ones.
    own_fresh = {place.id for place in own} - played
    own_seats = max(0, size // 2 - len(own_fresh & listed))
    favoured = [place.id for place in others if place.id in own_fresh][:own_seats]
    others.sort(key=lambda place: place.id not in favoured)
    candidates = [*kept, *others[: max(0, size - len(kept))]]
    return tuple(sorted(candidates, key=lambda place: place.id))
