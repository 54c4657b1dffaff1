"""The players that look no further than their own turn."""

from random import Random
from typing import Final

from engine.khan.bots.planner import Turn, best_refuge, refuges, spare_site, stone_turns, wall_turns
from engine.khan.bots.world import KIND, World
from engine.khan.game import draw_move
from engine.khan.land import FLANKS, VILLAGES
from engine.khan.position import Phase
from engine.khan.stones import worth
from engine.khan.view import View
from engine.khan.wall import lines_in
from engine.protocol import Move

_BEAM: Final = 12
_CAUTION: Final = 0.25
_STONE_KEPT: Final = 5.0  # a stone saved for later can take a village that nobody has time to take back
_STONE_DRAWN: Final = 3.0


def settlement(view: View, rng: Random) -> Move:
    """The two stones where they score most, with the scout ending near the wall."""
    hand = view.camp.hand

    def points(kind: str, village: str) -> float:
        return worth([kind], view.wall.country(village)) + rng.random()

    def ending(kind: str, village: str) -> float:
        return points(kind, village) + 1.5 * bool(view.gates(village))

    if view.phase is Phase.SECOND_VILLAGE:
        village = max(view.second_villages(view.camp.scout), key=lambda village: ending(hand[0], village))
        return f"settle {hand[0]} {village}"
    _, kind, village = max(
        (points(first, village) + ending(second, neighbour), first, village)
        for first, second in (hand, hand[::-1])
        for village in view.first_villages()
        for neighbour in view.second_villages(village)
    )
    return f"settle {kind} {village}"


def deployments(view: View, world: World, width: int = _BEAM, caution: float = _CAUTION) -> list[Turn]:
    """The best turn of each sort that is allowed: stones, walls, a refuge."""
    turns = []
    if view.phase is not Phase.WALLS:
        turns += stone_turns(world, width, caution)[:1]
    if view.phase is not Phase.STONES and view.camp.walls:
        turns += wall_turns(world, view.camp.walls, width)[:1]
    if view.phase is Phase.DEPLOY and (villages := refuges(world)):
        turns.append(Turn(1.0, refuge=best_refuge(world, villages)))
    return turns


def best_turn(view: View) -> Turn:
    world, ending = World.expected(view), view.turns_left is not None
    if view.phase is not Phase.DRAW:
        thrift = 0.0 if ending else _STONE_KEPT
        return max(deployments(view, world), key=lambda turn: turn.gain - thrift * len(turn.stones))
    most_walls, most_stones = view.draws()[0], view.draws()[-1]
    plan = wall_turns(world, view.camp.walls + most_walls[0], _BEAM)[0]
    if ending:
        with_stones = max((turn.gain for turn in stone_turns(world, _BEAM, _CAUTION)), default=0.0)
        if with_stones + _STONE_DRAWN * most_stones[1] >= plan.gain:
            return Turn(0.0, draw=most_stones)
    return plan._replace(draw=most_walls)


def first_move(view: View, turn: Turn, rng: Random) -> Move:
    if turn.draw:
        return draw_move(*turn.draw)
    if turn.refuge is not None:
        return f"relocate {VILLAGES[turn.refuge]}"
    if not turn.stones:
        return f"wall {turn.walls[0] if turn.walls else spare_site(World.expected(view), rng)}"
    stone, route = turn.stones[0]
    village, gates = VILLAGES[route.village], lines_in(route.gates)
    if len(gates) < 2:
        return f"step {KIND[stone]} {village}"
    on, off = gates if view.camp.scout in FLANKS[gates[0]] and village in FLANKS[gates[1]] else gates[::-1]
    return f"ride {KIND[stone]} {village} {on} {off}"
