"""From rows to pupils: which columns hold the name, and in what order."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Final

from engine.protocol import Malformed, excerpt
from gatehouse.classroom.lists import headings
from gatehouse.classroom.lists.rows import MOST_PUPILS, Note, Reason, Row
from gatehouse.classroom.lists.titles import find_headings, is_decoration, without_titles
from gatehouse.classroom.lists.workbook import UNCALCULATED
from gatehouse.classroom.register import LONGEST_NAME, is_name
from gatehouse.store.pupils import Entry

_ROWS_JUDGED: Final = 200
_BULLET: Final = re.compile(r"^(\d{1,5}[.)] ?|[-*\u2022\u2013] )(?=[^\W\d])")
_COUNTED: Final = re.compile(r"^\d{1,5} (?=[^\W\d])")
_SUFFIX: Final = re.compile(r"(jr|sr|jun|sen|ii|iii|iv)\.?", re.IGNORECASE)
_PARTICLES: Final = re.compile(
    r"((van|von|vom|de|den|der|het|'t|te|ten|ter|in|op|zu|zur|da|di|du|la|le|el|al) )+", re.I
)
_GARBLED: Final = re.compile(
    "\ufffd|[ÃÅÄ][\x80-\xbf\u0152-\u0192\u02c6\u02dc\u2018\u201a-\u2122]|[^\\W\\d]\\?|\\?[^\\W\\d]"
)


def entries(rows: Sequence[Row], roles: str | None) -> tuple[list[Entry], list[Note]]:
    notes: list[Note] = []
    rows = [row for row in rows if not is_decoration(row)]
    place, columns = find_headings(rows, lenient=roles is not None)
    heading = rows[place].cells if place is not None else []
    body = [row for row in rows[0 if place is None else place + 1 :] if row.cells != heading]
    body, titles = without_titles(body, headed=place is not None)
    titles += rows[: place or 0]
    if not body:
        raise Malformed(Reason.EMPTY)
    if len(body) > MOST_PUPILS:
        raise Malformed(Reason.TOO_MANY, most=MOST_PUPILS)
    if roles is not None:
        columns = headings.chosen(roles)
    elif place is None:
        columns = {"name": _only_column_of_names(body)}
    else:
        _check_against_headings(body, heading, columns)
    found = []
    counted = all(_COUNTED.match(_cell(row, columns.get("name"))) for row in body)
    for row in body:
        if name := _name(row, columns, counted, notes):
            found.append(Entry(name, _cell(row, columns.get("class")), _cell(row, columns.get("number"))))
        else:
            titles.append(row)
    if not found:
        raise Malformed(Reason.EMPTY)
    if [entry.number for entry in found] == [str(count) for count in range(1, len(found) + 1)]:
        found = [replace(entry, number="") for entry in found]  # these count the rows, and will shift
    for row in sorted(titles):
        notes.append(Note("pupils-list-skipped", {"line": row.line, "text": excerpt(" ".join(row.filled))}))
    return found, notes


def _cell(row: Row, column: int | None) -> str:
    cell = row.cells[column] if column is not None and column < len(row.cells) else ""
    if cell == UNCALCULATED or cell in ("#REF!", "#NAME?", "#VALUE!", "#N/A"):
        raise Malformed(Reason.FORMULA, line=row.line)
    if "\n" in cell:
        raise Malformed(Reason.LINE_BREAK, line=row.line, text=excerpt(cell.replace("\n", " / ")))
    if cell and not is_name(cell):
        raise Malformed(Reason.BAD_NAME, line=row.line, text=excerpt(cell), longest=LONGEST_NAME)
    return "" if cell in ("-", "\u2013") else cell


def _is_wordy(cell: str) -> bool:
    return sum(letter.isalpha() for letter in cell) > 1 and not re.search(r"[\d@]", cell)


def _wordy_columns(rows: Sequence[Row]) -> list[int]:
    sample = rows[:_ROWS_JUDGED]
    width = max(len(row.cells) for row in sample)
    columns = [
        [row.cells[place] for row in sample if place < len(row.cells) and row.cells[place]]
        for place in range(width)
    ]
    return [place for place, cells in enumerate(columns) if 2 * sum(map(_is_wordy, cells)) > len(cells)]


def _only_column_of_names(rows: Sequence[Row]) -> int:
    used = {place for row in rows for place, cell in enumerate(row.cells) if cell}
    wordy = list(used) if len(used) == 1 else _wordy_columns(rows)
    unnamed = len(used) > 1 and not any(any(map(str.isdigit, cell)) for cell in rows[0].cells)
    # Without digits like those below it, a first row is a row of headings that we do not know.
    unknown_headings = unnamed and all(any(map(str.isdigit, "".join(row.cells))) for row in rows[1:])
    if len(wordy) != 1 or (unknown_headings and len(rows) > 1):
        widest = max(rows[:_ROWS_JUDGED], key=lambda row: len(row.filled))
        raise Malformed(Reason.WHICH_COLUMNS, line=widest.line, text=excerpt(" | ".join(widest.cells)))
    return wordy[0]


def _check_against_headings(rows: Sequence[Row], heading: Sequence[str], columns: Mapping[str, int]) -> None:
    for row in rows:
        if any(row.cells[len(heading) :]):
            raise Malformed(Reason.RAGGED, line=row.line, text=excerpt(" | ".join(row.cells)))
    parts = columns.keys() & {"given", "family", "name", "family-first"}
    # The other half of the name may stand under a heading that we do not know.
    unknown = set(_wordy_columns(rows)) - set(columns.values())
    one_word = all(" " not in _cell(row, columns.get("name")) for row in rows[:_ROWS_JUDGED])
    no_given_names = "given" in parts and not any(_cell(row, columns["given"]) for row in rows)
    if (
        parts == {"family"}
        or (no_given_names and "name" not in parts)
        or (unknown and one_word and parts in ({"given"}, {"name"}))
    ):
        raise Malformed(Reason.HALF_A_NAME, text=excerpt(" | ".join(heading)))


def _name(row: Row, columns: Mapping[str, int], counted: bool, notes: list[Note]) -> str:
    given, middle, infix, family, whole, reverse = (
        _cell(row, columns.get(role))
        for role in ("given", "middle", "infix", "family", "name", "family-first")
    )
    whole = _BULLET.sub("", _COUNTED.sub("", whole) if counted else whole)
    if reverse and "," not in reverse and " " in reverse and not (given and family):
        raise Malformed(Reason.HALF_A_NAME, text=excerpt(reverse))
    whole = whole or reverse
    # Beside "Vorname", "Name" is the family name; beside "First name" it may be the whole one.
    if "given" in columns and "family" not in columns:
        family, given = ("", "") if _is_part(given, whole) else (whole, given)
    elif "family" in columns and "given" not in columns:
        given, family = ("", "") if _is_part(family, whole) else (whole, family)
    if given or family:
        if {"given", "family"} <= columns.keys() and not (given and family):
            notes.append(Note("pupils-list-one-name", {"line": row.line, "name": given or family}))
        name = " ".join(filter(None, (given, middle, infix, _given_first(family, row))))
    else:
        name = _with_infix(whole, infix, row)
        if "," in whole and name != whole and not any(note.key == "pupils-list-turned" for note in notes):
            notes.append(Note("pupils-list-turned", {"text": whole, "name": name}))
    if _GARBLED.search(name):
        raise Malformed(Reason.GARBLED, line=row.line, text=excerpt(name))
    if name and not is_name(name):
        raise Malformed(Reason.BAD_NAME, line=row.line, text=excerpt(name), longest=LONGEST_NAME)
    return name


def _with_infix(whole: str, infix: str, row: Row) -> str:
    if not infix or _is_part(infix, whole):
        return _given_first(whole, row)
    if "," not in whole:
        raise Malformed(Reason.HALF_A_NAME, text=excerpt(f"{whole} | {infix}"))
    return _given_first(f"{infix} {whole}", row)


def _is_part(part: str, whole: str) -> bool:
    words = " ".join(whole.replace(",", " ").casefold().split())
    return bool(part) and words != part.casefold() and f" {part.casefold()} " in f" {words} "


def _given_first(name: str, row: Row) -> str:
    """Anna van den Berg, from "Berg, Anna van den" or "Berg, van den, Anna"."""
    if name.startswith(("=", "+", "@")):
        return name  # its commas belong to what looks like a formula
    family, *rest = [part.strip() for part in name.split(",") if part.strip()] or [""]
    suffixes = [part for part in rest if _SUFFIX.fullmatch(part)]
    particles = [
        part for part in rest if _PARTICLES.fullmatch(f"{part} ") and (part.islower() or len(rest) > 1)
    ]
    given = [part for part in rest if part not in suffixes + particles]
    if len(given) > 1:
        raise Malformed(Reason.WHICH_COLUMNS, line=row.line, text=excerpt(name))
    return " ".join([*given, *particles, family, *suffixes])
