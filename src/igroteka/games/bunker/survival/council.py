"""After a night: how to pay the helpers, and what to do about each finding."""

from msgspec.structs import replace

from igroteka.engine import Context, PlayerId, Text
from igroteka.games.bunker import gauges, tuning
from igroteka.games.bunker.cards import Answer, Finding
from igroteka.games.bunker.edits import at_home, in_camp, plurality, without
from igroteka.games.bunker.events import CouncilDecided
from igroteka.games.bunker.state import Council, Match
from igroteka.games.bunker.survival import duties, outside
from igroteka.games.bunker.telling import announce
from igroteka.games.bunker.terms import DUTIES, GAUGES, NIGHTS
from igroteka.games.bunker.words import WORDS, narrate, quoted, word


def is_sitting(match: Match, council: Council) -> bool:
    return bool(match.inside and (council.helpers or council.findings))


def yet_to_vote(match: Match, council: Council) -> tuple[PlayerId, ...]:
    sitting = is_sitting(match, council)
    return tuple([player for player in match.inside if sitting and player not in council.votes])


def may_admit(match: Match) -> bool:
    return match.admitted is None and len(match.inside) < match.places


def gifts(match: Match) -> tuple[str, ...]:
    return ("supplies", "nothing") if match.gauges["supplies"] else ("nothing",)


def finding_of(match: Match, council: Council) -> Finding:
    return match.findings[council.findings[0]].card


def question(match: Match, council: Council) -> Text:
    if council.helpers:
        return WORDS.say("how_to_pay", names=match.name(*council.helpers))
    return finding_of(match, council).question


def option_text(match: Match, council: Council, option: str) -> Text:
    if not council.helpers:
        return finding_of(match, council).answers[int(option)].text
    if option in council.helpers:
        return WORDS.say("pay_admit", name=match.names[option])
    return word(f"pay_{option}")


def vote(match: Match, council: Council, player: PlayerId, option: str) -> Match:
    return replace(match, phase=replace(council, votes={**council.votes, player: option}))


def decide(before: Match, council: Council, ctx: Context) -> Match:
    match, text, agreed = (_pay if council.helpers else _answer)(before, council, ctx)
    admitted = match.admitted if match.admitted != before.admitted else None
    decided = CouncilDecided(
        text=gauges.with_hardship(text, before, match) if admitted is None else text,
        question=question(before, council),
        votes={player: option_text(before, council, option) for player, option in council.votes.items()},
        agreed=agreed,
        admitted=admitted,
        changes=gauges.moved(before, match),
        gauges=match.gauges,
        search_was=outside.search_chance(before),
    )
    rest = Council((), council.findings if council.helpers else council.findings[1:])
    return announce(replace(match, phase=rest), decided, ctx, *council.helpers, staging=2)


def _pay(match: Match, council: Council, ctx: Context) -> tuple[Match, Text, bool]:
    """Votes to admit are pooled against the other two options, and then the most named comes in."""
    votes = council.votes.values()
    verdict = plurality("admit" if option in council.helpers else option for option in votes)
    if verdict == "supplies":
        return _give(match, ctx), narrate("paid_supplies", ctx), True
    if verdict == "admit" and (exile := plurality(option for option in votes if option in council.helpers)):
        return _admit(match, exile), narrate("paid_admit", ctx, name=match.names[exile]), True
    return match, narrate("paid_nothing", ctx), False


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


def _answer(match: Match, council: Council, ctx: Context) -> tuple[Match, Text, bool]:
    finding = finding_of(match, council)
    option = plurality(council.votes.values())
    if option is None:
        return (
            match,
            WORDS.say("put_off" if match.night < NIGHTS else "put_off_for_good", title=quoted(finding.title)),
            False,
        )
    answer = finding.answers[int(option)]
    cost = {answer.cost: -1}
    paid = gauges.shift(replace(match, unanswered=without(match.unanswered, finding.id)), cost, ctx)
    text = WORDS.say(
        "answered", title=quoted(finding.title), answer=quoted(answer.text), result=answer.result
    )
    return _reward(paid, answer, ctx), gauges.with_shortfall(text, cost, match, paid), True


def _reward(match: Match, answer: Answer, ctx: Context) -> Match:
    boosts = {
        duty: match.home.boosts.get(duty, 0) + tuning.ANSWER_BOOST for duty in DUTIES if duty == answer.gain
    }
    match = at_home(match, boosts={**match.home.boosts, **boosts})
    return gauges.shift(match, {gauge: 1 for gauge in GAUGES if gauge == answer.gain}, ctx)
