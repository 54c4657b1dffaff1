"""A question for the part of a move that is still missing."""

from collections.abc import Callable, Sequence
from functools import partial

from gatehouse.dialogue.conversation import Action, Answers, Choice, Conversation
from gatehouse.dialogue.inputs import Gesture, Intent, Via
from gatehouse.dialogue.talk import Talk
from gatehouse.games.khan.spelling import slots_of


class Asking(Conversation):
    """It outlasts a refused answer. By touch, a take offers the next choice, and ready accepts it."""

    passing = True

    def __init__(self, talk: Talk, question: str, answers: Answers, choices: Sequence[Choice] = ()) -> None:
        super().__init__(talk)
        self._question = question
        self._answers = answers
        self._choices = choices
        self._offered = 0

    def prompt(self) -> None:
        self.talk.utter(self._question)
        if self._choices and self.talk.via is Via.TOUCH:
            self.talk.say("khan-touch-choice", label=self._choices[self._offered].label)

    def help(self) -> None:
        self.prompt()
        self.talk.say("khan-asking-help")

    def answers(self) -> Answers:
        return {name: partial(self._answer, answer) for name, answer in self._answers.items()}

    def examples(self) -> Sequence[str]:
        return [*(choice.label for choice in self._choices), self.talk.words.example("cancel")]

    def choices(self) -> Sequence[Choice]:
        return self._choices

    def gesture(self, gesture: Gesture) -> Action | None:
        if gesture.kind == "take" and "khan-cell" in self._answers and not self._choices:
            return partial(self.answers()["khan-cell"], Intent("khan-cell", slots_of(gesture.cells[0])))
        if not self._choices or gesture.kind not in ("take", "ready"):
            return None
        pick = self._choices[self._offered].pick
        if gesture.kind == "ready" and isinstance(pick, Intent):
            return partial(self.answers()[pick.name], pick)
        return self._offer_next

    def _offer_next(self) -> None:
        self._offered = (self._offered + 1) % len(self._choices)
        self.talk.say("choice", label=self._choices[self._offered].label)

    def _answer(self, answer: Callable[[Intent], None], intent: Intent) -> None:
        answer(intent)
        self.talk.remove(self)
