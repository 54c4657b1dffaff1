"""The rows of an xlsx workbook."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any, Final

from engine.protocol import Malformed, Refusal, excerpt
from gatehouse.classroom.lists import headings
from gatehouse.classroom.lists.rows import MOST_COLUMNS, MOST_PUPILS, MOST_ROWS, Reason, Row, tidy_cell

# zipfile reads no more of a part than its stated size, so the stated sizes are a true limit.
_MOST_UNPACKED_MEGABYTES: Final = 20
_MOST_PARTS: Final = 500
_MOST_LINES: Final = 5 * MOST_PUPILS  # empty ones too
_MOST_TAGS: Final = 600_000  # ten thousand rows of twenty columns, with their strings
UNCALCULATED: Final = "\0formula"


def rows(data: bytes, sheet: str | None) -> list[Row]:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions, which a class list does not need
            _check_size(data)
            sheets = _sheets(data)
    except Refusal:
        raise
    except (
        Exception
    ) as cause:  # a damaged workbook fails anywhere in zipfile, zlib, the XML parser or openpyxl
        raise Malformed(Reason.DAMAGED_WORKBOOK) from cause
    if sheet is not None:
        wanted = [title for title in sheets if title.casefold() == sheet.casefold()]
    else:
        headed = [
            title for title, found in sheets.items() if any(headings.columns(r.cells) for r in found[:40])
        ]
        wanted = headed or list(sheets)
    if len(wanted) != 1 and sheets:
        raise Malformed(Reason.WHICH_SHEET, sheets=", ".join(map(excerpt, list(sheets)[:20])))
    return sheets[wanted[0]] if sheets else []


def _check_size(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        if not any(part.filename.startswith("xl/") for part in parts):
            raise Malformed(Reason.OTHER_FORMAT, kind="office")
        if (
            len(parts) > _MOST_PARTS
            or sum(part.file_size for part in parts) > _MOST_UNPACKED_MEGABYTES * 10**6
        ):
            raise Malformed(Reason.HUGE_WORKBOOK, megabytes=_MOST_UNPACKED_MEGABYTES, most=MOST_PUPILS)
        tags = filled_rows = 0
        for part in parts:
            if not part.filename.startswith("xl/media/"):
                with archive.open(part) as file:
                    content = file.read(part.file_size)
                tags += content.count(b"<") - content.count(b"</")
                filled_rows += content.count(b"</c></row>")
        if filled_rows > MOST_ROWS:
            raise Malformed(Reason.TOO_MANY, most=MOST_PUPILS)
        if tags > _MOST_TAGS:
            raise Malformed(Reason.HUGE_WORKBOOK, megabytes=_MOST_UNPACKED_MEGABYTES, most=MOST_PUPILS)


def _sheets(data: bytes) -> dict[str, list[Row]]:
    """Those that are visible and hold something."""
    from openpyxl import load_workbook

    written, calculated = load_workbook(io.BytesIO(data), read_only=True, keep_links=False), None
    sheets, count = {}, 0
    for sheet in (each for each in written.worksheets if each.sheet_state == "visible"):
        lines = {}
        for number, values in _lines(sheet):
            lines[number], count = values, count + 1
            if count > MOST_ROWS:
                raise Malformed(Reason.TOO_MANY, most=MOST_PUPILS)
        if any(_is_formula(value) for values in lines.values() for value in values):
            calculated = calculated or load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            results = dict(_lines(calculated[sheet.title]))
            lines = {number: _worked_out(values, results.get(number, ())) for number, values in lines.items()}
        found = [Row(number, [_text(value) for value in values]) for number, values in lines.items()]
        if found := [row for row in found if any(row.cells)]:
            sheets[sheet.title] = found
    return sheets


def _lines(sheet: Any) -> Iterator[tuple[int, tuple[Any, ...]]]:
    sheet.reset_dimensions()  # exports often state them wrongly
    for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
        if number > _MOST_LINES:
            raise Malformed(Reason.TOO_MANY, most=MOST_PUPILS)
        if len(values) > MOST_COLUMNS:
            raise Malformed(Reason.TOO_WIDE, most=MOST_COLUMNS)
        if values.count(None) < len(values):
            yield number, values


def _is_formula(value: object) -> bool:
    return (isinstance(value, str) and value.startswith("=")) or hasattr(value, "ref")


def _worked_out(values: tuple[Any, ...], results: tuple[Any, ...]) -> tuple[Any, ...]:
    """A formula that no spreadsheet has calculated is text, unless it draws on other cells."""

    def one(place: int, value: object) -> object:
        if place < len(results) and results[place] is not None:
            return results[place]
        draws = _is_formula(value) and (not isinstance(value, str) or re.search(r"[A-Z]\$?\d", value))
        return UNCALCULATED if draws else value

    return tuple(one(place, value) for place, value in enumerate(values))


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else tidy_cell(str(value).replace("_x000D_", " "))
