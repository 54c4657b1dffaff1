"""The smallest game: take one or two sticks, and whoever takes the last one wins."""

from dataclasses import dataclass
from enum import StrEnum

from engine.protocol import Event, Illegal, Malformed, Step
from engine.protocol import Reason as SharedReason


class Reason(StrEnum):
    TOO_FEW = "nim-too-few"


@dataclass(frozen=True)
class Heap:
    sticks: int
    seat: int = 0


@dataclass(frozen=True)
class Took(Event):
    seat: int
    sticks: int


class Nim:
    name = "nim"
    player_counts = range(2, 3)

    def __init__(self):
        self.default_options = {"long": False}

    def parse(self, text):
        if text not in ("pull 1", "pull 2"):
            raise Malformed(SharedReason.NOT_A_MOVE)
        return text

    def deal(self, players, options, rng):
        return {"sticks": 20 if options["long"] else 5}

    def start(self, setup):
        return Heap(setup.deal["sticks"])

    def to_move(self, state):
        return state.seat if state.sticks else None

    def legal(self, state):
        return ["pull 1", "pull 2"][: state.sticks]

    def apply(self, state, move):
        sticks = int(move[-1])
        if sticks > state.sticks:
            raise Illegal(Reason.TOO_FEW)
        return Step(Heap(state.sticks - sticks, 1 - state.seat), (Took(state.seat, sticks),))

    def view(self, state, seat):
        return state

    def winners(self, state):
        return (1 - state.seat,)

    def summary(self, state, names):
        return {"sticks": state.sticks}


GAME = Nim()
