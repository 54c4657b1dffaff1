"""Random games, move by move against an independent referee. Run this file to try many more."""

import sys
from random import Random

from engine.khan import GAME
from engine.khan.land import VILLAGES
from engine.khan.stones import KINDS
from engine.match import Match
from engine.protocol import Illegal, Player
from tests.engine.khan.referee import LINES, Referee

RARE = {
    "tie", "new arc", "old arc", "cut off", "relocation to a led village",
    "stuck in stones with stones", "stuck in deploy without stones",
}  # fmt: skip


def near_miss(move, rng):
    """A legal move with one word changed, or any move at all."""
    village, line, kind = rng.choice(VILLAGES), rng.choice([*LINES, "A1E", "F3E", "C6N"]), rng.choice(KINDS)
    words = move.split()
    if words[0] == "draw" or rng.random() < 0.3:
        draw = rng.choice(["wall", "stone", "wall wall", "wall stone", "stone stone"])
        stone = f"{rng.choice(['step', 'settle'])} {kind} {village}"
        return rng.choice([f"draw {draw}", f"wall {line}", f"relocate {village}", stone])
    index = rng.randrange(1, len(words))
    words[index] = {2: village, 3: line}.get(len(words[index]), kind)
    return " ".join(words)


def accepted(match, move):
    try:
        match.check(move)
    except Illegal:
        return False
    return True


def compare(seed):
    rng = Random(seed)
    names, short = "ABCD"[: rng.randint(2, 4)], rng.random() < 0.3
    match = Match.dealt(GAME, [Player(name) for name in names], {"short": short}, rng)
    referee = Referee(match.setup.deal["piles"], short)
    # A table that loves one verb reaches positions that even play never does.
    favourite = rng.choice(["ride", "wall", "draw wall wall", "step", "relocate"])
    while True:
        report, legal = match.report(), sorted(referee.legal())
        assert report["legal"] == legal, match.moves
        assert (report["wall"], report["mongolia"]) == (referee.wall, referee.mongolia())
        assert list(report["scores"].values()) == referee.scores()
        assert report["to_move"] == (None if referee.stage == "over" else names[referee.seat])
        if match.over:
            return referee.seen
        for tried in (near_miss(rng.choice(legal), rng) for _ in range(6)):
            assert accepted(match, tried) == (tried in legal), (match.moves, tried)
        liked = [move for move in legal if move.startswith(favourite)]
        move = rng.choice(liked if liked and rng.random() < 0.8 else legal)
        match.play(move)
        referee.play(move)


def test_the_engine_agrees_with_a_second_referee():
    assert set().union(*map(compare, range(14))) >= RARE


if __name__ == "__main__":
    print(sorted(set().union(*map(compare, range(int(sys.argv[1]))))))
