# Answers to the questions before an exercise or a lesson.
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
intents:
  drill-name: {example: span, say: ["{drill_name:option}"]}
  drill-who: {example: find my name, say: ["{drill_who:option}"]}
  lesson-kind: {example: station, say: ["{lesson_kind:option}"]}
