"""Each game's own talk, one folder a game. Pure, like the dialogue."""
