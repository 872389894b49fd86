"""The one place where a dossier and a situation become a chance, and the reasons for it."""

from collections.abc import Iterable, Sequence
from random import Random

from igroteka.games.bunker.dossier import Dossier
from igroteka.games.bunker.faces import Odds, Reason
from igroteka.games.bunker.terms import Aptitude
from igroteka.games.bunker.tuning import BEST_CHANCE, LEAST_CHANCE, POINT
from igroteka.games.bunker.world import Counts


def weigh(
    dossier: Dossier,
    aptitude: Aptitude | None,
    counts: Counts,
    base: int,
    circumstances: Iterable[Reason] = (),
) -> Odds:
    reasons = [
        Reason(card.text, POINT * card.aptitudes[aptitude], trait)
        for trait, card in dossier.cards.items()
        if aptitude in card.aptitudes
    ]
    reasons += [
        Reason(dossier.cards[trait].text, POINT * counts[tag].worth, trait, counts[tag].name)
        for tag, trait in dossier.tags().items()
        if tag in counts
    ]
    return add_up(base, (*reasons, *circumstances))


def add_up(base: int, reasons: Iterable[Reason], least: int = LEAST_CHANCE, best: int = BEST_CHANCE) -> Odds:
    telling = tuple([reason for reason in reasons if reason.percent])
    return Odds(max(least, min(best, base + total(telling))), base, telling)


def total(reasons: Iterable[Reason]) -> int:
    return sum([reason.percent for reason in reasons])


def points(odds: Odds) -> int:
    return total(odds.reasons) // POINT


def roll(rng: Random) -> int:
    """From 0 to 99. Under the chance is a success, and the higher, the worse."""
    return rng.randrange(100)


def succeeds(odds: Odds, rng: Random) -> bool:
    return roll(rng) < odds.chance


def one_sided(reasons: Sequence[Reason]) -> list[Reason]:
    """Without the cards that cut both ways, which explain nothing."""
    sides = {(reason.text, reason.percent > 0) for reason in reasons}
    return [reason for reason in reasons if (reason.text, reason.percent <= 0) not in sides]


def telling_card(reasons: Iterable[Reason], *, helped: bool) -> Reason | None:
    """The card that helped most, or that hindered most, if any did."""
    sign = 1 if helped else -1
    cards = [reason for reason in reasons if reason.trait and sign * reason.percent > 0]
    return max(cards, key=lambda reason: sign * reason.percent, default=None)
