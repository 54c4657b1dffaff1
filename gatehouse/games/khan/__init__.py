"""Dschingis Khan's talk."""

from gatehouse.dialogue.offer import Flag, Offer
from gatehouse.games.khan.options import ask_options
from gatehouse.games.khan.play import KhanPlay
from gatehouse.games.khan.spelling import spell

OFFER = Offer(
    "khan",
    KhanPlay,
    flags=(
        Flag("short", "the short game, which takes half the time"),
        Flag(
            "stones",
            "who knows a stone's kind (default: open if humans share a loudspeaker)",
            ("secret", "open"),
        ),
    ),
    ask_options=ask_options,
    spell=spell,
)
