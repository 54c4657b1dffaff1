"""A weighted up-down staircase, which keeps a pupil near the length that they pass three times in four."""

from dataclasses import dataclass, replace
from typing import Final, Self

TENTHS: Final = 10
# Ups and downs cancel where the share of successes is DOWN / (UP + DOWN), which is 77%.
UP: Final = 3
DOWN: Final = 10


@dataclass(frozen=True)
class Staircase:
    """A new pupil's `seeks`: a whole item up for each success, until two misses in a row."""

    level: int  # in tenths of an item
    seeks: bool = True
    missed: bool = False

    @property
    def length(self) -> int:
        return self.level // TENTHS

    def after(self, right: bool, lengths: range) -> Self:
        if not self.seeks:
            step = UP if right else -DOWN
        elif right:
            step = TENTHS
        else:
            step = -TENTHS if self.missed else 0
        wanted = self.level + step
        level = max(lengths[0] * TENTHS, min(wanted, lengths.stop * TENTHS - 1))
        return replace(
            self, level=level, seeks=self.seeks and step >= 0 and level == wanted, missed=not right
        )
