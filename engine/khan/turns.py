"""What happens by itself between moves: a turn ends, the next begins, an impossible step is skipped."""

from dataclasses import replace
from typing import TypeAlias

from engine.khan.events import Ended, Stranded, TookStones, TurnBegan
from engine.khan.position import Phase, Position
from engine.protocol import Event, Seat, Step

Outcome: TypeAlias = Step[Position]


def in_the_know(state: Position) -> frozenset[Seat] | None:
    """Who may hear the kinds of the moving player's stones."""
    return None if state.open_stones else frozenset({state.seat})


def take_stones(state: Position, count: int, *events: Event) -> Outcome:
    camp = state.camp
    taken = camp.pile[:count]
    if taken:
        events += (TookStones(state.seat, taken, audience=in_the_know(state)),)
    return Step(state.with_camp(camp._replace(pile=camp.pile[count:], hand=camp.hand + taken)), events)


def next_settler(state: Position, *events: Event) -> Outcome:
    seat = state.seat + 1
    if seat not in state.seats:
        return _begin_turn(replace(state, seat=0), *events)
    return take_stones(replace(state, seat=seat, phase=Phase.FIRST_VILLAGE), 2, *events, TurnBegan(seat))


def _begin_turn(state: Position, *events: Event) -> Outcome:
    last = state.turns_left is not None
    events += (TurnBegan(state.seat, last),)
    if state.draws():
        return Step(replace(state, phase=Phase.DRAW), events)
    return begin_deploying(state, *events)


def begin_deploying(state: Position, *events: Event) -> Outcome:
    if state.can_deploy():
        return Step(replace(state, phase=Phase.DEPLOY), events)
    return strand(state, *events)


def strand(state: Position, *events: Event) -> Outcome:
    """The stones in hand leave the game, and the turn ends."""
    camp = state.camp
    state = state.with_camp(camp._replace(hand=(), lost=camp.lost + camp.hand))
    return end_turn(state, *events, Stranded(state.seat, len(camp.hand)))


def end_turn(state: Position, *events: Event, relocated: bool = False) -> Outcome:
    state = state.with_camp(state.camp._replace(relocated=relocated))
    turns_left = None if state.turns_left is None else state.turns_left - 1
    if turns_left == 0:
        scores = tuple(state.score(seat) for seat in state.seats)
        return Step(replace(state, phase=Phase.OVER, turns_left=0), (*events, Ended(scores)))
    seat = (state.seat + 1) % len(state.camps)
    return _begin_turn(replace(state, seat=seat, turns_left=turns_left), *events)
