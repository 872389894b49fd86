"""How the exiles' night turns out, and what those inside learn of it."""

from collections.abc import Mapping
from math import ceil

from igroteka.engine import Context, PlayerId, Text
from igroteka.games.bunker import decks, gauges, tuning
from igroteka.games.bunker.cards import Job
from igroteka.games.bunker.edits import credit, in_camp
from igroteka.games.bunker.faces import JobOutcome
from igroteka.games.bunker.odds import roll
from igroteka.games.bunker.state import Match
from igroteka.games.bunker.survival import duties, exiles
from igroteka.games.bunker.survival.report import upshot, with_cause
from igroteka.games.bunker.telling import confide, retell
from igroteka.games.bunker.terms import DUTIES, NIGHTS, Duty, Line
from igroteka.games.bunker.words import WORDS, in_turn, narrate, word

Done = Mapping[PlayerId, Job]  # the jobs that succeeded


def work(match: Match, ctx: Context) -> tuple[Match, Done]:
    if match.camp.plans:
        plan = exiles.leading_plan(match)
        name = exiles.name_of(plan, found=match.camp.found) if plan else "tied"
        match = confide(match, word(f"plan_was_{name}"))
    done: dict[PlayerId, Job] = {}
    match = in_camp(match, outcomes={})
    for exile in match.outside:
        if exile in match.camp.jobs:
            job = decks.jobs()[match.camp.jobs[exile]]
            match, success = _try(match, exile, job, ctx)
            done |= {exile: job} if success else {}
    return in_camp(match, jobs={}, plans={}), done


def _try(match: Match, exile: PlayerId, job: Job, ctx: Context) -> tuple[Match, bool]:
    key = match.camp.jobs[exile]
    odds = exiles.odds_of_jobs(match, exile)[key]
    rolled = roll(ctx.rng)
    success = rolled < odds.chance
    text = exiles.tale(match, exile, key, job, ctx, success=success)
    if not (success and job.line == "harm"):  # no card takes credit for what may yet be foiled
        text = with_cause(match, text, job.aptitude, odds, success, ctx)
    is_first_at_the_door = all(match.camp.lines[other] == "seek" for other in match.camp.outcomes)
    if not match.inside and job.line != "seek" and is_first_at_the_door:
        text = Text.join((narrate("out_of_habit", ctx), text))
    if rolled >= 100 - exiles.wound_risk(job, odds) and exile not in match.camp.wounded:
        match = in_camp(match, wounded=(*match.camp.wounded, exile))
        text = Text.join((text, narrate("exile_wounded", ctx), word("ends_in_failure_and_wound")))
    elif not success:
        text = Text.join((text, word("ends_in_failure")))
    match = in_camp(match, outcomes={**match.camp.outcomes, exile: JobOutcome(job.name, success, text)})
    return confide(match, text, exile), success


def _by_job(done: Done, line: Line) -> list[tuple[Job, list[PlayerId]]]:
    """A job done to the shelter takes effect once a night, however many do it."""
    jobs = {job.name: job for job in done.values() if job.line == line}
    return [(job, [exile for exile in done if done[exile] is job]) for job in jobs.values()]


def bring_help(match: Match, done: Done, ctx: Context) -> Match:
    for job, helpers in _by_job(done, "help"):
        match = _reach_shelter(credit(match, "help", helpers), job, duties.worst_room(match), helpers, ctx)
    return match


def sabotage(match: Match, done: Done, ctx: Context, *, guarded: bool) -> Match:
    """A good defence stops the first attempt."""
    attempts = _by_job(done, "harm")
    if not attempts:
        return match
    guards = match.home.holders("defence")
    text = narrate("foiled" if guarded else "not_foiled", ctx, names=match.name(*guards))
    match = upshot(match, "duty", text, ctx, good=guarded, room="defence", players=guards)
    if guarded:
        match = _foil(match, *attempts.pop(0), ctx)
    for job, saboteurs in attempts[: tuning.SABOTAGE_CEILING]:
        match = credit(match, "harm", saboteurs)
        match = _gain(_reach_shelter(match, job, ctx.rng.choice(DUTIES), [], ctx), job)
    for job, saboteurs in attempts[tuning.SABOTAGE_CEILING :]:
        match = _foil(match, job, saboteurs, ctx)
    return match


def _foil(match: Match, job: Job, saboteurs: list[PlayerId], ctx: Context) -> Match:
    """Their tales have been told as successes, and get another ending."""
    for exile in saboteurs:
        told = match.camp.outcomes[exile].text
        foiled = JobOutcome(job.name, False, Text.join((told, narrate("job_foiled", ctx))))
        match = retell(in_camp(match, outcomes={**match.camp.outcomes, exile: foiled}), told, foiled.text)
    return match


def _reach_shelter(match: Match, job: Job, room: Duty | None, known: list[PlayerId], ctx: Context) -> Match:
    room = room if job.damage else None
    reached = duties.damage_room(match, room, job.damage) if room else match
    good = job.line == "help"
    text = in_turn(f"news.{job.name.en}", job.news, ctx).fill(names=match.name(*known))
    return upshot(
        reached,
        "help" if good else "sabotage",
        text,
        ctx,
        good=good,
        changes=job.gauges,
        room=room,
        players=known,
        since=match,
    )


def _gain(match: Match, job: Job) -> Match:
    return in_camp(
        match,
        stock=min(tuning.MOST_STOCK, match.camp.stock + job.stock),
        comfort=min(tuning.MOST_COMFORT, match.camp.comfort + job.comfort),
    )


def terms_of(match: Match, exile: PlayerId, job: Job) -> Text:
    """What a job brings, and what that comes to as things stand."""
    if job.line != "seek" and not match.inside:
        return word("job_in_vain")
    was, now = match.camp, _gain(match, job).camp
    lift = tuning.REFUGE_STOCK * (now.stock - was.stock) + tuning.REFUGE_COMFORT * (now.comfort - was.comfort)
    effect = "job_adds_nothing" if not lift else "stock_lifts" if job.stock else "comfort_lifts"
    notes = [word(effect, percent=lift)] if job.stock or job.comfort else []
    for gauge, levels in job.gauges.items():
        if levels < 0 and (payer := gauges.payer_for(match, gauge)) and payer != gauge:
            notes.append(word("job_passed_on", gauge=word(gauge), payer=word(payer)))
    others = [other for other, key in was.jobs.items() if other != exile and decks.jobs()[key] is job]
    if others and job.line != "seek":
        notes.append(word("job_taken", names=match.name(*others)))
    return Text.join((job.about, *notes))


def seek(match: Match, done: Done, ctx: Context) -> Match:
    """The night's best lead counts in full. The others count for less, the more exiles there are to house."""
    jobs = [job for job in done.values() if job.line == "seek"]
    match = credit(match, "seek", [exile for exile in done if done[exile].line == "seek"])
    for job in jobs:
        match = _gain(match, job)
    best, *others = sorted((job.search for job in jobs), reverse=True) or [0]
    step = search_step(best + sum(others) / max(1, len(match.outside)))
    if not step:
        return match
    nearer = advance_search(match, step)
    text = narrate("search", ctx, progress=search_chance(nearer))
    return upshot(nearer, "search", text, ctx, good=True, search_was=search_chance(match))


def tell_if_quiet(match: Match, done: Done, ctx: Context) -> Match:
    """A story with no word of the exiles would seem to have lost their moves."""
    left_a_trace = any(job.line != "seek" or job.search for job in done.values())
    if left_a_trace or not (match.inside and match.camp.outcomes):
        return match
    return upshot(match, "quiet", narrate("quiet_outside", ctx), ctx, good=False)


def search_step(leads: float) -> int:
    return ceil(tuning.SEARCH_PACE * leads)


def advance_search(match: Match, step: int) -> Match:
    return in_camp(match, search=min(100, match.camp.search + step))


def search_chance(match: Match) -> int:
    head_start = tuning.OLD_MAPS if match.world.shelter.rule == "old_maps" else 0
    return min(100, match.camp.search + head_start)


def settle_search(match: Match, ctx: Context) -> Match:
    if match.camp.found or not match.outside:
        return match
    if roll(ctx.rng) >= search_chance(match):
        return _search_in_vain(match, ctx)
    text = WORDS.say("refuge_found", refuge=match.world.catastrophe.refuge)
    return upshot(in_camp(match, found=True), "refuge", text, ctx, good=True, players=match.outside)


def _search_in_vain(match: Match, ctx: Context) -> Match:
    """A search that has not begun is no news until the last night."""
    chance = search_chance(match)
    if match.night == NIGHTS:
        text = word("never_found", chance=chance) if chance else word("never_sought")
    elif chance:
        text = narrate("not_found_yet", ctx)
    else:
        return match
    return upshot(match, "search", text, ctx, good=False)
