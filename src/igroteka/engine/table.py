"""What a game may know about the room it is played in. All of it is public."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from igroteka.engine.clock import Millis, TableTime
from igroteka.engine.offers import Turn
from igroteka.engine.show import Beat

PlayerId = str


class Table(Struct, frozen=True, kw_only=True):
    names: Mapping[PlayerId, str]  # everyone with a seat, in seat order
    players: tuple[PlayerId, ...]  # those of them who do not sit out, latecomers included
    host: PlayerId | None  # may be sitting out
    bots: frozenset[PlayerId] = frozenset()
    offline: frozenset[PlayerId] = frozenset()
    game_number: int = 1
    time: TableTime = TableTime()
    beats: tuple[Beat[Any], ...] = ()
    narrated: bool = False  # the screen reads beats aloud, which takes longer than reading them
    quiet_at: Millis = 0  # when the last beat ends, in table time

    def turn(self, name: str) -> Turn:
        """The ballot, turn or round with this name, which is never the same in two games of one room."""
        return Turn(f"{self.game_number}:{name}")
