"""The doctor's look at the loudspeaker and the voice."""

import sys
import threading

from gatehouse.dialogue.cues import Cue, Play, Sound
from gatehouse.dialogue.inputs import Input
from gatehouse.language.pack import Pack
from gatehouse.table.speech import Speech
from voice.devices.card import Plugged, Unplugged
from voice.devices.routes import is_muted
from voice.speaking.synthesiser import NoVoice, Synthesiser

_LONGEST_LINE = 60.0  # seconds


class Announcer:
    """Speech with no game behind it: it performs a cue, and waits until that has been heard."""

    def __init__(self, speech: Speech) -> None:
        self.speech = speech
        self._nudged = threading.Event()
        speech.open(self)

    def post(self, happening: Input) -> None:
        """The checks find out for themselves what is wrong."""

    def nudge(self) -> None:
        self._nudged.set()

    def perform(self, cue: Cue) -> None:
        self.speech.perform(cue)
        while self.speech.busy and self._nudged.wait(_LONGEST_LINE):
            self._nudged.clear()


def device_fault(pack: Pack, device: str, state: Plugged | Unplugged | None) -> str:
    trouble = state.trouble if isinstance(state, Unplugged) else "refused"
    key = "doctor-no-library" if trouble == "no-library" else f"doctor-{device}-{trouble}"
    return pack.text(key, device=device, system=sys.platform)


def check_loudspeaker(pack: Pack, announcer: Announcer) -> tuple[bool, str]:
    for side in (-1, 1):
        announcer.perform(Play(Sound("hello", pan=side)))
    state = announcer.speech.loudspeaker.state
    if not isinstance(state, Plugged):
        return False, device_fault(pack, "loudspeaker", state)
    if is_muted("sink"):
        return False, pack.text("doctor-loudspeaker-muted")
    return True, pack.text("doctor-loudspeaker-well")


def check_voice(pack: Pack, synthesiser: Synthesiser) -> tuple[bool, str]:
    try:
        spoke = synthesiser.speak(pack.text("doctor-start")).any()
    except NoVoice:
        spoke = False
    finally:
        synthesiser.close()
    if not spoke:
        return False, pack.text("doctor-voice-none", system=sys.platform)
    return True, pack.text("doctor-voice-well", voices=len(synthesiser.voices))
