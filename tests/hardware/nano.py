"""The real firmware in simavr, on a pty. The benchmarks use it too."""

import shlex
import subprocess
import threading
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from tests.tactile_bridge.rig import Log

SOURCES = Path(__file__).parents[2] / "hardware" / "simulator"
FIRM = 60  # how far a firm finger lowers a pad's reading
MOTOR, WHOLE_BUS, NOTHING = 7, 8, -1  # channels


class Report(NamedTuple):
    what: str
    value: int
    simulated_ms: float
    monotonic: float


def build_simulator(folder):
    flags = subprocess.check_output(["pkg-config", "--cflags", "--libs", "simavr"], text=True)
    program = folder / "simulator"
    sources = sorted(SOURCES.glob("*.c"))
    subprocess.run(["cc", "-O2", "-Wall", "-o", program, *sources, *shlex.split(flags), "-lutil"], check=True)
    return program


class Nano:
    """Orders are queued, and carried out in simulated time, so a busy machine does not bend a gesture."""

    def __init__(self, simulator, image, size, *first_orders):
        self.size = size
        self.reports = Log()
        self._marks = 0
        self._process = subprocess.Popen(
            [simulator, str(size), image], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        self.order(*first_orders)
        self.port = next(line for line in self._process.stdout if line.startswith("port ")).split()[1]
        self._reader = threading.Thread(target=self._follow, daemon=True)
        self._reader.start()

    def _follow(self):
        for line in self._process.stdout:
            if line.startswith(("motor ", "mark ", "sent ")):
                what, value, simulated, monotonic = line.split()
                self.reports.add(Report(what, int(value), int(simulated) / 1e3, int(monotonic) / 1e6))

    def order(self, *orders):
        self._process.stdin.write("".join(f"{order}\n" for order in orders))
        self._process.stdin.flush()

    def press(self, pad, depth=FIRM):
        self.order(f"press {pad.row * self.size + pad.column} {depth}")

    def perform(self, poses, depth=FIRM, lift=True):
        down = frozenset()
        for pads, milliseconds in [*poses, (frozenset(), 150)] if lift else poses:
            for pad in pads ^ down:
                self.press(pad, depth if pad in pads else 0)
            down = pads
            self.order(f"wait {milliseconds}")

    def mark(self):
        self._marks += 1
        self.order(f"mark {self._marks}")
        return self._marks

    def reached(self, mark):
        return self.reports.wait(lambda report: report[:2] == ("mark", mark))

    def catch_up(self):
        """Waits until every order so far has been carried out."""
        return self.reached(self.mark())

    def pulses(self, since):
        """The lengths of the finished buzzes after a report, in simulated milliseconds."""
        motor = [r for r in self.reports.items[self.reports.items.index(since) :] if r.what == "motor"]
        return [off.simulated_ms - on.simulated_ms for on, off in pairwise(motor) if on.value]

    def unplug(self):
        self._process.kill()
        self._process.wait()
        self._reader.join()
        self._process.stdin.close()
        self._process.stdout.close()
