"""Keeps the program's own sound out of what it hears."""
