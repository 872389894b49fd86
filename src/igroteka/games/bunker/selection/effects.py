"""What a power is made of."""

from collections.abc import Callable
from dataclasses import dataclass

from msgspec.structs import replace

from igroteka.engine import Context, PlayerId
from igroteka.games.bunker.cards import Card
from igroteka.games.bunker.deal import fresh_card
from igroteka.games.bunker.edits import without
from igroteka.games.bunker.state import Match
from igroteka.games.bunker.terms import Trait


@dataclass(frozen=True)
class Play:
    """One use of a power. `target` and `trait` mean something only where the power asks for them."""

    player: PlayerId
    target: PlayerId
    trait: Trait
    ctx: Context


@dataclass(frozen=True)
class Effect:
    """`when`, `targets` and `traits` make the offer, so they read public facts alone."""

    apply: Callable[[Match, Play], Match]
    when: Callable[[Match], bool] = lambda match: True
    targets: Callable[[Match, PlayerId], tuple[PlayerId, ...]] | None = None
    traits: Callable[[Match, PlayerId], tuple[Trait, ...]] | None = None  # the target's, if there is one
    needs: str = "needs_secrets"  # the phrase that tells its holder why it is not on offer


def with_secrets(match: Match, player: PlayerId) -> tuple[PlayerId, ...]:
    return without(match.secretive, player)


def put(match: Match, player: PlayerId, trait: Trait, card: Card) -> Match:
    return replace(match, dossiers={**match.dossiers, player: match.dossiers[player].with_card(trait, card)})


def redraw(match: Match, player: PlayerId, trait: Trait, ctx: Context) -> Match:
    return put(match, player, trait, fresh_card(match, player, trait, ctx))
