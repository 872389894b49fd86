"""The lists that hosts bring: pasted text, CSV, TSV or a workbook."""

import re
from collections.abc import Sequence

import chardet

from igroteka.content.lists import limits, workbook
from igroteka.content.lists.text import text_page
from igroteka.content.lists.words import WORDS
from igroteka.engine.lists import ListFormat, Page, Reading

UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
ENCODINGS = (*UNICODE, "cp1251", "cp1252", "cp866", "mac-cyrillic", "koi8-r")
ZIP = b"PK\x03\x04"
OLD_OFFICE = b"\xd0\xcf\x11\xe0"  # also what a workbook with a password is wrapped in
# PDF, RTF, markup and JSON decode well enough, and so may a picture, but for its control characters.
NOT_A_LIST = re.compile(r"""\A\s*(%PDF|\{\\rtf|<[?!a-zA-Z]|\{\s*"|\[\s*[{"])|[\x00-\x08\x0e-\x19]""")


def check_size(size: int) -> None:
    if size > limits.FILE_BYTES:
        raise WORDS.refusal("file_too_large", megabytes=limits.FILE_BYTES // limits.MEGABYTE)


def open_pages(data: bytes) -> list[Page]:
    check_size(len(data))
    if data.startswith(OLD_OFFICE):
        raise WORDS.refusal("old_workbook")
    if data.startswith(ZIP):
        return workbook.read(data)
    encoding = chardet.detect(data, include_encodings=ENCODINGS, max_bytes=limits.FILE_BYTES)["encoding"]
    if encoding is None:
        raise WORDS.refusal("not_a_list")
    return open_text(data.decode(encoding, "replace"))


def open_text(text: str) -> list[Page]:
    if NOT_A_LIST.search(text):
        raise WORDS.refusal("not_a_list")
    return [text_page(text)]


def read_list(pages: Sequence[Page], form: ListFormat) -> Reading:
    """Sheets that have the game's headings are the list. If none has, all are."""
    pages = [page for page in pages if page.rows]
    listed = [page for page in pages if form.recognises(page)] or pages
    reading = form.read(listed)
    if not reading.cards:
        raise WORDS.refusal("empty_list")
    if len(reading.cards) > limits.CARDS:
        raise WORDS.refusal("too_many_cards", limit=limits.CARDS)
    skipped = [WORDS.say("sheet_left_out", sheet=page.name) for page in pages if page not in listed]
    return Reading(reading.cards, (*skipped, *reading.remarks), reading.title)
