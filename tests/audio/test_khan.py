"""Dschingis Khan through the installed command: PortAudio, pyttsx3, Whisper and the store."""

import json

import pytest

pytestmark = [pytest.mark.audio, pytest.mark.models]

PLAY = ("play", "khan", "--players", "Ann,bot:easy", "--short", "--seed", "3", "--recogniser", "whisper")


def test_the_opening_and_two_turns_are_played_by_voice_with_whisper(rig):
    game = rig.gatehouse(*PLAY)

    def hear(prompt):
        mark = rig.speaker.mark()
        if game.wait_for(f"{prompt}|Did you say").startswith("Did you say"):
            rig.wait_for_quiet()
            rig.say("Yes")
            game.wait_for(prompt)
        rig.speaker.wait_for_sound(mark)

    def answer(prompt, phrase):
        hear(prompt)
        game.type("stop")  # hearing every prompt out would take minutes
        rig.wait_for_quiet(0.4)
        rig.say(phrase)

    answer("Settle which stone", "Mongol on bravo four")
    answer("Settle next door", "North")
    answer("Draw stones", "Draw two walls")
    answer("Lay stones", "Farmer south")
    answer("From Bravo 4", "Go south")
    answer("Scout at Bravo 3", "Put delta four in China")  # four walls in hand have forced the draw
    answer("Build them", "Yes")
    answer("1 wall to build", "Build anywhere")
    hear("You built")
    assert "You moved Delta 4 into China" in game.transcript
    export = rig.gatehouse("export")
    assert export.finish() == 0
    moves = json.loads(export.transcript)["moves"]
    assert moves[:2] == ["settle mongol B4", "settle plague B5"]
    assert moves[4:7] == ["draw wall wall", "step farmer B4", "step chinese B3"]
    assert sum(move.startswith("wall") for move in moves) >= 4
    assert game.errors == ""
