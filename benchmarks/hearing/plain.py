"""The baseline: Whisper as it is usually run. A 30 s window, free transcription, then matching."""

from pathlib import Path

import numpy as np

from voice.hearing import Floats
from voice.hearing.whisper.recogniser import encode, open_model
from voice.hearing.whisper.spelling import Tokens
from voice.news import News, Understood
from voice.phrases import Phrases


class PlainWhisper:
    def __init__(self, folder: Path) -> None:
        self._model, self._tokens = open_model(folder), Tokens(folder / "tokenizer.json")

    def hear(self, sound: Floats, phrases: Phrases) -> list[News]:
        opening = ["<|startoftranscript|>", "<|en|>", "<|transcribe|>", "<|notimestamps|>"]
        encoded = encode(self._model, np.asarray(sound), 30)
        (result,) = self._model.generate(encoded, [opening], beam_size=1, max_length=120)
        phrase = phrases.match(self._tokens.decode(tuple(result.sequences_ids[0])))
        return [Understood(phrase)] if phrase else []
