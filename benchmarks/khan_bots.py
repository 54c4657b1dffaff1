"""How strong and how quick the computer players of Dschingis Khan are.

    python -m benchmarks.khan_bots [--short] [--seats N] [--seed N] [PLAYER:RIVAL:GAMES ...]

Secret stones. Each deal is played once from each seat, with the rival in all the others. Ties share a win.
"""

import argparse
import time
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import mean

from benchmarks.intervals import wilson
from benchmarks.khan_rivals import at_random, ismcts, played_out, walls_first
from engine.khan import GAME, bots
from engine.khan.bots import playout
from engine.khan.bots.world import World
from engine.khan.events import TurnBegan
from engine.khan.view import View
from engine.match import Match
from engine.protocol import Move, Player

PLAYERS: dict[str, Callable[[View, Random], Move]] = {
    "random": at_random,
    "walls-first": walls_first,
    "ismcts": ismcts,
    **{strength: partial(bots.choose, strength) for strength in ("easy", "medium", "hard")},
}
MATCHES = ("easy:random:200", "medium:easy:200", "hard:medium:60", "hard:walls-first:60", "hard:ismcts:16")


def dealt(short: bool, rng: Random, seats: int = 2) -> Match[View]:
    return Match.dealt(GAME, [Player(f"seat {seat}") for seat in range(seats)], {"short": short}, rng)


def duel(player: str, rival: str, games: int, short: bool, seats: int, seed: int) -> str:
    wins = [0.0] * seats
    seconds: list[list[float]] = [[], []]  # of each turn: the player's, and the rival's
    for game in range(games):
        own, rng = game % seats, Random(f"{seed}:{game // seats}")
        match, spent = dealt(short, rng, seats), 0.0
        while (seat := match.to_move) is not None:
            view, began = match.view(seat), time.process_time()
            move = PLAYERS[player if seat == own else rival](view, rng)
            spent += time.process_time() - began
            if any(isinstance(event, TurnBegan) for event in match.play(move)) or match.over:
                seconds[seat != own] += [] if view.settling else [spent]
                spent = 0.0
        wins[own] += (own in match.winners) / len(match.winners)
    low, high = wilson(sum(wins) / games, games)
    by_seat = ", ".join(
        f"{round(wins[seat], 2):g} of {len(range(seat, games, seats))}" for seat in range(seats)
    )
    return (
        f"| {player} | {rival} | {games} | {sum(wins) / games:.0%} | {low:.0%} to {high:.0%} "
        f"| {by_seat} "
        f"| {1000 * mean(seconds[0]):.0f}, {1000 * max(seconds[0]):.0f} | {1000 * mean(seconds[1]):.0f} |"
    )


def a_second(play: Callable[[], object], times: int = 500) -> float:
    began = time.process_time()
    for _ in range(times):
        play()
    return times / (time.process_time() - began)


def speeds(short: bool, rng: Random) -> str:
    """Whole games, from the end of the settling."""
    match = dealt(short, rng)
    state = GAME.start(match.setup)
    while state.settling:
        state = GAME.apply(state, rng.choice(GAME.legal(state))).state

    def greedily() -> None:
        world = World.imagined(GAME.view(state, 0), rng)
        while world.turns_left != 0:
            playout.play_turn(world, True, rng)

    return (
        f"Playouts a second of CPU: {a_second(lambda: played_out(state, rng)):.0f} random ones through the "
        f"rules, and {a_second(greedily):.0f} greedy ones in hard's simulator."
    )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("matches", nargs="*", default=MATCHES, help=f"players: {', '.join(PLAYERS)}")
    parser.add_argument("--short", action="store_true")
    parser.add_argument("--seats", type=int, choices=GAME.player_counts, default=2)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    print(speeds(given.short, Random(given.seed)))
    print("| player | rival | games | won | 95% interval | by seat | mean, most ms | rival ms |")
    for match in given.matches:
        player, rival, games = match.split(":")
        print(duel(player, rival, int(games), given.short, given.seats, given.seed), flush=True)


if __name__ == "__main__":
    main()
