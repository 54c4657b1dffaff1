import pytest

from tests.gatehouse.stress import STARTS, stress


@pytest.mark.parametrize("start", STARTS)
def test_random_inputs_break_nothing(start):
    stress(start, seed=1, inputs=1500)
