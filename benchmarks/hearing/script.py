"""What the synthetic players say."""

import random

CODE_WORDS = ("alpha", "bravo", "charlie", "delta", "echo", "foxtrot", "golf", "hotel")
CHESS_NAMES = ("Anna", "Bella", "Cesar", "David", "Eva", "Felix", "Gustav", "Hector")
LETTERS = tuple("ABCDEFGH")
_ROWS = ("one", "two", "three", "four", "five", "six", "seven", "eight")

MOVES = {
    "castellina": ("Take {0}.", "Take {0}.", "Grab {0}.", "Take {0}, please.", "Slide {0} to {1}."),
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
}


def lines(forms: tuple[str, ...], columns: tuple[str, ...], count: int, seed: str) -> list[str]:
    dice = random.Random(seed)
    said = []
    for _ in range(count):
        # Six by six is the largest board.
        cells = [f"{columns[at // 6]} {_ROWS[at % 6]}" for at in dice.sample(range(36), 2)]
        said.append(forms[len(said) // 5 % len(forms)].format(*cells))
    return said
