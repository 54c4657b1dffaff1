"""Keeps the loudspeaker and the microphone open, notices when one goes, and takes it back when it returns."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from types import ModuleType
from typing import Any

from voice.devices import portaudio
from voice.devices.portaudio import Kind, NoDevice, Trouble

_LONGEST_WAIT = 10  # times the first


@dataclass(frozen=True)
class Plugged:
    """The device works. Told again, with `moved`, when the sound has gone over to another one."""

    name: str
    moved: bool = False


@dataclass(frozen=True)
class Unplugged:
    trouble: Trouble


class Line:
    """One direction of sound. `report` is told the state at first and at each change."""

    kind: Kind
    wanted_rate: int | None = None

    def __init__(self, report: Callable[[Plugged | Unplugged], None]) -> None:
        self._report = report
        self._telling = threading.RLock()
        self.state: Plugged | Unplugged | None = None
        self.known = threading.Event()
        self.stream: Any = None
        self.name = ""
        self.blocks = 0
        self.misses = 0

    @property
    def works(self) -> bool:
        return isinstance(self.state, Plugged)

    def opened(self, rate: int) -> None:
        """The stream is about to start at this rate."""

    def exchange(self, block: Any) -> None:
        """Runs in the audio callback."""
        self.blocks += 1

    def tell(self, state: Plugged | Unplugged) -> None:
        with self._telling:
            moved = isinstance(state, Plugged) and state.moved
            if moved or type(state) is not type(self.state):
                self.state = state
                self._report(state)
        self.known.set()


class SoundCard:
    """One thread opens and closes all streams: PortAudio is not safe for more, and may block."""

    def __init__(self, backend: ModuleType = portaudio, pace: float = 0.25) -> None:
        self._backend = backend
        self._pace = pace
        self._lines: list[Line] = []
        self._stirred = threading.Event()
        self._closed = threading.Event()
        self._keeper = threading.Thread(target=self._keep, name="sound card", daemon=True)

    def connect(self, line: Line, wait: float = 2.0) -> None:
        """Returns once the line's state has been reported."""
        self._lines = [*self._lines, line]
        if self._keeper.ident is None:
            self._keeper.start()
            threading.Thread(target=self._watch, name="sound watch", daemon=True).start()
        self._stirred.set()
        line.known.wait(wait)

    def close(self) -> None:
        self._closed.set()
        self._stirred.set()
        if self._keeper.is_alive():
            self._keeper.join(2)

    def _watch(self) -> None:
        """Apart from the keeper, which a dying device may block. It counts looks, so a suspend is no loss."""
        counts: dict[Line, int] = {}
        while not self._closed.wait(self._pace):
            for line in self._lines:
                line.misses = line.misses + 1 if counts.get(line) == line.blocks else 0
                counts[line] = line.blocks
                if line.misses == (12 if line.blocks else 24):
                    line.tell(Unplugged("no-device"))

    def _keep(self) -> None:
        wait, retry_at = 4 * self._pace, 0.0
        while not self._closed.is_set():
            self._stirred.clear()
            for line in self._lines:
                if line.stream is None and not line.name and line.state is None:
                    self._open(line)
                elif line.stream is not None and (line.misses > 24 or not line.stream.active):
                    line.tell(Unplugged("no-device"))
                    self._shut(line)
                elif line.stream is not None and line.blocks and not line.misses:
                    line.tell(Plugged(line.name))
            missing = [line for line in self._lines if line.stream is None and line.state is not None]
            if not missing:
                wait = 4 * self._pace
                retry_at = time.monotonic() + wait
            elif time.monotonic() > retry_at:
                self._recover(missing)
                wait = min(1.5 * wait, 4 * self._pace * _LONGEST_WAIT)
                retry_at = time.monotonic() + wait
            self._stirred.wait(self._pace)
        for line in self._lines:
            self._shut(line)

    def _recover(self, missing: list[Line]) -> None:
        if any(self._backend.could_open(line.kind) for line in missing) and not self._closed.is_set():
            for line in self._lines:
                self._shut(line)
            self._backend.rescan()
            for line in self._lines:
                self._open(line)

    def _open(self, line: Line) -> None:
        try:
            stream = self._backend.Stream(line.kind, line.exchange, line.wanted_rate)
            line.opened(stream.rate)
            if line.works and stream.name != line.name:
                line.tell(Plugged(stream.name, moved=True))  # before a single sample goes there
            line.misses = 0
            stream.start()
        except NoDevice as fault:
            line.tell(Unplugged(fault.trouble))
            return
        line.stream, line.name = stream, stream.name
        if line.state is None:  # after a loss, only sound that really flows counts as a return
            line.tell(Plugged(stream.name))
        else:
            line.misses = 1

    def _shut(self, line: Line) -> None:
        stream, line.stream = line.stream, None
        if stream is not None:
            stream.close()
