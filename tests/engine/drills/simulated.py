"""Simulated pupils of known span, who sit drills through the engine's own moves."""

import math
from dataclasses import asdict, dataclass

from engine.drills import DRILLS
from engine.drills.sitting import Phase, span
from engine.protocol import Player, Setup


@dataclass(frozen=True)
class Simulated:
    """Passes `span` items more often than not, and one more less often than not."""

    span: int
    spread: float = 0.5  # of the logistic curve, in items
    lapses: float = 0.03  # slips at any length
    unheard: float = 0.05

    def chance(self, length):
        return (1 - self.lapses) / (1 + math.exp((length - self.span - 0.5) / self.spread))

    def sit(self, name, rng, form="adaptive", staircase=None):
        drill = DRILLS[name]
        options = {**drill.default_options, "form": form, **(asdict(staircase) if staircase else {})}
        state = drill.start(Setup((Player("Pupil"),), options, drill.deal((), options, rng)))
        while state.phase is not Phase.OVER:
            puzzle, knows = state.puzzle, rng.random() < self.chance(state.length)
            moves = ["ready"] * len(puzzle.scenes)
            moves += [f"answer {cell}" for cell in puzzle.solution] if knows else ["pass"]
            for move in [*moves, "void" if rng.random() < self.unheard else "keep"]:
                state = drill.apply(state, move).state
        return state

    def days(self, name, rng, count):
        staircase = None
        for _ in range(count):
            sitting = self.sit(name, rng, staircase=staircase)
            staircase = sitting.staircase
            yield sitting

    def within_one(self, sitting):
        return abs(span(sitting.trials) - self.span) <= 1
