"""What the synthetic players say."""

import random

CODE_WORDS = ("alpha", "bravo", "charlie", "delta", "echo", "foxtrot", "golf", "hotel")
CHESS_NAMES = ("Anna", "Bella", "Cesar", "David", "Eva", "Felix", "Gustav", "Hector")
LETTERS = tuple("ABCDEFGH")
_ROWS = ("one", "two", "three", "four", "five", "six", "seven", "eight")

MOVES = {
    "castellina": ("Take {0}.", "Take {0}.", "Grab {0}.", "Take {0}, please.", "Slide {0} to {1}."),
    "khan": (
        "Settle farmer {0}.",
        "Build {0} east.",
        "Step Mongol to {0}.",
        "Relocate to {0}.",
        "Settle Chinese warrior at {0}.",
        "Build a wall at {0} north.",
        "Step herb {0}.",
        "Draw one of each.",
        "Settle plague {0}.",
        "Draw two stones.",
    ),
}
NEAR_MISSES = {
    "castellina": (
        "Don't take {0}.",
        "Do not take {0}!",
        "Take {0}, no, two.",
        "Take {0}, no, wait.",
        "Should I take {0}?",
        "Did you take {0}?",
        "I took {0}.",
        "You could take {0}.",
        "Take {0} or {1}?",
        "Never take {0}.",
        "{0} is a fake.",
        "Don't slide {0} to {1}.",
        "Dinner's ready!",
        "I'm not ready.",
        "Are you ready?",
        "Already?",
        "Take a seat.",
        "Take one.",
        "Take the bins out.",
        "Grab a fork.",
    ),
    "khan": (
        "Don't build {0} east.",
        "Should I settle farmer {0}?",
        "Build {0} east, no, north.",
        "You could relocate to {0}.",
        "Don't draw two walls.",
        "Settle down, children.",
        "Step away from the table.",
        "We need to build a wall.",
        "Draw the curtains.",
        "He drew two stones.",
    ),
}
# Sentences of the kind that the game says, which hold its own commands.
ANNOUNCEMENTS = {
    "castellina": (
        "Ann takes {0}.",
        "To take a gem, say take {0}.",
        "Did you say take {0}?",
        "Say ready when you are ready.",
        "Bob slides {0} to {1}.",
        "{0} is empty.",
    ),
    "khan": (
        "Bob settles a farmer at {0}.",
        "Ann builds a wall at {0} east.",
        "Bob draws two stones.",
        "Your scout is at {0}.",
    ),
}
ANSWERS = (("yes", "no"), ("castellina-scan", "castellina-ready"))
TEAMS = (
    "Team two.",
    "Three.",
    "Teams one and two.",
    "Teams two and four.",
    "One, three and five.",
    "Only team four.",
    "Teams one, two, four and six.",
    "All of them.",
    "Nobody.",
    "None.",
)
SIDE = {"castellina": 8, "khan": 6}


def lines(
    forms: tuple[str, ...], columns: tuple[str, ...], count: int, seed: str, side: int = 6
) -> list[str]:
    """Each form comes five times running, once for each voice."""
    dice = random.Random(seed)
    said = []
    for _ in range(count):
        cells = [f"{columns[at // side]} {_ROWS[at % side]}" for at in dice.sample(range(side * side), 2)]
        said.append(forms[len(said) // 5 % len(forms)].format(*cells))
    return said
