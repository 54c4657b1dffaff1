"""Asking which teams had the answer, all in one question."""

import re
from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import partial
from typing import Final

from engine.protocol import Illegal
from gatehouse.dialogue.conversation import Action, Answers, Choice
from gatehouse.dialogue.inputs import Intent
from gatehouse.games.drills.stage import Outcome, Stage, Step

_TYPED_NUMBERS: Final = re.compile(r"[0-9][0-9 ,;+&]*")


class Reason(StrEnum):
    NO_SUCH_TEAM = "lesson-no-such-team"


class WhichTeams(Step):
    """Gives each team that is named a point."""

    def __init__(self, stage: Stage, coached: bool) -> None:
        super().__init__(stage)
        self._coached = coached
        self._teams = range(1, len(stage.points) + 1)

    def prompt(self) -> None:
        self.stage.say("lesson-which-teams", first="yes" if self._coached else "no")
        self._coached = True  # whoever needs the question again needs the how as well

    def answers(self) -> Answers:
        return {
            **super().answers(),
            **dict.fromkeys(("lesson-teams", "number"), self._award_named),
            "lesson-all-teams": lambda _: self._award(self._teams),
            **dict.fromkeys(("lesson-no-team", "no", "skip"), lambda _: self._award(())),
        }

    def listens_for(self) -> frozenset[str]:
        return frozenset(self.answers())

    def examples(self) -> Sequence[str]:
        return [self.talk.words.example(f"lesson-{name}") for name in ("teams", "all-teams", "no-team")]

    def choices(self) -> Sequence[Choice]:
        intents = ("lesson-all-teams", "lesson-no-team")
        return [Choice(self.talk.words.example(intent), Intent(intent)) for intent in intents]

    def read(self, text: str) -> Action | None:
        # With fewer than ten teams, "13" can only mean two of them.
        numbers = re.findall("[0-9]" if len(self._teams) < 10 else "[0-9]+", text)
        return partial(self._award, numbers) if _TYPED_NUMBERS.fullmatch(text) else None

    def _award_named(self, intent: Intent) -> None:
        self._award(value for slot, value in intent.slots.items() if slot.startswith(("team", "number")))

    def _award(self, named: Iterable[str | int]) -> None:
        teams = sorted(set(map(int, named)) - {0})
        if teams and teams[-1] not in self._teams:
            raise Illegal(Reason.NO_SUCH_TEAM, teams=len(self._teams))
        for team in teams:
            self.stage.points[team - 1] += 1
        self.stage.say("lesson-awarded", count=len(teams), teams=self.talk.listed([*map(str, teams)]))
        self.finish(Outcome.DONE)
