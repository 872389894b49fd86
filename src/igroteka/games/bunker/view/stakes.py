"""What each of the council's options would do to the shelter as it stands."""

from collections.abc import Iterator
from typing import Literal

from igroteka.engine import Text
from igroteka.games.bunker import gauges
from igroteka.games.bunker.faces import CouncilView
from igroteka.games.bunker.state import Match
from igroteka.games.bunker.survival import agenda, council, duties
from igroteka.games.bunker.terms import DUTIES, GAUGES, TOP_LEVEL, Duty, Gauge
from igroteka.games.bunker.view.public_types import Bargain, CouncilStakes, Swing
from igroteka.games.bunker.words import word


def of_council(match: Match, sitting: CouncilView) -> CouncilStakes:
    return CouncilStakes(
        {it.id: _bargain(match, it.cost, it.gain) for it in sitting.options if it.cost and it.gain},
        tuple(_ruled_out(match)) if sitting.helpers else (),
    )


def _bargain(match: Match, cost: Gauge, gain: Literal[Gauge, Duty]) -> Bargain:
    payer = gauges.payer_for(match, cost)
    price = Swing(payer, match.gauges[payer], match.gauges[payer] - 1) if payer else None
    if gain in GAUGES:
        level = match.gauges[gain] - (gain == payer)
        return Bargain(price, Swing(gain, level, min(TOP_LEVEL, level + 1)))
    assert gain in DUTIES
    before, after = (duties.public_odds(each, gain).chance for each in (match, council.boost(match, gain)))
    return Bargain(price, Swing(gain, before, after))


def _ruled_out(match: Match) -> Iterator[Text]:
    if not agenda.may_admit(match):
        yield word("no_second_admission" if match.admitted else "no_place")
    if "supplies" not in agenda.gifts(match):
        yield word("no_gift")
