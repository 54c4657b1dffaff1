"""What can happen in Castellina, and why a move or a set-up may be refused."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from engine.castellina.material import Gem
from engine.grid import Cell
from engine.protocol import Event, Seat


class Reason(StrEnum):
    STUDY_FIRST = "castellina-study-first"
    STUDY_OVER = "castellina-study-over"
    CALL_FIRST = "castellina-call-first"
    NO_CALL_NOW = "castellina-no-call-now"
    NO_SUCH_SHAPE_LEFT = "castellina-no-such-shape-left"
    DROP_FIRST = "castellina-drop-first"
    NOTHING_TO_DROP = "castellina-nothing-to-drop"
    OUTSIDE = "castellina-outside"
    BARS = "castellina-bars"
    EMPTY_CELL = "castellina-empty-cell"
    CELL_TAKEN = "castellina-cell-taken"
    NOT_NEIGHBOURS = "castellina-not-neighbours"
    WRONG_SHAPE = "castellina-wrong-shape"
    BAD_LEVEL = "castellina-bad-level"
    BAD_COLOURS = "castellina-bad-colours"
    NO_GEMS = "castellina-no-gems"
    BAD_GEM = "castellina-bad-gem"
    BAD_PLACE = "castellina-bad-place"
    GEM_COUNT = "castellina-gem-count"


@dataclass(frozen=True)
class Readied(Event):
    reveals = True  # taking it back would open the study again
    seat: Seat


@dataclass(frozen=True)
class Called(Event):
    reveals = True
    caller: Seat
    shape: str


@dataclass(frozen=True)
class Slid(Event):
    seat: Seat
    origin: Cell
    target: Cell


@dataclass(frozen=True)
class Taken(Event):
    """`keeper` is whose chest or pile of fakes the gem joins, which then holds `count`."""

    reveals = True
    seat: Seat
    cell: Cell
    gem: Gem
    fate: Literal["found", "given", "dropped", "fake"]
    keeper: Seat | None = None
    count: int = 0


@dataclass(frozen=True)
class Dropped(Event):
    """It has no cell, since nobody is told where."""

    reveals = True


@dataclass(frozen=True)
class TurnBegan(Event):
    seat: Seat
