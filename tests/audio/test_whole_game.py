"""The real command, with nothing stood in for: PortAudio, pyttsx3, Whisper and the store."""

import json
import re
import subprocess
from contextlib import suppress

import pytest

pytestmark = [pytest.mark.audio, pytest.mark.models]

PLAY = ["play", "castellina", "--players=Ann", "--level=small", "--seed=3", "--recogniser=whisper"]
COLUMNS = dict(zip("ABCD", ("alpha", "bravo", "charlie", "delta"), strict=True))
ROWS = dict(zip("1234", ("one", "two", "three", "four"), strict=True))


def take(cell):
    return f"Take {COLUMNS[cell[0]]} {ROWS[cell[1]]}"


def record_of(rig):
    export = rig.gatehouse("export")
    assert export.finish() == 0
    return json.loads(export.transcript)


def rubies(rig):
    return [cell for cell, gem in record_of(rig)["setup"]["gems"].items() if gem.startswith("red")]


def start(rig, **options):
    game = rig.gatehouse(*PLAY, **options)
    game.wait_for("your turn")
    rig.speaker.wait_for_sound(0)
    return game


def insist(rig, game, words, answer, tries=4):
    """As a player would: says yes when asked to confirm, and tries again when a busy computer missed it."""
    saying = words
    for _ in range(2 * tries):
        rig.wait_for_quiet()
        mark, before = rig.speaker.mark(), len(game.transcript)
        rig.say(saying)
        try:
            rig.speaker.wait_for_sound(mark, patience=12)
        except TimeoutError:
            continue
        rig.wait_for_quiet()
        if re.search(answer, reply := game.transcript[before:], re.I):
            return
        saying = "Yes" if reply.endswith("?") and "once more" not in reply else words
    raise AssertionError(f"{words!r} was never obeyed:\n{game.transcript}")


def test_a_whole_game_is_won_by_voice_with_the_loudspeaker_in_the_microphone(rig):
    rig.add_echo()
    game = start(rig, stdin=subprocess.DEVNULL)
    cells = rubies(rig)
    insist(rig, game, "Ready", "take a gem")
    for cell in cells:
        insist(rig, game, take(cell), rf"{COLUMNS[cell[0]]} {cell[1]}, red")
    record = record_of(rig)
    assert record["moves"] == ["ready", *(f"take {cell}" for cell in cells)]
    referee = rig.gatehouse("replay", "--json", rig.write("game.json", json.dumps(record)))
    assert referee.finish() == 0
    assert len(json.loads(referee.transcript)["winners"]) == 1
    assert game.errors == ""


def test_a_player_can_talk_over_the_game(rig):
    rig.add_echo()
    game = start(rig)
    insist(rig, game, "What is the score", "0 of 3")
    for _ in range(4):
        mark = rig.speaker.mark()
        game.type("rules")
        rig.speaker.wait_for_sound(mark)
        rig.say("What is left")
        with suppress(AssertionError):
            game.wait_for("15 gems", patience=10)
            return
    raise AssertionError(game.transcript)


def test_the_game_outlives_its_devices_and_hears_again_when_they_are_back(rig):
    game = start(rig)
    rig.stop_server()
    game.wait_for("loudspeaker has gone")
    game.type("whose turn")
    game.wait_for("Ann")
    rig.start_server()
    game.wait_for("sound is back")
    rig.speaker.wait_for_sound(0)
    insist(rig, game, "What is the score", "0 of 3")
    assert "microphone has gone" in game.transcript
    assert game.errors == ""


def test_a_microphone_that_the_sound_server_replaces_with_the_loudspeaker_counts_as_gone(rig):
    game = start(rig)
    rig.wait_for_quiet()
    rig.pactl("set-default-source", "speaker.monitor")
    game.wait_for("microphone has gone")
    rig.pactl("set-default-source", "room.monitor")
    game.wait_for("hear you now")
