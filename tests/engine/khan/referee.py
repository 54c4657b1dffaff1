"""A second referee, slow and literal. It shares no code with the engine: sets, searches and flood fills."""

VILLAGES = [column + row for column in "ABCDEF" for row in "123456"]
LINES = [v + "N" for v in VILLAGES if v[1] != "6"] + [
    v + "E" for v in VILLAGES if v[0] != "F" and v[1] in "2345"
]


def place(name):
    return "ABCDEF".index(name[0]), int(name[1]) - 1


def corners(line):
    x, y = place(line)
    ends = [(x, y + 1), (x + 1, y + 1)] if line[2] == "N" else [(x + 1, y), (x + 1, y + 1)]
    return {"west" if x == 0 else "east" if x == 6 else (x, y) for x, y in ends}


def side(one, other):
    return min(one, other) + ("N" if one[0] == other[0] else "E")


def road(one, other):
    return one[0] == other[0] or one[1] not in "25"


CORNERS = {line: corners(line) for line in LINES}
NEIGHBOURS = {
    one: [v for v in VILLAGES if sum(abs(a - b) for a, b in zip(place(one), place(v), strict=True)) == 1]
    for one in VILLAGES
}


def routes(segments, start):
    """Each corner that can be reached from `start`, with the segments on the way."""
    found, todo = {start: set()}, [start]
    for corner in todo:
        for line in segments:
            if corner in CORNERS[line]:
                for other in CORNERS[line] - set(found):
                    found[other] = found[corner] | {line}
                    todo.append(other)
    return found


class Referee:
    def __init__(self, piles, short):
        self.count = len(piles)
        self.piles = [list(pile) for pile in piles]
        self.hands = [[] for _ in piles]
        self.walls = [2] * self.count
        self.supply = 8 if short else 22 - 2 * self.count
        self.wall = {column + "3N": "open" for column in "ABCDEF"}
        self.stacks = {village: [] for village in VILLAGES}
        self.scouts = [None] * self.count
        self.turn, self.last_turn, self.relocations = 0, None, set()
        self.seat, self.stage, self.seen = 0, "settle", set()
        self.take(2)

    def take(self, count):
        for _ in range(count):
            self.hands[self.seat].append(self.piles[self.seat].pop(0))

    def main(self):
        return routes(self.wall, "west")["east"]

    def mongolia(self):
        main, north = self.main(), ["A6"]
        for village in north:
            north += [v for v in NEIGHBOURS[village] if v not in north and side(village, v) not in main]
        return sorted(north)

    def scores(self):
        scores, north = [0] * self.count, self.mongolia()
        for village, stack in self.stacks.items():
            kinds = [kind for _, kind in stack]
            table = {(True, False): (-3, -3, -1), (False, True): (3, 3, 1)}
            home, abroad, farmer = table.get(("plague" in kinds, "herb" in kinds), (3, -3, 1))
            mongol, chinese = (home, abroad) if village in north else (abroad, home)
            for kind in kinds:
                scores[stack[-1][0]] += {"mongol": mongol, "chinese": chinese, "farmer": farmer}.get(kind, 0)
        return scores

    def joined(self, village):
        near = NEIGHBOURS[village]
        return [
            v for v in near if not self.stacks[v] and road(village, v) and side(village, v) not in self.wall
        ]

    def journeys(self):
        here = self.scouts[self.seat]

        def gates(village):
            return [
                side(village, v) for v in NEIGHBOURS[village] if self.wall.get(side(village, v)) == "open"
            ]

        steps = [
            f"step {{}} {v}"
            for v in NEIGHBOURS[here]
            if (self.wall[side(here, v)] == "open" if side(here, v) in self.wall else road(here, v))
        ]
        others = [v for v in VILLAGES if v != here]
        return steps + [
            f"ride {{}} {v} {a} {b}" for a in gates(here) for v in others for b in gates(v) if a != b
        ]

    def loop(self, line):
        one, other = CORNERS[line]
        way = routes(self.wall, one).get(other)
        return way and way | {line}

    def sites(self):
        inner = {corner for line in self.wall for corner in CORNERS[line]} - {"west", "east"}
        free, main = [line for line in LINES if line not in self.wall and CORNERS[line] & inner], self.main()
        return [line for line in free if not (loop := self.loop(line)) or loop & main]

    def draws(self):
        def allowed(pieces):
            walls, stones = pieces.count("wall"), pieces.count("stone")
            enough = walls <= self.supply and stones <= len(self.piles[self.seat])
            return enough and self.walls[self.seat] + walls <= 4 and len(self.hands[self.seat]) + stones <= 4

        two = [pieces for pieces in ("wall wall", "wall stone", "stone stone") if allowed(pieces)]
        return [f"draw {pieces}" for pieces in two or filter(allowed, ("wall", "stone"))]

    def legal(self):
        seat, here, kinds = self.seat, self.scouts[self.seat], set(self.hands[self.seat])
        if self.stage == "over":
            return []
        if self.stage == "settle":
            free = (
                self.joined(here) if here else [v for v in VILLAGES if not self.stacks[v] and self.joined(v)]
            )
            return [f"settle {kind} {village}" for kind in kinds for village in free]
        if self.stage == "draw":
            return self.draws()
        moves, journeys = [], self.journeys()
        if self.stage != "walls":
            moves += [journey.format(kind) for journey in journeys for kind in kinds]
        if self.stage != "stones" and self.walls[seat]:
            moves += [f"wall {line}" for line in self.sites()]
        if self.stage == "deploy" and not journeys and self.turn - self.count not in self.relocations:
            others = [v for v in VILLAGES if v != here]
            led = [v for v in others if self.stacks[v] and self.stacks[v][-1][0] == seat]
            self.seen.add("relocation to a led village" if led else "relocation to an empty village")
            moves += [f"relocate {v}" for v in led or [v for v in others if not self.stacks[v]]]
        return moves

    def play(self, move):
        verb, *words = move.split()
        seat, here = self.seat, self.scouts[self.seat]
        if verb in ("settle", "step", "ride"):
            kind, village, *gates = words
            for gate in gates or {side(here or village, village)} & set(self.wall if verb == "step" else ()):
                self.wall[gate] = "closed"
            self.hands[seat].remove(kind)
            self.stacks[village].append((seat, kind))
            self.scouts[seat] = village
        if verb == "settle":
            if here:
                self.take(2)
                self.seat = (seat + 1) % self.count
                self.take(2 if self.seat else 0)
                self.stage = "settle" if self.seat else "draw"
            return
        if verb == "draw":
            self.supply -= words.count("wall")
            self.walls[seat] += words.count("wall")
            self.take(words.count("stone"))
            if self.last_turn is None and [self.supply, *map(len, self.piles)].count(0) >= 2:
                self.last_turn = self.turn + self.count
            self.stage = "deploy"
        elif verb == "relocate":
            self.scouts[seat] = words[0]
            self.relocations.add(self.turn)
            self.next_turn()
        elif verb == "wall":
            self.build(words[0])
            self.walls[seat] -= 1
            self.stage = "walls"
            if not self.walls[seat]:
                self.next_turn()
        else:
            self.stage = "stones"
        self.skip_the_impossible()

    def build(self, line):
        loop, main = self.loop(line), self.main()
        self.wall[line] = "open"
        if loop:
            old, new = loop & main, loop - main
            self.seen.add("tie" if len(old) == len(new) else "new arc" if len(new) < len(old) else "old arc")
            left = set(self.wall) - (new if len(new) < len(old) else old)
            reached = set(routes(left, "west"))
            self.wall = {
                line: gate for line, gate in self.wall.items() if line in left and CORNERS[line] & reached
            }
            if len(self.wall) < len(left):
                self.seen.add("cut off")

    def next_turn(self):
        self.stage = "over" if self.turn == self.last_turn else "draw"
        self.turn += 1
        self.seat = self.turn % self.count

    def skip_the_impossible(self):
        while self.stage != "over" and not self.legal():
            if self.stage == "draw":
                self.stage = "deploy"
                continue
            if self.hands[self.seat] or self.stage == "deploy":
                self.seen.add(f"stuck in {self.stage} with{'' if self.hands[self.seat] else 'out'} stones")
            self.hands[self.seat] = []
            self.next_turn()
