"""The installed command, with nothing stood in for: PortAudio, pyttsx3, Whisper and the store."""

import json
import subprocess

import numpy as np
import pytest

pytestmark = [pytest.mark.audio, pytest.mark.models]

PLAY = (
    "play",
    "castellina",
    "--players",
    "Ann",
    "--level",
    "small",
    "--seed",
    "3",
    "--recogniser",
    "whisper",
)
COLUMNS = dict(zip("ABCD", ("alpha", "bravo", "charlie", "delta"), strict=True))
ROWS = dict(zip("1234", ("one", "two", "three", "four"), strict=True))


def take(cell):
    return f"Take {COLUMNS[cell[0]]} {ROWS[cell[1]]}"


def record_of(rig):
    export = rig.gatehouse("export")
    assert export.finish() == 0
    return json.loads(export.transcript)


def test_a_whole_game_is_won_by_voice_with_the_loudspeaker_in_the_microphone(rig):
    rig.add_echo()
    game = rig.gatehouse(*PLAY, stdin=subprocess.DEVNULL)
    game.wait_for("your turn")
    rig.speaker.wait_for_sound(0)
    rig.wait_for_quiet()
    rig.say("Ready")
    game.wait_for(r"\?")
    rig.wait_for_quiet()
    assert record_of(rig)["moves"] == [], "it answered its own question"
    rig.say("Yes")
    game.wait_for("take")
    cells = [cell for cell, gem in record_of(rig)["setup"]["gems"].items() if gem.startswith("red")]
    for cell in cells:
        rig.wait_for_quiet()
        mark = rig.speaker.mark()
        rig.say(take(cell))
        if game.wait_for(r"ruby|red|\?").endswith("?"):  # a doubtful take is confirmed
            rig.wait_for_quiet()
            rig.say("Yes")
            game.wait_for("ruby|red")
        rig.speaker.wait_for_sound(mark)
    game.wait_for("win|won|full")
    record = record_of(rig)
    assert record["moves"] == ["ready", *(f"take {cell}" for cell in cells)]
    referee = rig.gatehouse("replay", "--json", str(rig.write("game.json", json.dumps(record))))
    assert referee.finish() == 0
    assert json.loads(referee.transcript)["winners"] in (["Ann"], [0])
    assert np.abs(rig.speaker.since(0)).max() > 0.2
    assert game.errors == ""


def test_the_game_outlives_its_devices_and_hears_again_when_they_are_back(rig):
    game = rig.gatehouse(*PLAY)
    game.wait_for("your turn")
    rig.speaker.wait_for_sound(0)
    rig.stop_server()
    game.wait_for("loudspeaker has gone")
    game.type("whose turn")
    game.wait_for("Ann")
    rig.start_server()
    game.wait_for("sound is back")
    rig.speaker.wait_for_sound(0)
    rig.wait_for_quiet()
    rig.say("What can I say")
    game.wait_for("repeat|scan")
    assert "microphone has gone" in game.transcript
    assert game.errors == ""


def test_a_player_can_talk_over_the_game(rig):
    rig.add_echo()
    game = rig.gatehouse(*PLAY)
    game.wait_for("your turn")
    rig.speaker.wait_for_sound(0)
    rig.wait_for_quiet()
    rig.say("Ready")
    game.wait_for(r"\?")
    game.type("yes")
    game.wait_for("take")
    cell = next(cell for cell, gem in record_of(rig)["setup"]["gems"].items() if gem.startswith("red"))
    rig.wait_for_quiet()
    mark = rig.speaker.mark()
    game.type("rules")
    rig.speaker.wait_for_sound(mark)
    rig.say(take(cell))
    if game.wait_for(rf"{cell}|{COLUMNS[cell[0]]} |ruby").endswith("?"):
        game.type("yes")
        game.wait_for("ruby|red")
    assert record_of(rig)["moves"] == ["ready", f"take {cell}"]


def test_a_microphone_that_the_sound_server_replaces_with_the_loudspeaker_counts_as_gone(rig):
    game = rig.gatehouse(*PLAY)
    game.wait_for("your turn")
    rig.speaker.wait_for_sound(0)
    rig.wait_for_quiet()
    rig.pactl("set-default-source", "speaker.monitor")
    game.wait_for("microphone has gone")
    rig.pactl("set-default-source", "room.monitor")
    game.wait_for("hear you now")
