"""Peek, swap, shield and cancel, and how any power is offered and spent."""

from collections.abc import Iterator
from functools import cache

from msgspec.structs import replace

from igroteka.engine import Context, Offer, PlayerId, Text, Turn
from igroteka.games.bunker import decks
from igroteka.games.bunker.dossier import face
from igroteka.games.bunker.edits import in_phase, without
from igroteka.games.bunker.events import PowerUsed, ShownCard
from igroteka.games.bunker.faces import PowerFace
from igroteka.games.bunker.moves import UsePower
from igroteka.games.bunker.packs import deck_of
from igroteka.games.bunker.selection import ballot, circles
from igroteka.games.bunker.selection.effects import Effect, Play, redraw, with_secrets
from igroteka.games.bunker.selection.scarlet import SCARLET
from igroteka.games.bunker.state import Ballot, Match
from igroteka.games.bunker.telling import announce, situation
from igroteka.games.bunker.terms import TRAITS
from igroteka.games.bunker.words import quoted, word


def _peek(match: Match, play: Play) -> Match:
    seen = {**match.peeks.get(play.player, {}), play.target: match.dossiers[play.target]}
    return replace(match, peeks={**match.peeks, play.player: seen})


def _shield(match: Match, play: Play) -> Match:
    assert isinstance(match.phase, Ballot)
    return in_phase(match, shields=(*match.phase.shields, play.player))


def _cancel(match: Match, play: Play) -> Match:
    assert isinstance(match.phase, Ballot)
    return in_phase(match, cancels={**match.phase.cancels, play.player: play.target})


def _is_voting(match: Match) -> bool:
    return isinstance(match.phase, Ballot)


EFFECTS = {
    "peek": Effect(_peek, targets=with_secrets),
    "swap": Effect(
        lambda match, play: redraw(match, play.player, play.trait, play.ctx), traits=lambda *_: TRAITS
    ),
    "shield": Effect(_shield, when=_is_voting, needs="needs_ballot"),
    "cancel": Effect(_cancel, when=_is_voting, targets=Match.others, needs="needs_ballot"),
    **SCARLET,
}


@cache
def power_face(power: str) -> PowerFace:
    card = {**decks.powers(), **decks.scarlet()}[power]
    return PowerFace(power, card.name, card.about, scarlet=power in SCARLET)


def offers(match: Match, player: PlayerId, turn: Turn) -> Iterator[Offer]:
    for power in match.hands[player]:
        effect = EFFECTS[power]
        if not effect.when(match):
            continue
        if effect.targets and effect.traits:
            for target in effect.targets(match, player):
                yield turn.offer("power", power=power, target=target, trait=effect.traits(match, target))
        elif effect.traits:
            yield turn.offer("power", power=power, trait=effect.traits(match, player))
        elif not effect.targets:
            yield turn.offer("power", power=power)
        elif targets := effect.targets(match, player):
            yield turn.offer("power", power=power, target=targets)


@cache
def why_not(hand: tuple[str, ...], *, briefing: bool) -> dict[str, Text]:
    """For each power, what to say whenever it is not on offer."""
    return {power: word("needs_selection" if briefing else EFFECTS[power].needs) for power in hand}


def use(before: Match, player: PlayerId, move: UsePower, ctx: Context) -> Match:
    play = Play(player, move.target or player, move.trait or "baggage", ctx)
    match = replace(before, hands={**before.hands, player: without(before.hands[player], move.power)})
    match = _tell(before, EFFECTS[move.power].apply(match, play), move, play)
    if match.places != before.places and _is_voting(match):
        return circles.open_ballot(ballot.call_off(match), ctx, afresh=True)
    return match


def _tell(before: Match, match: Match, move: UsePower, play: Play) -> Match:
    power = power_face(move.power)
    told = (decks.scarlet() if power.scarlet else decks.powers())[move.power].told
    if told is None:
        return match
    text = told.fill(
        name=match.names[play.player],
        target=match.names[play.target],
        trait=word(deck_of(play.trait, match.settings)),
        catastrophe=quoted(match.world.catastrophe.name),
        shelter=quoted(match.world.shelter.name),
        places=match.places,
    )
    cards = tuple(_newly_shown(before, match))
    used = PowerUsed(text, play.player, power, move.target, cards, situation(before), situation(match))
    staging = (3 if power.scarlet else 1) + len(cards) / 2
    return announce(match, used, play.ctx, play.player, staging=staging)


def _newly_shown(before: Match, after: Match) -> Iterator[ShownCard]:
    for player in after.inside:
        shown = before.open_dossier(player).cards
        for trait, card in after.open_dossier(player).cards.items():
            if (was := shown.get(trait)) != card:
                yield ShownCard(player, trait, face(card), face(was) if was else None)
