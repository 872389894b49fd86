"""Words in both languages. A view holds them as they are, and its encoder picks the reader's."""

from collections.abc import Iterable
from typing import Literal

Lang = Literal["ru", "en"]
LANGUAGES: tuple[Lang, ...] = ("ru", "en")


class Text:
    # Not a Struct, so that msgspec hands it to the hooks in `codec`.
    __slots__ = LANGUAGES

    def __init__(self, ru: str, en: str) -> None:
        self.ru = ru
        self.en = en

    @classmethod
    def typed(cls, words: str) -> "Text":
        """What a person typed: one language serves both."""
        return cls(words, words)

    @classmethod
    def join(cls, parts: Iterable["Text"], separator: str = " ") -> "Text":
        texts = tuple(parts)
        return cls(separator.join(t.ru for t in texts), separator.join(t.en for t in texts))

    def __getitem__(self, lang: Lang) -> str:
        return self.ru if lang == "ru" else self.en

    def fill(self, **slots: "Text | str | int") -> "Text":
        """Fill the `{named}` slots. Only built-in content is a template; users' text goes in as a value."""
        return Text(
            self.ru.format_map({k: v.ru if isinstance(v, Text) else v for k, v in slots.items()}),
            self.en.format_map({k: v.en if isinstance(v, Text) else v for k, v in slots.items()}),
        )

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Text) and self.ru == other.ru and self.en == other.en

    def __hash__(self) -> int:
        return hash(self.ru)

    def __repr__(self) -> str:
        return f"Text({self.ru!r}, {self.en!r})"


def folded(typed: str) -> str:
    """For comparing what people type: they keep neither to a letter case nor to the dots on «ё»."""
    return typed.casefold().replace("ё", "е")
