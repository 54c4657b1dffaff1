"""Baselines for the computer players of Dschingis Khan. Like them, each sees only a view."""

from dataclasses import dataclass, field, replace
from math import log, sqrt
from random import Random
from typing import Final

from engine.khan import GAME
from engine.khan.bots.greedy import deployments, first_move, settlement
from engine.khan.bots.planner import by_gain
from engine.khan.bots.world import World
from engine.khan.position import Phase, Position
from engine.khan.stones import HIDDEN, Kind
from engine.khan.view import View
from engine.protocol import Move, Seat

_ITERATIONS: Final = 80  # a move, which comes to about as much CPU a turn as `hard` takes


def at_random(view: View, rng: Random) -> Move:
    return rng.choice(GAME.legal(view))


def walls_first(view: View, rng: Random) -> Move:
    """Draws and builds walls while there are any, and saves its stones for last. Each turn is greedy."""
    if view.settling:
        return settlement(view, rng)
    saving = view.turns_left is None
    if view.phase is Phase.DRAW:
        return GAME.legal(view)[0 if saving else -1]
    turns = deployments(view, World.expected(view))
    building = [turn for turn in turns if saving and not turn.stones and turn.refuge is None]
    return first_move(view, max(building or turns, key=by_gain), rng)


@dataclass
class _Node:
    visits: int = 0
    offered: int = 0
    wins: float = 0.0
    children: dict[Move, "_Node"] = field(default_factory=dict)

    def promise(self) -> float:
        return self.wins / self.visits + 0.7 * sqrt(log(self.offered) / self.visits)


def ismcts(view: View, rng: Random) -> Move:
    """Textbook single-observer information-set MCTS: one node a move, and random playouts."""
    if view.settling:
        return settlement(view, rng)
    if len(legal := GAME.legal(view)) == 1:
        return legal[0]
    root = _Node()
    for _ in range(_ITERATIONS):
        state, node, path = _dealt_again(view, rng), root, []
        while state.phase is not Phase.OVER and (node is root or node.visits):
            moves = GAME.legal(state)
            for move in moves:
                node.children.setdefault(move, _Node()).offered += 1
            options = node.children
            untried = [move for move in moves if not options[move].visits]
            move = rng.choice(untried) if untried else max(moves, key=lambda move: options[move].promise())
            node = options[move]
            path.append((node, state.seat))
            state = GAME.apply(state, move).state
        winners = GAME.winners(played_out(state, rng))
        for node, seat in path:
            node.visits += 1
            node.wins += (seat in winners) / len(winners)
    return max(legal, key=lambda move: (root.children[move].visits, root.children[move].wins))


def played_out(state: Position, rng: Random) -> Position:
    while state.phase is not Phase.OVER:
        state = GAME.apply(state, rng.choice(GAME.legal(state))).state
    return state


def _dealt_again(view: View, rng: Random) -> Position:
    unseen = [list(view.unseen(seat).elements()) for seat in view.seats]
    for kinds in unseen:
        rng.shuffle(kinds)

    def shown(seat: Seat, kind: Kind) -> Kind:
        return unseen[seat].pop() if kind == HIDDEN else kind

    camps = tuple(
        camp._replace(
            pile=tuple(shown(seat, kind) for kind in camp.pile),
            hand=tuple(shown(seat, kind) for kind in camp.hand),
        )
        for seat, camp in enumerate(view.camps)
    )
    stacks = {
        village: tuple(stone._replace(kind=shown(stone.owner, stone.kind)) for stone in stack)
        for village, stack in view.stacks.items()
    }
    return replace(view, camps=camps, stacks=stacks)
