"""Opening the one SQLite file, and writing to it all or nothing."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Final

from filelock import FileLock

from gatehouse.failure import Failure
from gatehouse.store import schema

FILE_NAME: Final = "gatehouse.sqlite3"
_BUSY_SECONDS: Final = 5.0


class StoreError(Failure):
    def __init__(self, cause: object, folder: Path | None) -> None:
        self.cause = str(getattr(cause, "strerror", None) or cause)
        super().__init__(
            f"cannot use the saved data in {folder}: {self.cause}. "
            "Check that folder, or set GATEHOUSE_HOME to another."
        )


class Database:
    """A folder of None keeps everything in memory."""

    def __init__(self, folder: Path | None) -> None:
        self.folder = folder
        with self._failing_clearly():
            if folder is None:
                self._open(":memory:")
                return
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            # Switching a new file to WAL does not wait for other programs as a transaction does.
            with FileLock(folder / "opening.lock", timeout=2 * _BUSY_SECONDS):
                self._open(folder / FILE_NAME)

    def _open(self, path: Path | str) -> None:
        self._connection = sqlite3.connect(path, timeout=_BUSY_SECONDS, isolation_level=None)
        found = schema.version(self._connection)
        if found > len(schema.MIGRATIONS):
            self.close()
            raise StoreError("it was saved by a newer Gatehouse, so update this one", self.folder)
        for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"):
            self._connection.execute(f"PRAGMA {pragma}")
        if found < len(schema.MIGRATIONS):
            with self.writing() as connection:
                schema.migrate(connection)

    def rows(self, query: str, *values: object) -> list[Any]:
        with self._failing_clearly():
            return self._connection.execute(query, values).fetchall()

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """On disk when the block ends."""
        with self._failing_clearly():
            self._connection.execute("BEGIN IMMEDIATE")
            with self._connection:
                yield self._connection

    def close(self) -> None:
        self._connection.close()

    @contextmanager
    def _failing_clearly(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as cause:
            raise StoreError(cause, self.folder) from cause
