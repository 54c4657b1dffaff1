"""A question for the part of a move that is still missing."""

from collections.abc import Callable, Sequence
from functools import partial

from gatehouse.dialogue.conversation import Action, Answers, Choice, Conversation
from gatehouse.dialogue.inputs import Gesture, Intent, Via
from gatehouse.dialogue.talk import Talk
from gatehouse.games.khan.spelling import slots_of


class Asking(Conversation):
    """It outlasts a refused answer. Its choices can be gone through by yes and no, or by ready and take."""

    passing = True

    def __init__(self, talk: Talk, question: str, answers: Answers, choices: Sequence[Choice] = ()) -> None:
        super().__init__(talk)
        self._question = question
        self._answers = answers
        self._choices = choices
        self._offered = 0 if len(choices) == 1 else None

    def prompt(self) -> None:
        self.talk.utter(self._question)
        if self._choices and self.talk.via is Via.TOUCH:
            self._offered = 0
            self.talk.say("khan-touch-choice", label=self._choices[0].label)

    def help(self) -> None:
        self.prompt()
        self.talk.say("khan-asking-help")

    def answers(self) -> Answers:
        answers: dict[str, Callable[[Intent], None]] = {
            name: partial(self._answer, answer) for name, answer in self._answers.items()
        }
        if self._choices:
            answers |= {"yes": lambda _: self._accept(), "no": lambda _: self._decline()}
        return answers

    def examples(self) -> Sequence[str]:
        return [*(choice.label for choice in self._choices), self.talk.words.example("cancel")]

    def choices(self) -> Sequence[Choice]:
        return self._choices

    def gesture(self, gesture: Gesture) -> Action | None:
        if self._choices:
            return {"ready": self._accept, "take": self._decline}.get(gesture.kind)
        if gesture.kind == "take" and "khan-cell" in self._answers:
            return partial(self.answers()["khan-cell"], Intent("khan-cell", slots_of(gesture.cells[0])))
        return None

    def _accept(self) -> None:
        if self._offered is None:
            self._offer(0)
        elif isinstance(pick := self._choices[self._offered].pick, Intent):
            self.answers()[pick.name](pick)

    def _decline(self) -> None:
        if self._offered is not None and self._offered + 1 < len(self._choices):
            self._offer(self._offered + 1)
        else:
            self.talk.obey(Intent("cancel"))

    def _offer(self, index: int) -> None:
        self._offered = index
        self.talk.say("choice", label=self._choices[index].label)

    def _answer(self, answer: Callable[[Intent], None], intent: Intent) -> None:
        answer(intent)
        self.talk.remove(self)
