# Dschingis Khan: answers to questions, wall plans and hints.

## Villages

khan-cell = { $cell }.
khan-edge = Edge.
khan-empty = empty
khan-led-worth = led by { $name }, worth { $points }
khan-led-secret = led by { $name }, { khan-stones }
khan-glance = { $cell }, { khan-country }, { $content }.
khan-entry = { $cell }, { $content }.
khan-known-all = It holds { $kinds }.
khan-known-part = You know of { $kinds }.
khan-owned = { $whose } { khan-kind }
khan-from-the-top = From the top: { $stones }.
khan-scout-here = { $whose } scout is there.
khan-scout-at = { $whose } scout is at { $place }
khan-no-scout = { $whose } scout is not on the map yet.
khan-gate-word = { $count ->
    [1] gate
   *[other] gates
}
khan-open-sides = Open { khan-gate-word } { $sides }.
khan-closed-sides = Closed { khan-gate-word } { $sides }.

khan-row = Row { $row }
khan-column = Column { $name }
khan-strip = { $title }: { $countries }.
khan-all-in = all in { khan-country }
khan-run = { $count ->
    [1] { $from_cell }
    [2] { $from_cell } and { $to_cell }
   *[other] { $from_cell } to { $to_cell }
} in { khan-country }
khan-no-stones-there = No stones.

## The wall

khan-border-straight = The wall runs straight across, between rows { $row } and { $next_row }. China is south of it.
khan-border = China reaches up to { $stretches }. North of that is Mongolia.
khan-border-run = row { $row } { $count ->
    [1] at { $first }
    [2] at { $first } and { $last }
   *[other] from { $first } to { $last }
}
khan-border-winds = But the wall winds, so China also has { $villages }.
khan-branches = { $count ->
    [0] There are no branches.
    [1] One branch: { $lines }.
   *[other] Branches: { $lines }.
}
khan-open-but = { $count ->
    [0] Every gate is open.
   *[other] Every gate is open but { $lines }.
}
khan-open-gates = { $count ->
    [0] Every gate is closed.
   *[other] Open { khan-gate-word }: { $lines }.
}

## Where a scout can go

khan-settle-anywhere = Any empty village with an empty neighbour along a road. { $count ->
    [0] All are free.
   *[other] Taken: { $taken }.
}
khan-way-to = { khan-way }{ $gate ->
    [yes] , by a gate
   *[no] {""}
}: { $place }
khan-ride-count = { $count ->
    [0] {""}
    [1] A ride reaches 1 more village.
   *[other] A ride reaches { $count } more villages.
}
khan-by-ride = By riding:
khan-empty-in = Empty in { khan-country }: { $villages }.
khan-blocked = Nowhere: the scout is blocked.
khan-refuges = You may relocate to { $villages }.
khan-refuge-empty = You may relocate to any empty village.
khan-no-refuge = You cannot relocate this time.

## Counting

khan-hand = { $count ->
    [0] No stones in { $whose } hand.
    [1] { $whose } stone: { $stones }.
   *[other] { $whose } stones: { $stones }.
}
khan-hand-walls = { khan-walls }.
khan-leads = { $count ->
    [0] No villages
    [1] 1 village
   *[other] { $count } villages
} for { $name }.
khan-holding = { $cell }, { khan-country }, worth { $points }.
khan-holding-secret = { $cell }, { khan-country }, { khan-stones }.
khan-figure = { $name } { $figure }
khan-supplies = { $count ->
    [0] No walls
   *[other] { khan-walls }
} in the supply. Stones in the piles: { $piles }.
khan-until-the-end = The last round comes when { $count ->
    [0] two of these are
   *[other] one more is
} empty.
khan-turns-left = { $count ->
    [0] The game is over.
    [1] This is the last turn of the game.
   *[other] { $count } turns are left in all, with this one.
}
khan-holds = { $whose } hand: { $stones }; { khan-walls }.
khan-pile = { $whose } pile has { $kinds }, in some order.
khan-score-of = { $name }, { $points }{ $count ->
    [0] {""}
    [1] , with 1 stone unknown
   *[other] , with { $count } stones unknown
}
khan-score = Score: { $scores }.
khan-known-score = Known score: { $scores }.
khan-final-score = Final score: { $scores }.
khan-no-news = Nothing has happened since.
khan-before-that = Before that: { $news }

## Plans

khan-plan-offer = Plan { $number }: { $shift }, with { khan-walls }.
khan-at-stake = { khan-stones } led by { $name }.
khan-no-change = No change for { $name }.
khan-pick-plan = { Say } a plan's number, or more for every place.
khan-no-plans = { $count ->
    [0] You have no walls, and the supply is empty.
   *[other] No stones can change country with { khan-walls }.
} { $now ->
    [yes] { Say } build anywhere, or more for every place.
   *[no] { Say } more for every place.
}
khan-sites = Places: { $lines }.
khan-plan = { $count ->
    [1] { $lines }.
   *[other] { $count } walls: { $lines }.
}
khan-would-move = That moves { $shift }.
khan-would-branch = That is a branch, and moves no village.
khan-would-fall = That is a short cut, { $new } against { $old } segments, so it would fall down at once.
khan-build-it = { $count ->
    [1] Build it?
   *[other] Build them?
}
khan-walls-short = You hold { $count ->
    [0] no walls
   *[other] only { khan-walls }
}.
khan-not-now = You can build after a draw, in place of laying stones.

## Hints

khan-hint-offer = Shall I do that?
khan-hint-draw = Draw { khan-pieces }. { $reason ->
    [plan] Then you could move { $shift }.
    [stones] They can score, or take a village.
   *[patience] Stones are best kept for late, when others have no time to take them.
}
khan-hint-walls = Move { $shift }, with { khan-walls }.
khan-hint-spare = Build { $lines }. No wall gains anything now, so build where it does no harm. { $count ->
    [0] {""}
   *[other] Your stones can wait.
}
khan-hint-relocate = Relocate to { $cell }. From there your scout has the most places to go.
khan-hint-stone = { $verb ->
    [settle] Settle { khan-kind } on { $cell }.
    [ride] Ride to { $cell } with your { khan-kind }.
   *[step] Lay { khan-kind } on { $cell }.
}
khan-why-take = That takes { khan-stones } from { $name }.
khan-why-home = It is at home in { khan-country }, and scores { $points }.
khan-why-farmer = A farmer scores 1 in either country.
khan-why-herb = With the herb there, that gains { $points }.
khan-why-harmless = It costs nothing there, and every stone in hand must be laid.
khan-why-least-harm = It costs points, but leaves the best moves for the rest of your turn.
khan-why-rivals = That should turn other players' stones against them.

## The printed map

khan-map-country = { $country ->
    [china] c
   *[mongolia] m
}
khan-map-key = c China, m Mongolia, 2x3 player 2 leads 3 stones, * scout, | and - road, . and : open gate, # closed gate
khan-map-player = { $number } { $name }: scout { $scout }, stones { $stones }, walls { $walls }, pile { $pile }
khan-map-supply = Wall supply: { $count }
khan-map-printed = The map is on the screen. To hear it, ask where is the wall, or read row 3.
