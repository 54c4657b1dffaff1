# Dschingis Khan's tutorial. Each lesson is told once, and its task until it is done.

khan-tutorial-offer = Shall I teach you Khan, in a practice game of about ten minutes?
khan-lesson-welcome = Let's play a practice game. { Say } skip to leave it. Picture 36 villages, six by six. The columns are { $first } to { $last }, west to east. Row 1 is nearest you, in the south. The Great Wall runs across the middle: rows 1 to 3 are China, and rows 4 to 6 are Mongolia.
khan-lesson-not-yet = You could do that in a real game, but follow me for now. { $task }
khan-lesson-for-me = Shall I show you

khan-lesson-settle = You begin by settling two stones. You hold a Chinese warrior and a farmer. A warrior scores 3 in his own country, and minus 3 abroad.
khan-lesson-settle-task = { Say }: Chinese, { $c2_cell }.
khan-lesson-second = Your second stone goes next door, and your scout starts there. A farmer scores 1 anywhere. A direction is enough.
khan-lesson-second-task = { Say }: farmer north.
khan-lesson-where = You never have to remember the map. You can ask at any time.
khan-lesson-where-task = { Say }: where am I.
khan-lesson-draw = Each turn you draw two pieces: stones, walls, or one of each.
khan-lesson-draw-task = { Say }: one of each.
khan-lesson-gate = Now you lay all your stones, or build all your walls. Let's lay stones: a Mongol, a farmer and a Chinese. For each, your scout moves once. Mongolia is just north, through a gate.
khan-lesson-gate-task = { Say }: Mongol north.
khan-lesson-road = A gate closes behind you. Where there is no wall, you need a road. Roads run up every column, and along every row but 2 and 5.
khan-lesson-road-task = { Say }: farmer east.
khan-lesson-ride = Your Chinese wants to go home. From an open gate you can ride along the wall to any other open gate. Both close.
khan-lesson-ride-task = { Say }: ride to { $f3_cell }.
khan-lesson-look = The robot put a stone on top of yours. Whoever owns the top stone leads the village, and scores everything in it.
khan-lesson-look-task = { Say }: what is at { $d4_cell }.
khan-lesson-draw-again = The robot's stones are secret, but in Mongolia they are probably Mongols. If we move the wall around them, they will be abroad. You have three walls. Let's get a fourth.
khan-lesson-draw-again-task = { Say }: one of each.
khan-lesson-walls = When new walls make a detour, the old stretch is pulled down, and the villages inside change country. I can plan that for you. You could { say }, put { $d4_cell } in China. Or hear the biggest plans, and pick one.
khan-lesson-walls-task = { Say }: where can I build.

khan-lesson-free = From here on, you choose. { Say } hint whenever you like, and I will suggest a move and say why.
khan-lesson-plague = Two stones are special. A herb makes every warrior in its village score 3, even abroad. A plague turns every warrior and farmer there to minus. Together they cancel out.
khan-lesson-end = The supplies are the common walls and each player's pile. Once two are empty, everyone has one last turn. You can ask: what is left.
khan-lesson-done = That is the end of the practice. In any game you can { say } hint, rules, or what can I say.
