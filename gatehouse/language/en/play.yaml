# Understood in every game.
intents:
  score: {example: score, say: ["[<what_is> the] score", "who is winning", "who's winning"]}
  left: {example: what is left, say: ["<what_is> left", "how many [gems] [are] left"]}
  turn: {example: whose turn, say: ["whose turn [is it]", "is it my turn", "who is next"]}
  undo: {example: undo, say: ["undo [that]", "take (that|it) back"]}
  again: {example: again, say: ["[play] again", "new game", "rematch"]}
  tutorial: {example: tutorial, say: ["[play the|start the] tutorial", "teach me [the game|to play|how to play]"]}
