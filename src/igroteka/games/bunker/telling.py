"""Puts what happens on the screen, and into the chronicle."""

from collections.abc import Sequence

from msgspec.structs import replace

from igroteka.engine import Context, PlayerId, Text
from igroteka.games.bunker.events import Acted, Dawned, FateTold, RefugeTold, Told, Upshot
from igroteka.games.bunker.faces import Chapter, Entry, Situation
from igroteka.games.bunker.reuse import reused
from igroteka.games.bunker.state import Chronicle, Match
from igroteka.games.bunker.words import listed, word

SHORTEST_BEAT, LONGEST_READING = 2, 7
LETTERS_A_SECOND = 25
SPOKEN_A_SECOND = 11  # slower than speech, since the voice starts partway into a beat
NARRATED = (Acted, Upshot, Dawned, RefugeTold, FateTold)  # those that the next beat would cut short


def show(event: Told, ctx: Context, *, staging: float = 1) -> None:
    """A beat lasts as long as its staging and its text need."""
    letters = len(event.text.ru)
    is_spoken = ctx.table.narrated and isinstance(event, NARRATED)
    reading = letters / SPOKEN_A_SECOND if is_spoken else min(LONGEST_READING, letters / LETTERS_A_SECOND)
    ctx.show(event, max(SHORTEST_BEAT, staging + reading))


def announce(
    match: Match,
    event: Told,
    ctx: Context,
    *about: PlayerId,
    staging: float = 1,
    figures: Sequence[Text] = (),
) -> Match:
    """The screen draws gains and losses, so those `figures` are spelled out in the chronicle alone."""
    show(event, ctx, staging=staging)
    result = [word("ends_in_figures", figures=listed(figures))] if figures else []
    return record(match, Text.join((event.text, *result)), *about)


def record(match: Match, text: Text, *about: PlayerId) -> Match:
    return _add(match, Entry(text, about))


def situation(match: Match) -> Situation:
    world = match.world
    return Situation(
        world.catastrophe_face(),
        world.shelter_face(),
        world.counts(),
        match.gauges,
        match.places,
        match.ballots_ahead,
    )


def confide(match: Match, text: Text, *about: PlayerId) -> Match:
    """Record what only the exiles know until dawn."""
    return _add(match, Entry(text, about, secret=True))


@reused
def secrets(chronicle: Chronicle) -> tuple[Entry, ...]:
    return tuple([entry for chapter in chronicle.chapters for entry in chapter.entries if entry.secret])


def open_chapter(match: Match, title: Text) -> Match:
    return replace(match, chronicle=Chronicle((*match.chronicle.chapters, Chapter(title, ()))))


def retell(match: Match, told: Text, text: Text) -> Match:
    """Put other words to an entry of the open chapter."""
    entries = match.chronicle.chapters[-1].entries
    return _rewrite(match, [replace(entry, text=text) if entry.text == told else entry for entry in entries])


def _add(match: Match, entry: Entry) -> Match:
    return _rewrite(match, [*match.chronicle.chapters[-1].entries, entry])


def _rewrite(match: Match, entries: list[Entry]) -> Match:
    *earlier, last = match.chronicle.chapters
    return replace(match, chronicle=Chronicle((*earlier, Chapter(last.title, tuple(entries)))))
