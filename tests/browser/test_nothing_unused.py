"""Every Fluent message and CSS class is named by the pages' code. No browser is needed."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]


def text_of(*patterns):
    paths = sorted(path for pattern in patterns for path in ROOT.glob(pattern))
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)


def unused(names, code):
    """A name is used if a string holds it, or a template spells it from words that the program knows."""
    starred = re.sub(r"\$\{[^{}`]*\}", "*", code)
    templates = " ".join(re.findall(r"`([\w *-]+)(?=`)", starred))
    strings = " ".join(re.findall(r'"([\w -]+)(?=")', code))
    written = set(re.findall(r"[\w*-]+", f"{strings} {templates}"))
    known = written | set(re.findall(r"\b(\w+)[:?]", code)) | SERVERS_WORDS
    spellings = [
        re.compile(each.replace("*", r"(\w+)")) for each in written if "*" in each and each.strip("*-")
    ]

    def is_spelled(name):
        matches = filter(None, (spelling.fullmatch(name) for spelling in spellings))
        return any(all(word in known or word.isdigit() for word in match.groups()) for match in matches)

    return sorted(name for name in names - written if not is_spelled(name))


CODE = text_of("web/src/**/*.ts", "web/src/**/*.tsx")
SERVERS_WORDS = set(re.findall(r'"(\w+)"', text_of("src/igroteka/games/**/*.py")))


def test_every_message_is_used():
    words = text_of("web/src/locales/ru/*.ftl")
    messages = set(re.findall(r"^([a-z][\w-]*) *=", words, re.MULTILINE))
    quoted_by_others = set(re.findall(r"\{ *([a-z][\w-]*) *\}", words))
    assert unused(messages - quoted_by_others, CODE) == []


def test_every_class_is_used():
    sheets = re.sub(r"(?s)/\*.*?\*/", "", text_of("web/src/**/*.css"))
    selectors = " ".join(re.findall(r"^.*[{,]$", re.sub(r'".*?"', "", sheets), re.MULTILINE))
    assert unused(set(re.findall(r"\.([a-z][\w-]*)", selectors)), CODE) == []


def test_a_template_does_not_excuse_every_name_that_fits_it():
    code = 'const KINDS = ["plain"]; classes("button", `button-${kind}`)'
    assert unused({"button", "button-plain", "button-ornate", "knob"}, code) == ["button-ornate", "knob"]
