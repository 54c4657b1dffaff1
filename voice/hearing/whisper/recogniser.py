"""Whisper behind the recognisers' interface."""

from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain
from pathlib import Path
from typing import Any

import ctranslate2
import numpy as np

from voice.hearing import RATE, Floats
from voice.hearing.reading import Reading
from voice.hearing.whisper.decoder import DEAF, Decoder, Memory, Tree
from voice.hearing.whisper.features import log_mel
from voice.hearing.whisper.prompt import examples
from voice.hearing.whisper.search import BEHIND_BEST, Search
from voice.hearing.whisper.spelling import Speller, Tokens
from voice.models.weights import Weights
from voice.phrases import Phrases
from voice.wordgraph import Words

# Seconds. The encoder's time goes with its window; Whisper was trained on 30, and gets worse below these.
QUICK_WINDOW, CAREFUL_WINDOW = 5.0, 10.0
_FULL_WINDOW = 30
_MOST_PREPARED = 6  # sets of phrases, at 5 MB each


def open_model(folder: Path) -> Any:
    return ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=1)


def encode(model: Any, speech: Floats, seconds: float) -> Any:
    features = log_mel(speech, seconds, model.n_mels)
    return model.encode(ctranslate2.StorageView.from_array(features[None]))


@dataclass(frozen=True)
class _Way:
    window: float
    prompt: list[int]
    deaf_text: Memory


class Whisper:
    name = "whisper"

    def __init__(self, folder: Path, language: str) -> None:
        self._decoder = Decoder(Weights(folder / "model.bin"))
        self._tokens = Tokens(folder / "tokenizer.json")
        self._model = open_model(folder)
        task = (f"<|{language}|>", "<|transcribe|>") if self._model.is_multilingual else ()
        self._opening = [
            self._tokens.named(name) for name in ("<|startoftranscript|>", *task, "<|notimestamps|>")
        ]
        self._silence = self._decoder.remember(self._encode(np.zeros(RATE, np.float32), 1))
        self._prepared = lru_cache(maxsize=_MOST_PREPARED)(self._prepare)

    def prepare(self, phrases: Phrases) -> Words:
        self._prepared(phrases)
        return ()

    def read(self, speech: Floats, phrases: Phrases) -> Reading:
        speller, (quick, careful) = self._prepared(phrases)
        speech = speech * (np.float32(0.7) / (np.abs(speech).max() + 1e-9))
        reading = self._listen(speech, speller, quick)
        return _averaged(reading, self._listen(speech, speller, careful)) if _close_call(reading) else reading

    def _listen(self, speech: Floats, speller: Speller, way: _Way) -> Reading:
        seconds = len(speech) / RATE
        encoded = self._encode(speech, min(_FULL_WINDOW, max(way.window, seconds + way.window / 2.5)))
        tree = Tree(self._decoder, self._decoder.remember(encoded), self._silence, way.deaf_text)
        return Search(tree, self._tokens, speller).run(way.prompt, 8 + round(7 * seconds))

    def _prepare(self, phrases: Phrases) -> tuple[Speller, list[_Way]]:
        sentences = examples(phrases.graph, self._tokens)
        ways = []
        # Whisper leans to some places in its prompt, so the second hearing has the sentences the other way round.
        for window, order in ((QUICK_WINDOW, sentences), (CAREFUL_WINDOW, sentences[::-1])):
            prompt = [self._tokens.named("<|startofprev|>"), *chain(*order), *self._opening]
            tree = Tree(self._decoder, self._silence, self._silence)
            tree.extend(prompt[:-1], DEAF)
            ways.append(_Way(window, prompt, [layer.copy() for layer in tree.text]))
        return Speller(self._tokens, phrases.graph, phrases.language), ways

    def _encode(self, speech: Floats, seconds: float) -> Floats:
        return np.asarray(np.array(encode(self._model, speech, seconds))[0], np.float32)


def _close_call(reading: Reading) -> bool:
    """Whether hearing it again might change the outcome."""
    if not reading.guesses:
        return False
    best, *others = reading.guesses
    if best.score < max(-5, reading.begun - 2):
        return False
    if any(other.score > best.score - 2.5 for other in others):
        return True
    return best.score < 2 and (best.words != reading.free.words or reading.free.score < -1.5)


def _averaged(quick: Reading, careful: Reading) -> Reading:
    both = [{guess.words: guess for guess in reading.guesses} for reading in (quick, careful)]
    # A phrase that one search dropped was at least this far behind there.
    floors = [max((guess.score for guess in found.values()), default=-5) - BEHIND_BEST for found in both]
    guesses = []
    for words, guess in (both[0] | both[1]).items():
        scores = [
            found[words].score if words in found else floor for found, floor in zip(both, floors, strict=True)
        ]
        guesses.append(replace(guess, score=sum(scores) / 2))
    guesses.sort(key=lambda guess: -guess.score)
    return Reading(tuple(guesses), careful.free, max(quick.begun, careful.begun))
