"""Builds the view that every device gets, from what everyone may know."""

from igroteka.engine import SECOND, Table, Text
from igroteka.games.bunker import tuning
from igroteka.games.bunker.deal import speech_seconds
from igroteka.games.bunker.dossier import Dossier
from igroteka.games.bunker.faces import CardFace
from igroteka.games.bunker.reuse import reused
from igroteka.games.bunker.rules import awaited
from igroteka.games.bunker.selection import ballot, circles, proposals
from igroteka.games.bunker.state import (
    Ballot,
    Briefing,
    Chronicle,
    Circle,
    Council,
    Dawn,
    Duties,
    Match,
    Night,
    Proposal,
)
from igroteka.games.bunker.survival import agenda, outside, reckoning
from igroteka.games.bunker.terms import DUTIES, Duty, Trait
from igroteka.games.bunker.view import shelter
from igroteka.games.bunker.view.public_types import (
    BallotView,
    BunkerPhase,
    BunkerView,
    Profile,
    ProposalView,
    SearchProgress,
    SelectionView,
)
from igroteka.games.bunker.words import word
from igroteka.games.bunker.world import Counts

NEWS_LINES = 12
PHASES: dict[type, BunkerPhase] = {
    Briefing: "briefing",
    Circle: "reveal",
    Ballot: "ballot",
    Duties: "duties",
    Night: "night",
    Council: "council",
    Dawn: "dawn",
}


def view(match: Match, table: Table) -> BunkerView:
    phase, world, counts = match.phase, match.world, match.world.counts()
    dossiers, profiles = {}, {}
    for player in match.players:
        dossiers[player], profiles[player] = _as_seen(match.dossiers[player], match.opened[player], counts)
    selecting = isinstance(phase, Briefing | Circle | Ballot)
    return BunkerView(
        phase=PHASES[type(phase)],
        deal=table.turn("deal").at,
        gentle=match.settings.gentle,
        names=match.names,
        catastrophe=world.catastrophe_face(),
        shelter=world.shelter_face(),
        counts=counts,
        point=tuning.POINT,
        least_chance=tuning.LEAST_CHANCE,
        findings=tuple([finding.face for finding in match.findings.values()]),
        unanswered=match.unanswered,
        places=match.places,
        inside=match.inside,
        outside=match.outside,
        dead=tuple(match.dead),
        wounded=match.home.wounded,
        admitted=match.admitted,
        dossiers=dossiers,
        profiles=profiles,
        gauges=match.gauges,
        level=tuning.DAWN_GAUGE,
        night=match.night,
        ready=phase.ready if isinstance(phase, Briefing | Duties) else (),
        selection=_selection(match, profiles, table) if selecting else None,
        duties={} if selecting else shelter.duty_views(match),
        forecast=None if selecting or isinstance(phase, Dawn) else reckoning.forecast(match),
        rearranged=phase.rearranged if isinstance(phase, Duties) else (),
        tonight=shelter.night_view(match, phase) if isinstance(phase, Night) else None,
        report=match.report,
        council=agenda.view_of(match, phase) if isinstance(phase, Council) else None,
        search=SearchProgress(
            outside.search_chance(match), world.catastrophe.refuge if match.camp.found else None
        ),
        ending=phase.ending if isinstance(phase, Dawn) else None,
        news=() if isinstance(phase, Dawn) else _news(match.chronicle),
        chronicle=match.chronicle.chapters if isinstance(phase, Dawn) else (),
        awaited=awaited(match),
        beats=table.beats,
    )


@reused
def _as_seen(
    dossier: Dossier, opened: tuple[Trait, ...], counts: Counts
) -> tuple[dict[Trait, CardFace], Profile]:
    shown = dossier.only(opened)
    return shown.faces(), profile(shown, counts)


@reused
def _news(chronicle: Chronicle) -> tuple[Text, ...]:
    told = [entry.text for chapter in chronicle.chapters for entry in chapter.entries if not entry.secret]
    return tuple(told[-NEWS_LINES:])


def profile(dossier: Dossier, counts: Counts) -> Profile:
    counted = tuple([tag for tag in dossier.tags() if tag in counts])
    return Profile(dossier.fitness(), sum([counts[tag].worth for tag in counted]), counted, dossier.knacks())


def _selection(match: Match, profiles: dict[str, Profile], table: Table) -> SelectionView:
    phase, floor = match.phase, match.floor
    order = circles.yet_to_reveal(match, phase) if isinstance(phase, Circle) else ()
    seconds = speech_seconds(match.settings, len(match.names))
    speaks_from = max(phase.turn_began, table.quiet_at) if seconds and isinstance(phase, Circle) else None
    return SelectionView(
        circle=match.schedule.circle,
        ballots=match.ballots_ahead,
        ties=floor.ties,
        order=order,
        turn=order[0] if order else None,
        spotlight=floor.spotlight,
        speech=None if speaks_from is None else table.time.clock(speaks_from + seconds * SECOND),
        speech_seconds=seconds,
        proposal=_proposal(match, floor.proposal) if floor.proposal else None,
        ballot=_ballot(match, phase) if isinstance(phase, Ballot) else None,
        tally=match.tally,
        megaphones=floor.megaphones,
        protected=floor.protected,
        best=_fittest(match, profiles),
    )


def _fittest(match: Match, profiles: dict[str, Profile]) -> dict[Duty, str | None]:
    best: dict[Duty, str | None] = dict.fromkeys(DUTIES)
    most = dict.fromkeys(DUTIES, 0)
    for player in match.inside:
        for duty, fit in profiles[player].fitness.items():
            if fit > most[duty]:
                best[duty], most[duty] = player, fit
    return best


def _proposal(match: Match, proposal: Proposal) -> ProposalView:
    about = word(f"motion_{proposal.what}")
    return ProposalView(
        proposal.by, proposal.what, about, proposal.agreed, proposals.unanswered(match, proposal)
    )


def _ballot(match: Match, phase: Ballot) -> BallotView:
    voted = tuple([player for player in match.players if player in phase.votes or player in phase.voices])
    return BallotView(last=match.to_go == 1, voice=ballot.has_voice(match), voted=voted)
