"""Whisper behind the recognisers' interface."""

from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import chain
from pathlib import Path
from typing import Any

import ctranslate2
import numpy as np

from voice.hearing import RATE, Floats
from voice.hearing.gates import meaning
from voice.hearing.reading import Guess, Reading
from voice.hearing.whisper.decoder import DEAF, Decoder, Memory, Tree
from voice.hearing.whisper.features import log_mel
from voice.hearing.whisper.prompt import examples, single_words
from voice.hearing.whisper.search import Search
from voice.hearing.whisper.spelling import Speller, Spot, Tokens
from voice.models.weights import Weights
from voice.phrases import Phrases
from voice.wordgraph import Words

_LOOPLESS_WINDOW, _FULL_WINDOW = 15, 30  # seconds
_EXPECTED_TOKENS, _LONGEST_PROMPT = 12, 223
_MOST_KEPT = 6  # prompts, at 2 to 5 MB each


def open_model(folder: Path) -> Any:
    return ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=1)


def encode(model: Any, speech: Floats, seconds: float) -> Any:
    features = log_mel(speech, seconds, model.n_mels)
    return model.encode(ctranslate2.StorageView.from_array(features[None]))


@dataclass(frozen=True)
class _Effort:
    window: float  # seconds; the encoder's time goes with it, and Whisper gets worse below five
    prompt_tokens: int
    beam: int
    margin: float
    backwards: bool  # Whisper leans to some places in its prompt, so two hearings differ in its order


_QUICK, _CAREFUL = _Effort(5, 90, 4, 5, False), _Effort(10, 210, 7, 8, True)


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
        self._prompt = lru_cache(_MOST_KEPT)(self._make_prompt)
        self._sentences = lru_cache(8 * _MOST_KEPT)(self._choose_sentences)
        self._speller = lru_cache(_MOST_KEPT)(partial(Speller, self._tokens))

    def prepare(self, phrases: Phrases) -> Words:
        self._prompt(self._sentences(phrases, _QUICK))
        speller = self._speller(phrases.graph, phrases.language)
        speller.moves(Spot(speller.graph.start))
        return ()

    def read(self, speech: Floats, phrases: Phrases) -> Reading:
        speech = speech * (np.float32(0.7) / (np.abs(speech).max() + 1e-9))
        reading = self._listen(speech, phrases, _QUICK)
        if phrases.graph.may_begin_again(reading.free.words):
            # In a short window Whisper repeats itself, and here a repeat would pass for part of the phrase.
            return self._listen(speech, phrases, _CAREFUL, _LOOPLESS_WINDOW)
        if _close_call(reading, phrases):
            return _averaged(reading, self._listen(speech, phrases, _CAREFUL))
        return reading

    def _listen(self, speech: Floats, phrases: Phrases, effort: _Effort, window: float = 0) -> Reading:
        seconds, window = len(speech) / RATE, window or effort.window
        encoded = self._encode(speech, min(_FULL_WINDOW, max(window, seconds + window / 2.5)))
        prompt, deaf_text = self._prompt(self._sentences(phrases, effort))
        tree = Tree(self._decoder, self._decoder.remember(encoded), self._silence, deaf_text)
        search = Search(
            tree, self._tokens, self._speller(phrases.graph, phrases.language), effort.beam, effort.margin
        )
        reading = search.run(prompt, seconds)
        return replace(
            reading, guesses=tuple(guess for guess in reading.guesses if _fills(guess.words, seconds))
        )

    def _choose_sentences(self, phrases: Phrases, effort: _Effort) -> tuple[int, ...]:
        graph, room = phrases.graph, effort.prompt_tokens
        sentences = examples(graph, self._tokens, room)
        sentences = sentences[::-1] if effort.backwards else sentences
        if phrases.expected:
            sentences += single_words(phrases.only(phrases.expected).graph, self._tokens, _EXPECTED_TOKENS)
        return tuple(chain(*sentences))[-_LONGEST_PROMPT:]

    def _make_prompt(self, sentences: tuple[int, ...]) -> tuple[list[int], Memory]:
        """The tokens, and what the deaf side of a tree makes of all but the last."""
        prompt = [self._tokens.named("<|startofprev|>"), *sentences, *self._opening]
        tree = Tree(self._decoder, self._silence, self._silence)
        tree.extend(prompt[:-1], DEAF)
        return prompt, [layer.copy() for layer in tree.text]

    def _encode(self, speech: Floats, seconds: float) -> Floats:
        return np.asarray(np.array(encode(self._model, speech, seconds))[0], np.float32)


def _fills(words: Words, seconds: float) -> bool:
    """Whether these words could take so long, said slowly and with pauses."""
    return seconds < 0.6 + sum(0.8 + 0.15 * len(word) for word in words)


def _close_call(reading: Reading, phrases: Phrases) -> bool:
    """Whether hearing it again might change the outcome."""
    best, *others = reading.guesses or (Guess((), -np.inf),)
    if best.score < -5:
        # Sure of other words, it was other talk. Unsure, it may have been words that the short prompt lacks.
        return 1 < len(reading.free.words) <= 7 and reading.free.score < -4
    if best.score < reading.begun - 2:
        return False
    meant = meaning(phrases.match(" ".join(best.words)))
    rivals = [other for other in others[:4] if meaning(phrases.match(" ".join(other.words))) != meant]
    if max([reading.begun, *(other.score for other in rivals)]) > best.score - 2.5:
        return True
    return best.score < 0.5 and (best.words != reading.free.words or reading.free.score < -1.5)


def _averaged(quick: Reading, careful: Reading) -> Reading:
    if not quick.guesses or quick.guesses[0].score < -5:
        return careful
    both = [{guess.words: guess for guess in reading.guesses} for reading in (quick, careful)]
    # A phrase that one search dropped was at least this far behind there.
    floors = [max((guess.score for guess in found.values()), default=-5) - _QUICK.margin for found in both]
    guesses = []
    for words in both[0] | both[1]:
        scores = [
            found[words].score if words in found else floor for found, floor in zip(both, floors, strict=True)
        ]
        guesses.append(Guess(words, sum(scores) / 2))
    guesses.sort(key=lambda guess: -guess.score)
    return Reading(tuple(guesses), careful.free, max(quick.begun, careful.begun))
