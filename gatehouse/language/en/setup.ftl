setup-output = Do you want my voice, or your screen reader? { Say } voice, or screen reader.
setup-output-option = { $value ->
    [voice] voice
   *[screen-reader] screen reader
}
setup-output-set = { $value ->
    [voice] You can talk over me at any time, and { say } help.
   *[screen-reader] { output-set }
}
setup-go-on = There is an unfinished game of { $game }, with { $names }. Go on with it?
setup-count = How many people are playing? { $ears ->
    [yes] Say one to four, or type your names.
   *[no] Type 1 to 4, or your names.
} { $board ->
    [yes] On the board, knock three times with both hands for one player, or for yes.
   *[no] {""}
}
setup-count-option = { $count ->
    [1] one player
    [2] two players
    [3] three players
   *[4] four players
}
setup-no-count = One to four can play. { Say } a number from one to four.
setup-and = and
# What may stand before a typed name.
setup-name-openings = my name is, my name's, I am, I'm, we are, we're, it's
setup-order = I will call you { $names }. The youngest is { $first }, and begins.
setup-name = { $alone ->
    [true] Who are you?
   *[false] Who plays { $colour }?
} { $options } { $more ->
    [true] { Say } a number, more, or skip.
   *[false] { Say } a number, or skip.
} Or type a new name.
setup-game = Which game? { $options }
strength = { $strength ->
    [easy] easy
    [medium] medium
   *[hard] hard
}
setup-bot = Shall a robot play too? { Say } easy, medium, hard, or no.
setup-bot-another = Another robot?
setup-bot-needed = You need a robot to play against. Easy, medium or hard?
setup-bot-joins = { $name } joins, on { strength }.
