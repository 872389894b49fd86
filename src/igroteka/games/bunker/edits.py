"""Small changes that many rules make."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from msgspec.structs import replace

from igroteka.engine import PlayerId
from igroteka.games.bunker.state import Match
from igroteka.games.bunker.terms import Trait

K = TypeVar("K")
V = TypeVar("V")


def on_floor(match: Match, **changes: Any) -> Match:
    return replace(match, floor=replace(match.floor, **changes))


def at_home(match: Match, **changes: Any) -> Match:
    return replace(match, home=replace(match.home, **changes))


def in_camp(match: Match, **changes: Any) -> Match:
    return replace(match, camp=replace(match.camp, **changes))


def in_phase(match: Match, **changes: Any) -> Match:
    return replace(match, phase=replace(match.phase, **changes))


def open_cards(match: Match, player: PlayerId, traits: Iterable[Trait]) -> Match:
    opened = tuple(dict.fromkeys((*match.opened[player], *traits)))
    return replace(match, opened={**match.opened, player: opened})


def credit(match: Match, feat: str, players: Iterable[PlayerId]) -> Match:
    return replace(match, feats=(*match.feats, *[(player, feat) for player in players]))


def without(items: Iterable[V], unwanted: V) -> tuple[V, ...]:
    return tuple([item for item in items if item != unwanted])


def without_key(mapping: Mapping[K, V], unwanted: K) -> dict[K, V]:
    return {key: value for key, value in mapping.items() if key != unwanted}


def plurality(votes: Iterable[V]) -> V | None:
    """What was named most. None on a tie, or with no votes."""
    cast = list(votes)
    most = max(map(cast.count, cast), default=0)
    leaders = {vote for vote in cast if cast.count(vote) == most}
    return leaders.pop() if len(leaders) == 1 else None
