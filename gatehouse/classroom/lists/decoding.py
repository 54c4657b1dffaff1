"""Bytes to text. An old encoding has no mark, so it is chosen by how much its words look like names."""

import codecs
import re
import unicodedata
from itertools import islice
from typing import Final

from engine.protocol import Malformed, excerpt
from gatehouse.classroom.lists.rows import Note, Reason

_MARKS: Final = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# The likeliest first: Windows, Excel's Macintosh and MS-DOS formats, Central European, Turkish, Cyrillic.
_OLD: Final = ("cp1252", "mac-roman", "cp850", "cp1250", "cp1254", "cp1251")
_USUAL: Final = "äöüßéèëïáàâçêíñóôúøåãæ"
_PUNCTUATION: Final = "\u2019\u2013\u00a0\u00b4"
_FOREIGN_WORD: Final = re.compile(rb"[A-Za-z]{0,20}[\x80-\xff][A-Za-z\x80-\xff]{0,40}")
_WORDS_JUDGED: Final = 300
_IMPOSSIBLE: Final = 10


def decode(data: bytes, encoding: str | None) -> tuple[str, list[Note]]:
    notes = []
    chosen = (
        encoding or next((name for mark, name in _MARKS if data.startswith(mark)), None) or _unmarked(data)
    )
    if chosen is None:
        chosen, sample = _guess(data)
        notes.append(Note("pupils-list-guessed", {"encoding": chosen, "sample": sample}))
    try:
        text = data.decode(chosen)
    except LookupError:
        raise Malformed(Reason.NO_SUCH_ENCODING, encoding=excerpt(chosen)) from None
    except UnicodeError:
        raise Malformed(Reason.ENCODING) from None
    text = text.removeprefix("\ufeff").removesuffix("\x1a")
    if control := re.search(r"[\x00-\x08\x0e-\x1b]", text):
        raise Malformed(Reason.CONTROL_CODE, line=1 + text.count("\n", 0, control.start()))
    return text, notes


def _unmarked(data: bytes) -> str | None:
    # In UTF-16, every other byte of a Latin letter is zero. A stray zero is no such thing.
    for name, halves in (("utf-16-le", data[1:400:2]), ("utf-16-be", data[:400:2])):
        if 2 * halves.count(0) > len(halves):
            return name
    try:
        data.decode("utf-8")
    except UnicodeError:
        return None
    return "utf-8"


def _guess(data: bytes) -> tuple[str, str]:
    words = list(dict.fromkeys(found[0] for found in islice(_FOREIGN_WORD.finditer(data), _WORDS_JUDGED)))
    oddness = {name: [_oddness(word.decode(name, "replace")) for word in words] for name in _OLD}
    best = min(_OLD, key=lambda name: sum(oddness[name]))
    if 2 * sum(odd >= _IMPOSSIBLE for odd in oddness[best]) >= len(words):
        raise Malformed(Reason.ENCODING)
    return best, ", ".join(word.decode(best, "replace") for word in words[:3])


def _is_vowel(letter: str) -> bool:
    return unicodedata.normalize("NFD", letter.lower())[0] in "aeiouyøæ\u0131"


def _oddness(word: str) -> int:
    scripts = {unicodedata.name(letter, "?").split()[0] for letter in word if letter.isalpha()}
    if len(scripts) > 1 or (scripts == {"LATIN"} and re.search(r"[^\x00-\x7f]{4}", word)):
        return _IMPOSSIBLE
    odd = 0
    for before, letter, after in zip(f" {word}", word, f"{word[1:]} ", strict=False):
        if letter.isascii():
            continue
        if letter == "\u2019" and before.isalpha() and after.isalpha():
            odd += not (before.isupper() or after.isupper())  # O'Neill, d'Arcy
        elif not letter.isalpha():
            odd += 2 if letter in _PUNCTUATION else _IMPOSSIBLE
        elif letter.isupper() and before.isalpha() and (before.islower() or after.islower()):
            odd += _IMPOSSIBLE
        elif scripts == {"LATIN"}:
            beside_vowel = _is_vowel(before) or _is_vowel(after)
            odd += letter.lower() not in _USUAL
            odd += 2 * (letter not in "ëïéíã" and _is_vowel(letter) == beside_vowel)
            odd += 3 * (letter.islower() and not before.isalpha())
    return odd
