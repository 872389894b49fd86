"""Someone who leaves for good is out of the story."""

from collections.abc import Mapping

from msgspec.structs import replace

from igroteka.engine import Context, PlayerId
from igroteka.games.bunker import rules
from igroteka.games.bunker.edits import in_camp, on_floor, without, without_key
from igroteka.games.bunker.selection import ballot, findings
from igroteka.games.bunker.state import Ballot, Briefing, Circle, Council, Dawn, Duties, Match, Night, Phase
from igroteka.games.bunker.survival import duties


def leave(match: Match, player: PlayerId, ctx: Context) -> Match:
    if player not in match.players or isinstance(match.phase, Dawn):
        return match
    was_inside = player in match.inside
    match = _forget(duties.retire(match, player), player)
    if isinstance(match.phase, Ballot):
        for canceller, target in match.phase.cancels.items():
            match = ballot.refund(match, canceller, "cancel") if target == player else match
        match = on_floor(match, places_fixed=match.floor.places_fixed or match.to_go == 1)
    match = replace(match, phase=_phase_without(match.phase, player, was_inside))
    if was_inside and isinstance(match.phase, Briefing | Circle | Ballot) and match.schedule.ballots:
        match = findings.respread(match)
    return rules.settle(match, ctx)


def _forget(match: Match, player: PlayerId) -> Match:
    floor, camp = match.floor, match.camp
    match = replace(match, outside=without(match.outside, player), dead=without_key(match.dead, player))
    match = in_camp(match, jobs=without_key(camp.jobs, player), plans=without_key(camp.plans, player))
    return on_floor(
        match,
        spotlight=None if floor.spotlight and floor.spotlight.player == player else floor.spotlight,
        tied=without(floor.tied, player),
        megaphones=without(floor.megaphones, player),
        protected=without(floor.protected, player),
    )


def _phase_without(phase: Phase, player: PlayerId, was_inside: bool) -> Phase:
    match phase:
        case Briefing(ready):
            return Briefing(without(ready, player))
        case Circle(order):
            return replace(phase, order=without(order, player))
        case Ballot(votes, voices, shields, cancels):
            return Ballot(
                _recast(votes, player),
                _recast(voices, player),
                without(shields, player),
                _recast(cancels, player),
            )
        case Duties(_, rearranged) if was_inside:
            return Duties((), (*rearranged, player))
        case Night(order, needed, choices):
            order = without(order, player)
            return Night(order, max(1, min(needed, len(order) - 1)), without_key(choices, player))
        case Council(helpers, agenda, votes):
            return Council(
                without(helpers, player), agenda, {} if helpers == (player,) else _recast(votes, player)
            )
    return phase


def _recast(votes: Mapping[PlayerId, str], player: PlayerId) -> dict[PlayerId, str]:
    """The votes that stand: not the leaver's, and not those for them."""
    return {voter: vote for voter, vote in votes.items() if player not in (voter, vote)}
