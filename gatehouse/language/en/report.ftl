# $unit is drill or game.

report-for = Report on { $name }
report-for-class = Report on class { $group }
report-for-all = Report on all pupils
report-guest = Guest
report-made = Made by Gatehouse on { $day }.
report-date = { $day } { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
} { $year }
report-title-fixed = { $title }, fixed form { $form }
report-title-game = Castellina, { $level ->
    [small] small
    [medium] medium
   *[full] full
} courtyard
report-about = About these figures
report-caution = "Longest" is the most cells, gems or pairs that a pupil got right in one trial. It often differs by one from day to day. These figures describe these exercises only: they have no norms, and are no diagnosis.

## One pupil

report-nothing = No exercises or games yet.
report-unfinished = Begun, but not finished yet.
report-moved = { $unit ->
    [game] own gems were { $before } percent of takes in the first { $compared } games, and { $now } in the last { $compared }.
   *[drill] the longest averaged { $before } in the first { $compared } sittings, and { $now } in the last { $compared }.
}
report-trend-up = Improving: { report-moved }
report-trend-down = Lower than before: { report-moved }
report-trend-level = About the same: { report-moved }
report-trend-early = { $count ->
    [1] That is the only result so far.
   *[other] The first of { $count } results was { $before }, but it takes four to show a trend.
}
report-latest = { $unit ->
    [game] On { $day }: { $right } own gems in { $scored } takes, or { $value } percent.
   *[drill] On { $day }: longest { $value }, with { $right } of { $scored } right.
}
report-void = { $void ->
    [1] One trial was
   *[other] { $void } trials were
} not scored.

## A class

report-class-count = { $done } of { $pupils } pupils { $done ->
    [1] has
   *[other] have
} results. { $done ->
    [0] To get some, run: gatehouse lesson station
   *[other] {""}
}
report-class-waiting = Nothing yet from { $names }.
report-class-up = Improving: { $names }.
report-class-down = Lower than before: { $names }.
report-pupil-count = { $count } { $count ->
    [1] pupil
   *[other] pupils
}
report-class-level = About the same: { report-pupil-count }.
report-class-early = Too few results for a trend: { report-pupil-count }.
report-class-promising = Of those, higher than at first: { $names }.
report-class-spread = { $unit ->
    [game] In the latest games, own gems were { $least } to { $most } percent of takes,
   *[drill] In the latest sittings, the longest ran from { $least } to { $most },
} with { $middle } in the middle.
report-others = { $count } others

## Aloud

report-private = This report has pupils' scores. Are you alone, or on headphones?
report-not-now = Then I will not read it. Plug in headphones, and run it again.
report-each = Shall I go through the pupils one by one? { Say } skip to jump to the next.
report-end = That is the end of the report.

## Tables and charts

report-pupils = Pupils
report-chart = Chart for { $name }, { $title }: { $unit ->
    [game] own gems as a percentage of takes, game by game.
   *[drill] the longest passed, sitting by sitting.
} Its table follows.
report-weeks = The middle result of the class was { $first } in the first week, and is { $latest } now.
report-weeks-chart = Chart for the class, { $title }: the middle result, week by week. Its table follows.
report-weeks-table = { $title }: the middle of everyone's latest results
report-table = { $name }: { $title }
report-class-table = { $title }: { $unit ->
    [game] own gems as a percentage of takes
   *[drill] the longest passed
}
report-unfold = Table of { $rows } rows
report-cut-short = unfinished
report-going = { $direction ->
    [up] improving
    [down] lower
    [level] about the same
   *[other] too few results
}
report-form = { $form ->
    [adaptive] adaptive
   *[fixed] fixed { $form }
}
report-yes = yes
report-no = no
report-column-pupil = Pupil
report-column-class = Class
report-column-date = Date
report-column-activity = Activity
report-column-form = Form
report-column-finished = Finished
report-column-longest = Longest
report-column-total = Total score
report-column-percent = Percent own gems
report-column-right = Right
report-column-scored = Out of
report-column-void = Not scored
report-column-finds = Own gems
report-column-takes = Takes
report-column-count = Results
report-column-week = Week of
report-column-middle = Middle result
report-column-pupils = Pupils
report-column-first = First
report-column-latest = Latest
report-column-going = Trend
report-written = The report is in { $file }.
