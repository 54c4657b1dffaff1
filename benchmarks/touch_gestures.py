"""How often exploring makes a move by mistake, and how often a deliberate gesture registers.

    python -m benchmarks.touch_gestures [--touches 1000000] [--seed 100]

The hands are simulated. The baseline is a double tap, as screen readers use it, on the same hands.
"""

import argparse
from itertools import pairwise
from random import Random

from tests.tactile_bridge import hands

DOUBLE_TAP_MS = 300  # the longest tap, and the longest gap


def double_taps(rng, touches):
    count = 0
    while touches > 0:
        spans = hands.exploring(rng)
        touches -= len(spans)
        for (pad, start, end), (next_pad, next_start, next_end) in pairwise(spans):
            count += (
                pad == next_pad and max(end - start, next_start - end, next_end - next_start) <= DOUBLE_TAP_MS
            )
    return count


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--touches", type=int, default=1_000_000)
    parser.add_argument("--attempts", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=100)
    args = parser.parse_args()
    accidents = hands.accidents(Random(args.seed), args.touches)
    for kind in hands.ATTEMPTS:
        outcomes = hands.attempts(Random(args.seed), kind, args.attempts)
        print(
            f"{kind}: {accidents[kind]} by mistake in {args.touches} touches; of {args.attempts} attempts, "
            f"{outcomes['right'] / args.attempts:.1%} registered and {outcomes['wrong']} came out wrong"
        )
    print(f"a double tap: {double_taps(Random(args.seed), args.touches)} by mistake")


if __name__ == "__main__":
    main()
