"""Saved games: a header and a journal each. The running one is locked."""

import json
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from filelock import BaseFileLock, FileLock, Timeout

from engine.protocol import Json
from gatehouse.store.database import Database, StoreError


@dataclass(frozen=True)
class SavedGame:
    header: Json
    journal: Sequence[Json]


class Games:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._running: int | None = None
        self._lock: BaseFileLock | None = None

    def begin(self, game: str, header: Json) -> None:
        """A game that is still held has been turned down for this one, and is not offered again."""
        turned_down = self._running
        self.release()
        with self._database.writing() as connection:
            connection.execute("UPDATE games SET set_aside = 1 WHERE id = ?", (turned_down,))
            row = connection.execute(
                "INSERT INTO games (game, header, played_at) VALUES (?, ?, ?)",
                (game, json.dumps(header), self._later()),
            )
            # Locked before it is committed, so that no other program can resume it in between.
            self._claim(row.lastrowid or 0)

    def append(self, entries: Sequence[Json], over: bool) -> None:
        with self._database.writing() as connection:
            connection.executemany(
                "INSERT INTO journal (game, entry) VALUES (?, ?)",
                [(self._running, json.dumps(entry)) for entry in entries],
            )
            connection.execute(
                "UPDATE games SET over = ?, set_aside = 0, played_at = ? WHERE id = ?",
                (over, self._later(), self._running),
            )

    def latest(self) -> SavedGame | None:
        """The game played last, even while it runs."""
        rows = self._database.rows("SELECT id FROM games ORDER BY played_at DESC LIMIT 1")
        return self._load(rows[0][0]) if rows else None

    def take_unfinished(self, *, even_set_aside: bool = True) -> SavedGame | None:
        """Locks the last unfinished game that is not running elsewhere, to go on with it."""
        query = "SELECT id FROM games WHERE NOT over AND (? OR NOT set_aside) ORDER BY played_at DESC"
        for (number,) in self._database.rows(query, even_set_aside):
            if self._claim(number):
                # Its owner may have finished it between the query and the lock.
                if self._database.rows("SELECT 1 FROM games WHERE id = ? AND NOT over", number):
                    return self._load(number)
                self.release()
        return None

    def release(self) -> None:
        if self._lock:
            self._lock.release()
        self._running = self._lock = None

    def _claim(self, number: int) -> bool:
        """The system lets go of the lock when its process ends, however it ends."""
        if folder := self._database.folder:
            lock = FileLock(folder / "locks" / f"game-{number}.lock", blocking=False)
            try:
                with suppress(FileExistsError):
                    (folder / "locks").mkdir()
                lock.acquire()
            except Timeout:
                return False
            except OSError as cause:
                raise StoreError(cause, folder) from cause
            self._lock = lock
        self._running = number
        return True

    def _later(self) -> float:
        """Now, or just after the last game if the clock has been set back."""
        last = self._database.rows("SELECT max(played_at) FROM games")[0][0] or 0.0
        return max(time.time(), last + 0.001)

    def _load(self, number: int) -> SavedGame:
        header = self._database.rows("SELECT header FROM games WHERE id = ?", number)[0][0]
        entries = self._database.rows("SELECT entry FROM journal WHERE game = ? ORDER BY id", number)
        try:
            return SavedGame(json.loads(header), [json.loads(entry) for (entry,) in entries])
        except ValueError as cause:
            raise StoreError("a saved game is damaged", self._database.folder) from cause
