"""Follows the sound, finds utterances, and has each judged."""

from collections import deque
from collections.abc import Callable

import numpy as np

from voice.hearing import Floats
from voice.hearing.frames import Frame, Framer
from voice.hearing.reading import Recogniser
from voice.news import Ignored, News, SpeechBegan, Understood
from voice.phrases import Phrases


class Listener:
    def __init__(self, report: Callable[[News], None]) -> None:
        self._report = report
        self._framer = Framer()
        self._recogniser: Recogniser | None = None
        self._phrases: Phrases | None = None
        self._frames: deque[Frame] = deque(maxlen=500)
        self._length = self._quiet = 0
        self._kept: list[tuple[Floats, float]] = []

    def use(self, recogniser: Recogniser) -> None:
        self._recogniser = recogniser
        for kept in self._kept:
            self._report(SpeechBegan())
            self._judge(*kept)

    def listen_for(self, phrases: Phrases) -> None:
        self._phrases = phrases

    def feed(self, samples: Floats, at: float) -> None:
        for frame in self._framer.cut(samples, at):
            self._frames.append(frame)
            self._quiet = 0 if frame.voice > 0.3 else self._quiet + 1
            if not self._length and not self._quiet and self._recogniser:
                self._report(SpeechBegan())
            self._length += bool(self._length or not self._quiet)
            if self._quiet > 12 or self._length > 450:
                self.flush()

    def flush(self) -> None:
        if self._length:
            frames = list(self._frames)[-self._length - 10 :]
            kept = np.concatenate([frame.samples for frame in frames]), frames[-1 - self._quiet].at
            self._length = 0
            self._judge(*kept) if self._recogniser else self._kept.append(kept)

    def _judge(self, speech: Floats, at: float) -> None:
        if self._recogniser and self._phrases:
            reading = self._recogniser.read(speech, self._phrases)
            if reading.guesses and reading.guesses[0].score > reading.free.score - 3:
                if phrase := self._phrases.match(" ".join(reading.guesses[0].words)):
                    return self._report(Understood(phrase, False, at))
        self._report(Ignored())
