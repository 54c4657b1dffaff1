"""The tables. `PRAGMA user_version` counts the migrations that a file has had."""

import sqlite3
from typing import Final

MIGRATIONS: Final[tuple[tuple[str, ...], ...]] = (
    (
        "CREATE TABLE settings (id INTEGER PRIMARY KEY CHECK (id = 1), data TEXT NOT NULL)",
        "CREATE TABLE profiles (id TEXT PRIMARY KEY, data TEXT NOT NULL, used_at REAL NOT NULL)",
        """CREATE TABLE games (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            game TEXT NOT NULL,
            header TEXT NOT NULL,
            over INTEGER NOT NULL DEFAULT 0,
            set_aside INTEGER NOT NULL DEFAULT 0,
            played_at REAL NOT NULL)""",
        "CREATE INDEX games_by_time ON games (played_at)",
        """CREATE TABLE journal (
            id INTEGER PRIMARY KEY,
            game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
            entry TEXT NOT NULL)""",
        "CREATE INDEX journal_by_game ON journal (game)",
        # Name and settings are in the profile. `listed_as` outlives a renaming, for the next import.
        """CREATE TABLE pupils (
            place INTEGER PRIMARY KEY,
            profile TEXT NOT NULL UNIQUE REFERENCES profiles ON DELETE CASCADE,
            class TEXT NOT NULL,
            number TEXT NOT NULL,
            listed_as TEXT NOT NULL,
            way TEXT NOT NULL DEFAULT 'any')""",
        # `form` is the seed of a fixed form. An adaptive sitting has a `staircase` instead.
        """CREATE TABLE sittings (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            profile TEXT NOT NULL REFERENCES profiles ON DELETE CASCADE,
            drill TEXT NOT NULL,
            form INTEGER,
            station INTEGER NOT NULL,
            began_at REAL NOT NULL,
            complete INTEGER NOT NULL DEFAULT 0,
            staircase TEXT)""",
        "CREATE INDEX sittings_by_profile ON sittings (profile)",
        # `correct` is null for a trial that was not scored.
        """CREATE TABLE trials (
            sitting INTEGER NOT NULL REFERENCES sittings ON DELETE CASCADE,
            number INTEGER NOT NULL,
            length INTEGER NOT NULL,
            correct INTEGER,
            given TEXT NOT NULL,
            solution TEXT NOT NULL,
            PRIMARY KEY (sitting, number)) WITHOUT ROWID""",
        # Worked out from a finished game's journal, so that a report need not replay it. A tally outlives
        # its game, which goes when any of its players is removed.
        """CREATE TABLE tallies (
            game INTEGER NOT NULL,
            seat INTEGER NOT NULL,
            profile TEXT,
            played_at REAL NOT NULL,
            level TEXT NOT NULL,
            takes INTEGER NOT NULL,
            finds INTEGER NOT NULL,
            PRIMARY KEY (game, seat)) WITHOUT ROWID""",
        "CREATE INDEX tallies_by_profile ON tallies (profile)",
    ),
)


def version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def migrate(connection: sqlite3.Connection) -> None:
    """Call it inside a write transaction, so that two programs starting at once take turns."""
    for migration in MIGRATIONS[version(connection) :]:
        for statement in migration:
            connection.execute(statement)
    connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
