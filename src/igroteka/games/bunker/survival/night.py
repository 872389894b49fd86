"""A night inside: the event, the common task, and each player's move with its odds and risk."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from igroteka.engine import Context, PlayerId
from igroteka.games.bunker import decks, tuning
from igroteka.games.bunker.cards import Incident
from igroteka.games.bunker.dossier import Dossier
from igroteka.games.bunker.edits import in_camp, without
from igroteka.games.bunker.events import NightFell
from igroteka.games.bunker.faces import IncidentFace, Odds, Reason
from igroteka.games.bunker.odds import weigh
from igroteka.games.bunker.reuse import reused
from igroteka.games.bunker.state import Match, Night
from igroteka.games.bunker.survival.report import upshot
from igroteka.games.bunker.telling import announce, open_chapter, record
from igroteka.games.bunker.terms import Choice
from igroteka.games.bunker.words import WORDS, quoted, word
from igroteka.games.bunker.world import counts_of, together


class Risk(Struct, frozen=True):
    wound: int
    death: int


def fall(match: Match, ctx: Context) -> Match:
    met = {incident.kind for incident in match.incidents}
    deck = decks.suitable(decks.incidents(), gentle=match.settings.gentle)
    (incident,) = ctx.draw("bunker.event", (card for card in deck if card.kind not in met), 1)
    night = Night(_order(match), ctx.rng.choice(tuning.volunteers_needed(len(match.inside))))
    match = replace(match, phase=night, incidents=(*match.incidents, incident))
    match = open_chapter(in_camp(match, scouts=()), word("chapter_night", night=match.night))
    if not match.inside:
        return upshot(match, "event", word("deserted_night"), ctx, good=False)
    text = WORDS.say("night_fell", title=quoted(incident.title), story=incident.story)
    match = announce(match, NightFell(text, match.night, incident_face(incident)), ctx)
    return record(match, word("task_set", call=incident.task.call))


def _order(match: Match) -> tuple[PlayerId, ...]:
    """The first move passes round the table from night to night. A newcomer moves last."""
    old_hands = without(match.inside, match.admitted or "")
    first = match.night % max(1, len(old_hands))
    return (*old_hands[first:], *old_hands[:first], *match.inside[len(old_hands) :])


@reused
def incident_face(card: Incident) -> IncidentFace:
    counts = counts_of(card.tags, card.title)
    return IncidentFace(
        card.id, card.icon, card.kind, card.title, card.story, card.calls_for, card.gauge, card.room, counts
    )


def whose_turn(night: Night) -> PlayerId | None:
    return next((player for player in night.order if player not in night.choices), None)


def act(match: Match, night: Night, player: PlayerId, choice: Choice) -> Match:
    return replace(match, phase=replace(night, choices={**night.choices, player: choice}))


def volunteers(match: Match, night: Night) -> tuple[PlayerId, ...]:
    return tuple([player for player, choice in night.choices.items() if choice == match.incident.task.choice])


def task_gain(match: Match) -> int:
    return tuning.TASK_GAIN + (match.world.shelter.rule == "cold_store")


def odds_of(match: Match, player: PlayerId, dossier: Dossier, choice: Choice) -> Odds:
    counts = together(match.world.counts(), incident_face(match.incident).counts)
    return weigh(dossier, choice, counts, tuning.NIGHT_BASE, _circumstances(match, player, choice))


def _circumstances(match: Match, player: PlayerId, choice: Choice) -> Iterator[Reason]:
    if choice == match.incident.calls_for:
        yield Reason(word("fits_event"), tuning.FITS_EVENT)
    elif choice != match.incident.task.choice:
        yield Reason(word("fits_nothing"), tuning.FITS_NOTHING)
    if player in match.home.wounded:
        yield Reason(word("wounded"), tuning.WOUNDED)


def risk_of(match: Match, player: PlayerId, choice: Choice, odds: Odds, *, covered: bool = False) -> Risk:
    """The worst failures kill and the next worst wound. For the wounded, both kill."""
    cover = tuning.COVERED_RISK if covered else 100
    exposure = (100 - odds.chance) * cover * tuning.danger(match.places) / 100**3
    wound, death = exposure * tuning.WOUND_SHARE[choice], exposure * tuning.DEATH_SHARE[choice]
    if player in match.home.wounded:
        return Risk(0, round(death if match.world.shelter.rule == "sickbay" else death + wound))
    return Risk(round(wound), round(death))
