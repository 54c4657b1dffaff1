"""Where things are kept."""

import os
from pathlib import Path

import platformdirs


def home() -> Path:
    """Saved games, profiles and settings."""
    chosen = os.environ.get("GATEHOUSE_HOME")
    return Path(chosen).expanduser() if chosen else platformdirs.user_data_path("gatehouse", appauthor=False)


def models() -> Path:
    """Downloaded models, which GATEHOUSE_HOME does not move."""
    return platformdirs.user_cache_path("gatehouse", appauthor=False) / "models"
