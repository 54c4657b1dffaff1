"""Memory exercises for one pupil. They follow the game protocol, but are not offered as games."""

from typing import Final

from engine.drills.game import Drill
from engine.drills.puzzles import KINDS

DRILLS: Final = {kind.name: Drill(kind) for kind in KINDS}
