"""What the audio callbacks do: copy and mix, nothing more."""

import time
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
import soxr

from voice.devices.card import Line, Plugged, Unplugged
from voice.speaking.mixer import Mixer
from voice.speaking.tones import RATE, Samples


class Played(NamedTuple):
    """A stereo block at the mixer's rate, as handed to the loudspeaker, and the sentences in it."""

    block: Samples
    words: tuple[str, ...] = ()


class Captured(NamedTuple):
    """A block as the microphone gave it. `at` is when it ended."""

    block: Samples
    rate: int
    at: float

    @property
    def format(self) -> tuple[int, int]:
        return self.rate, self.block.shape[1]


class Loudspeaker(Line):
    kind = "output"
    wanted_rate = RATE

    def __init__(self, mixer: Mixer, report: Callable[[Plugged | Unplugged], None]) -> None:
        super().__init__(report)
        self._mixer = mixer
        self.tap: Callable[[Played], None] = lambda played: None
        self.opened(RATE)

    def opened(self, rate: int) -> None:
        self._resampler = None if rate == RATE else soxr.ResampleStream(RATE, rate, 2, quality="LQ")
        self._spare: Samples = np.zeros((0, 2), np.float32)

    def exchange(self, block: Any) -> None:
        super().exchange(block)
        frames, channels = block.shape
        if self._resampler is None:
            stereo = self._render(frames)
        else:
            while len(self._spare) < frames:
                more = self._resampler.resample_chunk(self._render(RATE // 100))
                self._spare = np.concatenate([self._spare, more])
            stereo, self._spare = self._spare[:frames], self._spare[frames:]
        if channels == 1:
            block[:, 0] = stereo.mean(axis=1)
        else:
            block[:, :2], block[:, 2:] = stereo, 0

    def _render(self, frames: int) -> Samples:
        stereo = self._mixer.render(frames)
        self.tap(Played(stereo, self._mixer.words))
        return stereo


class Microphone(Line):
    kind = "input"

    def __init__(
        self, deliver: Callable[[Captured], None], report: Callable[[Plugged | Unplugged], None]
    ) -> None:
        super().__init__(report)
        self.deliver = deliver
        self._rate = RATE

    def opened(self, rate: int) -> None:
        self._rate = rate

    def exchange(self, block: Any) -> None:
        super().exchange(block)
        self.deliver(Captured(block.copy(), self._rate, time.monotonic()))
