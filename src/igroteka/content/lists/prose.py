"""How people type a list: markers, a name before a colon or a dash, items between commas."""

import re
import unicodedata
from itertools import pairwise

from igroteka.engine import folded
from igroteka.engine.lists import Marker

BULLET = "[•·◦‣⁃∙■-◿☐☑✓✔✅➤→🔸🔹\uf020-\uf0ff]\ufe0f?"  # the last are Word's, in its symbol fonts
MARKERS: dict[Marker, str] = {
    "heading": r"#\s",
    "subheading": r"#{2,6}\s",
    "number": r"(?:\d{1,4}\.)+\s|\d{1,4}\.(?=[^\d.])|\(?\d{1,4}\)|[a-zа-я]\)\s|\d\ufe0f?\u20e3",
    "bullet": rf"(?:[-–—−*+>]\s|[-–—](?=[^\W\d])|{BULLET})(?:\s*\[[ xX]\])?",
}
MARKER = re.compile("|".join(f"(?P<{marker}>{pattern})" for marker, pattern in MARKERS.items()))
# Control characters, and invisible ones that would turn text backwards or make two equal names differ.
UNSEEN = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\ufffe\uffff]"
)
RULER = re.compile(r"[-–—=_*:|•\s]*")
BOLD = re.compile(r"(\*\*?)([^\s*][^*]*)\1")
ENCLOSED = re.compile(r'«[^«»]*»|“[^“”]*”|„[^„“]*“|"[^"]*"|\([^()]*\)')
COLON = re.compile(r"(?<!\d):|:(?!\d)")
DASH = re.compile(r"\s[-–—−]{1,3}|[-–—−]{1,3}\s|—")
ITEM_BREAKS = (re.compile(r"[;\n]"), re.compile(r"(?<!\d),|,(?!\d)"))


def tidy(text: str) -> str:
    """One space between words. The lines of a cell stay apart."""
    lines = unicodedata.normalize("NFC", UNSEEN.sub("", text)).splitlines()
    return "\n".join(" ".join(line.split()) for line in lines if line.strip())


def marker_of(text: str) -> Marker:
    found = MARKER.match(text)
    return next((marker for marker in MARKERS if found and found[marker]), "plain")


def unmarked(text: str) -> str:
    while found := MARKER.match(text):
        text = text[found.end() :].lstrip()
    return text


def unbold(text: str) -> str:
    return BOLD.sub(r"\2", text)


def bare(text: str) -> str:
    """A card's words, on one line, without the marker before them or the punctuation of a list after."""
    words = unmarked(" ".join(text.split())).rstrip(" ,;:")
    return "" if RULER.fullmatch(words) else words


def keyword(text: str) -> str:
    """The form in which headings are compared: «2. ПРОФЕССИИ (10 шт.):» is «профессии»."""
    return " ".join(re.findall(r"[^\W\d_]+", folded(re.sub(r"\([^()]*\)", "", text))))


def is_numbered(text: str) -> bool:
    """«Локация 1» is one of many, where «Локация» would be their heading."""
    return text.rstrip(" :")[-1:].isdigit()


def cut(text: str, sign: re.Pattern[str]) -> list[str]:
    """Split at a sign, except inside quotation marks or brackets."""
    masked = ENCLOSED.sub(lambda found: "_" * len(found[0]), text)
    edges = [(0, 0), *(found.span() for found in sign.finditer(masked)), (len(text), 0)]
    return [text[start:end].strip() for (_, start), (end, _) in pairwise(edges)]


def has_colon(text: str) -> bool:
    return len(cut(text, COLON)) > 1


def items(text: str) -> list[str]:
    """Split at semicolons and line ends if any, so that an item can hold a comma; else at commas."""
    text = text.rstrip(" ,;")
    if text.count(".") == 1:  # more would be abbreviations
        text = text.removesuffix(".")
    parts = next((parts for sign in ITEM_BREAKS if len(parts := cut(text, sign)) > 1), [text])
    return [item for item in map(bare, parts) if item]


def name_and_rest(text: str) -> tuple[str, str] | None:
    """Split at the first colon; or at the first dash, if the items begin before any colon."""
    before_colon = cut(text, COLON)[0]
    has_dash = len(cut(before_colon, DASH)) > 1
    if has_colon(text) and not (has_dash and len(items(before_colon)) > 1):
        return before_colon, text[len(before_colon) :].lstrip()[1:].strip()
    if has_dash:
        name = cut(text, DASH)[0]
        return name, text[len(name) :].lstrip(" -–—−")
    return None
