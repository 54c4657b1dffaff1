"""What the game says and understands: one folder a language."""
