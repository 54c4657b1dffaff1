"""Random games of any game, for the laws."""

import importlib
from functools import cache
from random import Random

from engine.match import Match
from engine.protocol import Player

PLAYERS = [Player(*seat) for seat in (("Ann", "red"), ("Bob", "blue"), ("Cem", "green"), ("Dee", "yellow"))]


def secrets_of(game):
    folder = type(game).__module__.split(".")[1]
    return importlib.import_module(f"tests.engine.{folder}.secrets")


@cache
def playout(game, seed):
    """The set-up, every state and every move. Each verb is as likely as another, so that games end."""
    rng = Random(seed)
    options = rng.choice(getattr(secrets_of(game), "OPTIONS", [{}]))
    setup = Match.dealt(game, PLAYERS[: rng.choice(game.player_counts)], options, rng).setup
    states, moves = [game.start(setup)], []
    while game.to_move(states[-1]) is not None:
        legal = game.legal(states[-1])
        verb = rng.choice(sorted({move.split()[0] for move in legal}))
        moves.append(rng.choice([move for move in legal if move.startswith(verb)]))
        states.append(game.apply(states[-1], moves[-1]).state)
    return setup, states, moves
