"""The touch board. Knows no game. Everything here is internal; the wire protocol is public."""

__all__: list[str] = []
