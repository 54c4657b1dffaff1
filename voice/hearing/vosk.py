"""Vosk behind the recognisers' interface."""

import ctypes
import json
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
import vosk

from voice.hearing import RATE, Floats
from voice.hearing.bigrams import pair_sentences
from voice.hearing.reading import Guess, Reading
from voice.phrases import Phrases, normalise
from voice.wordgraph import Words

_UNKNOWN = "[unk]"
_ALTERNATIVES = 6


@dataclass(frozen=True)
class _Grammar:
    recogniser: Any  # None when the model can hear no phrase at all
    joined: dict[Words, str]  # how the model spells a word that it lacks
    unknown: Words


class Vosk:
    name = "vosk"

    def __init__(self, folder: Path) -> None:
        vosk.SetLogLevel(-2)
        self._model = vosk.Model(_ascii(folder))
        self._grammars: WeakKeyDictionary[Phrases, _Grammar] = WeakKeyDictionary()

    def prepare(self, phrases: Phrases) -> Words:
        if phrases not in self._grammars:
            spelt = {word: self._spell(word) for word in phrases.graph.vocabulary}
            sentences = [
                " ".join(part for word in words for part in spelt[word])
                for words in pair_sentences(phrases.graph, lambda word: bool(spelt[word]))
            ]
            recogniser = None
            if sentences:  # an empty grammar would crash the process
                grammar = json.dumps([*sentences, *self._strays(phrases)], ensure_ascii=False)
                recogniser = vosk.KaldiRecognizer(self._model, RATE, grammar)
                recogniser.SetMaxAlternatives(_ALTERNATIVES)
            joined = {parts: word for word, parts in spelt.items() if parts and parts != (word,)}
            self._grammars[phrases] = _Grammar(
                recogniser, joined, phrases.graph.needed(lambda word: bool(spelt[word]))
            )
        return self._grammars[phrases].unknown

    def read(self, speech: Floats, phrases: Phrases) -> Reading:
        self.prepare(phrases)
        grammar = self._grammars[phrases]
        if grammar.recogniser is None:
            return Reading((), Guess((), 0.0))
        sound = (
            np.pad(speech * (20_000 / (np.abs(speech).max() + 1e-9)), (0, RATE // 10)).astype("<i2").tobytes()
        )
        heard = _alternatives(_result(grammar.recogniser, sound))
        # The grammar lets any two phrases run together, so what it gives need not be a phrase.
        placed = [(guess, *_place(guess.words, grammar.joined, phrases)) for guess in heard]
        guesses = [Guess(words, guess.score) for guess, words, whole in placed if words and whole]
        begun = max((guess.score for guess, words, whole in placed if words and not whole), default=-np.inf)
        # Of a word spelt in two parts, the second would otherwise look like a stray word.
        free = Guess(placed[0][1] or heard[0].words, heard[0].score)
        return Reading(tuple(guesses), free, begun)

    def _strays(self, phrases: Phrases) -> list[str]:
        """Words that are in no phrase. Without them, "don't take" could only be heard as "take"."""
        listed = normalise(
            phrases.source.get("expansion_rules", {}).get("stray", ""), phrases.language
        ).split()
        words = [word for word in (*listed, _UNKNOWN) if word not in phrases.graph.vocabulary]
        return [word for word in words if self._model.vosk_model_find_word(word) >= 0]

    def _spell(self, word: str) -> Words:
        """The word as the model knows it, if need be in two parts: "gate house"."""
        whole = [(form,) for form in (word, word.replace("'", ""), word.capitalize())]
        cuts = sorted(range(1, len(word)), key=lambda cut: abs(2 * cut - len(word)))
        halves = [(word[:cut], word[cut:]) for cut in cuts]
        # A part of one or two letters would be taken for an abbreviation, and spelt out.
        ways: list[Words] = [
            *whole,
            *(parts for parts in halves if all(len(part.encode()) > 2 for part in parts)),
        ]
        return next(
            (way for way in ways if all(self._model.vosk_model_find_word(part) >= 0 for part in way)), ()
        )


def _result(recogniser: Any, sound: bytes) -> Any:
    # In one piece, so that Vosk's own idea of a pause does not split the utterance.
    recogniser.AcceptWaveform(sound)
    return json.loads(recogniser.FinalResult())


def _alternatives(result: Any) -> list[Guess]:
    listed = result.get("alternatives") or [{"text": "", "confidence": 0.0}]
    total = float(np.logaddexp.reduce([entry["confidence"] for entry in listed]))
    return [Guess(tuple(entry["text"].split()), entry["confidence"] - total) for entry in listed]


def _place(heard: Words, joined: dict[Words, str], phrases: Phrases) -> tuple[Words, bool]:
    """The templates' words for what was heard, if a phrase begins so; and whether it is whole."""
    graph = phrases.graph
    waiting: list[tuple[Words, Words]] = [((), heard)]
    found: list[Words] = []
    while waiting:
        words, rest = waiting.pop()
        if not graph.walk(words):
            continue
        if not rest:
            found.append(words)
            continue
        waiting.append(((*words, rest[0]), rest[1:]))
        waiting += [
            ((*words, joined[part]), rest[len(part) :]) for part in {rest[:1], rest[:2]} if part in joined
        ]
    return max(
        ((words, graph.ends(graph.walk(words))) for words in found),
        key=lambda way: way[1],
        default=((), False),
    )


def _ascii(folder: Path) -> str:
    """On Windows, Kaldi cannot open a path with other letters; the folder's short name has none."""
    path = str(folder)
    if sys.platform == "win32" and not path.isascii():
        short = ctypes.create_unicode_buffer(1024)
        if ctypes.windll.kernel32.GetShortPathNameW(path, short, len(short)):
            return short.value
    return path
