"""How a round moves: from the deal through the talk and the final search to its result."""

from msgspec.structs import replace

from igroteka.engine import Context, Millis, MoveOn, PlayerId
from igroteka.games.spy.deal import deal_round
from igroteka.games.spy.events import Guessed, MovedOn, SearchEnded, TalkBegan, TimeUp
from igroteka.games.spy.moves import Accuse, EndSearch, Guess, Next, Pass, Ready, SpyMove, Verdict
from igroteka.games.spy.scoring import end_match, end_round
from igroteka.games.spy.state import Deal, FinalSearch, Match, Over, Result, Talk, TooFew, Vote
from igroteka.games.spy.vote import accuse, give_verdict, pass_absent_voters


def apply(match: Match, player: PlayerId, move: SpyMove, ctx: Context) -> Match:
    match move, match.phase:
        case Ready(), Deal() as deal:
            return _look_at_card(match, deal, player, ctx)
        case Accuse(suspect), Talk() | FinalSearch() as phase:
            return accuse(match, phase, player, suspect, ctx)
        case Verdict(guilty), Vote() as vote:
            return give_verdict(match, vote, player, guilty, ctx)
        case Guess(location), _:
            return _guess(match, player, location, ctx)
        case Pass(), FinalSearch() as search:
            return _pass_turn(match, search)
        case EndSearch(), FinalSearch() as search:
            return _end_search(match, search, player, ctx)
        case Next(), Result() as result:
            return _go_on(match, result, ctx)
        case MoveOn(), Deal() as deal:
            ctx.show(MovedOn(player, match.yet_to_look(deal)), seconds=2.5)
            return _begin_talk(match, ctx)
        case MoveOn(), FinalSearch() as search:
            ctx.show(MovedOn(player, (match.whose_turn(search),)), seconds=2.5)
            return _pass_turn(match, search)
        case MoveOn(), Vote() as vote:
            return pass_absent_voters(match, vote, player, ctx)
    raise AssertionError(f"{type(move).__name__} was on offer in the wrong phase")


def deadline(match: Match) -> Millis | None:
    return match.phase.ends_at if isinstance(match.phase, Talk) else None


def time_up(match: Match, ctx: Context) -> Match:
    ctx.show(TimeUp(), seconds=3.5)
    return replace(match, phase=FinalSearch())


def leave(match: Match, player: PlayerId, ctx: Context) -> Match:
    """The round is dealt again whoever leaves: any other rule would tell whether they were the spy."""
    if player not in match.round.order or isinstance(match.phase, TooFew | Result | Over):
        return match
    if isinstance(match.phase, Vote) and player == match.phase.suspect:
        return replace(match, phase=replace(match.phase, suspect_left=True))
    return deal_round(match, match.round.number, ctx)


def arrive(match: Match, ctx: Context) -> Match:
    return deal_round(match, match.phase.number, ctx) if isinstance(match.phase, TooFew) else match


def _look_at_card(match: Match, deal: Deal, player: PlayerId, ctx: Context) -> Match:
    deal = Deal(ready=(*deal.ready, player))
    return replace(match, phase=deal) if match.yet_to_look(deal) else _begin_talk(match, ctx)


def _begin_talk(match: Match, ctx: Context) -> Match:
    ctx.show(TalkBegan(first_asker=match.round.order[0]), seconds=2.5)
    return replace(match, phase=Talk(ends_at=ctx.now + match.round.length))


def _guess(match: Match, spy: PlayerId, location: str, ctx: Context) -> Match:
    ctx.show(Guessed(spy, location), seconds=4)
    is_right = location == match.round.location
    return end_round(
        match, Result("guessed" if is_right else "wrong_guess", guesser=spy, guess=location), ctx
    )


def _pass_turn(match: Match, search: FinalSearch) -> Match:
    return replace(match, phase=FinalSearch(search.turns_taken + 1))


def _end_search(match: Match, search: FinalSearch, host: PlayerId, ctx: Context) -> Match:
    ctx.show(SearchEnded(host, without_turn=max(0, len(match.round.order) - search.turns_taken)), seconds=3.5)
    return end_round(match, Result("escaped"), ctx)


def _go_on(match: Match, result: Result, ctx: Context) -> Match:
    if match.round.number == match.settings.rounds:
        return end_match(match, result, ctx)
    return deal_round(match, match.round.number + 1, ctx)
