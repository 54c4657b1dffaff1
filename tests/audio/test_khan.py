"""Dschingis Khan through the installed command: PortAudio, pyttsx3, Whisper and the store."""

import json
import subprocess

import pytest

pytestmark = [pytest.mark.audio, pytest.mark.models]

PLAY = ("play", "khan", "--players", "Ann,bot:easy", "--short", "--seed", "3", "--recogniser", "whisper")


def test_the_opening_and_two_turns_are_played_by_voice_with_whisper(rig):
    game = rig.gatehouse(*PLAY, stdin=subprocess.DEVNULL)

    def say(phrase, answer):
        """It talks over the game, as a player who knows the prompts does."""
        mark = rig.speaker.mark()
        rig.say(phrase)
        if game.wait_for(f"{answer}|Did you say").startswith("Did you say"):
            rig.wait_for_quiet()
            rig.say("Yes")
            game.wait_for(answer)
        rig.speaker.wait_for_sound(mark)

    game.wait_for("Settle which stone")
    rig.speaker.wait_for_sound(0)
    rig.wait_for_quiet()
    say("Mongol on bravo four", "You settled Mongol on Bravo 4")
    say("North", "You settled plague on Bravo 5")
    game.wait_for("Draw stones")
    say("Draw two walls", "You drew 2 walls")
    say("Farmer south", "You laid farmer on Bravo 4")
    say("Go south", "You laid Chinese on Bravo 3")
    game.wait_for("You drew")  # four walls in hand force the draw
    say("Put delta four in China", "Build them")
    say("Yes", "You moved Delta 4")
    rig.wait_for_quiet()  # its prompt has these very words, which it must not take for a player's
    say("Build anywhere", "You built")
    export = rig.gatehouse("export")
    assert export.finish() == 0
    moves = json.loads(export.transcript)["moves"]
    assert moves[:2] == ["settle mongol B4", "settle plague B5"]
    assert moves[4:7] == ["draw wall wall", "step farmer B4", "step chinese B3"]
    assert sum(move.startswith("wall") for move in moves) >= 4
    assert game.errors == ""
