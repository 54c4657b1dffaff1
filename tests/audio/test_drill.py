"""A drill by ear and voice: PortAudio, pyttsx3, Whisper and the store."""

import csv

import pytest

pytestmark = [pytest.mark.audio, pytest.mark.models]


def test_a_sequence_is_heard_answered_aloud_and_saved(rig):
    rig.add_echo()
    options = ("--no-practice", "--trials", "1", "--seed", "1", "--recogniser", "whisper")
    drill = rig.gatehouse("drill", "span", *options)
    drill.type("ready")
    cells = [drill.wait_for(r"^\w+ \d\.$").rstrip(".") for _ in range(2)]
    drill.wait_for("your turn")
    rig.wait_for_quiet(1.5)
    rig.say(", ".join(cells))
    drill.wait_for("You got 1 of 1 right")
    assert drill.finish() == 0
    report = rig.gatehouse("report", "--csv", "--separator", ",")
    assert report.finish() == 0
    assert [row["Longest"] for row in csv.DictReader(report.transcript.splitlines())] == ["2"]
