"""A backup is the whole database as one plain SQLite file."""

import sqlite3
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from enum import StrEnum
from pathlib import Path
from typing import Final

from engine.protocol import Malformed
from gatehouse.files import read_bounded
from gatehouse.store import schema
from gatehouse.store.database import FILE_NAME, Database, StoreError
from gatehouse.store.pupils import Pupil, Pupils

BEFORE_RESTORE: Final = "before-restore"  # a folder beside the database
_MOST_MEGABYTES: Final = 500


class Reason(StrEnum):
    NOT_A_BACKUP = "pupils-not-a-backup"
    NEWER = "pupils-backup-newer"


def snapshot(database: Database) -> bytes:
    """Whole even while a lesson runs, and without anything that was deleted."""
    with tempfile.TemporaryDirectory(dir=database.folder) as folder:
        database.rows("VACUUM INTO ?", str(Path(folder, FILE_NAME)))
        return Path(folder, FILE_NAME).read_bytes()


@contextmanager
def checked(path: Path, home: Path) -> Iterator[Database]:
    """A working copy of a backup, brought up to date. The backup itself is only read."""
    data = read_bounded(path, _MOST_MEGABYTES)
    home.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=home) as folder:
        Path(folder, FILE_NAME).write_bytes(data)
        try:
            with closing(sqlite3.connect(Path(folder, FILE_NAME))) as copy:
                _check(copy)
        except sqlite3.Error as cause:
            raise Malformed(Reason.NOT_A_BACKUP) from cause
        with closing(Database(Path(folder))) as database:
            yield database


def restore(backup: Database, home: Path) -> None:
    """What was there is set aside first, so restoring the wrong file loses nothing."""
    assert backup.folder
    live, aside = home / FILE_NAME, home / BEFORE_RESTORE / FILE_NAME
    try:
        aside.parent.mkdir(exist_ok=True)
        for old in aside.parent.glob(f"{FILE_NAME}*"):
            old.unlink()
        try:
            _copy(live, aside)
        except sqlite3.OperationalError:
            raise  # locked, or the disk is full
        except sqlite3.DatabaseError:
            # Too damaged to read, which is when a backup is most needed.
            for damaged in home.glob(f"{FILE_NAME}*"):
                damaged.replace(aside.with_name(damaged.name))
        _copy(backup.folder / FILE_NAME, live)
    except (sqlite3.Error, OSError) as cause:
        raise StoreError(cause, home) from cause


def remove_from_aside(home: Path, pupils: Sequence[Pupil], register: Sequence[Pupil]) -> None:
    """What a restore set aside must forget a removed pupil too, even one who was imported anew since."""
    folder = home / BEFORE_RESTORE
    if not (folder / FILE_NAME).exists():
        return
    gone, names = (
        {pupil.id for pupil in pupils},
        {name for one in pupils for name in (one.name, one.listed_as)},
    )
    known = {pupil.id for pupil in register}
    try:
        with closing(Database(folder)) as database:
            older = Pupils(database)
            older.remove(
                [one for one in older.all() if one.id in gone or (one.name in names and one.id not in known)]
            )
    except StoreError:  # too damaged to take one pupil out of
        for file in folder.glob(f"{FILE_NAME}*"):
            file.unlink()


def _copy(source: Path, target: Path) -> None:
    """In one transaction of the target's."""

    def give_up_when_locked(status: int, remaining: int, total: int) -> None:
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            raise sqlite3.OperationalError("another program is using it")

    with closing(sqlite3.connect(source)) as reading, closing(sqlite3.connect(target)) as writing:
        reading.backup(writing, progress=give_up_when_locked)


def _check(copy: sqlite3.Connection) -> None:
    version = schema.version(copy)
    if version > len(schema.MIGRATIONS) and any(name == "journal" for _, name in _parts(copy)):
        raise Malformed(Reason.NEWER)
    with closing(sqlite3.connect(":memory:")) as model:
        for migration in schema.MIGRATIONS[:version]:
            for statement in migration:
                model.execute(statement)
        ours = version > 0 and _parts(copy) == _parts(model)
    if not ours or copy.execute("PRAGMA integrity_check").fetchone() != ("ok",):
        raise Malformed(Reason.NOT_A_BACKUP)


def _parts(connection: sqlite3.Connection) -> set[tuple[str, str]]:
    return set(connection.execute("SELECT type, name FROM sqlite_master WHERE name NOT LIKE 'sqlite%'"))
