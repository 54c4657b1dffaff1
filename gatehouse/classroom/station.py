"""A station: pupils come to the headphones in turn. No score is said, since the room may be listening."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import accumulate

from gatehouse.classroom import pace
from gatehouse.dialogue.conversation import Action, Answers, Choice, Script
from gatehouse.dialogue.history import History
from gatehouse.dialogue.inputs import Gesture, Intent
from gatehouse.dialogue.questions import YesNo, confirm
from gatehouse.dialogue.recital import Recital
from gatehouse.dialogue.talk import Talk
from gatehouse.games.drills.learner import Exercise, Learner
from gatehouse.games.drills.sitting import sit, staged
from gatehouse.games.drills.stage import Outcome
from gatehouse.games.drills.waiting import Waiting


class _Turn(Enum):
    HAD = auto()
    MISSED = auto()
    CLOSED = auto()  # the teacher has ended the lesson


class _Call(Waiting):
    """Its result is LEFT for a pupil who is absent, or else DONE or CLOSED."""

    def answers(self) -> Answers:
        absent = dict.fromkeys(("drill-absent", "skip", "no", "drill-leave"), lambda _: self._absent())
        return {**super().answers(), **absent, "drill-end-lesson": self._close}

    def examples(self) -> Sequence[str]:
        return [
            self.talk.words.example(intent) for intent in ("drill-ready", "drill-absent", "drill-end-lesson")
        ]

    def choices(self) -> Sequence[Choice]:
        return [*super().choices(), Choice(self.talk.text("lesson-choice-absent"), Intent("drill-absent"))]

    def gesture(self, gesture: Gesture) -> Action | None:
        return self._absent if gesture.kind == "take" else super().gesture(gesture)

    def _close(self, _: Intent) -> None:
        confirm(self.talk, self.talk.text("lesson-close-confirm"), lambda: self.finish(_Turn.CLOSED))

    def _absent(self) -> None:
        self.finish(Outcome.LEFT)


def station(talk: Talk, exercise: Exercise, rota: Sequence[Learner], minutes: int) -> Script[None]:
    """`rota` begins with whoever has waited longest. A turn that has begun is never cut short."""
    ends = list(accumulate(pace.turn_seconds(exercise, learner) for learner in rota))
    fitting = max(1, sum(end <= 60 * minutes for end in ends))
    plan = talk.text(
        "lesson-station-plan",
        title=talk.text("drill-title", drill=exercise.drill),
        pupils=len(rota),
        fitting=fitting,
        all="yes" if fitting == len(rota) else "no",
        minutes=pace.minutes(ends[fitting - 1]),
        whole=pace.minutes(ends[-1]),
    )
    talk.utter(plan)
    if 0 < (new := sum(not learner.had_a_turn for learner in rota)) < len(rota):
        talk.say("lesson-station-new", count=new)
    if not (yield YesNo(talk, talk.text("lesson-station-begin"))):
        return
    closes, done = talk.now + 60 * minutes, 0
    waiting: list[Learner] = []
    for place, learner in enumerate(rota):
        late = done and talk.now + pace.turn_seconds(exercise, learner) / 2 > closes
        turn = _Turn.CLOSED if late else (yield from _turn(talk, exercise, learner))
        if turn is _Turn.CLOSED:
            waiting += rota[place:]
            break
        if turn is _Turn.HAD:
            done += 1
        else:
            waiting.append(learner)
    talk.signal("time-up")
    talk.say("lesson-station-over", done=done, waiting=len(waiting), next=waiting[0].label if waiting else "")


def _turn(talk: Talk, exercise: Exercise, learner: Learner) -> Script[_Turn]:
    stage = staged(talk, exercise, learner)
    talk.signal("hello")
    answer = yield _Call(stage, "lesson-call", name=learner.label, go=stage.text("drill-go"))
    if answer is _Turn.CLOSED:
        return _Turn.CLOSED
    if answer is Outcome.LEFT:
        talk.say("lesson-absent", name=learner.label)
        return _Turn.MISSED
    view = yield from sit(stage, ready=True)
    thanks = talk.text("lesson-thanks", name=learner.label, finished="yes" if view.complete else "no")
    yield Recital(talk, [(thanks, None)])
    talk.history = History()  # "back" must not take the next pupil through this one's answers
    talk.people.current = talk.people.host
    return _Turn.HAD if view.complete else _Turn.MISSED
