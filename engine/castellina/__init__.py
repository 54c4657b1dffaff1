"""Castellina: study the courtyard, then reach for your gems without their colours."""

from engine.castellina.game import Castellina

GAME = Castellina()
