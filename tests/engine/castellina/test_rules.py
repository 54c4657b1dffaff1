from random import Random

import pytest

from engine.castellina import GAME
from engine.castellina.events import Reason
from engine.castellina.material import LEVELS
from engine.castellina.scan import scan
from engine.match import Match
from engine.protocol import CHANCE, BadSetup, Illegal, Player, Setup
from tests.engine.castellina.courtyards import KNOWN, known_match
from tests.engine.playouts import PLAYERS

RED_FILLS = "ready, take A1, take A2, take A3"


@pytest.mark.parametrize(("level", "gems", "bars"), [("small", 15, 0), ("medium", 30, 4), ("full", 50, 4)])
def test_a_deal_has_every_gem_and_none_on_the_bars(level, gems, bars):
    dealt = Match.dealt(GAME, PLAYERS[:1], {"level": level}, Random(1)).setup.deal["gems"]
    assert (len(dealt), len(LEVELS[level].bars)) == (gems, bars)
    assert not dealt.keys() & LEVELS[level].bars


def test_another_players_gem_goes_to_them_and_ends_the_turn():
    report = known_match(2, "ready, take A1, take B1").report()
    assert (report["chests"], report["to_move"]) == ({"Ann": 1, "Bob": 1}, "Bob")


def test_nobodys_gem_is_dropped_by_chance_even_where_it_lay():
    match = known_match(2, "ready, take C1")
    assert (match.to_move, match.legal()) == (CHANCE, ["drop C1", "drop D4"])


def test_a_player_left_alone_plays_on_and_an_out_colour_is_nobodys():
    bob_gives = "ready, take C1, drop C1"
    match = known_match(2, f"ready, take A4, {bob_gives}, ready, take B4, {bob_gives}, ready, take C4")
    match.play("ready"), match.play("take A1")
    assert match.to_move == CHANCE
    match.play("drop A1")
    assert (match.to_move, match.report()["chests"]["Ann"]) == (1, 0)


def test_the_round_is_played_out_and_the_win_shared():
    match = known_match(2, RED_FILLS)
    assert (match.over, match.to_move) == (False, 1)
    assert known_match(2, f"{RED_FILLS}, ready, take B1, take B2, take B3").winners == (0, 1)


def test_the_last_seat_can_end_the_game_with_a_gift():
    assert known_match(2, "ready, take A1, take A2, take A4, ready, take A3").winners == (0,)


def test_a_chest_filled_by_a_gift_is_skipped():
    match = known_match(3, "ready, take A4, ready, take B1, take B2, take B4, ready, take C4, ready, take B3")
    assert match.to_move == 2


def test_the_last_drop_is_made_before_the_game_ends():
    match = known_match(2, f"{RED_FILLS}, ready, take D1")
    assert match.to_move == CHANCE
    match.play("drop D4")
    assert match.winners == (0,)


def test_elite_calls_only_shapes_that_are_left_and_even_the_last():
    match = known_match(2, "ready, call cube, take A1, call mini, take A3", elite=True)
    assert (match.to_move, match.legal()) == (1, ["call cylinder"])
    assert known_match(1, "ready", elite=True).to_move == CHANCE


@pytest.mark.parametrize(
    ("before", "move", "reason"),
    [
        ("", "take A1", Reason.STUDY_FIRST),
        ("ready", "ready", Reason.STUDY_OVER),
        ("ready", "take D4", Reason.EMPTY_CELL),
        ("ready", "take E1", Reason.OUTSIDE),
        ("ready", "slide A1 A2", Reason.CELL_TAKEN),
        ("ready", "slide C3 D4", Reason.NOT_NEIGHBOURS),
        ("ready", "call cube", Reason.NO_CALL_NOW),
        ("ready", "drop D4", Reason.NOTHING_TO_DROP),
        ("ready, take C1", "take A1", Reason.DROP_FIRST),
        ("ready, take C1", "drop A1", Reason.CELL_TAKEN),
    ],
)
def test_a_refusal_gives_its_reason(before, move, reason):
    with pytest.raises(Illegal) as refused:
        known_match(2, before).play(move)
    assert refused.value.reason is reason


@pytest.mark.parametrize(
    ("before", "move", "reason"),
    [
        ("ready", "slide D3 D4", Reason.CALL_FIRST),
        ("ready, call cube", "take A2", Reason.WRONG_SHAPE),
        ("ready, call cube, take A1", "call cube", Reason.NO_SUCH_SHAPE_LEFT),
    ],
)
def test_an_elite_refusal_gives_its_reason(before, move, reason):
    with pytest.raises(Illegal) as refused:
        known_match(2, before, elite=True).play(move)
    assert refused.value.reason is reason


@pytest.mark.parametrize(
    ("players", "gems", "reason"),
    [
        ([Player("Ann", "white")], {}, Reason.BAD_COLOURS),
        ([Player("Ann", "red"), Player("Bob", "red")], {}, Reason.BAD_COLOURS),
        (PLAYERS[:1], {"D4": "red cube"}, Reason.GEM_COUNT),
        (PLAYERS[:1], {"A1": "red mini"}, Reason.GEM_COUNT),
        (PLAYERS[:1], {"E1": "red cube"}, Reason.BAD_PLACE),
        (PLAYERS[:1], {"A1": "Red Cube"}, Reason.BAD_GEM),
    ],
)
def test_a_set_up_that_breaks_the_rules_is_refused(players, gems, reason):
    with pytest.raises(BadSetup) as refused:
        Match(GAME, Setup(tuple(players), {"level": "small"}, {"gems": KNOWN["gems"] | gems}))
    assert refused.value.reason is reason


@pytest.mark.parametrize(
    ("level", "handicap", "length", "own"),
    [("small", None, 4, 3), ("medium", None, 7, 6), ("full", None, 12, 10), ("full", 2, 12, 2)],
)
def test_a_scan_names_the_players_gems_made_up_with_others(level, handicap, length, own):
    view = Match.dealt(GAME, PLAYERS[:2], {"level": level}, Random(1)).view(0)
    cells = scan(view, Random(1), handicap)
    assert len(set(cells)) == length
    assert sum(view.studied[cell].colour == "red" for cell in cells) == own


def test_a_long_run_of_slides_is_undone_one_by_one():
    match, rng, seen = known_match(1, "ready"), Random(1), []
    for _ in range(100):
        seen.append(match.view(0))
        match.play(rng.choice([move for move in match.legal() if move.startswith("slide")]))
    while seen:
        match.undo()
        assert match.view(0) == seen.pop()
