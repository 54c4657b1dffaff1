"""Dschingis Khan: settle villages on both sides of the Great Wall, and move the wall."""

from engine.khan.game import Khan

GAME = Khan()
