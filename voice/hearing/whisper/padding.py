"""The silence after the speech, worked out once.

Whisper was trained on windows of 30 s. With a shorter one it hears worse and repeats itself, yet the silence
that fills the window is much the same after any speech. So its keys and values are taken from one whole
window, and those that are alike are merged into one that counts for all of them.
"""

import numpy as np

from voice.hearing import RATE, Floats
from voice.hearing.whisper.layers import UNSEEN, Memory

FIRST_PLACE = 60  # of the silence after the hum
_GROUPS, _ROUNDS = 64, 4


def hum() -> Floats:
    """A second of something like a vowel: the silence after a voice is unlike that after nothing."""
    time = np.arange(RATE) / RATE
    phase = 2 * np.pi * np.cumsum(140 - 40 * time) / RATE
    harmonic = np.arange(1, 40)[:, None]
    formants = (400 + 400 * time, 200, 1.0), (2000 - 900 * time, 300, 0.4)
    gains = 0.02 + sum(gain * np.exp(-(((120 * harmonic - at) / width) ** 2)) for at, width, gain in formants)
    return np.asarray((np.sin(harmonic * phase) * gains).sum(axis=0) * np.sin(np.pi * time) ** 2, np.float32)


class Padding:
    """One layer's, from what it held for the hum's whole window."""

    def __init__(self, window: Memory) -> None:
        keys, values = window[:, :, FIRST_PLACE:]
        centres = keys[:, np.linspace(0, keys.shape[1] - 1, _GROUPS).astype(int)]
        for _ in range(_ROUNDS):  # k-means, for each head
            nearness = keys @ centres.transpose(0, 2, 1) - (centres * centres).sum(axis=2)[:, None] / 2
            self._groups = nearness.argmax(axis=2).astype(np.uint8)
            members = self._members(0).astype(np.float32)
            shares = members / np.maximum(members.sum(axis=2, keepdims=True), 1)
            centres = shares @ keys
        self._merged = np.stack([centres, shares @ values])

    def after(self, speech: Memory) -> tuple[Memory, Floats]:
        """The speech and the rest of its window, and the bias that weighs each key: by head, row and key."""
        places = speech.shape[2]
        counts = self._members(max(0, places - FIRST_PLACE)).sum(axis=2)
        bias = np.where(counts, np.log(np.maximum(counts, 1)), UNSEEN).astype(np.float32)
        return np.concatenate([speech, self._merged], axis=2), np.pad(bias, ((0, 0), (places, 0)))[:, None]

    def _members(self, first: int) -> np.typing.NDArray[np.bool_]:
        return np.asarray(self._groups[:, None, first:] == np.arange(_GROUPS, dtype=np.uint8)[:, None])
