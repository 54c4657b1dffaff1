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
            played_at REAL NOT NULL)""",
        "CREATE INDEX games_by_time ON games (played_at)",
        """CREATE TABLE journal (
            id INTEGER PRIMARY KEY,
            game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
            entry TEXT NOT NULL)""",
        "CREATE INDEX journal_by_game ON journal (game)",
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
