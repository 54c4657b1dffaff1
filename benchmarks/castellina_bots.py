"""How Castellina's computer players fare against each other: python -m benchmarks.castellina_bots"""

import argparse

from tests.engine.castellina.robots import play_out

# Each against its equal is the baseline.
PAIRS = [("easy", "easy"), ("medium", "easy"), ("hard", "medium"), ("hard", "hard")]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    games = parser.parse_args().games
    print("| level | first named against second | first wins | shared | second wins | nobody |")
    print("|---|---|---|---|---|---|")
    for level in ("medium", "full"):
        for pair in PAIRS:
            outcomes = []
            for seed in range(games):
                seat = seed % 2  # of the first named
                winners = play_out(pair[::-1] if seat else pair, level, seed).winners
                outcomes.append((seat in winners, 1 - seat in winners))
            kinds = [(True, False), (True, True), (False, True), (False, False)]
            shares = " | ".join(f"{outcomes.count(kind) / games:.0%}" for kind in kinds)
            print(f"| {level} | {pair[0]}, {pair[1]} | {shares} |")


if __name__ == "__main__":
    main()
