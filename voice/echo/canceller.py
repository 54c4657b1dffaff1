"""Takes the loudspeaker's sound out of the microphone's."""

import numpy as np

from voice.speaking.tones import Samples

HEARING_RATE = 16_000
FRAME = 160


class Canceller:
    def __init__(self) -> None:
        from pywebrtc_audio import EchoCanceller

        self._webrtc = EchoCanceller(HEARING_RATE)
        self._since_sound = 1000

    def clean(self, near: Samples, far: Samples) -> Samples:
        self._since_sound = 0 if np.any(far) else self._since_sound + 1
        return near if self._since_sound > 100 else self._webrtc.process(near, far)
