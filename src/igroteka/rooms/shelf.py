"""The games as the lobby shows them: their settings, their packs, and what keeps one from starting."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from igroteka.engine import AnyGame, Choices, OwnPack, PackLabel, Text
from igroteka.games import GAMES
from igroteka.rooms.room import WORDS, Moment, Room


class Box(Struct, frozen=True):
    id: str
    min_players: int
    max_players: int
    settings: Any  # the game's own, with the defaults filled in
    choices: Mapping[str, Choices]
    packs: list[PackLabel]
    minutes: int
    obstacle: Text | None
    notes: tuple[Text, ...]


def boxes(room: Room, shared: Sequence[OwnPack]) -> list[Box]:
    return [_box(room, game, shared) for game in GAMES.values()]


def pick(room: Room, game: AnyGame, typed: Mapping[str, Any], moment: Moment) -> Room:
    """Remember the host's choice. A setting that is unknown or out of range is refused, never clamped."""
    try:
        msgspec.convert(typed, game.settings_type)
    except msgspec.ValidationError as error:
        raise WORDS.refusal("bad_setting", cause=str(error)) from None
    known = {label.id for label in _labels(room, game, moment.shared_packs)}
    if unknown := [pack for pack in typed.get("packs", ()) if pack not in known]:
        raise WORDS.refusal("unknown_pack", pack=unknown[0])
    return replace(room, picked=game.id, settings={**room.settings, game.id: typed})


def chosen(room: Room, game: AnyGame, shared: Sequence[OwnPack]) -> tuple[Any, list[OwnPack]]:
    """The host's settings and own packs for this game, less any pack that has since gone."""
    typed = dict(room.settings.get(game.id, {}))
    if "packs" in typed:
        typed["packs"] = [label.id for label in _labels(room, game, shared) if label.id in typed["packs"]]
    own = [pack for pack in _own_packs(room, game, shared) if pack.id in typed.get("packs", ())]
    return msgspec.convert(typed, game.settings_type), own


def wrong_size(room: Room, game: AnyGame) -> Text | None:
    players = len(room.players)
    if players < game.seats.start:
        return WORDS.say("too_few_players", least=game.seats.start, players=players)
    if players > game.seats[-1]:
        return WORDS.say("too_many_players", most=game.seats[-1], players=players)
    return None


def _own_packs(room: Room, game: AnyGame, shared: Sequence[OwnPack]) -> list[OwnPack]:
    return [pack for pack in (*shared, *room.packs) if pack.game == game.id]


def _labels(room: Room, game: AnyGame, shared: Sequence[OwnPack]) -> list[PackLabel]:
    own = (replace(pack.label, removable=pack in room.packs) for pack in _own_packs(room, game, shared))
    return [*game.packs(), *own]


def _box(room: Room, game: AnyGame, shared: Sequence[OwnPack]) -> Box:
    settings, own = chosen(room, game, shared)
    nearest_size = min(max(len(room.players), game.seats.start), game.seats[-1])
    outlook = game.outlook(settings, nearest_size, own)
    return Box(
        id=game.id,
        min_players=game.seats.start,
        max_players=game.seats[-1],
        settings=settings,
        choices=outlook.choices,
        packs=_labels(room, game, shared),
        minutes=ceil(outlook.minutes / 5) * 5,  # an estimate, so a round one
        obstacle=wrong_size(room, game) or outlook.obstacle,
        notes=outlook.notes,
    )
