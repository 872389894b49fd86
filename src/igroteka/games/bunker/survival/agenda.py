"""What is put to the council: the question, and the options that it has."""

from collections.abc import Iterator
from typing import Literal

from igroteka.engine import PlayerId, Text
from igroteka.games.bunker import gauges, tuning
from igroteka.games.bunker.cards import Answer, Finding
from igroteka.games.bunker.faces import Bargain, CouncilOption, CouncilView, Swing
from igroteka.games.bunker.reuse import reused
from igroteka.games.bunker.state import Council, Match
from igroteka.games.bunker.survival import duties
from igroteka.games.bunker.terms import DUTIES, GAUGES, NIGHTS, TOP_LEVEL, Duty, Gauge
from igroteka.games.bunker.words import WORDS, by_how_much, word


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
    has_choice = may_admit(match) or len(gifts(match)) > 1
    return word(f"pay_{option}" if has_choice else "say_thanks")


def view_of(match: Match, council: Council) -> CouncilView:
    paying = bool(council.helpers)
    options = tuple(_options(match, council))
    return CouncilView(
        finding=None if paying else match.findings[council.findings[0]].face,
        helpers=council.helpers,
        question=_question(match, council),
        options=options,
        warning=word("warning_no_choice") if len(options) == 1 else _on_a_tie(match, council),
        questions_left=len(council.findings) - (not paying),
        ruled_out=tuple(_ruled_out(match)) if paying else (),
    )


def _on_a_tie(match: Match, council: Council) -> Text:
    if council.helpers:
        return word("warning_pay")
    return word("warning_finding" if match.night < NIGHTS else "warning_last")


def _options(match: Match, council: Council) -> Iterator[CouncilOption]:
    def option(
        key: str, about: Text, cost: Gauge | None = None, gain: Literal[Gauge, Duty] | None = None
    ) -> CouncilOption:
        voters: tuple[PlayerId, ...] = tuple(
            [player for player, vote in council.votes.items() if vote == key]
        )
        text = _option_text(match, council, key)
        bargain = _bargain(match, cost, gain) if cost and gain else None
        return CouncilOption(
            key,
            key in council.helpers,
            text,
            about,
            cost,
            gain,
            _gain_by(gain) if gain else 0,
            voters,
            bargain,
        )

    if not council.helpers:
        for number, answer in enumerate(finding_of(match, council).answers):
            yield option(str(number), _terms(answer), answer.cost, answer.gain)
        return
    if may_admit(match):
        about = WORDS.say("pay_admit_about", duty=word(duties.weakest(match)))
        yield from (option(helper, about) for helper in council.helpers)
    if "supplies" in gifts(match):
        yield option("supplies", Text.join(_uses_of_a_gift(match)), "supplies", "morale")
    yield option("nothing", word("pay_nothing_about"))


def _uses_of_a_gift(match: Match) -> Iterator[Text]:
    yield word("pay_supplies_about")
    if not match.camp.found:
        yield word("gift_searches", search=tuning.GIFT_SEARCH)
    if match.night < NIGHTS:
        yield word("gift_helps")


@reused
def _terms(answer: Answer) -> Text:
    return word("answer_terms", cost=by_how_much(word(answer.cost), -1), gain=gain_in_words(answer))


def gain_in_words(answer: Answer) -> Text:
    """A duty's points are given as a chance, or they would read as a gauge's levels."""
    if answer.gain in GAUGES:
        return by_how_much(word(answer.gain), 1)
    return word("duty_lifted", duty=word(answer.gain), percent=tuning.ANSWER_BOOST * tuning.POINT)


def _gain_by(gain: Literal[Gauge, Duty]) -> int:
    return 1 if gain in GAUGES else tuning.ANSWER_BOOST


def _bargain(match: Match, cost: Gauge, gain: Literal[Gauge, Duty]) -> Bargain:
    payer = gauges.payer_for(match, cost)
    price = Swing(payer, match.gauges[payer], match.gauges[payer] - 1) if payer else None
    if gain in GAUGES:
        level = match.gauges[gain] - (gain == payer)
        return Bargain(price, Swing(gain, level, min(TOP_LEVEL, level + 1)))
    assert gain in DUTIES
    before, after = (duties.public_odds(each, gain).chance for each in (match, duties.boost(match, gain)))
    return Bargain(price, Swing(gain, before, after))


def _ruled_out(match: Match) -> Iterator[Text]:
    if not may_admit(match):
        yield word("no_second_admission" if match.admitted else "no_place")
    if "supplies" not in gifts(match):
        yield word("no_gift")
