"""The rule books quote the numbers that the games are played by."""

import re

import pytest

from igroteka.engine import LANGUAGES
from igroteka.games.bunker import deal, terms, tuning
from igroteka.games.bunker.selection.proposals import TIES_FOR_A_LOT
from igroteka.games.bunker.selection.schedule import MOST_CIRCLES, SHORT_CIRCLES
from igroteka.games.bunker.state import FEWEST_PLACES, SEATS
from igroteka.games.spy import state as spy
from igroteka.games.spy.deal import round_seconds
from igroteka.games.spy.locations import CANDIDATES
from igroteka.games.spy.scoring import FOR_BEGINNING_THE_VOTE, POINTS
from tests.docs.manual import read

IN_WORDS = {
    1: "one|одного",
    2: "two|два|две|двух",
    3: "three|a third|три|трёх|втрое",
    4: "four|четыре",
    7: "seven|семи",
    8: "eight|восьми",
    10: "ten|десяти",
}


def minutes(players):
    return round_seconds(spy.Settings(), players) // 60


# In Russian, in English, and what stands for each #.
SPY = [
    ("от # до # человек", "takes # to # players", spy.SEATS[0], spy.SEATS[-1]),
    ("обычно их #", "usually #", CANDIDATES),
    ("четверых даётся # минут", "four players get # minutes", minutes(4)),
    ("5–6 игроков — #, на 7–8 — #", "5–6 get #, 7–8 get #", minutes(5), minutes(8)),
    ("побольше — #", "a larger table gets #", minutes(9)),
    ("Шпиона арестовали | Мирным по #", "is arrested | # to each", POINTS["caught"]),
    ("обвинителю ещё #", "# more to the accuser", FOR_BEGINNING_THE_VOTE),
    ("не ту локацию | Мирным по #", "wrong location | # to each", POINTS["wrong_guess"]),
    ("Никого не арестовали | Шпиону #", "Nobody is arrested | # to the spy", POINTS["escaped"]),
    ("Арестовали мирного | Шпиону #", "A civilian is arrested | # to the spy", POINTS["framed"]),
    ("верную локацию | Шпиону #", "right location | # to the spy", POINTS["guessed"]),
    ("в настройках, от # игроков", "for # players or more", spy.TWO_SPIES_FROM),
]
BUNKER = [
    ("пережить # ночи", "live through # nights", terms.NIGHTS),
    ("от # до # человек", "takes # to # players", SEATS[0], SEATS[-1]),
    ("Очко — это #%", "A point is #%", tuning.POINT),
    ("в пределах от # до #%", "between #% and #%", tuning.LEAST_CHANCE, tuning.BEST_CHANCE),
    ("но не меньше #", "and at least #", FEWEST_PLACES),
    ("шкалы от 0 до #", "gauges, from 0 to #", terms.TOP_LEVEL),
    ("после # ничьих", "After # ties", TIES_FOR_A_LOT),
    ("одному из #", "one player in #", round(1 / tuning.SCARLET_HANDS)),
    ("а при неудаче #", "or # on a failure", tuning.SUPPER + 1),
    ("риск для остальных # ниже", "risk falls to #", round(100 / tuning.COVERED_RISK)),
    ("хода на #% выше", "chance is #% higher", tuning.FITS_EVENT),
    ("хода шанс на #% ниже", "has a chance #% lower", -tuning.FITS_NOTHING),
    ("шкала теряет #", "a gauge loses # levels", tuning.BLOW),
    ("до # человек. Кто", "from one to # people", tuning.volunteers_needed(SEATS[-1])[-1]),
    ("добровольцев — запасы +#", "enough of them, supplies +#", tuning.TASK_GAIN),
    *(("запасы и настроение −#", "supplies and morale −#", -loss) for loss in tuning.TASK_LOSS.values()),
    ("все шансы на #% ниже", "A wound takes #% off", -tuning.WOUNDED),
    ("поиск» даёт +#%", "search” gives seekers +#%", tuning.PLAN_LIFT),
    ("проходит не больше #", "at most # sabotages", tuning.SABOTAGE_CEILING),
    (
        "в # круга, полный занимает до #",
        "takes # circles, and a full one up to #",
        SHORT_CIRCLES,
        MOST_CIRCLES,
    ),
    ("От # игроков", "From # players", deal.LARGE_TABLE),
    ("# секунд на речь", "each speech # seconds", deal.LARGE_TABLE_SPEECH),
]


def pattern(phrase, numbers):
    first, *rest = map(re.escape, phrase.split("#"))
    spelt = (rf"\b(?:{number}|{IN_WORDS.get(number, number)})\b" for number in numbers)
    return first + "".join(number + words for number, words in zip(spelt, rest, strict=True))


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize(("game", "quotes"), [("spy", SPY), ("bunker", BUNKER)], ids=["spy", "bunker"])
def test_a_rule_book_has_the_games_numbers(game, quotes, lang):
    book = " ".join(read(f"docs/rules/{game}.{lang}.md").split())
    said = [(ru if lang == "ru" else en, numbers) for ru, en, *numbers in quotes]
    assert [quote for quote in said if not re.search(pattern(*quote), book)] == []
