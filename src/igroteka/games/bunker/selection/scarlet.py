"""The rare cards that change the whole situation. Their words are in content/scarlet.yaml."""

from collections.abc import Sequence

from msgspec.structs import replace

from igroteka.engine import PlayerId
from igroteka.games.bunker import deal, decks, gauges
from igroteka.games.bunker.dossier import agrees
from igroteka.games.bunker.edits import on_floor, open_cards, without
from igroteka.games.bunker.selection.effects import Effect, Play, put, redraw, with_secrets
from igroteka.games.bunker.selection.findings import may_move_places, move_places
from igroteka.games.bunker.state import Match
from igroteka.games.bunker.terms import GAUGES, TOP_LEVEL, TRAITS


def _pass_baggage(before: Match, ring: Sequence[PlayerId]) -> Match:
    """Each hands theirs to the next. A card that everyone has seen stays open, and a hidden one hidden."""
    match = before
    for giver, taker in zip(ring, (*ring[1:], ring[0]), strict=True):
        match = put(match, taker, "baggage", before.dossiers[giver].cards["baggage"])
        if "baggage" in before.opened[giver]:
            match = open_cards(match, taker, ["baggage"])
        else:
            match = replace(match, opened={**match.opened, taker: without(match.opened[taker], "baggage")})
    spotlight = match.floor.spotlight
    return on_floor(match, spotlight=None) if spotlight and spotlight.trait == "baggage" else match


def _with_open_professions(match: Match) -> list[PlayerId]:
    return [player for player in match.inside if "profession" in match.opened[player]]


def _reshuffle(before: Match, play: Play) -> Match:
    """Nobody keeps their own. One that would contradict its new dossier is replaced from the deck."""
    holders = _with_open_professions(before)
    ring = play.ctx.rng.sample(holders, len(holders))
    match = before
    for giver, taker in zip(ring, (*ring[1:], ring[0]), strict=True):
        match = put(match, taker, "profession", before.dossiers[giver].cards["profession"])
    for taker in ring:
        cards = match.dossiers[taker].cards
        if not agrees("profession", cards["profession"], cards):
            match = redraw(match, taker, "profession", play.ctx)
    return match


def _wrong_apocalypse(match: Match, play: Play) -> Match:
    catastrophe = deal.draw_catastrophe(match.settings, play.ctx, besides=match.world.catastrophe.id)
    return replace(match, world=replace(match.world, catastrophe=catastrophe))


def _moving_day(match: Match, play: Play) -> Match:
    """What the gauges have gained or lost so far moves with the group."""
    old = match.world.shelter
    new = deal.draw_shelter(match.settings, play.ctx, besides=old.id)
    levels = {g: max(0, min(TOP_LEVEL, match.gauges[g] + new.gauges[g] - old.gauges[g])) for g in GAUGES}
    return replace(match, world=replace(match.world, shelter=new), gauges=levels)


def _upside_down(match: Match, play: Play) -> Match:
    worths = {tag: -count.worth for tag, count in match.world.counts().items()}
    return replace(match, world=match.world.overturn(worths, decks.scarlet()["upside_down"].name))


def _confession(match: Match, play: Play) -> Match:
    for player in match.inside:
        match = open_cards(match, player, ["secret"])
    return match


def _epidemic(match: Match, play: Play) -> Match:
    for player in match.inside:
        match = redraw(match, player, "health", play.ctx)
    return match


def _duel(match: Match, play: Play) -> Match:
    return open_cards(open_cards(match, play.player, TRAITS), play.target, TRAITS)


def _places(by: int) -> Effect:
    return Effect(
        lambda match, _: move_places(match, by),
        when=lambda match: may_move_places(match, by),
        needs="needs_places",
    )


SCARLET = {
    "carousel": Effect(lambda match, _: _pass_baggage(match, match.inside)),
    "pickpocket": Effect(
        lambda match, play: _pass_baggage(match, (play.player, play.target)), targets=Match.others
    ),
    "reshuffle": Effect(
        _reshuffle, when=lambda match: len(_with_open_professions(match)) > 1, needs="needs_professions"
    ),
    "epidemic": Effect(_epidemic),
    "wrong_apocalypse": Effect(_wrong_apocalypse),
    "moving_day": Effect(_moving_day),
    "upside_down": Effect(_upside_down),
    "extra_bunk": _places(+1),
    "cave_in": _places(-1),
    "confession": Effect(
        _confession, when=lambda match: any("secret" not in match.opened[player] for player in match.inside)
    ),
    "interrogation": Effect(
        lambda match, play: open_cards(match, play.target, [play.trait]),
        targets=with_secrets,
        traits=Match.hidden,
    ),
    "duel": Effect(_duel, targets=with_secrets),
    "megaphone": Effect(lambda match, play: on_floor(match, megaphones=(play.player,))),
    "patron": Effect(lambda match, play: on_floor(match, protected=(play.target,)), targets=Match.others),
    "feast": Effect(
        lambda match, play: gauges.shift(match, {"supplies": -1, "morale": 2}, play.ctx),
        when=lambda match: match.gauges["supplies"] > 0 and match.gauges["morale"] < TOP_LEVEL,
        needs="needs_feast",
    ),
}
