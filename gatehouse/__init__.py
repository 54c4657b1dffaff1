"""The application. Everything here is internal: programs use the command line."""

__all__: list[str] = []
