"""Random inputs and kills, at length: python -m benchmarks.stress. It stops at the first fault."""

import argparse
import os
import tempfile

from tests.gatehouse.kills import kill_once
from tests.gatehouse.stress import STARTS, stress

INPUTS_A_RUN = 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--inputs", type=int, default=100_000)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1000)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ["GATEHOUSE_HOME"] = home
        starts, runs = list(STARTS), range(args.inputs // INPUTS_A_RUN)
        ended = sum(stress(starts[run % len(starts)], args.seed + run, INPUTS_A_RUN) for run in runs)
        print(f"{len(runs) * INPUTS_A_RUN} inputs to {', '.join(starts)}: no fault; {ended} runs to an exit")
        kills = [kill_once(("castellina", "khan")[kill % 2], args.seed + kill) for kill in range(args.kills)]
        moves, mid_game = sum(kill[0] for kill in kills), sum(kill[1] for kill in kills)
        print(f"{len(kills)} kills, {mid_game} of them mid-game: none of {moves} announced moves was lost")


if __name__ == "__main__":
    main()
