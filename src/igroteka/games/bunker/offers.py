"""What each player may do now."""

from collections.abc import Iterator

from msgspec import Struct

from igroteka.engine import Offer, PlayerId, Table, Turn
from igroteka.games.bunker.reuse import reused
from igroteka.games.bunker.rules import awaited
from igroteka.games.bunker.selection import ballot, powers, proposals
from igroteka.games.bunker.state import Ballot, Briefing, Circle, Council, Dawn, Duties, Match, Night
from igroteka.games.bunker.survival import agenda, duties, exiles, night
from igroteka.games.bunker.terms import CHOICES, LINES, PLANS, Motion


class Stage(Struct, frozen=True):
    """What is the same for every seat."""

    turn: Turn
    awaited: tuple[PlayerId, ...]
    motions: tuple[Motion, ...]
    move_on: Offer


def offers(match: Match, player: PlayerId, table: Table) -> list[Offer]:
    if isinstance(match.phase, Dawn):
        return []
    stage = _stage(match, table)
    found: list[Offer] = []
    if player in match.inside:
        found += _as_insider(match, player, stage, table)
    elif player in match.outside:
        found += _as_exile(match, player, stage, table)
    if player == table.host:
        found.append(stage.move_on)
    return found


def channels(match: Match, player: PlayerId) -> tuple[str, ...]:
    return ("exiles",) if player in match.outside else ()


@reused
def _stage(match: Match, table: Table) -> Stage:
    name, waiting = _name_of_stage(match), awaited(match)
    move_on = table.turn(f"{name}.{_whose_turn(match, waiting)}").offer("move_on")
    return Stage(table.turn(name), waiting, proposals.motions(match), move_on)


def _name_of_stage(match: Match) -> str:
    match match.phase:
        case Circle():
            return f"circle{match.schedule.circle}"
        case Ballot():
            return f"ballot{match.floor.ballots_opened}"
        case Duties(rearranged=rearranged):
            return f"split{len(rearranged)}"
        case Night():
            return f"night{match.night}"
        case Council(helpers, findings):
            return f"council{match.night}.{'pay' if helpers else findings[0]}"
    return "briefing"


def _whose_turn(match: Match, waiting: tuple[PlayerId, ...]) -> str:
    if isinstance(match.phase, Circle):
        return waiting[0]
    return (night.whose_turn(match.phase) if isinstance(match.phase, Night) else None) or "all"


def _as_insider(match: Match, player: PlayerId, stage: Stage, table: Table) -> Iterator[Offer]:
    phase, turn, due = match.phase, stage.turn, player in stage.awaited
    match phase:
        case Circle() if due:
            yield turn.offer("reveal", due=True, trait=match.hidden(player))
        case Ballot():
            yield turn.offer("vote", due=due, target=match.others(player))
        case Night() if due:
            yield turn.offer("act", due=True, choice=CHOICES)
        case Council():
            yield from _in_council(match, phase, turn, due)
        case Briefing() | Duties() if due:
            yield turn.offer("ready", due=True)
    if isinstance(phase, (Circle, Ballot)):
        yield from powers.offers(match, player, turn)
        yield from _proposals(match, player, stage, table)
    elif isinstance(phase, Duties) and (free := duties.may_toggle(match, player)):
        yield table.turn("duties").offer("take_duty", duty=free)


def _proposals(match: Match, player: PlayerId, stage: Stage, table: Table) -> Iterator[Offer]:
    if proposal := match.floor.proposal:
        if player not in proposal.agreed:
            yield table.turn(f"proposal{proposal.number}").offer("consent", agree=(True, False))
    elif player not in match.floor.have_proposed and stage.motions:
        yield stage.turn.offer("propose", what=stage.motions)


def _in_council(match: Match, sitting: Council, turn: Turn, due: bool) -> Iterator[Offer]:
    if not sitting.helpers:
        yield turn.offer("answer", due=due, finding=sitting.findings[0], option=("0", "1"))
        return
    if agenda.may_admit(match):
        yield turn.offer("pay", due=due, give="admit", exile=sitting.helpers)
    yield turn.offer("pay", due=due, give=agenda.gifts(match))


def _as_exile(match: Match, exile: PlayerId, stage: Stage, table: Table) -> Iterator[Offer]:
    turn, camp, is_night = stage.turn, match.camp, isinstance(match.phase, Night)
    if isinstance(match.phase, Ballot) and ballot.has_voice(match):
        yield turn.offer("voice", due=exile in stage.awaited, target=match.inside)
    if exile not in camp.lines:
        yield table.turn("line").offer("line", due=is_night, line=LINES)
    elif is_night:
        yield turn.offer("job", due=exile not in camp.jobs, job=tuple(exiles.jobs_for(match, exile)))
    if is_night:
        yield turn.offer("plan", due=exile not in camp.plans, plan=PLANS)
    if places := exiles.places_to_scout(match, exile):
        yield table.turn(f"scouting{len(match.outside)}.{match.floor.ties}").offer(
            "scout", place=tuple(places)
        )
