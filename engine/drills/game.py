"""A drill behind the protocol that all games share.

ready      the scene has been studied
answer A1  one cell of the answer
pass       "I don't know"
keep       the marked answer is the pupil's own, and is scored
void       nothing is scored, and a fresh puzzle of the same length is set
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Final

from engine.drills.events import Answered, Marked, Reason, Studied, TrialEnded
from engine.drills.puzzles import Kind
from engine.drills.sitting import Form, Phase, Sitting, Trial, span
from engine.drills.staircase import TENTHS, Staircase
from engine.drills.view import View, view_of
from engine.grid import Cell
from engine.protocol import BadSetup, Illegal, Json, Malformed, Move, Player, Seat, Setup, Step
from engine.protocol import Reason as SharedReason

MOST_TRIALS: Final = 100
_MOVE = re.compile("ready|answer [A-H][1-8]|pass|keep|void")


class Drill:
    player_counts = range(1, 2)

    def __init__(self, kind: Kind) -> None:
        self.kind = kind
        self.name = kind.name
        self.default_options: Json = {
            "form": Form.ADAPTIVE.value,
            "trials": 0,
            "level": kind.first_length * TENTHS,
            "seeks": True,
            "missed": False,
        }

    def parse(self, text: str) -> Move:
        if not _MOVE.fullmatch(text):
            raise Malformed(SharedReason.NOT_A_MOVE)
        return text

    def deal(self, players: Sequence[Player], options: Json, rng: Random) -> Json:
        return {"seed": rng.getrandbits(32)}

    def start(self, setup: Setup) -> Sitting:
        options, seed = setup.options, setup.deal.get("seed")
        staircase = Staircase(options["level"], options["seeks"], options["missed"])
        if not (
            type(seed) is int
            and options["form"] in tuple(Form)
            and 0 <= options["trials"] <= MOST_TRIALS
            and staircase.length in self.kind.lengths
        ):
            raise BadSetup(Reason.BAD_SETUP)
        return Sitting(self.kind, Form(options["form"]), options["trials"], seed, staircase)

    def to_move(self, state: Sitting) -> Seat | None:
        return None if state.phase is Phase.OVER else 0

    def legal(self, state: Sitting) -> list[Move]:
        match state.phase:
            case Phase.STUDY:
                return ["ready", "void"]
            case Phase.ANSWER:
                return [*(f"answer {cell}" for cell in self.kind.grid.cells), "pass", "void"]
            case Phase.MARKED:
                return ["keep", "void"]
            case Phase.OVER:
                return []

    def apply(self, state: Sitting, move: Move) -> Step[Sitting]:
        match move.split():
            case ["ready"]:
                return _ready(state)
            case ["answer", cell]:
                return _answer(state, cell)
            case ["pass"]:
                _need_question(state)
                return Step(replace(state, phase=Phase.MARKED), (Marked(len(state.given)),))
            case ["keep"]:
                if state.phase is not Phase.MARKED:
                    raise Illegal(Reason.NOT_ANSWERED)
                return _end_trial(state, state.given == state.puzzle.solution)
            case ["void"]:
                return _end_trial(state, None)
        raise Malformed(SharedReason.NOT_A_MOVE)

    def view(self, state: Sitting, seat: Seat | None) -> View:
        return view_of(state, seat)

    def winners(self, state: Sitting) -> tuple[Seat, ...]:
        return ()

    def summary(self, state: Sitting, names: Sequence[str]) -> Json:
        return {"span": span(state.trials), "trials": [list(trial) for trial in state.trials]}


def _ready(state: Sitting) -> Step[Sitting]:
    if state.phase is not Phase.STUDY:
        raise Illegal(Reason.STUDY_OVER)
    last = state.scene + 1 == len(state.puzzle.scenes)
    return Step(
        replace(state, scene=state.scene + 1, phase=Phase.ANSWER if last else Phase.STUDY), (Studied(),)
    )


def _need_question(state: Sitting) -> None:
    if state.phase is not Phase.ANSWER:
        raise Illegal(Reason.STUDY_FIRST if state.phase is Phase.STUDY else Reason.ANSWERED)


def _answer(state: Sitting, cell: Cell) -> Step[Sitting]:
    _need_question(state)
    if cell not in (grid := state.kind.grid):
        raise Illegal(Reason.OUTSIDE, cell=cell, first_cell=grid.cells[0], last_cell=grid.cells[-1])
    given, solution = (*state.given, cell), state.puzzle.solution
    if len(given) < len(solution):
        return Step(replace(state, given=given), (Answered(cell),))
    slip = next((place for place, wanted in enumerate(solution) if given[place] != wanted), None)
    return Step(replace(state, given=given, phase=Phase.MARKED), (Answered(cell), Marked(slip)))


def _end_trial(state: Sitting, right: bool | None) -> Step[Sitting]:
    trial, staircase = Trial(state.length, right), state.staircase
    if right is not None and state.form is Form.ADAPTIVE:
        staircase = staircase.after(right, state.kind.lengths)
    after = replace(state, trials=(*state.trials, trial), staircase=staircase, scene=0, given=())
    phase = Phase.OVER if after.complete or after.given_up else Phase.STUDY
    return Step(
        replace(after, phase=phase), (TrialEnded(trial, state.given, state.puzzle.solution, staircase),)
    )
