"""Offers are the one statement of what is legal: they draw the buttons, check commands and feed the bots."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from random import Random
from typing import Any

from msgspec import Struct

Command = Mapping[str, Any]
Choices = tuple[str, ...] | tuple[bool, ...] | tuple[int, ...]


class Move(Struct, frozen=True, tag_field="type"):
    """A command that was on offer, decoded. A game subclasses it, with a `tag`."""


class MoveOn(Move, frozen=True, tag="move_on"):
    """The host passes whoever is awaited. Each game offers it, and says what passing means."""


class Offer(Struct, frozen=True):
    command: dict[str, str]
    choose: dict[str, Sequence[str | bool | int]] = {}
    due: bool = False

    @property
    def type(self) -> str:
        return self.command["type"]

    def pick(self, **choices: str | bool | int) -> Command:
        return {**self.command, **choices}

    def pick_at_random(self, rng: Random) -> Command:
        return self.pick(**{key: rng.choice(values) for key, values in self.choose.items()})

    def admits(self, command: Command) -> bool:
        return (
            len(command) == len(self.command) + len(self.choose)
            and all(command.get(key) == value for key, value in self.command.items())
            and all(command.get(key) in values for key, values in self.choose.items())
        )


def make_offer(kind: str, /, *, due: bool = False, **fields: str | Choices) -> Offer:
    """A string is a fixed field, and a tuple is a choice."""
    fixed = {key: value for key, value in fields.items() if isinstance(value, str)}
    return Offer({"type": kind, **fixed}, {k: v for k, v in fields.items() if not isinstance(v, str)}, due)


class Turn(Struct, frozen=True):
    """Makes the offers of one ballot, turn or round."""

    at: str

    # Every seat's offers are listed at every move. Few of them change, and rooms have most in common.
    @lru_cache(maxsize=8192)  # noqa: B019 (a turn is a small value)
    def offer(self, kind: str, /, *, due: bool = False, **fields: str | Choices) -> Offer:
        return make_offer(kind, due=due, at=self.at, **fields)


def find_offer(offers: Iterable[Offer], command: Command) -> Offer | None:
    return next((offer for offer in offers if offer.admits(command)), None)
