"""What becomes of each player, and why."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from igroteka.engine import Context, PlayerId, Text
from igroteka.games.bunker import tuning
from igroteka.games.bunker.faces import Fate, Reason, Whereabouts
from igroteka.games.bunker.odds import one_sided, succeeds, telling_card, total, weigh
from igroteka.games.bunker.state import Match
from igroteka.games.bunker.survival import duties, exiles, outside, reckoning
from igroteka.games.bunker.words import WORDS, listed, narrate, quoted, word

MOST_CAUSES = 3


class BareFate(Struct, frozen=True):
    """A fate before it is put into words."""

    slot: str
    where: Whereabouts
    lived: bool
    reasons: Sequence[Reason]
    chance: int | None = None

    @property
    def causes(self) -> list[Reason]:
        """A card that counts in several ways is listed once.

        A chance lists all that it adds up from. Without one, a card that helped does not explain a death.
        """
        if self.chance is not None:
            return _by_card(self.reasons)
        return [cause for cause in _by_card(one_sided(self.reasons)) if cause.percent < 0 or self.lived]

    @property
    def cause(self) -> Reason | None:
        return telling_card(_by_card(one_sided(self.reasons)), helped=self.lived)


def _by_card(reasons: Sequence[Reason]) -> list[Reason]:
    ways: dict[Text, list[Reason]] = {}
    for reason in reasons:
        ways.setdefault(reason.text, []).append(reason)
    return [_as_one(each) for each in ways.values() if total(each)]


def _as_one(ways: Sequence[Reason]) -> Reason:
    tags = [way.tag for way in ways if way.tag]
    return replace(ways[0], percent=total(ways), tag=listed(tags) if len(tags) == len(ways) else None)


def befall(match: Match, held: bool, ctx: Context) -> dict[PlayerId, BareFate]:
    return {
        **{
            player: BareFate("fate_night", "night", False, death.causes)
            for player, death in match.dead.items()
        },
        **{player: _inside(match, player, held, ctx) for player in match.inside},
        **{player: _outside(match, player, ctx) for player in match.outside},
    }


def tell(match: Match, player: PlayerId, fate: BareFate, held: bool, ctx: Context) -> Fate:
    line = match.camp.lines.get(player)
    avenged = line == "harm" and not held
    causes = sorted(fate.causes, key=lambda reason: (reason != fate.cause, -abs(reason.percent)))
    text = _in_words(match, player, fate, ctx, avenged=avenged)
    won = fate.lived or avenged
    shown = causes[:MOST_CAUSES] if fate.chance is None else causes
    return Fate(fate.lived, won, text, fate.where, line, fate.chance, tuple(shown))


def _inside(match: Match, player: PlayerId, held: bool, ctx: Context) -> BareFate:
    dossier, counts = match.dossiers[player], match.world.counts()
    if held and player in match.home.wounded:
        skill = total(duties.true_odds(match, "medicine").reasons)
        care = Reason(word("care" if skill > 0 else "poor_care"), skill)
        odds = weigh(dossier, None, counts, tuning.RECOVERY_BASE, [care])
        lived = succeeds(odds, ctx.rng)
        return BareFate(
            "fate_recovered" if lived else "fate_wounds", "shelter", lived, odds.reasons, odds.chance
        )
    own = match.home.duties.get(player, ())
    at_work = [
        replace(reason, tag=word(duty)) for duty in own for reason in weigh(dossier, duty, {}, 0).reasons
    ]
    reasons = one_sided((*at_work, *weigh(dossier, None, counts, 0).reasons))
    # A duty explains only the ending that it pulled towards.
    contrary = [word(duty) for duty in own if reckoning.is_kept(match, duty) != held]
    slot = "fate_fell" if not held else "fate_admitted" if player == match.admitted else "fate_lived"
    return BareFate(slot, "shelter", held, [reason for reason in reasons if reason.tag not in contrary])


def _outside(match: Match, player: PlayerId, ctx: Context) -> BareFate:
    if not match.camp.found:
        homeless = Reason(word("no_refuge", chance=outside.search_chance(match)), -100)
        return BareFate("fate_outside", "outside", False, [homeless])
    odds = exiles.survival_odds(match, player)
    lived = succeeds(odds, ctx.rng)
    return BareFate(
        "fate_refuge" if lived else "fate_refuge_lost", "refuge", lived, odds.reasons, odds.chance
    )


def _in_words(match: Match, player: PlayerId, fate: BareFate, ctx: Context, *, avenged: bool) -> Text:
    night = word(f"on_night_{match.dead[player].night}") if player in match.dead else ""
    if cause := fate.cause:
        cited = WORDS.say("cause", card=quoted(cause.text))
        card = narrate("saved_by" if fate.lived else "undone_by", ctx, cause=cited)
    else:
        baggage = match.dossiers[player].cards["baggage"].text
        was_a_burden = any(cause.trait == "baggage" for cause in fate.causes)
        slot = "leaves_behind" if not fate.lived else "lives_despite" if was_a_burden else "keeps"
        card = narrate(slot, ctx, card=quoted(baggage))
    revenge = [narrate("avenged", ctx)] if avenged else []
    return Text.join((narrate(fate.slot, ctx, name=match.names[player], night=night), card, *revenge))
