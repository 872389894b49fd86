"""Locations as people type them: roles after a colon or a dash, or on the lines below."""

import re
from collections.abc import Sequence
from itertools import takewhile

from msgspec.structs import replace

from igroteka.content.lists import prose
from igroteka.content.lists.draft import Draft
from igroteka.content.lists.words import mistake
from igroteka.engine.lists import Line, Page
from igroteka.games.spy.lists import table
from igroteka.games.spy.lists.entries import TITLE_WORD, WORDS, Entry, below_title

IN_BRACKETS = re.compile(r"([^()]+)\(([^()]+)\)\.?")
Branch = tuple[Line, list[Line]]  # a location's line, and the lines of roles under it


def entries(page: Page, draft: Draft) -> list[Entry]:
    lines = _unbracketed([_unlabelled(line) for line in page.lines])
    top = _heading_lines(lines)
    for line in top:
        if not _is_header(line):
            draft.add_title(line.text, line.place)
    found = [_entry(line, under, draft) for line, under in _outline(lines[len(top) :])]
    if not top:
        found = below_title(found, draft)
    without_colon = {line.place for line in lines if not prose.has_colon(line.text)}
    for entry in found:
        if entry.place in without_colon and not entry.roles and len(prose.items(entry.name)) > 1:
            raise mistake(WORDS, "no_colon", entry.place, text=entry.name)
    if found and not any(entry.roles for entry in found):
        draft.remark(WORDS, "no_roles", found[0].place)
    return found


def _unlabelled(line: Line) -> Line:
    """«Локация 2: Офис» is the office, but «Локация 2: повар, кот» is called just that."""
    label, _, rest = (part.strip() for part in line.text.partition(":"))
    has_roles = table.is_role_heading(rest) or (
        prose.is_numbered(label) and len(prose.items(rest)) > 1 and not prose.name_and_rest(rest)
    )
    is_labelled = prose.keyword(label) in table.THE_LOCATION and rest and not has_roles
    return replace(line, text=rest) if is_labelled else line


def _unbracketed(lines: list[Line]) -> list[Line]:
    """«Офис (шеф, стажёр)» has its roles in brackets, in a list that names them no other way."""
    found = [IN_BRACKETS.fullmatch(line.text) for line in lines]
    if any(map(_inline_roles, lines)) or not any(each and "," in each[2] for each in found):
        return lines
    pairs = zip(lines, found, strict=True)
    return [replace(line, text=f"{each[1]}: {each[2]}") if each else line for line, each in pairs]


def _heading_lines(lines: Sequence[Line]) -> Sequence[Line]:
    """A header with the title above it, notes behind «#», or a first line that looks like no other."""
    for count, line in enumerate(lines[:2], 1):
        if _is_header(line) and not any(map(_inline_roles, lines[: count - 1])):
            return lines[:count]
    if len(lines) < 2 or _is_labelled_roles(lines[1]):
        return []
    if notes := _notes(lines):
        return notes
    first, *rest = lines
    if _names_roles(first) or any(
        line.style == first.style and not _is_labelled_roles(line) for line in rest
    ):
        return []
    has_roles = any(under or _inline_roles(line) for line, under in _outline(rest))
    if has_roles or TITLE_WORD.search(first.text) or rest[0].place.number > first.place.number + 1:
        return [first]
    raise mistake(WORDS, "title_or_location", first.place, text=prose.bare(first.text))


def _notes(lines: Sequence[Line]) -> Sequence[Line]:
    """«# Автор: Аня», above locations that have no such mark and bring their own roles."""
    notes = list(takewhile(lambda line: line.is_heading and len(_inline_roles(line)) < 2, lines))
    rest = lines[len(notes) :]
    is_a_list = rest and _inline_roles(rest[0]) and not _is_labelled_roles(rest[0])
    return notes if is_a_list and not any(line.is_heading for line in rest) else []


def _names_roles(first: Line) -> bool:
    """«Шпион: наш офис» is a title for all its colon."""
    roles = _inline_roles(first)
    return len(roles) > 1 or (bool(roles) and not TITLE_WORD.search(first.text))


def _is_header(line: Line) -> bool:
    name, rest = prose.name_and_rest(line.text) or (line.text, "")
    return table.is_location_heading(name) and (not rest or table.is_role_heading(rest))


def _is_labelled_roles(line: Line) -> bool:
    """«Роли: повар, официант»."""
    return prose.has_colon(line.text) and prose.keyword(line.text.partition(":")[0]) in table.ROLE_WORDS


def _inline_roles(line: Line) -> list[str]:
    parts = prose.name_and_rest(line.text)
    return prose.items(parts[1]) if parts else []


def _outline(lines: Sequence[Line]) -> list[Branch]:
    branches: list[Branch] = []
    for line in lines:
        if branches and _is_under(line, *branches[-1]) and not _lost_its_marker(line, branches):
            branches[-1][1].append(line)
        else:
            branches.append((line, []))
    return branches


def _lost_its_marker(line: Line, branches: Sequence[Branch]) -> bool:
    """«Баня — банщик, кот» after «- Лифт», in a list that gives roles on the location's own line."""
    above, roles = branches[-1]
    return (
        _could_be_a_location(line, above)
        and not (roles or above.is_heading or above.text.endswith(":"))
        and any(_inline_roles(location) for location, _ in branches)
    )


def _could_be_a_location(line: Line, above: Line) -> bool:
    is_level = line.marker == "plain" and not _is_indented(line, above)
    return is_level and not prose.has_colon(line.text) and len(_inline_roles(line)) > 1


def _is_indented(line: Line, other: Line) -> bool:
    """One stray space is no indent."""
    return line.indent >= other.indent + 2


def _is_under(line: Line, location: Line, roles: Sequence[Line]) -> bool:
    if prose.has_colon(line.text):
        return _is_labelled_roles(line)
    if _is_indented(line, location):
        return True
    if _inline_roles(location) or _is_indented(location, line):
        return False
    follows = line.place.number == (roles[-1] if roles else location).place.number + 1
    if line.marker == "plain":
        is_opened = location.marker != "plain" or location.text.endswith(":")
        return is_opened and (location.is_heading or follows) and all(r.marker == "plain" for r in roles)
    return line.marker != location.marker and not line.is_heading


def _entry(line: Line, under: Sequence[Line], draft: Draft) -> Entry:
    name, rest = prose.name_and_rest(line.text) or (line.text, "")
    roles = prose.items(rest)
    if roles and not prose.has_colon(line.text):
        if under and len(roles) == 1:  # the roles are below, so the dash is part of the name
            name, roles = line.text, []
        else:
            _question_dash(line, roles, draft)
    if not (roles or under) and (found := IN_BRACKETS.fullmatch(line.text)) and "," in found[2]:
        draft.remark(WORDS, "brackets_in_name", line.place, text=found[2])
    for role in under:
        if _could_be_a_location(role, line):
            draft.remark(WORDS, "role_or_location", role.place, text=role.text)
    return Entry(line.place, prose.bare(name), roles + _roles_under(under))


def _question_dash(line: Line, roles: Sequence[str], draft: Draft) -> None:
    """«Поезд Москва — Сочи» has a dash of its own."""
    if len(prose.cut(roles[0], prose.DASH)) > 1:
        raise mistake(WORDS, "two_dashes", line.place, text=line.text)
    if len(roles) == 1 and roles[0][0].isupper():
        draft.remark(WORDS, "dash_in_name", line.place, text=roles[0])


def _roles_under(lines: Sequence[Line]) -> list[str]:
    """A line is one role, commas and all, unless it is the only one and has no marker."""
    roles = []
    for line in lines:
        text = prose.cut(line.text, prose.COLON)[-1]  # after «Роли:»
        is_one = text == line.text and (line.marker != "plain" or len(lines) > 1)
        roles += [prose.bare(text)] if is_one else prose.items(text)
    return [role for role in roles if role]
