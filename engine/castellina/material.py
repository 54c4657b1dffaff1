"""The gems, and the three sizes of courtyard."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Final, NamedTuple

from engine.grid import Cell, Grid

PLAYER_COLOURS: Final = ("red", "blue", "green", "yellow")
FAKE: Final = "white"
COLOURS: Final = (*PLAYER_COLOURS, FAKE)
SHAPES: Final = ("cube", "cylinder", "mini")
FAKES_TO_BE_OUT: Final = 3


class Gem(NamedTuple):
    colour: str
    shape: str

    def __str__(self) -> str:
        return f"{self.colour} {self.shape}"


@dataclass(frozen=True)
class Level:
    name: str
    grid: Grid
    bars: frozenset[Cell]
    of_each_shape: tuple[int, int, int]
    scan_length: int
    study_seconds: int

    @property
    def chest_size(self) -> int:
        return sum(self.of_each_shape)

    @cached_property
    def floor(self) -> tuple[Cell, ...]:
        """The cells on which a gem may lie."""
        return tuple(cell for cell in self.grid.cells if cell not in self.bars)

    def gems(self) -> Counter[Gem]:
        counts = tuple(zip(SHAPES, self.of_each_shape, strict=True))
        return Counter({Gem(colour, shape): count for colour in COLOURS for shape, count in counts})


LEVELS: Final = {
    level.name: level
    for level in (
        Level("small", Grid(4), frozenset(), (1, 1, 1), 4, 10),
        Level("medium", Grid(6), frozenset({"C3", "D3", "C4", "D4"}), (2, 2, 2), 7, 20),
        Level("full", Grid(8), frozenset({"D4", "E4", "D5", "E5"}), (4, 3, 3), 12, 30),
    )
}
