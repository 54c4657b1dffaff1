from random import Random

import pytest

from engine.khan import GAME, bots
from engine.khan.bots.greedy import first_move
from engine.khan.bots.search import search
from engine.khan.bots.world import INDEX, World
from engine.match import Match
from engine.protocol import Player


def dealt(players, rng, **options):
    return Match.dealt(GAME, [Player(str(seat)) for seat in range(players)], {"short": True, **options}, rng)


def hasty_hard(view, rng):
    return bots.choose("hard", view, rng) if view.settling else first_move(view, search(view, rng, 1), rng)


@pytest.mark.parametrize("seed", range(3))
def test_every_player_has_a_legal_move_wherever_random_play_leads(seed):
    rng = Random(seed)
    match = dealt(2 + seed % 3, rng)
    while not match.over:
        view, legal = match.view(match.to_move), match.legal()
        assert bots.choose("easy", view, rng) in legal
        assert bots.choose("medium", view, rng) in legal
        assert hasty_hard(view, rng) in legal
        match.play(rng.choice(legal))


def test_the_simulator_agrees_with_the_rules():
    rng = Random(1)
    match = dealt(3, rng, open_stones=True, short=False)
    while not match.over:
        view = match.view(None)
        world = World.imagined(view, rng)
        assert world.scores() == [view.score(seat) for seat in view.seats]
        if scout := view.camp.scout:
            reachable = {*view.steps(scout), *(ride.village for ride in view.rides(scout))}
            assert {route.village for route in world.routes(view.seat)} == {INDEX[each] for each in reachable}
            assert world.draws() == view.draws()
        match.play(rng.choice(match.legal()))


def test_the_same_seed_gives_the_same_search():
    rng = Random(2)
    match = dealt(2, rng)
    for _ in range(5):
        match.play(rng.choice(match.legal()))
    assert search(match.view(0), Random(7), 500) == search(match.view(0), Random(7), 500)


def test_medium_beats_random_play():
    wins = 0
    for seed in range(20):
        rng, own = Random(seed), seed % 2
        match = dealt(2, rng)
        while (seat := match.to_move) is not None:
            match.play(
                bots.choose("medium", match.view(seat), rng) if seat == own else rng.choice(match.legal())
            )
        wins += match.winners == (own,)
    assert wins >= 16
