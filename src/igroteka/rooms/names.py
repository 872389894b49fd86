"""Players' names: kept as typed, and compared by how they look."""

import unicodedata

from igroteka.engine import folded
from igroteka.rooms.limits import NAME_LENGTH
from igroteka.rooms.room import WORDS

# Letters, symbols and marks by their category, which nevertheless draw nothing.
BLANKS = frozenset("\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0")
# These would turn the rest of a sentence backwards.
DIRECTION_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def tidy(typed: str) -> str:
    spaced = " ".join(typed.split())
    kept = (char for char in spaced if unicodedata.category(char) != "Cc" and char not in DIRECTION_CONTROLS)
    name = unicodedata.normalize("NFC", "".join(kept)).strip()
    if len(name) > NAME_LENGTH:
        raise WORDS.refusal("name_too_long", limit=NAME_LENGTH)
    if not likeness(name):
        raise WORDS.refusal("name_empty")
    return name


def likeness(name: str) -> str:
    """Equal for two names that differ only in case, «ё», form, spaces or what is unseen."""
    plain = unicodedata.normalize("NFKC", name).casefold()
    return folded(unicodedata.normalize("NFC", "".join(filter(_is_visible, plain))))


def _is_visible(char: str) -> bool:
    return not (
        char.isspace()
        or char in BLANKS
        or unicodedata.category(char) in ("Cc", "Cf")
        or "VARIATION SELECTOR" in unicodedata.name(char, "")
    )
