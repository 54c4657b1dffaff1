"""Sound in and out. Knows no game. Everything here is internal."""

__all__: list[str] = []
