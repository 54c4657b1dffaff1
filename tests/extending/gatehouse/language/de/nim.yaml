lists:
  nim_sticks: {1: eins, 2: zwei}
intents:
  nim-pull: {example: zieh eins, say: ["zieh {nim_sticks}"]}
