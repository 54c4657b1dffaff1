"""Computer players. All reason alike, and differ only in how well they remember."""

from collections import Counter
from dataclasses import dataclass
from random import Random
from typing import Final

from engine.castellina.events import Slid, Taken, TurnBegan
from engine.castellina.material import FAKE, SHAPES, Gem
from engine.castellina.rules import Phase
from engine.castellina.view import View
from engine.grid import Cell
from engine.protocol import Event, Move


@dataclass(frozen=True)
class Recall:
    span: int  # the most gems held in mind
    catches: float  # the chance to take in a gem that is named, or to follow a slide
    keeps: float  # the chance that a gem stays in mind from one player's turn to the next


RECALLS: Final = {
    "easy": Recall(span=2, catches=0.5, keeps=0.5),
    "medium": Recall(span=4, catches=0.75, keeps=0.75),
    "hard": Recall(span=9, catches=0.95, keeps=0.95),
}


class Bot:
    """Is told what the table hears. The same hearing and the same `rng` give the same memory."""

    def __init__(self, strength: str, colour: str, rng: Random) -> None:
        self._recall = RECALLS[strength]
        self._colour = colour
        self._rng = rng
        self.memory: dict[Cell, Gem] = {}  # the oldest first

    def hear(self, cell: Cell, gem: Gem) -> None:
        if self._rng.random() >= self._recall.catches:
            return
        self.memory.pop(cell, None)
        self.memory[cell] = gem
        if len(self.memory) > self._recall.span:
            del self.memory[min(self.memory, key=lambda held: self._worth(self.memory[held]))]

    def observe(self, event: Event) -> None:
        match event:
            case Taken():
                self.memory.pop(event.cell, None)
            case Slid():
                if gem := self.memory.pop(event.origin, None):
                    self.hear(event.target, gem)
            case TurnBegan():
                keeps = self._recall.keeps
                self.memory = {cell: gem for cell, gem in self.memory.items() if self._rng.random() < keeps}

    def choose(self, view: View, rng: Random) -> Move:
        if view.phase is Phase.STUDY:
            return "ready"
        remaining = view.remaining()
        if view.phase is Phase.CALL:
            # The rarest shape leaves the neighbour the fewest right answers.
            left = {shape: remaining[Gem(view.colours[view.seat], shape)] for shape in SHAPES}
            fewest = min(count for count in left.values() if count)
            return f"call {rng.choice([shape for shape in SHAPES if left[shape] == fewest])}"
        unplaced = remaining - Counter(self.memory.values())
        unknown = Counter(shape for cell, shape in view.shapes.items() if cell not in self.memory)

        def promise(cell: Cell) -> float:
            if cell in self.memory:
                return {self._colour: 2.0, FAKE: -2.0}.get(self.memory[cell].colour, -1.0)
            shape = view.shapes[cell]
            return unplaced[Gem(self._colour, shape)] / unknown[shape]

        allowed = {cell: promise(cell) for cell, shape in view.shapes.items() if view.called in (None, shape)}
        best = max(allowed.values())
        return f"take {rng.choice([cell for cell, hope in allowed.items() if hope == best])}"

    def _worth(self, gem: Gem) -> int:
        return {self._colour: 2, FAKE: 1}.get(gem.colour, 0)
