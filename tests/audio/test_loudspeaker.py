"""Speech on a real PortAudio stream. It runs apart, since PortAudio reads its surroundings only once."""

import sys

import numpy as np
import pytest

pytestmark = pytest.mark.audio

# Performs each line of its input as a cue, and prints what the loop would be told.
PERFORMER = """
import sys
from gatehouse.dialogue.cues import *
from gatehouse.language.pack import load
from gatehouse.table.speech import Speech
class Printing:
    def post(self, happening): print(happening, flush=True)
    def nudge(self): print("quiet", flush=True)
speech = Speech(load("en"))
speech.open(Printing())
for line in sys.stdin:
    speech.perform(eval(line))
speech.close()
"""


@pytest.fixture
def performer(rig):
    performer = rig.run(sys.executable, "-c", PERFORMER)
    performer.wait_for("sounds=True")
    return performer


def test_a_gem_sounds_on_its_columns_side_and_nothing_else_is_printed(rig, performer):
    for pan in (-1, 1):
        mark = rig.speaker.mark()
        performer.type(f"Play(Sound(colour='red', shape='cylinder', pan={pan}))")
        performer.wait_for("quiet")
        rig.speaker.wait_for_sound(mark)
        rig.wait_for_quiet(0.3)
        left, right = np.square(rig.speaker.since(mark)).sum(axis=0)
        assert (right / left) ** pan > 10
    performer.process.stdin.close()
    assert performer.finish() == 0
    assert performer.errors == ""


def test_pulling_out_the_headphones_stops_what_was_being_said(rig, performer):
    module = rig.pactl("load-module", "module-null-sink", "sink_name=headphones", "norewinds=1")
    rig.pactl("set-default-sink", "headphones")
    performer.wait_for("sound-moved")
    headphones = rig.record("headphones")
    performer.type("Say('This is a long secret. ' * 200)")
    headphones.wait_for_sound(0)
    rig.pactl("unload-module", module)
    performer.wait_for("sound-moved.*cut_off=True")
    performer.wait_for("quiet")
    rig.wait_for_quiet()
    mark = rig.speaker.mark()
    performer.type("Say('Now aloud.')")
    rig.speaker.wait_for_sound(mark)
