"""An accusation, and the vote on it."""

from msgspec.structs import replace

from igroteka.engine import Context, PlayerId
from igroteka.games.spy.deal import deal_round
from igroteka.games.spy.events import Accused, Acquitted, Convicted, MovedOn, Withdrawn
from igroteka.games.spy.scoring import end_round
from igroteka.games.spy.state import FinalSearch, Match, Result, StoppedTalk, Talk, Vote

FEWEST_VOTERS = 2


def accuse(
    match: Match, phase: Talk | FinalSearch, accuser: PlayerId, suspect: PlayerId, ctx: Context
) -> Match:
    ctx.show(Accused(accuser, suspect), seconds=3)
    if isinstance(phase, Talk):
        match = replace(match, have_accused=(*match.have_accused, accuser))
    interrupted = StoppedTalk(left=phase.ends_at - ctx.now) if isinstance(phase, Talk) else phase
    return replace(
        match, phase=Vote(accuser, suspect, interrupted, in_favour=(accuser,)), votes=match.votes + 1
    )


def give_verdict(match: Match, vote: Vote, voter: PlayerId, guilty: bool, ctx: Context) -> Match:
    if guilty:
        return _count(match, replace(vote, in_favour=(*vote.in_favour, voter)), ctx)
    return _count(match, replace(vote, against=(*vote.against, voter)), ctx)


def absent_voters(match: Match, vote: Vote, offline: frozenset[PlayerId]) -> tuple[PlayerId, ...]:
    return tuple(voter for voter in match.yet_to_vote(vote) if voter in offline)


def pass_absent_voters(match: Match, vote: Vote, host: PlayerId, ctx: Context) -> Match:
    absent = absent_voters(match, vote, ctx.table.offline)
    ctx.show(MovedOn(host, absent), seconds=2.5)
    return _count(match, replace(vote, passed=(*vote.passed, *absent)), ctx)


def votes_to_acquit(match: Match) -> int:
    """One; with two spies it takes two, or the second spy could always save the first."""
    return len(match.round.spies)


def _count(match: Match, vote: Vote, ctx: Context) -> Match:
    awaited = match.yet_to_vote(vote)
    if len(vote.against) >= votes_to_acquit(match):
        return _acquit(match, vote, ctx)
    if len(vote.in_favour) + len(awaited) < FEWEST_VOTERS:
        return _withdraw(match, vote, ctx)
    return replace(match, phase=vote) if awaited else _convict(match, vote, ctx)


def _convict(match: Match, vote: Vote, ctx: Context) -> Match:
    ctx.show(Convicted(vote.suspect, vote.in_favour), seconds=3.5)
    is_spy = vote.suspect in match.round.spies
    return end_round(match, Result("caught" if is_spy else "framed", vote.accuser, vote.suspect), ctx)


def _acquit(match: Match, vote: Vote, ctx: Context) -> Match:
    ctx.show(Acquitted(vote.suspect, vote.in_favour, vote.against), seconds=3)
    if isinstance(vote.interrupted, FinalSearch):
        vote = replace(vote, interrupted=FinalSearch(vote.interrupted.turns_taken + 1))
    return _resume(match, vote, ctx)


def _withdraw(match: Match, vote: Vote, ctx: Context) -> Match:
    ctx.show(Withdrawn(vote.accuser, vote.suspect), seconds=3)
    if isinstance(vote.interrupted, StoppedTalk):
        match = replace(match, have_accused=tuple(p for p in match.have_accused if p != vote.accuser))
    return _resume(match, vote, ctx)


def _resume(match: Match, vote: Vote, ctx: Context) -> Match:
    if vote.suspect_left:
        return deal_round(match, match.round.number, ctx)
    if isinstance(vote.interrupted, StoppedTalk):
        return replace(match, phase=Talk(ends_at=ctx.now + vote.interrupted.left))
    return replace(match, phase=vote.interrupted)
