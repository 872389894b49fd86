"""What the duties do at the end of each night. Defence has had its say by then."""

from collections.abc import Mapping

from igroteka.engine import Context, Text
from igroteka.games.bunker import tuning
from igroteka.games.bunker.edits import at_home
from igroteka.games.bunker.state import Match
from igroteka.games.bunker.survival import duties
from igroteka.games.bunker.survival.report import upshot, with_cause
from igroteka.games.bunker.terms import Duty, Gauge
from igroteka.games.bunker.words import narrate, word


def do(match: Match, well_done: set[Duty], ctx: Context) -> Match:
    fed = "provisions" in well_done
    match = _tell(match, "provisions", fed, {"supplies": -tuning.SUPPER - (not fed)}, ctx)
    match = _repair(match, "repair" in well_done, ctx)
    match = _medicine(match, "medicine" in well_done, ctx)
    hopeful = "future" in well_done
    return _tell(match, "future", hopeful, {} if hopeful else {"morale": -1}, ctx)


def _repair(match: Match, success: bool, ctx: Context) -> Match:
    if not success:
        return _tell(match, "repair", success, {"safety": -1}, ctx)
    room = duties.worst_room(match)
    return _tell(duties.damage_room(match, room, -1), "repair", success, {}, ctx, match) if room else match


def _medicine(match: Match, success: bool, ctx: Context) -> Match:
    """Treats whoever has been wounded longest."""
    if not match.home.wounded:
        return match
    patient = match.home.wounded[0]
    treated = at_home(match, wounded=match.home.wounded[1:]) if success else match
    medics = match.home.holders("medicine")
    names = word("self_care") if medics == (patient,) else match.name(*medics)
    return _tell(treated, "medicine", success, {}, ctx, match, names=names, patient=match.names[patient])


def _tell(
    match: Match,
    duty: Duty,
    success: bool,
    changes: Mapping[Gauge, int],
    ctx: Context,
    since: Match | None = None,
    **slots: str | Text,
) -> Match:
    holders = match.home.holders(duty)
    slots.setdefault("names", match.name(*holders))
    text = narrate(f"{duty}_{'won' if success else 'lost'}", ctx, **slots)
    # Or a good supper's cost would read as a failure. An empty store has its own words.
    if success and duty == "provisions" and match.gauges["supplies"]:
        text = Text.join((text, narrate("supper_saved", ctx)))
    text = with_cause(match, text, duty, duties.public_odds(match, duty), success, ctx)
    return upshot(
        match, "duty", text, ctx, good=success, changes=changes, room=duty, players=holders, since=since
    )
