"""After a night: how to pay the helpers, and what to do about each finding."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from msgspec.structs import replace

from igroteka.engine import Context, PlayerId, Text
from igroteka.games.bunker import gauges, tuning
from igroteka.games.bunker.cards import Answer, Finding
from igroteka.games.bunker.edits import at_home, in_camp, plurality, without
from igroteka.games.bunker.events import CouncilDecided
from igroteka.games.bunker.faces import CouncilOption, CouncilView
from igroteka.games.bunker.reuse import reused
from igroteka.games.bunker.state import Council, Match
from igroteka.games.bunker.survival import duties, outside
from igroteka.games.bunker.telling import announce
from igroteka.games.bunker.terms import DUTIES, GAUGES, NIGHTS, Duty, Gauge
from igroteka.games.bunker.words import WORDS, by_how_much, narrate, quoted, word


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


def _question(match: Match, council: Council) -> Text:
    if council.helpers:
        return WORDS.say("how_to_pay", names=match.name(*council.helpers))
    return finding_of(match, council).question


def _option_text(match: Match, council: Council, option: str) -> Text:
    if not council.helpers:
        return finding_of(match, council).answers[int(option)].text
    if option in council.helpers:
        return WORDS.say("pay_admit", name=match.names[option])
    return word(f"pay_{option}")


def view_of(match: Match, council: Council) -> CouncilView:
    paying = bool(council.helpers)
    warning = "warning_pay" if paying else "warning_finding" if match.night < NIGHTS else "warning_last"
    return CouncilView(
        finding=None if paying else match.findings[council.findings[0]].face,
        helpers=council.helpers,
        question=_question(match, council),
        options=tuple(_options(match, council)),
        warning=word(warning),
        questions_left=len(council.findings) - (not paying),
    )


def _options(match: Match, council: Council) -> Iterator[CouncilOption]:
    def option(
        key: str, about: Text, cost: Gauge | None = None, gain: Literal[Gauge, Duty] | None = None
    ) -> CouncilOption:
        voters: tuple[PlayerId, ...] = tuple(
            [player for player, vote in council.votes.items() if vote == key]
        )
        text = _option_text(match, council, key)
        return CouncilOption(
            key, key in council.helpers, text, about, cost, gain, _gain_by(gain) if gain else 0, voters
        )

    if not council.helpers:
        for number, answer in enumerate(finding_of(match, council).answers):
            yield option(str(number), _terms(answer), answer.cost, answer.gain)
        return
    if may_admit(match):
        yield from (option(helper, word("pay_admit_about")) for helper in council.helpers)
    if "supplies" in gifts(match):
        yield option("supplies", word("pay_supplies_about", search=tuning.GIFT_SEARCH), "supplies", "morale")
    yield option("nothing", word("pay_nothing_about"))


@reused
def _terms(answer: Answer) -> Text:
    gain = by_how_much(word(answer.gain), _gain_by(answer.gain))
    return word("answer_terms", cost=by_how_much(word(answer.cost), -1), gain=gain)


def _gain_by(gain: Literal[Gauge, Duty]) -> int:
    return 1 if gain in GAUGES else tuning.ANSWER_BOOST


def vote(match: Match, council: Council, player: PlayerId, option: str) -> Match:
    return replace(match, phase=replace(council, votes={**council.votes, player: option}))


class _Resolution(NamedTuple):
    match: Match
    chosen: str | None
    outcome: Text
    preamble: tuple[Text, ...] = ()


def decide(before: Match, council: Council, ctx: Context) -> Match:
    match, chosen, outcome, preamble = (_pay if council.helpers else _answer)(before, council, ctx)
    admitted = chosen if chosen in council.helpers else None
    outcome = outcome if admitted else gauges.with_hardship(outcome, before, match)
    decided = CouncilDecided(
        text=Text.join((*preamble, outcome)),
        council=view_of(before, council),
        chosen=chosen,
        outcome=outcome,
        agreed=chosen not in (None, "nothing"),
        admitted=admitted,
        changes=gauges.moved(before, match),
        gauges=match.gauges,
        search_was=outside.search_chance(before),
    )
    rest = Council((), council.findings if council.helpers else council.findings[1:])
    return announce(replace(match, phase=rest), decided, ctx, *council.helpers, staging=2)


def _pay(match: Match, council: Council, ctx: Context) -> _Resolution:
    """Votes to admit are pooled against the other two options, and then the most named comes in."""
    votes = council.votes.values()
    verdict = plurality("admit" if option in council.helpers else option for option in votes)
    if verdict == "supplies":
        return _Resolution(_give(match, ctx), verdict, narrate("paid_supplies", ctx))
    if verdict == "admit" and (exile := plurality(option for option in votes if option in council.helpers)):
        return _Resolution(_admit(match, exile), exile, narrate("paid_admit", ctx, name=match.names[exile]))
    return _Resolution(match, verdict if verdict == "nothing" else None, narrate("paid_nothing", ctx))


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


def _answer(match: Match, council: Council, ctx: Context) -> _Resolution:
    finding = finding_of(match, council)
    title = quoted(finding.title)
    option = plurality(council.votes.values())
    if option is None:
        outcome = word("put_off" if match.night < NIGHTS else "put_off_for_good")
        return _Resolution(match, None, outcome, (WORDS.say("no_agreement", title=title),))
    answer = finding.answers[int(option)]
    cost = {answer.cost: -1}
    paid = gauges.shift(replace(match, unanswered=without(match.unanswered, finding.id)), cost, ctx)
    outcome = gauges.with_shortfall(answer.result, cost, match, paid)
    preamble = WORDS.say("answered", title=title, answer=quoted(answer.text))
    return _Resolution(_reward(paid, answer, ctx), option, outcome, (preamble,))


def _reward(match: Match, answer: Answer, ctx: Context) -> Match:
    if answer.gain in DUTIES:
        return boost(match, answer.gain)
    return gauges.shift(match, {gauge: 1 for gauge in GAUGES if gauge == answer.gain}, ctx)


def boost(match: Match, duty: Duty) -> Match:
    points = match.home.boosts.get(duty, 0) + tuning.ANSWER_BOOST
    return at_home(match, boosts={**match.home.boosts, duty: points})
