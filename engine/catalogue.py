"""Finds games by folder: a package in `engine` with a `GAME` is a game."""

import importlib
import pkgutil
from functools import cache
from typing import Any

import engine
from engine.protocol import Game


@cache
def games() -> dict[str, Game[Any, Any]]:
    folders = sorted(found.name for found in pkgutil.iter_modules(engine.__path__) if found.ispkg)
    packages = (importlib.import_module(f"engine.{folder}") for folder in folders)
    return {package.GAME.name: package.GAME for package in packages if hasattr(package, "GAME")}
