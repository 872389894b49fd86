"""The public view from the duties on: the rooms, the night and the council."""

from collections.abc import Iterator
from functools import cache
from typing import Literal

from igroteka.engine import PlayerId, Text
from igroteka.games.bunker import gauges, tuning
from igroteka.games.bunker.cards import Answer
from igroteka.games.bunker.reuse import reused
from igroteka.games.bunker.state import Council, Home, Match, Night
from igroteka.games.bunker.survival import council, duties, night
from igroteka.games.bunker.terms import DUTIES, GAUGES, NIGHTS, Duty, Gauge
from igroteka.games.bunker.view.public_types import CouncilOption, CouncilView, DutyView, NightView, TaskView
from igroteka.games.bunker.words import by_how_much, word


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
    blow = by_how_much(word(incident.gauge), -tuning.BLOW)
    spared = match.world.shelter.rule == "thick_walls"
    return NightView(
        incident=night.incident_face(incident),
        needed=tuning.successes_needed(len(tonight.order)),
        stakes=word("event_stakes_spared" if spared else "event_stakes", blow=blow, room=word(incident.room)),
        task=_task(match, tonight) if match.inside else None,
        order=tonight.order,
        turn=night.whose_turn(tonight),
        choices=tonight.choices,
    )


def _task(match: Match, tonight: Night) -> TaskView:
    task = match.incident.task
    stakes = _task_stakes(night.task_gain(match))
    return TaskView(
        task.choice, task.call, stakes, tonight.volunteers_needed, night.volunteers(match, tonight)
    )


@cache
def _task_stakes(gain: int) -> Text:
    return word(
        "task_stakes", gain=gauges.in_words({"supplies": gain}), loss=gauges.in_words(tuning.TASK_LOSS)
    )


def council_view(match: Match, sitting: Council) -> CouncilView:
    paying = bool(sitting.helpers)
    warning = "warning_pay" if paying else "warning_finding" if match.night < NIGHTS else "warning_last"
    return CouncilView(
        finding=None if paying else match.findings[sitting.findings[0]].face,
        helpers=sitting.helpers,
        question=council.question(match, sitting),
        options=tuple(_options(match, sitting)),
        warning=word(warning),
        questions_left=len(sitting.findings) - (not paying),
    )


def _options(match: Match, sitting: Council) -> Iterator[CouncilOption]:
    def option(
        key: str, about: Text, cost: Gauge | None = None, gain: Literal[Gauge, Duty] | None = None
    ) -> CouncilOption:
        voters: tuple[PlayerId, ...] = tuple(
            [player for player, vote in sitting.votes.items() if vote == key]
        )
        text = council.option_text(match, sitting, key)
        return CouncilOption(key, key in sitting.helpers, text, about, cost, gain, voters)

    if not sitting.helpers:
        for number, answer in enumerate(council.finding_of(match, sitting).answers):
            yield option(str(number), _terms(answer), answer.cost, answer.gain)
        return
    if council.may_admit(match):
        yield from (option(helper, word("pay_admit_about")) for helper in sitting.helpers)
    if "supplies" in council.gifts(match):
        yield option("supplies", word("pay_supplies_about"), "supplies", "morale")
    yield option("nothing", word("pay_nothing_about"))


@reused
def _terms(answer: Answer) -> Text:
    gain = by_how_much(word(answer.gain), 1 if answer.gain in GAUGES else tuning.ANSWER_BOOST)
    return word("answer_terms", cost=by_how_much(word(answer.cost), -1), gain=gain)
