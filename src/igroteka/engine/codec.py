"""JSON for the disk, with both languages, and for a reader, with one."""

from operator import attrgetter
from typing import Any, TypeVar

import msgspec

from igroteka.engine.text import LANGUAGES, Lang, Text

T = TypeVar("T")


def _write_text(text: Text) -> object:
    return text.ru if text.ru == text.en else {"ru": text.ru, "en": text.en}


def _read_text(_kind: type, value: Any) -> Text:
    match value:
        case str():
            return Text.typed(value)
        case {"ru": str(ru), "en": str(en), **others} if not others:
            return Text(ru, en)
    raise ValueError(f"Expected a text with `ru` and `en` alone, got {value!r}")


save = msgspec.json.Encoder(enc_hook=_write_text).encode

_READERS = {lang: msgspec.json.Encoder(enc_hook=attrgetter(lang)) for lang in LANGUAGES}


def restore(data: object, kind: type[T]) -> T:
    """Check plain data, as read from JSON or YAML, against a type and build it."""
    return msgspec.convert(data, kind, dec_hook=_read_text)


def render(value: object, lang: Lang) -> bytes:
    return _READERS[lang].encode(value)
