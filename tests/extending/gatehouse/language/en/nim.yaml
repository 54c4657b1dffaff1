lists:
  nim_sticks: {1: one, 2: two}
intents:
  nim-pull: {example: pull one, say: ["pull {nim_sticks}"]}
