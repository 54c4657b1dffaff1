"""Profiles, settings and games, in one SQLite file."""
