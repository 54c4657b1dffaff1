"""The rules of every game. No I/O, clock or prose; randomness is passed in.

Everything here is internal: programs use the command line and the record format.
"""

__all__: list[str] = []
