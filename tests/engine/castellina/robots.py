from random import Random

from engine.castellina import GAME
from engine.castellina.bots import Bot
from engine.castellina.scan import scan
from engine.match import Match
from engine.protocol import CHANCE
from tests.engine.playouts import PLAYERS


def play_out(strengths, level, seed):
    """A game among computers, each of whom hears every scan."""
    rng, players = Random(seed), PLAYERS[: len(strengths)]
    match = Match.dealt(GAME, players, {"level": level}, rng)
    bots = [Bot(strength, player.colour, rng) for strength, player in zip(strengths, players, strict=True)]
    while (seat := match.to_move) is not None:
        view = match.view(seat)
        for cell in scan(view, rng) if view.studied else ():
            for bot in bots:
                bot.hear(cell, view.studied[cell])
        for event in match.play(
            rng.choice(match.legal()) if seat == CHANCE else bots[seat].choose(view, rng)
        ):
            for bot in bots:
                bot.observe(event)
    return match
