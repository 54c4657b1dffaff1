"""Plays a world on with quick, greedy players. Most of `hard`'s time is spent here."""

from random import Random
from typing import Final

from engine.khan.bots.planner import Swings, Turn, best_refuge, refuges, spare_site
from engine.khan.bots.world import WORTH, World
from engine.khan.land import Line
from engine.khan.plans import detours

_LONGEST_DETOUR: Final = 3
_STONE_GAIN: Final = 4.0  # what a stone is taken to gain, when weighed against a wall plan


def play(world: World, turn: Turn, patient: bool, rng: Random) -> None:
    """Plays what was planned, and the rest of the turn as a greedy player would."""
    if turn.draw:
        world.draw(*turn.draw)
        _deploy(world, patient, rng)
    elif turn.refuge is not None:
        world.scouts[world.seat] = turn.refuge
        world.end_turn(relocated=True)
    elif turn.stones:
        for stone, route in turn.stones:
            world.place(stone, route)
        _lay_stones(world, rng)
    else:
        _build(world, turn.walls, rng)


def play_turn(world: World, patient: bool, rng: Random) -> None:
    """A `patient` player builds walls first, and saves its stones for last."""
    if draws := world.draws():
        world.draw(*draws[0 if patient and world.turns_left is None else -1])
    _deploy(world, patient, rng)


def _deploy(world: World, patient: bool, rng: Random) -> None:
    seat = world.seat
    can_travel = bool(world.hands[seat] and world.routes(seat))
    if world.walls[seat]:
        gain, plan = _best_detour(world)
        saving = patient and world.turns_left is None
        if saving or not can_travel or gain >= _STONE_GAIN * len(world.hands[seat]):
            _build(world, plan, rng)
            return
    if not can_travel and (villages := refuges(world)):
        world.scouts[seat] = best_refuge(world, villages)
        world.end_turn(relocated=True)
    else:
        _lay_stones(world, rng)


def _best_detour(world: World) -> tuple[float, tuple[Line, ...]]:
    swings = Swings(world)
    settled, most, best = swings.settled, 0.0, tuple[Line, ...]()
    for villages, plan in detours(world.course, min(world.walls[world.seat], _LONGEST_DETOUR)):
        if swings[villages & settled] > most:
            most, best = swings[villages & settled], plan
    return most, best


def _build(world: World, plan: tuple[Line, ...], rng: Random) -> None:
    for line in plan:
        world.build(line)
    while world.walls[world.seat]:
        world.build(spare_site(world, rng))
    world.end_turn()


def _lay_stones(world: World, rng: Random) -> None:
    seat, stacks, leaders, mongolia = world.seat, world.stacks, world.leaders, world.course.mongolia
    hand, rivalry, chance = world.hands[seat], 1 / (len(world.hands) - 1), rng.random
    while hand and (onward := world.routes(seat)):
        most, stones = -1e9, set(hand)
        for route in onward:
            village = route[0]
            stack, side = stacks[village], mongolia >> village & 1
            base = chance()
            if stack:
                base += WORTH[stack][side] * (-1 if leaders[village] == seat else rivalry)
            for stone in stones:
                if (gain := base + WORTH[stack + stone][side]) > most:
                    most, best = gain, (stone, route)
        world.place(*best)
    hand.clear()
    world.end_turn()
