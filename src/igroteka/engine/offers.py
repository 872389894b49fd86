"""Offers are the one statement of what is legal: they draw the buttons, check commands and feed the bots."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Any

from msgspec import Struct

Command = Mapping[str, Any]
Choices = Sequence[str] | Sequence[bool] | Sequence[int]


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


class Turn(Struct, frozen=True):
    """Makes the offers of one ballot, turn or round. A string is a fixed field, and a list is a choice."""

    at: str

    def offer(self, kind: str, /, *, due: bool = False, **fields: str | Choices) -> Offer:
        command = {"type": kind, "at": self.at}
        choose: dict[str, Sequence[str | bool | int]] = {}
        for key, value in fields.items():
            if isinstance(value, str):
                command[key] = value
            else:
                choose[key] = value
        return Offer(command, choose, due)


def find_offer(offers: Iterable[Offer], command: Command) -> Offer | None:
    return next((offer for offer in offers if offer.admits(command)), None)
