"""Which gems a study by ear names."""

from random import Random

from engine.castellina.view import View
from engine.grid import Cell


def scan(view: View, rng: Random, handicap: int | None = None) -> list[Cell]:
    """The player's own gems, or `handicap` of them, made up with others and shuffled."""
    colour = view.colours[view.seat]
    own = [cell for cell, gem in view.studied.items() if gem.colour == colour]
    others = [cell for cell, gem in view.studied.items() if gem.colour != colour]
    cells = rng.sample(own, min(len(own), handicap or len(own)))
    cells += rng.sample(others, min(len(others), view.level.scan_length - len(cells)))
    rng.shuffle(cells)
    return cells
