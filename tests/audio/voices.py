"""Synthetic players, in voices other than the game's own."""

import io
import subprocess
from functools import cache

import numpy as np
import soundfile
import soxr

RATE = 16_000


@cache
def spoken(text, voice="en-us", rate=150, pitch=50):
    """With no silence at either end."""
    command = ["espeak-ng", "--stdout", "-v", voice, "-s", str(rate), "-p", str(pitch)]
    wav = subprocess.run(command, input=text.encode(), capture_output=True, check=True).stdout
    samples, their_rate = soundfile.read(io.BytesIO(wav), dtype="float32")
    loud = np.flatnonzero(np.abs(samples) > 0.003)
    return 0.5 * soxr.resample(samples[loud[0] : loud[-1]], their_rate, RATE)
