"""One game from start to end, in the words that its players would see."""

from collections.abc import Iterator
from itertools import chain
from random import Random
from typing import cast

from igroteka.engine import Lang, Text
from igroteka.games.bunker import BUNKER, gauges
from igroteka.games.bunker.events import (
    BunkerEvent,
    CircleBegan,
    CouncilDecided,
    Dawned,
    FindingCameOut,
    NightFell,
    Tallied,
    Upshot,
)
from igroteka.games.bunker.selection.ballot import hidden_moves
from igroteka.games.bunker.simulation.table import BotTable, Policy
from igroteka.games.bunker.telling import secrets
from igroteka.games.bunker.words import word

NAMES: dict[Lang, str] = {
    "ru": "Аня Борис Вера Глеб Даша Егор Жанна Захар Инна Кирилл Лида Миша Нина Олег Полина Роман",
    "en": "Ann Ben Cleo Dan Eve Finn Gail Hugh Iris Jack Kate Leo Mia Ned Olive Paul",
}


def tell(players: int, seed: str, policy: Policy, lang: Lang) -> Iterator[str]:
    """Bots' remarks are set off with a dash, and what only the exiles know with brackets."""
    table = BotTable.deal(players, seed, NAMES[lang].split())
    shelter = table.match.world.shelter_face()
    yield f"{shelter.name[lang]}. {Text.join((shelter.story, *shelter.rules))[lang]}"
    known, chatter = 0, Random(seed)  # its own chance, so that the game is the one that is counted
    for _ in chain(table.views(policy), [None]):
        confided = secrets(table.match.chronicle)
        yield from (f"    [{entry.text[lang]}]" for entry in confided[known:])
        known = len(confided)
        while table.ctx.events:
            event = cast(BunkerEvent, table.ctx.events.pop(0)[0])
            yield from (text[lang] for text in _lines(table, event))
            yield from _remarks(table, event, chatter, lang)


def _lines(table: BotTable, event: BunkerEvent) -> Iterator[Text]:
    if isinstance(event, CircleBegan | NightFell | Dawned):
        yield Text.typed("")
    if isinstance(event, NightFell):
        yield word("chapter_night", night=event.night)
    if isinstance(event, Dawned):
        yield Text.join((word("chapter_dawn"), Text.typed(f"({event.odds.chance}%)")))
    if isinstance(event, CouncilDecided) and event.council.helpers:
        yield event.council.question
    if isinstance(event, Tallied):
        yield from (move.text for move in hidden_moves(table.match, event))
    yield event.text
    if isinstance(event, NightFell):
        yield word("task_set", call=table.match.incidents[event.night - 1].task.call)
    if isinstance(event, FindingCameOut):
        yield from event.finding.effects
    if isinstance(event, Upshot | CouncilDecided) and event.changes:
        yield Text.join((Text.typed("    →"), gauges.in_words(event.changes)))


def _remarks(table: BotTable, event: BunkerEvent, chatter: Random, lang: Lang) -> Iterator[str]:
    view = BUNKER.view(table.match, table.ctx.table)
    for bot, name in view.names.items():
        if text := BUNKER.remark(view, bot, event, table.ctx.table, chatter):
            yield f"    — {name}: {text[lang]}"
