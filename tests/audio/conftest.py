import pytest

from tests.audio.rig import Rig


@pytest.fixture
def rig():
    with Rig() as rig:
        yield rig
