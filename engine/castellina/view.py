"""What one player may know of the courtyard."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from engine.castellina.material import FAKES_TO_BE_OUT, Gem, Level
from engine.castellina.rules import Courtyard, Phase
from engine.grid import Cell
from engine.protocol import Seat


@dataclass(frozen=True)
class View:
    level: Level
    colours: tuple[str, ...]
    chests: tuple[tuple[Gem, ...], ...]
    fakes: tuple[tuple[Gem, ...], ...]
    seat: Seat  # whose turn it is, even while the neighbour calls
    phase: Phase
    called: str | None
    shapes: Mapping[Cell, str]  # only for the player whose hand is in the courtyard
    studied: Mapping[Cell, Gem]  # only for that player, and only until `ready`

    def remaining(self) -> Counter[Gem]:
        """The gems still in play. It is no secret, since every take is told."""
        return self.level.gems() - Counter(gem for pile in self.chests + self.fakes for gem in pile)

    def to_find(self, seat: Seat) -> int:
        return self.level.chest_size - len(self.chests[seat])

    def is_out(self, seat: Seat) -> bool:
        return len(self.fakes[seat]) >= FAKES_TO_BE_OUT


def view_of(state: Courtyard, seat: Seat | None) -> View:
    within_reach = sorted(state.gems.items()) if seat == state.seat and state.phase is not Phase.OVER else []
    return View(
        state.level,
        state.colours,
        state.chests,
        state.fakes,
        state.seat,
        state.phase,
        state.called,
        shapes={cell: gem.shape for cell, gem in within_reach},
        studied=dict(within_reach) if state.phase is Phase.STUDY else {},
    )
