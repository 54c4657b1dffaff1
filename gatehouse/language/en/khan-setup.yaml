# Choosing Dschingis Khan and its options. Each is listened for only while its question stands.
lists:
  khan_option:
    short: "[the] short [game]"
    long: "[the] (long|full) [game]"
    open: open [stones]
    secret: secret [stones]
intents:
  khan-game: {example: Khan, say: ["[play] ([dschingis|genghis] khan|[the] (wall|strategy) (game|one)|[the] great wall)"]}
  khan-option: {example: long, say: ["{khan_option:option}"]}
