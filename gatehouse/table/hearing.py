"""The microphone as a sense: feeds the ear, and turns its news into inputs."""

import queue
import threading
from pathlib import Path
from typing import Any

import numpy as np

from gatehouse import folders
from gatehouse.dialogue.cues import Configure, Cue, Listen, Sound
from gatehouse.dialogue.inputs import Intent, Notice, SenseChanged, Unheard, Via
from gatehouse.language.pack import Pack
from gatehouse.table.hearing_notices import Notices
from gatehouse.table.sense import Inbox, Sense
from gatehouse.table.speech import Speech
from voice.devices.card import Plugged, Unplugged
from voice.devices.lines import Microphone, Played
from voice.echo.canceller import Canceller
from voice.echo.pairing import Pairing
from voice.news import Ignored, ModelFailed, News, SpeechBegan, Unclear, Understood
from voice.phrases import Phrase


def _intent(phrase: Phrase, doubtful: bool) -> Intent:
    return Intent(phrase.intent, phrase.slots, Via.SPOKEN, doubtful, phrase.text)


class Hearing(Sense):
    def __init__(self, pack: Pack, speech: Speech, recogniser: str | None, model: Path | None) -> None:
        self._pack, self._speech = pack, speech
        self._choice: dict[str, Any] = {"recogniser": recogniser, "model": model}
        self._mail: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self._microphone = Microphone(self._mail.put, self._microphone_changed)
        self._notices = Notices()
        self._failed = False
        self._gated = False
        self._open = False

    def open(self, inbox: Inbox) -> None:
        self._inbox = inbox
        self._speech.loudspeaker.tap = self._mail.put
        self._speech.card.connect(self._microphone)
        threading.Thread(target=self._run, name="hearing", daemon=True).start()

    def perform(self, cue: Cue) -> None:
        if isinstance(cue, Listen):
            self._mail.put(cue)
        elif isinstance(cue, Configure):
            self._gated = cue.settings.push_to_talk

    def push_to_talk(self) -> None:
        self._open = True
        self._speech.chime(Sound("listening"))

    @property
    def can_answer(self) -> bool:
        return self._microphone.works and not self._failed

    def close(self) -> None:
        self._mail.put(None)

    def _microphone_changed(self, state: Plugged | Unplugged) -> None:
        self._inbox.post(SenseChanged(hearing=self.can_answer))
        if isinstance(state, Unplugged):
            self._inbox.post(Notice("sound-no-microphone", {"trouble": state.trouble}))

    def _run(self) -> None:
        from voice.hearing.ear import Ear

        ear = Ear(self._news, language=self._pack.language, cache=folders.models(), **self._choice)
        ear.start()
        pairing, canceller = Pairing(), Canceller()
        while (letter := self._mail.get()) is not None:
            if isinstance(letter, Listen):
                ear.listen_for(self._pack.phrases(letter.intents))
            elif isinstance(letter, Played):
                pairing.played(letter)
            elif frames := [canceller.clean(*pair) for pair in pairing.captured(letter)]:
                if self._open or not self._gated:
                    ear.feed(np.concatenate(frames), letter.at)
        ear.close()

    def _news(self, news: News) -> None:
        if isinstance(news, SpeechBegan):
            self._speech.mixer.hold(3)
        elif isinstance(news, Understood | Unclear | Ignored):
            self._open = False
            self._speech.mixer.shorten_hold(0.3)
            if isinstance(news, Understood):
                self._inbox.post(_intent(news.phrase, news.doubtful))
            elif isinstance(news, Unclear):
                self._inbox.post(Unheard(tuple(_intent(guess, True) for guess in news.guesses)))
        else:
            if isinstance(news, ModelFailed):
                self._failed = True
                self._inbox.post(SenseChanged(hearing=False))
            if notice := self._notices.about(news, 0):
                self._inbox.post(notice)
