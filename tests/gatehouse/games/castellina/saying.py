"""Moves as a player says them, for the law that every legal move can be said."""

import re

COLUMN_NAMES = [
    "A B C D E F G H",
    "alpha bravo charlie delta echo foxtrot golf hotel",
    "Anna Bella Cesar David Eva Felix Gustav Hector",
]
ROW_NAMES = ["one", "two", "three", "four", "five", "six", "seven", "eight"]


def said_as(move, rng):
    columns = dict(zip("ABCDEFGH", rng.choice(COLUMN_NAMES).split(), strict=True))
    return re.sub(r"([A-H])([1-8])", lambda cell: f"{columns[cell[1]]} {ROW_NAMES[int(cell[2]) - 1]}", move)
