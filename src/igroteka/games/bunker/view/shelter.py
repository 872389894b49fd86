"""The public view from the duties on: the rooms and the night."""

from igroteka.games.bunker import tuning
from igroteka.games.bunker.reuse import reused
from igroteka.games.bunker.state import Home, Match, Night
from igroteka.games.bunker.survival import duties, night
from igroteka.games.bunker.terms import DUTIES, Duty
from igroteka.games.bunker.view.public_types import DutyView, NightView, TaskView
from igroteka.games.bunker.words import word


def duty_views(match: Match) -> dict[Duty, DutyView]:
    return _duty_views(match.home, duties.crew_as_seen(match))


@reused
def _duty_views(home: Home, crew: duties.Crew) -> dict[Duty, DutyView]:
    return {
        duty: DutyView(
            word(f"{duty}_about"),
            home.holders(duty),
            duties.team_odds(home, crew, duty),
            home.damage.get(duty, 0),
            patched=home.damage.get(duty) == 0,
        )
        for duty in DUTIES
    }


def night_view(match: Match, tonight: Night) -> NightView:
    incident = match.incident
    spared = match.world.shelter.rule == "thick_walls"
    return NightView(
        incident=night.incident_face(incident),
        needed=tuning.successes_needed(len(tonight.order)),
        misfit=tuning.FITS_NOTHING,
        loss={incident.gauge: -tuning.BLOW},
        threatened=None if spared else incident.room,
        task=_task(match, tonight) if match.inside else None,
        order=tonight.order,
        turn=night.whose_turn(tonight),
        choices=tonight.choices,
    )


def _task(match: Match, tonight: Night) -> TaskView:
    task, gain = match.incident.task, night.task_gain(match)
    return TaskView(
        choice=task.choice,
        text=task.call,
        gain={"supplies": gain},
        loss=tuning.TASK_LOSS,
        needed=tonight.volunteers_needed,
        volunteers=night.volunteers(match, tonight),
    )
