"""Points for a round, the winners of a match, and the feats that the evening remembers."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from igroteka.engine import Award, Context, Outcome, PlayerId
from igroteka.games.spy.deal import WORDS
from igroteka.games.spy.events import MatchOver, Unmasked
from igroteka.games.spy.state import Ending, Feat, Match, Over, Result, Round

POINTS: dict[Ending, int] = {"caught": 1, "wrong_guess": 1, "escaped": 2, "framed": 4, "guessed": 4}
FOR_BEGINNING_THE_VOTE = 1


class Points(Struct, frozen=True):
    player: PlayerId
    points: int
    reason: Ending | Literal["began_vote"]


def points(round_: Round, result: Result) -> list[Points]:
    winners = round_.spies if result.winner == "spy" else tuple(round_.roles)
    earned = [Points(player, POINTS[result.ending], result.ending) for player in winners]
    # A spy who turns in the other spy shares the loss.
    if result.ending == "caught" and result.accuser in winners:
        earned.append(Points(result.accuser, FOR_BEGINNING_THE_VOTE, "began_vote"))
    return earned


def end_round(match: Match, result: Result, ctx: Context) -> Match:
    ctx.show(Unmasked(match.round.spies, match.round.location, result.ending, result.winner), seconds=4.5)
    scores = dict(match.scores)
    for earned in points(match.round, result):
        scores[earned.player] += earned.points
    return replace(match, phase=result, scores=scores, feats=(*match.feats, *_feats(match.round, result)))


def end_match(match: Match, last: Result, ctx: Context) -> Match:
    totals = {player: total for player, total in match.scores.items() if player in ctx.table.names}
    winners = tuple(player for player, total in totals.items() if total == max(totals.values()))
    ctx.show(MatchOver(winners), seconds=4)
    return replace(match, phase=Over(last, winners))


def outcome(match: Match) -> Outcome | None:
    if not isinstance(match.phase, Over):
        return None
    feats = tuple((feat.player, _award(feat.award)) for feat in match.feats)
    return Outcome(tuple(match.scores), match.phase.winners, feats)


def _feats(round_: Round, result: Result) -> Iterator[Feat]:
    match result:
        case Result("caught", accuser=str(accuser)):
            yield Feat(accuser, "spy_catcher")
        case Result("framed", suspect=str(suspect)):
            yield Feat(suspect, "scapegoat")
        case Result("guessed", guesser=str(guesser)):
            yield Feat(guesser, "clairvoyant")
    if result.ending in ("escaped", "framed"):
        yield from (Feat(spy, "deep_cover") for spy in round_.spies)


def _award(name: str) -> Award:
    return Award(name, WORDS.say(name), WORDS.say(f"{name}_about"))
