intents:
  nim-game: {example: Nim, say: ["[play] (nim|sticks)"]}
