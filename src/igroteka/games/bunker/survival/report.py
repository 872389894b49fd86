"""The telling of a night, consequence by consequence."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from igroteka.engine import Context, PlayerId, Text
from igroteka.games.bunker import gauges, tuning
from igroteka.games.bunker.events import Acted, Topic, Upshot
from igroteka.games.bunker.faces import Odds, Reason
from igroteka.games.bunker.odds import one_sided, telling_card
from igroteka.games.bunker.state import Match
from igroteka.games.bunker.telling import announce
from igroteka.games.bunker.terms import Aptitude, Duty, Gauge
from igroteka.games.bunker.words import by_how_much, narrate, quoted, word

SUSPENSE, MOURNING = 2, 3  # seconds, on top of the reading
STEM = 5  # letters that the forms of a Russian word have in common


def tell(match: Match, event: Acted | Upshot, ctx: Context, *about: PlayerId) -> Match:
    is_death = isinstance(event, Acted) and event.harm == "death"
    staging = SUSPENSE + (MOURNING if is_death else 0)
    figures = gauges.spelled(event.changes) if isinstance(event, Upshot) else []
    return announce(
        replace(match, report=(*match.report, event)), event, ctx, *about, staging=staging, figures=figures
    )


def upshot(
    before: Match,
    topic: Topic,
    text: Text,
    ctx: Context,
    *,
    good: bool,
    icon: str | None = None,
    changes: Mapping[Gauge, int] | None = None,
    room: Duty | None = None,
    players: Iterable[PlayerId] = (),
    since: Match | None = None,
    search_was: int | None = None,
) -> Match:
    """Move the gauges, and say why. Damage and healing that came `since` belong to the same story."""
    match = gauges.shift(before, changes or {}, ctx)
    text = gauges.with_shortfall(text, changes or {}, before, match, ctx)
    text = gauges.with_overflow(text, changes or {}, before)
    text = gauges.with_hardship(text, before, match, ctx)
    was, now = (since or before).home, match.home
    event = Upshot(
        text,
        topic,
        icon,
        match.incident.kind if topic == "event" else None,
        good,
        gauges.moved(before, match),
        match.gauges,
        room,
        tuple(players),
        damage={duty: by for duty, level in now.damage.items() if (by := level - was.damage.get(duty, 0))},
        hurt=tuple([player for player in now.wounded if player not in was.wounded]),
        healed=tuple([player for player in was.wounded if player not in now.wounded]),
        search_was=search_was,
    )
    return tell(match, event, ctx, *event.players)


def with_cause(match: Match, text: Text, aptitude: Aptitude, odds: Odds, success: bool, ctx: Context) -> Text:
    """Name the card that did most for this outcome. For a public text, the odds come from open cards."""
    reasons = [reason for reason in one_sided(odds.reasons) if not _is_a_sideline(match, reason)]
    cause = telling_card(reasons, helped=success)
    if cause is None or _is_beside_the_point(match, cause) or _is_stale(match, quoted(cause.text)):
        return text
    slot = ("thanks_to" if success else "because_of") + ("_tag" if _needs_naming(cause) else "")
    points = by_how_much(cause.tag or word(aptitude), cause.percent // tuning.POINT)
    return Text.join((text, narrate(slot, ctx, card=quoted(cause.text), tag=cause.tag or "", points=points)))


def _needs_naming(cause: Reason) -> bool:
    """A quality goes without saying when the card has a word of its name."""
    words = cause.tag.ru.split() if cause.tag else []
    stems = [each[:STEM] for each in words if len(each) >= STEM]
    return bool(words) and not any(stem in cause.text.ru.lower() for stem in stems)


def _is_a_sideline(match: Match, reason: Reason) -> bool:
    """A card's words tell what it is best or worst at. Quoted for a lesser aptitude, they seem random."""
    if reason.tag or not reason.trait:
        return False
    cards = (dossier.cards[reason.trait] for dossier in match.dossiers.values())
    aptitudes = (points for card in cards if card.text == reason.text for points in card.aptitudes.values())
    return any(tuning.POINT * points / reason.percent > 1 for points in aptitudes)


def _is_beside_the_point(match: Match, cause: Reason) -> bool:
    """A quality that counts in everything has nothing to do with this deed."""
    return any(cause.tag == count.name for count in match.world.counts().values())


def _is_stale(match: Match, card: Text) -> bool:
    """A card's joke is good for one telling in three nights."""
    _, *nights = match.chronicle.chapters
    return any(f"«{card.ru}»" in entry.text.ru for night in nights for entry in night.entries)
