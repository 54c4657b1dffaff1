"""The errors that end a command with one clear line."""


class Failure(Exception):
    """Its text says what happened and what to do next."""

    status = 1


class BadInput(Failure):
    """A wrong call, or a file that cannot be used."""

    status = 2
