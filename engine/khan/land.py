"""The map: villages, roads, and the lines on which walls may stand."""

from functools import cache
from typing import Final, TypeAlias

from engine.grid import Cell, Grid, column_of, row_of

Line: TypeAlias = str  # such as "C3N", the north side of C3
Corner: TypeAlias = int

GRID: Final = Grid(6)
VILLAGES: Final = GRID.cells
COMPASS: Final = {"north": (0, 1), "east": (1, 0), "south": (0, -1), "west": (-1, 0)}
CROSS_ROADS: Final = "1346"

LINES: Final[tuple[Line, ...]] = tuple(
    sorted(
        [f"{column}{row}N" for column in "ABCDEF" for row in "12345"]
        + [f"{column}{row}E" for column in "ABCDE" for row in "2345"]
    )
)

# The 25 inner corners count from 0, and each edge of the map is one corner more.
WEST: Final[Corner] = 25
EAST: Final[Corner] = 26


def beside(village: Cell, side: str) -> Cell | None:
    return GRID.shifted(village, *COMPASS[side])


@cache
def line_between(one: Cell, other: Cell) -> Line:
    """The name of the side that two neighbours share, whether or not a wall may stand there."""
    return min(one, other) + ("N" if one[0] == other[0] else "E")


def has_road(one: Cell, other: Cell) -> bool:
    return one[0] == other[0] or one[1] in CROSS_ROADS


def _corner(columns_west: int, rows_south: int) -> Corner:
    return {0: WEST, 6: EAST}.get(columns_west, (columns_west - 1) * 5 + rows_south - 1)


def _ends(line: Line) -> tuple[Corner, Corner]:
    column, row = column_of(line), row_of(line)
    start = (column, row + 1) if line.endswith("N") else (column + 1, row)
    return _corner(*start), _corner(column + 1, row + 1)


ENDS: Final = {line: _ends(line) for line in LINES}  # the western or southern end first

SIDES: Final[dict[Cell, dict[str, Line]]] = {
    village: {
        side: line_between(village, other)
        for side in COMPASS
        if (other := beside(village, side)) and line_between(village, other) in ENDS
    }
    for village in VILLAGES
}

FLANKS: Final[dict[Line, tuple[Cell, ...]]] = {
    line: tuple(village for village in VILLAGES if line in SIDES[village].values()) for line in LINES
}
