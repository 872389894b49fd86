"""What each player may do now, and who is awaited."""

from collections.abc import Iterator

from igroteka.engine import Offer, PlayerId, Table, Turn
from igroteka.games.spy.state import Deal, FinalSearch, Match, Result, Talk, Vote
from igroteka.games.spy.vote import absent_voters


def offers(match: Match, player: PlayerId, table: Table) -> list[Offer]:
    found = list(_as_player(match, player, table)) if player in match.round.order else []
    if player in match.round.spies and match.may_name(player):
        locations = tuple([place.id for place in match.candidates])
        found.append(table.turn(f"round{match.deals}").offer("guess", location=locations))
    if player == table.host:
        found += _as_host(match, table)
    return found


def awaited(match: Match, table: Table) -> tuple[PlayerId, ...]:
    match match.phase:
        case Deal() as deal:
            return match.yet_to_look(deal)
        case Vote() as vote:
            return match.yet_to_vote(vote)
        case FinalSearch() as search:
            return (match.whose_turn(search),)
        case Result() if table.host:
            return (table.host,)
    return ()


def _turn(match: Match, table: Table) -> Turn:
    match match.phase:
        case Vote():
            return table.turn(f"vote{match.votes}")
        case FinalSearch(turns_taken):
            return table.turn(f"final{match.deals}.{turns_taken}")
    return table.turn(f"{match.phase.__struct_config__.tag}{match.deals}")


def _as_player(match: Match, player: PlayerId, table: Table) -> Iterator[Offer]:
    turn = _turn(match, table)
    others = tuple([other for other in match.round.order if other != player])
    is_awaited = player in awaited(match, table)
    match match.phase:
        case Deal() if is_awaited:
            yield turn.offer("ready", due=True)
        case Talk() if player not in match.have_accused:
            yield turn.offer("accuse", suspect=others)
        case Vote() if is_awaited:
            yield turn.offer("verdict", due=True, guilty=(True, False))
        case FinalSearch() if is_awaited:
            yield turn.offer("accuse", due=True, suspect=others)
            yield turn.offer("pass", due=True)


def _as_host(match: Match, table: Table) -> Iterator[Offer]:
    turn = _turn(match, table)
    match match.phase:
        case Deal():
            yield turn.offer("move_on")
        case Vote() as vote if absent_voters(match, vote, table.offline):
            yield turn.offer("move_on")
        case FinalSearch():
            yield turn.offer("move_on")
            yield table.turn(f"final{match.deals}").offer("end_search")
        case Result():
            yield turn.offer("next", due=True)
