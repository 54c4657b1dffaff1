"""Brings the two devices' blocks to one rate, and lays them side by side."""

from collections import deque

import numpy as np
import soxr

from voice.devices.lines import Captured, Played
from voice.echo.canceller import FRAME, HEARING_RATE
from voice.speaking.tones import RATE, Samples

_SLACK = 3 * FRAME
_WATCHED_BLOCKS = 50


class Pairing:
    """Blocks must be given in the order they came in.

    Samples are paired one for one, so the echo's delay stays the same however unevenly the blocks come.
    The played sound must never fall behind its echo, so a backlog that lasts is thrown away.
    """

    def __init__(self) -> None:
        self._far_resampler = soxr.ResampleStream(RATE, HEARING_RATE, 1, quality="LQ")
        self._near_resampler: soxr.ResampleStream = None
        self._near_rate = 0
        self._far: Samples = np.zeros(0, np.float32)
        self._near: Samples = np.zeros(0, np.float32)
        self._backlogs: deque[int] = deque(maxlen=_WATCHED_BLOCKS)

    def played(self, played: Played) -> None:
        mono = (played.block[:, 0] + played.block[:, 1]) * np.float32(0.5)
        self._far = np.concatenate([self._far[-HEARING_RATE:], self._far_resampler.resample_chunk(mono)])

    def captured(self, captured: Captured) -> list[tuple[Samples, Samples]]:
        """Frames of the microphone, each with what was played just then."""
        if captured.rate != self._near_rate:
            self._near_rate = captured.rate
            self._near_resampler = soxr.ResampleStream(captured.rate, HEARING_RATE, 1, quality="LQ")
            self._far = self._far[:0]
        mono = captured.block.mean(axis=1, dtype=np.float32)
        self._near = np.concatenate([self._near, self._near_resampler.resample_chunk(mono)])
        count = len(self._near) // FRAME * FRAME
        far = np.zeros(count, np.float32)
        far[: len(self._far)] = self._far[:count]
        near, self._near, self._far = self._near[:count], self._near[count:], self._far[count:]
        self._backlogs.append(len(self._far))
        if len(self._backlogs) == _WATCHED_BLOCKS and (lasting := min(self._backlogs)) > _SLACK:
            self._far = self._far[lasting:]
            self._backlogs.clear()
        return list(zip(near.reshape(-1, FRAME), far.reshape(-1, FRAME), strict=True))
