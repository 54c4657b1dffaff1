"""Telling a list's headings, titles and totals from its pupils."""

import re
from collections.abc import Sequence
from typing import Final

from engine.protocol import Malformed
from gatehouse.classroom.lists import headings
from gatehouse.classroom.lists.rows import Row

_ROWS_BEFORE_HEADINGS: Final = 40
_MOST_TITLES: Final = 3
# Page, Klas and Herr are names too, so those count only in their places.
_WORDS: Final = re.compile(
    r"\b(class(es|list)?|(klassen|namens?|sch(ü|ue)ler|leerlingen|groeps)-?(liste|lijst)|register|roster|pupils|"
    r"students|sch(ü|ue)lerinnen|leerlingen|\w*schule|\w*school|schuljahr|schooljaar|teacher|leerkracht|report|"
    r"export(ed)?|generated|printed|created|erstellt|gedruckt|afgedrukt|total|totaal|gesamt|summe|anzahl|aantal|"
    r"confidential|term|semester|halbjahr|(?-i:list|lijst)|liste|academy|gymnasium)\b"
    r"|\b(klasse|klas|groep|group|grade|year|form|room|page|seite|pagina) \d|\d sch(ü|ue)ler"
    r"|^(mr|mrs|ms|miss|frau|herr|juf|meester|list of|liste der|lijst van|end of)\b\.? \w"
    r"|^[\w .-]+:( |$)|^#",
    re.IGNORECASE,
)
_FIGURES: Final = re.compile(r"\b(19|20)\d\d\b|^\d{1,2} ?[A-Za-z]?$")


def is_decoration(row: Row) -> bool:
    """A comment, or a line that only rules the page."""
    commented = row.filled[0].startswith(("# ", "//", "```")) and not headings.columns(row.filled)
    return commented or all(re.fullmatch(r"[-=_*:+. ]{3,}", cell) for cell in row.filled)


def find_headings(rows: Sequence[Row], lenient: bool) -> tuple[int | None, dict[str, int]]:
    """The fullest row of headings, since a title such as "Pupils" may stand above the real ones."""
    best: tuple[int | None, dict[str, int]] = (None, {})
    for place, row in enumerate(rows[:_ROWS_BEFORE_HEADINGS]):
        try:
            columns = headings.columns(row.cells)
        except Malformed:
            if lenient:
                return place, {}
            raise
        if len(columns) == 1 and _among_pupils(rows, place):
            continue  # "Kind" and "Child" are family names too
        if len(columns) > len(best[1]) or (len(columns) == len(best[1]) == 1 and best[0] == place - 1):
            best = place, columns
    return best


def _among_pupils(rows: Sequence[Row], place: int) -> bool:
    width = len(rows[place].filled)
    alike = [row for row in rows[:place] if len(row.filled) >= width and not _WORDS.search(row.filled[0])]
    return len(alike) > (_MOST_TITLES if width == 1 else 0)


def without_titles(rows: Sequence[Row], headed: bool) -> tuple[list[Row], list[Row]]:
    """The pupils' rows, and the others. What most rows have, such as "Group 2" or a year, marks no title."""
    lines: set[int] = set()
    for short in (True, False):
        alike = [row for row in rows if (len(row.filled) == 1) == short]
        found = {row.line for row in alike if _WORDS.search(row.filled[0])}
        if short and 2 * sum(any(map(str.isdigit, row.filled[0])) for row in alike) <= len(rows):
            found |= {row.line for row in alike if _FIGURES.search(row.filled[0])}
        if 2 * len(found) <= len(rows) or (short and len(found) <= _MOST_TITLES):
            lines |= found
    # Lines above a title that has a gap below it are titles too, such as the school's name.
    for place, row in enumerate(rows[:-1][: 0 if headed else _MOST_TITLES]):
        if row.line in lines and rows[place + 1].line > row.line + 1:
            lines |= {above.line for above in rows[:place]}
    return [row for row in rows if row.line not in lines], [row for row in rows if row.line in lines]
