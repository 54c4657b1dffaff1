from random import Random
from statistics import fmean

import pytest

from engine.drills import DRILLS
from engine.drills.sitting import span
from engine.drills.staircase import Staircase
from engine.match import Match
from engine.protocol import BadSetup, Illegal, Player, Setup
from tests.engine.drills.simulated import Simulated


def sitting(name="span", seed=1, **options):
    return Match(DRILLS[name], Setup((Player("Ann"),), options, {"seed": seed}))


def play_span(match, right):
    cells = [item.cell for item in match.view(0).scene]
    for move in ["ready", *([f"answer {cell}" for cell in cells] if right else ["pass"]), "keep"]:
        match.play(move)
    return cells


@pytest.mark.parametrize("name", DRILLS)
def test_every_solution_follows_from_what_was_studied(name):
    kind = DRILLS[name].kind
    for length in kind.lengths:
        puzzle = kind.set_puzzle(length, Random(length))
        first, last = dict(puzzle.scenes[0]), dict(puzzle.scenes[-1])
        assert len(first) == len(last) == (2 if "pairs" in name else 1) * length
        assert all(cell in kind.grid for cell in first | last)
        if name.startswith("span"):
            assert list(puzzle.solution) == list(first)[:: -1 if "backward" in name else 1]
        elif name == "changes":
            assert puzzle.solution == (*(last.keys() - first.keys()), *(first.keys() - last.keys()))
            assert sorted(first.values()) == sorted(set(last.values()))
        else:
            for question, cell in zip(puzzle.questions, puzzle.solution, strict=True):
                wanted = first.get(question.about, question.about)
                assert [at for at in first if first[at] == wanted and at != question.about] == [cell]


def test_a_fixed_form_has_two_trials_a_length_and_stops_when_both_fail():
    match = sitting(form="fixed")
    for right in (True, True, False, True, True, False, False, False):
        play_span(match, right)
    assert match.over
    assert [trial.length for trial in match.view(0).trials] == [2, 2, 3, 3, 4, 4, 5, 5]
    assert span(match.view(0).trials) == 4


def test_a_fixed_form_is_the_same_for_everyone_whatever_came_before():
    one, other = sitting(form="fixed", level=70), sitting(form="fixed")
    other.play("void")
    first, second = ([play_span(match, True) for _ in range(6)] for match in (one, other))
    assert first[2:] == second[2:]
    assert first[0] not in second


def test_a_void_trial_moves_nothing_and_three_in_a_row_end_the_sitting():
    match = sitting(level=45, seeks=False)
    for _ in range(3):
        (ended,) = match.play("void")
        assert (ended.trial.right, ended.staircase) == (None, Staircase(45, seeks=False))
    assert match.over and not match.view(0).complete


def test_the_scene_is_gone_once_studied():
    match = sitting()
    match.play("ready")
    assert match.view(0).scene == ()
    with pytest.raises(Illegal):
        match.undo()


@pytest.mark.parametrize("options", [{"form": "other"}, {"trials": -1}, {"level": 5}, {"level": 100}])
def test_a_bad_setup_is_refused(options):
    with pytest.raises(BadSetup):
        sitting(**options)


@pytest.mark.parametrize("form", ["fixed", "adaptive"])
def test_pupils_of_known_span_are_measured_to_within_one_item(form):
    rng, pupils = Random(7), [Simulated(known) for known in range(2, 8)] * 30
    assert fmean(pupil.within_one(pupil.sit("span", rng, form)) for pupil in pupils) >= 0.9


@pytest.mark.parametrize("known", [3, 5, 7])
def test_the_staircase_settles_between_70_and_85_percent(known):
    _, *later = Simulated(known).days("span", Random(known), 15)
    assert 0.70 <= fmean(trial.right for day in later for trial in day.scored) <= 0.85
