"""Changes of course that need everyone's consent: an early vote, one more circle, a lot."""

from msgspec.structs import replace

from igroteka.engine import Context, PlayerId, Text
from igroteka.games.bunker.edits import on_floor
from igroteka.games.bunker.events import MotionSettled
from igroteka.games.bunker.selection import ballot, circles
from igroteka.games.bunker.state import Ballot, Circle, Match, Proposal
from igroteka.games.bunker.telling import announce, show
from igroteka.games.bunker.terms import Motion
from igroteka.games.bunker.words import WORDS, word

TIES_FOR_A_LOT = 3


def motions(match: Match) -> tuple[Motion, ...]:
    possible: list[Motion] = ["vote"] if isinstance(match.phase, Circle) else []
    if match.secretive:
        possible.append("circle")
    if match.floor.ties >= TIES_FOR_A_LOT and match.floor.tied:
        possible.append("lot")
    return tuple(possible)


def unanswered(match: Match, proposal: Proposal) -> tuple[PlayerId, ...]:
    return tuple([player for player in match.inside if player not in proposal.agreed])


def propose(match: Match, player: PlayerId, what: Motion) -> Match:
    number = match.floor.proposals + 1
    proposal = Proposal(number, player, what, agreed=(player,))
    return on_floor(
        match, proposal=proposal, proposals=number, have_proposed=(*match.floor.have_proposed, player)
    )


def answer(match: Match, proposal: Proposal, player: PlayerId, agree: bool, ctx: Context) -> Match:
    if agree:
        return on_floor(match, proposal=replace(proposal, agreed=(*proposal.agreed, player)))
    show(MotionSettled(WORDS.say("refused", name=match.names[player]), proposal.what, carried=False), ctx)
    return on_floor(match, proposal=None)


def settle(match: Match, ctx: Context) -> Match:
    """Carry the open proposal if everyone has agreed; drop it if events have overtaken it."""
    if (proposal := match.floor.proposal) is None:
        return match
    if proposal.by not in match.inside or proposal.what not in motions(match) or match.to_go <= 0:
        return on_floor(match, proposal=None)
    if unanswered(match, proposal):
        return match
    called_off = [word("called_off")] if isinstance(match.phase, Ballot) else []
    text = Text.join((word(f"carried_{proposal.what}"), *called_off))
    carried = MotionSettled(text, proposal.what, carried=True)
    return _carry(announce(on_floor(match, proposal=None), carried, ctx), proposal.what, ctx)


def _carry(match: Match, what: Motion, ctx: Context) -> Match:
    if what == "vote":
        return circles.open_ballot(match, ctx)
    match = ballot.call_off(match)
    if what == "lot":
        match = replace(match, schedule=match.schedule.with_ballot_now())
        return ballot.exile(match, ctx.rng.choice(match.floor.tied), ctx, by_lot=True)
    match = replace(match, schedule=match.schedule.with_extra_circle())
    return circles.go_on(match, ctx) if isinstance(match.phase, Ballot) else match
