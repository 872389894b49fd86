"""After a night: how to pay the helpers, and what to do about each finding."""

from msgspec import Struct
from msgspec.structs import replace

from igroteka.engine import Context, PlayerId, Text
from igroteka.games.bunker import gauges, tuning
from igroteka.games.bunker.cards import Answer
from igroteka.games.bunker.edits import at_home, in_camp, plurality, without
from igroteka.games.bunker.events import CouncilDecided
from igroteka.games.bunker.state import Council, Match
from igroteka.games.bunker.survival import agenda, duties, outside
from igroteka.games.bunker.telling import announce
from igroteka.games.bunker.terms import DUTIES, GAUGES, NIGHTS
from igroteka.games.bunker.words import WORDS, narrate, quoted, word


def is_sitting(match: Match, council: Council) -> bool:
    return bool(match.inside and (council.helpers or council.findings))


def yet_to_vote(match: Match, council: Council) -> tuple[PlayerId, ...]:
    sitting = is_sitting(match, council)
    return tuple([player for player in match.inside if sitting and player not in council.votes])


def vote(match: Match, council: Council, player: PlayerId, option: str) -> Match:
    return replace(match, phase=replace(council, votes={**council.votes, player: option}))


class Resolution(Struct, frozen=True):
    match: Match
    chosen: str | None
    outcome: Text
    preamble: tuple[Text, ...] = ()
    postscript: tuple[Text, ...] = ()
    boost: tuple[Text, ...] = ()  # to a duty


def decide(before: Match, council: Council, ctx: Context) -> Match:
    resolved = (_pay if council.helpers else _answer)(before, council, ctx)
    match, chosen = resolved.match, resolved.chosen
    admitted = chosen if chosen in council.helpers else None
    outcome = resolved.outcome if admitted else gauges.with_hardship(resolved.outcome, before, match, ctx)
    decided = CouncilDecided(
        text=Text.join((*resolved.preamble, outcome, *resolved.postscript)),
        council=agenda.view_of(before, council),
        chosen=chosen,
        outcome=outcome,
        agreed=chosen not in (None, "nothing"),
        admitted=admitted,
        changes=gauges.moved(before, match),
        gauges=match.gauges,
        search_was=outside.search_chance(before),
    )
    rest = Council((), council.findings if council.helpers else council.findings[1:])
    figures = (*gauges.spelled(decided.changes), *resolved.boost)
    return announce(replace(match, phase=rest), decided, ctx, *council.helpers, staging=2, figures=figures)


def _pay(match: Match, council: Council, ctx: Context) -> Resolution:
    """Votes to admit are pooled against the other two options, and then the most named comes in."""
    votes = council.votes.values()
    verdict = plurality("admit" if option in council.helpers else option for option in votes)
    if verdict == "supplies":
        given = _give(match, ctx)
        nearer = (
            () if match.camp.found else (narrate("gift_searched", ctx, chance=outside.search_chance(given)),)
        )
        return Resolution(given, verdict, narrate("paid_supplies", ctx), postscript=nearer)
    if verdict == "admit" and (exile := plurality(option for option in votes if option in council.helpers)):
        welcome = narrate("paid_admit", ctx, name=match.names[exile])
        return Resolution(_admit(match, exile), exile, welcome, (word("voted_to_admit"),))
    if verdict == "nothing":
        return Resolution(match, verdict, narrate("paid_nothing", ctx))
    return Resolution(match, None, narrate("paid_nothing", ctx), (word("no_agreement_on_pay"),))


def _give(match: Match, ctx: Context) -> Match:
    match = gauges.shift(match, {"supplies": -1, "morale": +1}, ctx)
    return outside.advance_search(in_camp(match, gifts=(*match.camp.gifts, match.night)), tuning.GIFT_SEARCH)


def _admit(match: Match, exile: PlayerId) -> Match:
    match = replace(
        match, inside=(*match.inside, exile), outside=without(match.outside, exile), admitted=exile
    )
    if exile in match.camp.wounded:
        match = at_home(match, wounded=(*match.home.wounded, exile))
    return duties.take_weakest(match, exile)


def _answer(match: Match, council: Council, ctx: Context) -> Resolution:
    finding = agenda.finding_of(match, council)
    option = plurality(council.votes.values())
    if option is None:
        outcome = word("put_off" if match.night < NIGHTS else "put_off_for_good")
        return Resolution(match, None, outcome, (WORDS.say("no_agreement", title=quoted(finding.title)),))
    answer = finding.answers[int(option)]
    cost = {answer.cost: -1}
    paid = gauges.shift(replace(match, unanswered=without(match.unanswered, finding.id)), cost, ctx)
    outcome = gauges.with_shortfall(answer.result, cost, match, paid, ctx)
    rewarded = _reward(paid, answer, ctx)
    if paid.gauges != rewarded.gauges == match.gauges:
        outcome = Text.join((outcome, word("evens_out")))
    preamble = WORDS.say(
        "answered", title=quoted(finding.title), question=finding.question, answer=quoted(answer.text)
    )
    boost = (agenda.gain_in_words(answer),) if answer.gain in DUTIES else ()
    return Resolution(rewarded, option, outcome, (preamble,), boost=boost)


def _reward(match: Match, answer: Answer, ctx: Context) -> Match:
    if answer.gain in DUTIES:
        return duties.boost(match, answer.gain)
    return gauges.shift(match, {gauge: 1 for gauge in GAUGES if gauge == answer.gain}, ctx)
