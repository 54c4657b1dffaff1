"""Whisper behind the recognisers' interface."""

from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

import ctranslate2
import numpy as np

from voice.hearing import RATE, Floats
from voice.hearing.examples import covering
from voice.hearing.reading import Reading
from voice.hearing.whisper.decoder import Decoder, Memory, Tree
from voice.hearing.whisper.features import log_mel
from voice.hearing.whisper.search import Search
from voice.hearing.whisper.spelling import Speller, Tokens
from voice.models.weights import Weights
from voice.phrases import Phrases
from voice.wordgraph import Words

PROMPT_TOKENS = 220
WINDOW, ROOM, TAIL, LIVE = 8.0, 3.0, 0, False


def open_model(folder: Path) -> Any:
    return ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=1)


def encode(model: Any, speech: Floats, seconds: float) -> Any:
    features = log_mel(speech, seconds, model.n_mels)
    return model.encode(ctranslate2.StorageView.from_array(features[None]))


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
        self._silence = self._listen(np.zeros(RATE, np.float32), 8)
        self._prepared: WeakKeyDictionary[Phrases, tuple[Speller, Memory, list[int]]] = WeakKeyDictionary()

    def prepare(self, phrases: Phrases) -> Words:
        if phrases not in self._prepared:
            prompt = [self._tokens.named("<|startofprev|>")]
            for words in covering(phrases.graph, lambda word: len(self._tokens.encode(f" {word}"))):
                sentence = self._tokens.encode(f" {' '.join(words).capitalize()}.")
                if len(prompt) + len(sentence) > PROMPT_TOKENS:
                    break
                prompt += sentence
            tree = Tree(self._decoder, self._silence)
            tree.extend(prompt)
            self._prepared[phrases] = (
                Speller(self._tokens, phrases.graph, phrases.language),
                tree.text,
                prompt,
            )
        return ()

    def read(self, speech: Floats, phrases: Phrases) -> Reading:
        self.prepare(phrases)
        speller, prompt, raw = self._prepared[phrases]
        seconds = len(speech) / RATE
        sound = self._listen(
            speech * (0.7 / (np.abs(speech).max() + 1e-9)), min(30, max(WINDOW, seconds + ROOM))
        )
        bias = 0.0
        if TAIL:
            n = sound[0].shape[2]
            sound = [np.concatenate([a, b[:, :, n::TAIL]], axis=2) for a, b in zip(sound, self._full)]
            bias = np.where(np.arange(sound[0].shape[2]) < n, 0, np.log(TAIL)).astype(np.float32)
        if LIVE:
            search = Search(
                Tree(self._decoder, sound, None, bias), self._tokens, speller, raw + self._opening
            )
        else:
            search = Search(Tree(self._decoder, sound, prompt, bias), self._tokens, speller, self._opening)
        return search.run(8 + round(7 * seconds))

    def _listen(self, speech: Floats, seconds: float) -> Memory:
        return self._decoder.remember(np.array(encode(self._model, speech, seconds))[0])
