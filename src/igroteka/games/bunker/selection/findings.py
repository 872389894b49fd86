"""What comes out about the shelter or the catastrophe while the table is choosing."""

from collections.abc import Iterator

from msgspec.structs import replace

from igroteka.engine import Context, Text
from igroteka.games.bunker import decks, gauges
from igroteka.games.bunker.cards import Finding, TagId
from igroteka.games.bunker.events import FindingCameOut
from igroteka.games.bunker.faces import FindingFace
from igroteka.games.bunker.state import FEWEST_PLACES, Ballot, Discovery, Match, Omen
from igroteka.games.bunker.telling import record, show, situation
from igroteka.games.bunker.terms import TOP_LEVEL
from igroteka.games.bunker.words import WORDS, by_how_much, listed, quoted, signed, word

DECK = "bunker.finding"


def may_move_places(match: Match, by: int) -> bool:
    """There is always a last ballot, and once it has opened the places are fixed."""
    return not match.floor.places_fixed and FEWEST_PLACES <= match.places + by < len(match.inside)


def move_places(match: Match, by: int) -> Match:
    return respread(replace(match, places=match.places + by))


def respread(match: Match) -> Match:
    voting = isinstance(match.phase, Ballot)
    return replace(match, schedule=match.schedule.respread(match.to_go, voting=voting))


def bring_out(match: Match, ctx: Context, *, through: int) -> Match:
    """Every finding due by this circle; and all the rest, once the last ballot is at hand."""
    while match.omens and (match.omens[0].circle <= through or _is_last_chance(match)):
        match = _come_out(replace(match, omens=match.omens[1:]), _draw(match, match.omens[0], ctx), ctx)
    return match


def _is_last_chance(match: Match) -> bool:
    return match.to_go <= (1 if isinstance(match.phase, Ballot) else 0)


def redeemed(finding: Finding) -> set[TagId]:
    """The flaws that it turns into assets."""
    return {tag for tag, worth in finding.tags.items() if worth > 0 and decks.tags()[tag].flaw}


def _draw(match: Match, omen: Omen, ctx: Context) -> Finding:
    deck = decks.suitable(decks.findings(), gentle=match.settings.gentle)
    pile = ctx.unseen_first(DECK, (f for f in deck if bool(redeemed(f)) == omen.redeems and _fits(match, f)))
    # A flaw that nobody has would overturn nothing.
    carried = {tag for player in match.inside for tag in match.dossiers[player].tags()}
    seen = ctx.seen.get(DECK, ())
    finding = next((f for f in pile if f.id not in seen and redeemed(f) & carried), pile[0])
    ctx.mark_seen(DECK, [finding])
    return finding


def _fits(match: Match, finding: Finding) -> bool:
    """It is new to this game, keeps to the limits on places, and would really change something."""
    if finding.id in match.findings:
        return False
    if finding.places:
        return match.to_go > 0 and may_move_places(match, finding.places)
    if finding.tags:
        return bool(_new_worths(match, finding))
    return any(match.gauges[gauge] + levels <= TOP_LEVEL for gauge, levels in finding.gauges.items())


def _new_worths(match: Match, finding: Finding) -> dict[TagId, int]:
    return {tag: worth for tag, worth in _worths(match, finding).items() if match.world.worth(tag) != worth}


def _worths(match: Match, finding: Finding) -> dict[TagId, int]:
    """A story that praises a quality never cheapens it, and one that blames it never eases it."""
    return {
        tag: worth
        for tag, worth in finding.tags.items()
        if not (0 < worth < match.world.worth(tag) or match.world.worth(tag) < worth < 0)
    }


def _come_out(before: Match, finding: Finding, ctx: Context) -> Match:
    match = replace(before, world=before.world.overturn(_worths(before, finding), finding.title))
    match = gauges.shift(match, finding.gauges, ctx)
    if finding.places:
        match = move_places(match, finding.places)
    effects = tuple(_effects(finding, before, match))
    face = FindingFace(finding.id, finding.icon, finding.title, finding.story, effects)
    match = replace(
        match,
        findings={**match.findings, finding.id: Discovery(finding, face)},
        unanswered=(*match.unanswered, finding.id),
    )
    text = WORDS.say("finding", title=quoted(finding.title), story=finding.story)
    show(FindingCameOut(text, face, situation(before), situation(match)), ctx, staging=3)
    return record(match, Text.join((text, *effects)))


def _revalued(before: Match, tag: TagId, worth: int) -> Text:
    now = by_how_much(decks.tags()[tag].name, worth)
    was = before.world.worth(tag)
    return word("revalued", now=now, was=signed(was)) if was else now


def _effects(finding: Finding, before: Match, after: Match) -> Iterator[Text]:
    if changed := _new_worths(before, finding):
        worths = (_revalued(before, tag, worth) for tag, worth in changed.items())
        yield word("now_counts", worths=listed(worths))
    if kept := [after.world.counts()[tag] for tag in finding.tags if tag not in changed]:
        yield word("still_counts", worths=listed(by_how_much(count.name, count.worth) for count in kept))
    if changes := gauges.moved(before, after):
        yield word("now_gauges", changes=gauges.in_words(changes))
    if finding.places:
        yield word("now_places", places=after.places)
