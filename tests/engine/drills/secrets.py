"""What the laws need to know of the drills."""

from dataclasses import replace

from engine.drills.sitting import Phase

OPTIONS = [{}, {"form": "fixed"}, {"form": "ladder", "trials": 3}, {"level": 40, "seeks": False}]


def census(state):
    return state.kind, state.form, state.seed


def scramble(state, seat, rng):
    """Other puzzles, wherever `seat` has no right to this one. A sequence's questions tell nothing of it."""
    knows = state.phase is Phase.STUDY or (state.phase is Phase.ANSWER and "span" not in state.kind.name)
    return state if seat == 0 and knows else replace(state, seed=rng.getrandbits(32))
