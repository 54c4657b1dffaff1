# Answers to the questions before an exercise, and to those that a lesson asks the teacher.
lists:
  drill_name:
    span: (span|sequences|forward span)
    span-backward: (span backward|span backwards|backward span|backwards)
    places: places
    pairs: (pairs|pairs of sounds|sounds)
    pairs-rhythms: (pairs of rhythms|rhythms)
    changes: changes
  drill_who:
    find: (find me|find my name)
    guest: "[a] guest"
  lesson_kind:
    class: "[the] (whole class|class)"
    station: "[a] station"
  lesson_team: {1: one, 2: two, 3: three, 4: four, 5: five, 6: six, 7: seven, 8: eight, 9: nine, 10: ten, 11: eleven, 12: twelve}
intents:
  drill-name: {example: span, say: ["{drill_name:option}"]}
  drill-who: {example: find my name, say: ["{drill_who:option}"]}
  lesson-kind: {example: station, say: ["{lesson_kind:option}"], type: ["[the] {lesson_kind:option} [together]"]}
  lesson-teams:
    example: teams one and two
    say:
      - >-
        [only] [team|teams] {lesson_team:team1} [[and] [team] {lesson_team:team2} [[and] [team] {lesson_team:team3}
        [[and] [team] {lesson_team:team4} [[and] [team] {lesson_team:team5} [[and] [team] {lesson_team:team6}]]]]]
  lesson-all-teams: {example: all, say: ["all [of them|teams]", "(everyone|everybody)", "both [of them|teams]"]}
  lesson-no-team: {example: none, say: ["none [of them]", "(nobody|no one|no team|neither)"]}
