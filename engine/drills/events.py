"""What can happen in a drill, and why a move or a set-up may be refused."""

from dataclasses import dataclass
from enum import StrEnum

from engine.drills.sitting import Trial
from engine.drills.staircase import Staircase
from engine.grid import Cell
from engine.protocol import Event


class Reason(StrEnum):
    STUDY_FIRST = "drill-study-first"
    STUDY_OVER = "drill-study-over"
    ANSWERED = "drill-answered"
    NOT_ANSWERED = "drill-not-answered"
    OUTSIDE = "drill-outside"
    BAD_SETUP = "drill-bad-setup"


@dataclass(frozen=True)
class Studied(Event):
    reveals = True  # taking it back would show the scene again


@dataclass(frozen=True)
class Answered(Event):
    cell: Cell


@dataclass(frozen=True)
class Marked(Event):
    """`slip` is the place of the first cell that is wrong or missing, and None for a right answer."""

    reveals = True
    slip: int | None


@dataclass(frozen=True)
class TrialEnded(Event):
    reveals = True
    trial: Trial
    given: tuple[Cell, ...]
    solution: tuple[Cell, ...]
    staircase: Staircase
