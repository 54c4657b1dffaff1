"""A file in, and its pupils out."""

from pathlib import Path
from typing import Final

from engine.protocol import Malformed
from gatehouse.classroom.lists import names, text, workbook
from gatehouse.classroom.lists.decoding import decode
from gatehouse.classroom.lists.rows import MOST_MEGABYTES, Note, Reason
from gatehouse.files import read_bounded
from gatehouse.store.pupils import Entry

_SIGNATURES: Final = {
    b"\xd0\xcf\x11\xe0": "old-excel",
    b"%PDF": "other",
    b"{\\rtf": "other",
    b"\x89PNG": "other",
    b"\xff\xd8\xff": "other",
    b"SQLite format": "other",
}
_MARKUP: Final = ("<?xml", "<!doctype", "<html", "<table", '{"', '[{"', '["', "{\n", "[\n", "{\r", "[\r")


def read_class_list(
    path: Path, *, encoding: str | None = None, columns: str | None = None, sheet: str | None = None
) -> tuple[list[Entry], list[Note]]:
    """Goes by what the file holds, not by what it is called. Raises Malformed."""
    data = read_bounded(path, MOST_MEGABYTES)
    for signature, kind in _SIGNATURES.items():
        if data.startswith(signature):
            raise Malformed(Reason.OTHER_FORMAT, kind=kind)
    if data.startswith(b"PK\x03\x04"):
        return names.entries(workbook.rows(data, sheet), columns)
    content, about_encoding = decode(data, encoding)
    if content[:200].lstrip().lower().startswith(_MARKUP):
        raise Malformed(Reason.OTHER_FORMAT, kind="other")
    found, notes = names.entries(text.rows(content), columns)
    return found, about_encoding + notes
