"""For the protocol's laws: what is hidden in Castellina, and what is conserved."""

from collections import Counter
from dataclasses import replace

from engine.castellina.material import SHAPES
from engine.castellina.rules import Phase

OPTIONS = [
    {"level": level, "elite": elite} for level in ("small", "medium", "full") for elite in (False, True)
]


def scramble(state, seat, rng):
    """The hand knows each cell's shape, and until `ready` its colour; nobody else knows a thing."""
    if seat == state.seat and state.phase is Phase.STUDY:
        return state
    if seat != state.seat:
        cells = rng.sample(state.level.floor, len(state.gems))
        return replace(state, gems=dict(zip(cells, state.gems.values(), strict=True)))
    gems = {}
    for shape in SHAPES:
        cells = [cell for cell, gem in state.gems.items() if gem.shape == shape]
        gems |= dict(zip(rng.sample(cells, len(cells)), map(state.gems.get, cells), strict=True))
    return replace(state, gems=gems)


def census(state):
    piles = [*state.chests, *state.fakes, state.gems.values(), [state.falling] if state.falling else []]
    return Counter(gem for pile in piles for gem in pile)
