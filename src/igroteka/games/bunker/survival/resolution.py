"""How a night turns out: each move, the event, the common task, the exiles' work, the duties."""

from msgspec import Struct
from msgspec.structs import replace

from igroteka.engine import Context, PlayerId, Text
from igroteka.games.bunker import tuning
from igroteka.games.bunker.edits import at_home, credit
from igroteka.games.bunker.events import Acted
from igroteka.games.bunker.faces import Gauges, Odds
from igroteka.games.bunker.odds import roll, succeeds
from igroteka.games.bunker.state import Council, Death, Match, Night
from igroteka.games.bunker.survival import chores, duties, night, outside
from igroteka.games.bunker.survival.report import tell, upshot, with_cause
from igroteka.games.bunker.terms import DUTIES, HAUL, TOP_LEVEL, Choice, Duty, Harm
from igroteka.games.bunker.words import narrate, word


class Attempt(Struct, frozen=True):
    player: PlayerId
    choice: Choice
    odds: Odds
    rolled: int

    @property
    def success(self) -> bool:
        return self.rolled < self.odds.chance


def resolve(match: Match, tonight: Night, ctx: Context) -> Match:
    """Tell the night, and call the council on whatever it leaves to decide."""
    match, done = outside.work(replace(match, report=()), ctx)
    if match.inside:
        match = _inside(match, tonight, done, ctx)
    helpers = tuple(exile for exile, job in done.items() if job.line == "help")
    match = outside.tell_if_quiet(outside.seek(match, done, ctx), done, ctx)
    return replace(match, phase=Council(helpers, match.unanswered))


def _inside(match: Match, tonight: Night, done: outside.Done, ctx: Context) -> Match:
    attempts = [_attempt(match, player, choice, ctx) for player, choice in tonight.choices.items()]
    decoys = [exile for exile, job in done.items() if job.decoy]
    defenders = {attempt.player for attempt in attempts if attempt.choice == "defend" and attempt.success}
    for attempt in attempts:
        match = _play_out(match, attempt, ctx, covered=bool(decoys or defenders))
    if not match.inside:
        return upshot(match, "event", word("all_dead"), ctx, good=False, icon=match.incident.icon)
    well_done = {duty for duty in DUTIES if succeeds(duties.true_odds(match, duty), ctx.rng)}
    match = _event(match, attempts, decoys, well_done, ctx)
    match = _task(match, tonight, attempts, ctx)
    match = _haul(match, attempts, ctx)
    match = outside.bring_help(match, done, ctx)
    match = outside.sabotage(match, done, ctx, guarded="defence" in well_done)
    return chores.do(match, well_done, ctx)


def _attempt(match: Match, player: PlayerId, choice: Choice, ctx: Context) -> Attempt:
    return Attempt(
        player, choice, night.odds_of(match, player, match.dossiers[player], choice), roll(ctx.rng)
    )


def _play_out(match: Match, attempt: Attempt, ctx: Context, *, covered: bool) -> Match:
    player, choice, success = attempt.player, attempt.choice, attempt.success
    risk = night.risk_of(match, player, choice, attempt.odds, covered=covered)
    badness = 100 - attempt.rolled
    harm: Harm = (
        "death" if badness <= risk.death else "wound" if badness <= risk.death + risk.wound else "none"
    )
    seen = night.odds_of(match, player, match.open_dossier(player), choice)
    story = with_cause(match, _deed(match, attempt, harm, ctx), choice, seen, success, ctx)
    volunteer = choice == match.incident.task.choice
    mishap = harm if harm != "none" else "showing_up" if volunteer else "failure"
    text = story if success and harm == "none" else Text.join((story, word(f"ends_in_{mishap}")))
    keepers = {duty: match.home.holders(duty) for duty in DUTIES} if harm == "death" else {}
    acted = Acted(
        text, story, player, choice, volunteer, success, harm, player in match.home.wounded, keepers
    )
    match = tell(match, acted, ctx, player)
    match = credit(credit(match, "handy", [player] * success), "volunteer", [player] * volunteer)
    if harm == "wound":
        return at_home(match, wounded=(*match.home.wounded, player))
    if harm == "death":
        match = replace(match, dead={**match.dead, player: Death(match.night, attempt.odds.reasons)})
        return duties.retire(match, player)
    return match


def _deed(match: Match, attempt: Attempt, harm: Harm, ctx: Context) -> Text:
    """The event's own words go to the first whom it hurts that way."""
    name, incident = match.names[attempt.player], match.incident
    if harm == "none":
        errands = {incident.calls_for: f"{attempt.choice}_answer", incident.task.choice: "volunteer"}
        errand = errands.get(attempt.choice, attempt.choice)
        return narrate(f"{errand}_{'won' if attempt.success else 'lost'}", ctx, name=name)
    told = any(isinstance(e, Acted) and (e.choice, e.harm) == (attempt.choice, harm) for e in match.report)
    if attempt.choice == incident.calls_for and not told:
        return (incident.death if harm == "death" else incident.wound).fill(name=name)
    return narrate(f"{attempt.choice}_{harm}", ctx, name=name)


def _event(
    match: Match, attempts: list[Attempt], decoys: list[PlayerId], well_done: set[Duty], ctx: Context
) -> Match:
    """Decoys make up for one success. Defence softens an attack, and repair a breakdown."""
    incident = match.incident
    answers = [attempt for attempt in attempts if attempt.choice == incident.calls_for]
    lacking = tuning.successes_needed(len(attempts)) - sum(answer.success for answer in answers)
    if lacking <= bool(decoys):
        price = [narrate("event_at_a_price", ctx)] if _cost_a_life(match, answers) else []
        rescue = [narrate("rescued", ctx)] if lacking > 0 else []
        text = Text.join((*price, incident.won, *rescue))
        return upshot(match, "event", text, ctx, good=True, icon=incident.icon, room=incident.room)
    text, blow = incident.lost, tuning.BLOW
    guard: Duty = "defence" if incident.kind == "attack" else "repair"
    if incident.kind != "find" and guard in well_done:
        text, blow = Text.join((text, narrate(f"softened_by_{guard}", ctx))), blow - 1
    elif incident.kind == "attack":
        text = Text.join((text, narrate("not_softened", ctx)))
    if match.world.shelter.rule == "thick_walls":
        text, hit = Text.join((text, word("walls_held"))), match
    else:
        hit = duties.damage_room(match, incident.room, +1)
    changes = {incident.gauge: -blow}
    return upshot(
        hit,
        "event",
        text,
        ctx,
        good=False,
        icon=incident.icon,
        changes=changes,
        room=incident.room,
        since=match,
    )


def _cost_a_life(match: Match, attempts: list[Attempt]) -> bool:
    return any(attempt.player in match.dead for attempt in attempts)


def _task(match: Match, tonight: Night, attempts: list[Attempt], ctx: Context) -> Match:
    task, volunteers = match.incident.task, night.volunteers(match, tonight)
    efforts = [attempt for attempt in attempts if attempt.player in volunteers]
    enough = len(volunteers) >= tonight.volunteers_needed
    changes: Gauges = {"supplies": night.task_gain(match)} if enough else tuning.TASK_LOSS
    if not enough:
        slot = "too_few_volunteers" if volunteers else "no_volunteers"
        shortage = narrate(slot, ctx, count=len(volunteers), needed=tonight.volunteers_needed)
        text = Text.join((shortage, task.failed))
    elif _cost_a_life(match, efforts):
        text = Text.join((narrate("task_at_a_price", ctx), task.done))
    elif any(effort.success for effort in efforts):
        text = task.done
    else:
        text = Text.join((narrate("showed_up", ctx), task.done))
    return upshot(match, "task", text, ctx, good=enough, changes=changes, players=volunteers)


def _haul(match: Match, attempts: list[Attempt], ctx: Context) -> Match:
    """Any success helps its own choice's gauge."""
    winners = {
        attempt.player: attempt.choice
        for attempt in attempts
        if attempt.success and match.gauges[HAUL[attempt.choice]] < TOP_LEVEL
    }
    if not winners:
        return match
    choices = dict.fromkeys(winners.values())
    slots: dict[Choice, str] = {"defend": "haul_in_mourning"} if _cost_a_life(match, attempts) else {}
    text = Text.join(narrate(slots.get(choice, f"haul_{choice}"), ctx) for choice in choices)
    changes = {HAUL[choice]: 1 for choice in choices}
    return upshot(match, "haul", text, ctx, good=True, changes=changes, players=winners)
