"""Square grids named as in chess: A1 is the near left corner."""

from dataclasses import dataclass
from functools import cached_property
from typing import Final, TypeAlias

Cell: TypeAlias = str

COLUMNS: Final = "ABCDEFGH"


def cell_at(column: int, row: int) -> Cell:
    """Columns and rows count from 0."""
    return f"{COLUMNS[column]}{row + 1}"


def column_of(cell: Cell) -> int:
    return COLUMNS.index(cell[0])


def row_of(cell: Cell) -> int:
    return int(cell[1]) - 1


@dataclass(frozen=True)
class Grid:
    size: int

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        return tuple(cell_at(column, row) for column in range(self.size) for row in range(self.size))

    def __contains__(self, cell: object) -> bool:
        return cell in self._neighbours

    def neighbours(self, cell: Cell) -> tuple[Cell, ...]:
        """The cells that share a side with `cell`."""
        return self._neighbours[cell]

    def shifted(self, cell: Cell, right: int, up: int) -> Cell | None:
        column, row = column_of(cell) + right, row_of(cell) + up
        return cell_at(column, row) if 0 <= column < self.size and 0 <= row < self.size else None

    def turned(self, cell: Cell) -> Cell:
        """Where `cell` lies after half a turn."""
        return cell_at(self.size - 1 - column_of(cell), self.size - 1 - row_of(cell))

    @cached_property
    def _neighbours(self) -> dict[Cell, tuple[Cell, ...]]:
        sides = ((-1, 0), (0, -1), (0, 1), (1, 0))
        return {
            cell: tuple(other for side in sides if (other := self.shifted(cell, *side)))
            for cell in self.cells
        }
