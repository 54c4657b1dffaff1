"""What the readers share: the limits, a row, and why a class list is refused."""

from enum import StrEnum
from typing import Final, NamedTuple

from gatehouse.classroom.register import tidy

MOST_MEGABYTES: Final = 10
MOST_PUPILS: Final = 10_000
MOST_ROWS: Final = MOST_PUPILS + 1_000  # with room for titles and repeated headings
MOST_COLUMNS: Final = 500


class Reason(StrEnum):
    EMPTY = "pupils-list-empty"
    TOO_MANY = "pupils-list-too-many"
    TOO_WIDE = "pupils-list-too-wide"
    OTHER_FORMAT = "pupils-list-other-format"
    ENCODING = "pupils-list-encoding"
    NO_SUCH_ENCODING = "pupils-list-no-such-encoding"
    GARBLED = "pupils-list-garbled"
    CONTROL_CODE = "pupils-list-control-code"
    LINE_BREAK = "pupils-list-line-break"
    QUOTES = "pupils-list-quotes"
    DAMAGED_WORKBOOK = "pupils-list-damaged-workbook"
    HUGE_WORKBOOK = "pupils-list-huge-workbook"
    WHICH_SHEET = "pupils-list-which-sheet"
    FORMULA = "pupils-list-formula"
    WHICH_COLUMNS = "pupils-list-which-columns"
    BAD_COLUMNS = "pupils-list-bad-columns"
    TWO_HEADINGS = "pupils-list-two-headings"
    HALF_A_NAME = "pupils-list-half-a-name"
    RAGGED = "pupils-list-ragged"
    BAD_NAME = "pupils-list-bad-name"


def tidy_cell(text: str) -> str:
    """Keeps a line break inside it, which may stand between two pupils."""
    return "\n".join(filter(None, map(tidy, text.splitlines())))


class Row(NamedTuple):
    line: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class Note(NamedTuple):
    """A choice that the reader made, and that the teacher should hear of."""

    key: str
    facts: dict[str, str | int]
