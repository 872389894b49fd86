"""The chance that the shelter holds at dawn."""

from collections.abc import Iterator

from msgspec.structs import replace

from igroteka.engine import Text
from igroteka.games.bunker import tuning
from igroteka.games.bunker.faces import Gauges, Odds, Reason
from igroteka.games.bunker.odds import add_up, points, total, weigh
from igroteka.games.bunker.reuse import reused
from igroteka.games.bunker.state import Home, Match
from igroteka.games.bunker.survival.duties import Crew, crew_as_seen, team_odds, true_crew
from igroteka.games.bunker.terms import DUTIES, GAUGES, Duty
from igroteka.games.bunker.words import WORDS, quoted, word
from igroteka.games.bunker.world import World

FAIR_CHANCE = 60  # from here a duty's chance reads as good


def reckon(match: Match) -> Odds:
    return _odds(match.home, true_crew(match), match.world, match.gauges, match.places)


def forecast(match: Match) -> Odds:
    """If day broke now, and the open cards were all that there is."""
    return _odds(match.home, crew_as_seen(match), match.world, match.gauges, match.places)


@reused
def _odds(home: Home, crew: Crew, world: World, gauges: Gauges, places: int) -> Odds:
    if not crew.dossiers:
        return Odds(chance=0, base=0, reasons=())
    levels = [Reason(word(f"{g}_at", level=gauges[g]), tuning.DAWN_GAUGE * gauges[g]) for g in GAUGES]
    # Every gauge and duty is listed, even at nought, or it would seem forgotten.
    always = (*levels, *_duties(home, crew, world, places))
    damage = Reason(word("damage_left"), tuning.DAWN_DAMAGE * sum(home.damage.values()))
    odds = add_up(tuning.DAWN_BASE + total(always), (*_tags(crew, world), damage), least=0, best=100)
    return Odds(odds.chance, tuning.DAWN_BASE, (*always, *odds.reasons))


def is_kept(match: Match, duty: Duty) -> bool:
    """Whether the morning finds this duty in good order."""
    return _above_par(match.home, true_crew(match), duty, match.places) > 0


def _above_par(home: Home, crew: Crew, duty: Duty, places: int) -> int:
    par = tuning.DAWN_PAR[min(places, max(tuning.DAWN_PAR))]
    return tuning.DAWN_DUTY * points(team_odds(home, crew, duty)) - par


def _verdict(home: Home, crew: Crew, duty: Duty, percent: int) -> str:
    """Par grows with the shelter, so a poor chance may pass and a fair one fall short."""
    is_fair = team_odds(home, crew, duty).chance >= FAIR_CHANCE
    if percent < 0 and is_fair:
        return "duty_outgrown"
    if percent < 0:
        is_strained = all(len(home.duties[player]) > 1 for player in home.holders(duty))
        return f"{duty}_on_the_side" if is_strained else f"{duty}_failing"
    if percent == 0:
        return "duty_even"
    if not is_fair:
        return "duty_will_do"
    is_propped = duty in home.boosts and team_odds(replace(home, boosts={}), crew, duty).chance < FAIR_CHANCE
    return "duty_propped" if is_propped else "duty_kept"


def _duties(home: Home, crew: Crew, world: World, places: int) -> Iterator[Reason]:
    for duty in DUTIES:
        vital = duty == world.catastrophe.duty
        names = ", ".join([crew.names[player] for player in home.holders(duty)])
        percent = _above_par(home, crew, duty, places)
        text = WORDS.say(_verdict(home, crew, duty, percent), duty=word(duty), names=names)
        yield Reason(Text.join((text, word("counts_double"))) if vital else text, (1 + vital) * percent)


def _tags(crew: Crew, world: World) -> Iterator[Reason]:
    """A strength counts in full for the first who has it, and by half after that. A flaw always in full."""
    met: set[Text | None] = set()
    for player, dossier in crew.dossiers.items():
        for card in weigh(dossier, None, world.counts(), 0).reasons:
            percent = card.percent // tuning.POINT * tuning.DAWN_TAG
            text = WORDS.say("card_of", name=crew.names[player], card=quoted(card.text))
            yield replace(
                card, text=text, percent=percent // 2 if percent > 0 and card.tag in met else percent
            )
            met.add(card.tag)
