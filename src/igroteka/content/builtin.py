"""Reads the project's own YAML. An upload never comes here: YAML aliases expand without bound."""

from functools import cached_property
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import Struct

from igroteka.engine import Refusal, Text
from igroteka.engine.codec import restore
from igroteka.engine.refusal import RefusalKind

T = TypeVar("T")


def load(path: Path, kind: type[T]) -> T:
    try:
        return restore(msgspec.yaml.decode(path.read_bytes()), kind)
    except msgspec.DecodeError as error:
        error.add_note(f"in {path}")
        raise


class Phrase(Struct, frozen=True, forbid_unknown_fields=True):
    ru: str
    en: str
    kind: RefusalKind = "conflict"  # matters only where the phrase is a refusal


class Phrasebook:
    """A package's own sentences, with named slots, from the `words.yaml` beside it."""

    def __init__(self, module_file: str) -> None:
        self._path = Path(module_file).with_name("words.yaml")

    @cached_property
    def phrases(self) -> dict[str, Phrase]:
        return load(self._path, dict[str, Phrase])

    def say(self, key: str, /, **slots: Text | str | int) -> Text:
        phrase = self.phrases[key]
        return Text(phrase.ru, phrase.en).fill(**slots)

    def refusal(self, code: str, /, **slots: Text | str | int) -> Refusal:
        return Refusal(code, self.phrases[code].kind, self.say(code, **slots))
