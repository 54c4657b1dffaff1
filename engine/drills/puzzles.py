"""Each exercise sets a puzzle of a given length: scenes to study, then questions that a cell answers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Final, Literal, NamedTuple

from engine.grid import Cell, Grid

COLOURS: Final = ("red", "blue", "green", "yellow", "white")
SHAPES: Final = ("cube", "cylinder", "mini")
RHYTHMS: Final = ("short", "long", "short-short-short", "long-long")

_BLOCKS: Final = Grid(3)  # nine, as in the Corsi block task
_COURTYARD: Final = Grid(4)


class Item(NamedTuple):
    """`token` is a gem such as "red cube", a rhythm, or empty for a bare block."""

    cell: Cell
    token: str = ""


class Question(NamedTuple):
    """`about` is the gem that "where" asks for, or the cell whose twin is wanted."""

    kind: Literal["next", "where", "twin", "moved-to", "moved-from"]
    about: str = ""


Scene = tuple[Item, ...]


@dataclass(frozen=True)
class Puzzle:
    scenes: tuple[Scene, ...]
    questions: tuple[Question, ...]
    solution: tuple[Cell, ...]


@dataclass(frozen=True)
class Kind:
    name: str
    grid: Grid
    lengths: range
    first_length: int
    trials: int  # in a sitting of two or three minutes
    set_puzzle: Callable[[int, Random], Puzzle]


def _shuffled(items: Sequence[Item], rng: Random) -> Scene:
    return tuple(rng.sample(items, len(items)))


def _unlike_gems(count: int, rng: Random) -> list[str]:
    """Up to five differ in colour, and so in tune; only then does a colour come again, in another shape."""
    colours, shapes = rng.sample(COLOURS, len(COLOURS)), rng.sample(SHAPES, len(SHAPES))
    return [f"{colours[place % len(colours)]} {shapes[place % len(shapes)]}" for place in range(count)]


def _span(length: int, rng: Random) -> Puzzle:
    cells = tuple(rng.sample(_BLOCKS.cells, length))
    return Puzzle((tuple(map(Item, cells)),), (Question("next"),) * length, cells)


def _span_backward(length: int, rng: Random) -> Puzzle:
    forward = _span(length, rng)
    return Puzzle(forward.scenes, forward.questions, forward.solution[::-1])


def _places(length: int, rng: Random) -> Puzzle:
    gems = tuple(map(Item, rng.sample(_COURTYARD.cells, length), _unlike_gems(length, rng)))
    asked = _shuffled(gems, rng)
    questions = tuple(Question("where", gem.token) for gem in asked)
    return Puzzle((gems,), questions, tuple(gem.cell for gem in asked))


def _twins(tokens: Sequence[str], rng: Random) -> Puzzle:
    cells = rng.sample(_COURTYARD.cells, 2 * len(tokens))
    scene = tuple(sorted(map(Item, cells, [*tokens, *tokens])))
    questions = tuple(Question("twin", cell) for cell in cells[: len(tokens)])
    return Puzzle((scene,), questions, tuple(cells[len(tokens) :]))


def _pairs(length: int, rng: Random) -> Puzzle:
    return _twins(_unlike_gems(length, rng), rng)


def _pairs_rhythms(length: int, rng: Random) -> Puzzle:
    return _twins(rng.sample(RHYTHMS, length), rng)


def _changes(length: int, rng: Random) -> Puzzle:
    target, *cells = rng.sample(_COURTYARD.cells, length + 1)
    moved, *others = map(Item, cells, _unlike_gems(length, rng))
    before, after = _shuffled([moved, *others], rng), _shuffled([Item(target, moved.token), *others], rng)
    # Asking where it came from as well leaves little to a guess.
    return Puzzle((before, after), (Question("moved-to"), Question("moved-from")), (target, moved.cell))


KINDS: Final = (
    Kind("span", _BLOCKS, range(1, 10), 2, 8, _span),
    Kind("span-backward", _BLOCKS, range(1, 10), 2, 8, _span_backward),
    Kind("places", _COURTYARD, range(1, 10), 2, 6, _places),
    Kind("pairs", _COURTYARD, range(1, 9), 2, 5, _pairs),
    Kind("pairs-rhythms", _COURTYARD, range(1, 5), 2, 5, _pairs_rhythms),
    Kind("changes", _COURTYARD, range(2, 10), 2, 6, _changes),
)
