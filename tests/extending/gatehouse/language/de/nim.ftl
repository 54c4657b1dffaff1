nim-prompt = { $name }, zieh eins oder zwei.
nim-winner = { $name } gewinnt!
