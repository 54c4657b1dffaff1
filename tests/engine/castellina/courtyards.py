"""One known small courtyard. Column A is red, B blue, C green and D yellow; row 4 has the fakes.

Row 1 holds cubes, row 2 cylinders and row 3 minis. D4 is the one empty cell.
"""

from engine.castellina import GAME
from engine.match import Match
from engine.protocol import Setup
from tests.engine.playouts import PLAYERS

SHAPES = ("cube", "cylinder", "mini")
KNOWN = {
    "gems": {
        f"{column}{row}": f"{colour} {shape}"
        for column, colour in zip("ABCD", ("red", "blue", "green", "yellow"), strict=True)
        for row, shape in enumerate(SHAPES, 1)
    }
    | {f"{column}4": f"white {shape}" for column, shape in zip("ABC", SHAPES, strict=True)}
}


def known_match(players, moves="", elite=False):
    match = Match(GAME, Setup(tuple(PLAYERS[:players]), {"level": "small", "elite": elite}, KNOWN))
    for move in filter(None, moves.split(", ")):
        match.play(move)
    return match
