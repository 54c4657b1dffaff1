"""Phrase templates, in hassil's syntax: what can be said, and what it means."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from hassil import Intents, recognize
from unicode_rbnf import RbnfEngine

from voice.wordgraph import WordGraph

_WORD_OR_NUMBER = re.compile(r"[0-9]+|[^\W\d_]+(?:'[^\W\d_]+)*")


@dataclass(frozen=True)
class Phrase:
    """One sentence that the templates describe. `text` is spelt as in the template."""

    text: str
    intent: str
    slots: Mapping[str, str]


@cache
def _speller(language: str) -> RbnfEngine:
    return RbnfEngine.for_language(language)


def normalise(text: str, language: str) -> str:
    """Typed or transcribed text as templates spell it: "Take C4!" is "take c four"."""
    pieces = _WORD_OR_NUMBER.findall(text.lower().replace("\u2019", "'"))
    spelt = (
        _speller(language).format_number(int(piece)).text if piece.isdigit() and len(piece) < 7 else piece
        for piece in pieces
    )
    return " ".join(spelt).replace("-", " ")


class Phrases:
    """`source` is hassil's dictionary: language, intents, lists and expansion_rules."""

    def __init__(self, source: Mapping[str, Any]) -> None:
        self.source = source
        self.language: str = source["language"]

    @cached_property
    def intents(self) -> Intents:
        return Intents.from_dict(dict(self.source))

    @cached_property
    def graph(self) -> WordGraph:
        return WordGraph(self.intents)

    def only(self, names: Collection[str]) -> "Phrases":
        kept = {name: intent for name, intent in self.source["intents"].items() if name in names}
        return Phrases({**self.source, "intents": kept})

    def match(self, text: str) -> Phrase | None:
        text = normalise(text, self.language)
        found = recognize(text, self.intents) if text else None
        if found is None:
            return None
        slots = {name: str(entity.value) for name, entity in found.entities.items()}
        return Phrase(text, found.intent.name, slots)
