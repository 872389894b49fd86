"""Applies a move, and then carries the game forward until someone is awaited again."""

from igroteka.engine import Context, MoveOn, PlayerId
from igroteka.games.bunker import moves
from igroteka.games.bunker.edits import in_camp, in_phase
from igroteka.games.bunker.events import PassedOver
from igroteka.games.bunker.selection import ballot, circles, powers, proposals
from igroteka.games.bunker.state import Ballot, Briefing, Circle, Council, Dawn, Duties, Match, Night
from igroteka.games.bunker.survival import council, dawn, duties, exiles, night, outside, resolution
from igroteka.games.bunker.telling import show
from igroteka.games.bunker.terms import NIGHTS
from igroteka.games.bunker.words import WORDS


def awaited(match: Match) -> tuple[PlayerId, ...]:
    phase = match.phase
    if isinstance(phase, Circle):
        return circles.whose_turn(match, phase)
    if isinstance(phase, Ballot):
        return ballot.yet_to_vote(match, phase)
    if isinstance(phase, Night):
        turn = night.whose_turn(phase)
        return (turn, *exiles.undecided(match)) if turn else exiles.undecided(match)
    if isinstance(phase, Council):
        return council.yet_to_vote(match, phase)
    return () if isinstance(phase, Dawn) else tuple([p for p in match.inside if p not in phase.ready])


def apply(match: Match, player: PlayerId, move: moves.BunkerMove, ctx: Context) -> Match:
    return settle(_make(match, player, move, ctx), ctx)


def _make(match: Match, player: PlayerId, move: moves.BunkerMove, ctx: Context) -> Match:
    camp = match.camp
    match move, match.phase:
        case moves.Reveal(trait), Circle() as circle:
            return circles.reveal(match, circle, player, trait, ctx)
        case moves.Vote(target), Ballot(votes=votes):
            return in_phase(match, votes={**votes, player: target})
        case moves.Voice(target), Ballot(voices=voices):
            return in_phase(match, voices={**voices, player: target})
        case moves.Ready(), Briefing(ready) | Duties(ready):
            return in_phase(match, ready=(*ready, player))
        case moves.UsePower() as power, _:
            return powers.use(match, player, power, ctx)
        case moves.Propose(what), _:
            return proposals.propose(match, player, what)
        case moves.Consent(agree), _ if match.floor.proposal:
            return proposals.answer(match, match.floor.proposal, player, agree, ctx)
        case moves.TakeDuty(duty), Duties() as split:
            return duties.toggle(match, split, player, duty)
        case moves.Act(choice), Night() as tonight:
            return night.act(match, tonight, player, choice)
        case moves.Scout(place), _:
            return exiles.scout(match, player, place, ctx)
        case moves.PickLine(line), _:
            return exiles.pick_line(match, player, line)
        case moves.PickJob(job), _:
            return in_camp(match, jobs={**camp.jobs, player: job})
        case moves.BackPlan(plan), _:
            return in_camp(match, plans={**camp.plans, player: plan})
        case moves.Pay(give, exile), Council() as sitting:
            return council.vote(match, sitting, player, exile or give)
        case moves.AnswerFinding(option), Council() as sitting:
            return council.vote(match, sitting, player, option)
        case MoveOn(), _:
            return _move_on(match, ctx)
    raise AssertionError(f"{move} was not on offer")


def _move_on(match: Match, ctx: Context) -> Match:
    """At night the host passes one turn at a time, and the exiles once nobody else is awaited."""
    phase = match.phase
    turn = night.whose_turn(phase) if isinstance(phase, Night) else None
    passed = (turn,) if turn else awaited(match)
    show(PassedOver(WORDS.say("passed_over", names=match.name(*passed)), passed), ctx)
    if isinstance(phase, Circle):
        return circles.end_turn(match, phase, passed[0], ctx)
    if isinstance(phase, Night) and turn:
        return night.act(match, phase, turn, match.incident.calls_for)
    return _advance(match, ctx)


def settle(match: Match, ctx: Context) -> Match:
    match = proposals.settle(match, ctx)
    if isinstance(match.phase, Circle | Ballot) and match.to_go <= 0:
        match = circles.go_on(match, ctx)
    while not awaited(match) and not isinstance(match.phase, Dawn):
        match = _advance(match, ctx)
    return match


def _advance(match: Match, ctx: Context) -> Match:
    """End the wait, with whatever has been decided by now."""
    match match.phase:
        case Ballot() as open_ballot:
            return ballot.close(match, open_ballot, ctx)
        case Duties():
            return night.fall(match, ctx)
        case Night() as tonight:
            return resolution.resolve(match, tonight, ctx)
        case Council() as sitting if council.is_sitting(match, sitting):
            return council.decide(match, sitting, ctx)
        case Council():
            match = outside.settle_search(match, ctx)
            is_over = match.night == NIGHTS or not (match.inside or match.outside)
            return dawn.break_day(match, ctx) if is_over else night.fall(match, ctx)
    return circles.go_on(match, ctx)
