"""Moves as a player says them, for the law that every legal move can be said."""

import re

from tests.gatehouse.games.castellina.saying import said_as as with_cells_said

_DRAWS = {"wall wall": "two walls", "wall stone": "one of each", "stone stone": "two stones"}


def said_as(move, rng):
    verb, rest = move.split(" ", 1)
    if verb == "draw":
        return f"draw {rng.choice([rest, _DRAWS.get(rest, f'a {rest}')])}"
    if verb == "ride":
        kind, village, on, off = rest.split()
        rest = f"{kind} to {village} from {on} to {off}"
    rest = re.sub(r"(?<=\d)[NE]", lambda side: " north" if side[0] == "N" else " east", rest)
    return with_cells_said(f"{'build' if verb == 'wall' else verb} {rest}", rng)
