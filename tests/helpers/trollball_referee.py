"""A referee with his own copy of Trollball's rules, who follows a match event by event."""

from math import dist

LENGTH, WIDTH, GOAL, POST = 153, 90, 30, 30
FEET = 1 / 0.3048
STRIDE, RUN = 49, 98
SLACK = 2
"""Places are whole feet, so a move may measure a little over its limit."""


class Referee:
    def __init__(self, cast, shape="triangle", mouth=GOAL, pelted_at_home=False):
        self.cast, self.shape, self.mouth, self.pelted_at_home = cast, shape, mouth, pelted_at_home
        self.standing = {i for i, troll in enumerate(cast) if troll["role"] != "Sub"}
        self.keepers = {i for i, troll in enumerate(cast) if troll["role"] == "Goal"}
        self.hp = [troll["hp"] for troll in cast]
        self.sprints = [troll["strength"] + troll["con"] - 20 for troll in cast]
        self.lying, self.expelled, self.offenders, self.due = set(), set(), set(), set()
        self.down_until, self.score, self.rounds = {}, [0, 0], 0
        self.holder = self.owner = self.sender = self.champion = None
        self.told = []
        """Each place, distance and total that the log should give, in order."""

    def side(self, troll):
        return self.cast[troll]["side"]

    def tell(self, troll, words):
        self.told.append(f"{self.cast[troll]['name']} {words}")

    def in_zone(self, at, side):
        depth, across = (LENGTH - at[0] if side else at[0]), abs(at[1] - WIDTH / 2)
        half = {"triangle": GOAL * (POST - depth) / (2 * POST), "box": GOAL / 2, "band": WIDTH / 2}[self.shape]
        return depth <= POST and across <= half

    def note_targets(self, trolls):
        for i in trolls - self.keepers:
            at_home = self.pelted_at_home and self.in_zone(self.at[i], self.side(i))
            if at_home or self.in_zone(self.at[i], 1 - self.side(i)):
                self.due.add(i)

    def place(self, who, at):
        side = self.side(who)
        assert 0 <= at[0] <= LENGTH and 0 <= at[1] <= WIDTH
        assert who not in self.keepers or self.in_zone(at, side)
        assert self.owner == side or not self.in_zone(at, 1 - side)
        self.at[who] = tuple(at)

    def able(self, who):
        assert who in self.standing
        assert self.rounds > self.down_until.get(who, 0)

    def end_round(self):
        """Whoever was in range of the crowd, and is alive and on the field, has been thrown at."""
        assert not {i for i in self.due & (self.standing | self.lying) if self.hp[i] > 0}

    def round(self, number):
        self.end_round()
        self.rounds += 1
        assert number == self.rounds
        self.acted, self.sprinters, self.carried, self.pelted, self.due = set(), set(), {}, set(), set()
        self.note_targets(self.standing)

    def drop(self, east, south, at, ball):
        self.end_round()
        assert abs(east - LENGTH / 2) < 1 and south == WIDTH / 2
        assert all((at[i][0] > east) == self.side(i) for i in self.standing)
        self.at, self.spot, self.holder, self.owner = list(at), (east, south), None, None
        self.ball_hp, self.ball_siz = getattr(self, "ball_hp", ball["hp"]), ball["siz"]
        self.down_until.clear()

    def new_ball(self, ball):
        assert self.ball_hp <= 0
        self.ball_hp, self.ball_siz = ball["hp"], ball["siz"]

    def sprint(self, who):
        assert who not in self.sprinters
        self.sprinters.add(who)
        self.sprints[who] -= 1
        assert self.sprints[who] >= 0

    def step(self, who, east, south):
        self.able(who)
        assert who not in self.acted
        self.acted.add(who)
        feet = int(dist(self.at[who], (east, south)))
        assert (feet > STRIDE) == (who in self.sprinters) and feet <= 2 * STRIDE
        if who in self.sprinters:
            self.tell(who, f"sprints {feet} ft")
        self.place(who, (east, south))

    def act(self, who, what):
        self.able(who)
        assert what not in ("grab", "swat") or (self.holder is None and self.at[who] == self.spot)
        assert what != "catch" or dist(self.at[who], self.spot) < 21

    def moved(self, at):
        for i in self.standing:
            if at[i] != self.at[i]:
                self.able(i)
                assert i not in self.acted and dist(at[i], self.at[i]) <= RUN + SLACK
                self.place(i, at[i])
        self.note_targets(self.standing | self.lying)

    def take(self, who, how, hands):
        assert self.at[who] == self.spot
        self.holder, self.owner = who, self.side(who)

    def loose(self):
        self.holder = self.owner = None

    def send(self, who, how, east, south, receiver):
        self.able(who)
        assert who == self.holder and (receiver < 0 or self.at[receiver] == (east, south))
        self.acted.add(who)
        feet, strength = dist(self.spot, (east, south)), self.cast[who]["strength"]
        assert feet <= (max(1, strength - self.ball_siz) if how == "lob" else strength) * FEET + SLACK
        self.tell(who, f"{how}s {int(feet)} ft")
        self.sender = who

    def ball(self, how, side, east, south):
        assert 0 <= east <= LENGTH and 0 <= south <= WIDTH
        start, self.spot = self.spot, (east, south)
        if how == "carry":
            self.carry(self.holder, start)
        elif how == "loose":
            assert self.holder is None and dist(start, self.spot) <= 12 * FEET + SLACK
        else:
            self.holder = None

    def carry(self, who, start):
        self.able(who)
        assert who not in self.keepers
        self.acted.add(who)
        self.carried[who] = self.carried.get(who, 0) + dist(start, self.spot)
        assert self.carried[who] <= STRIDE * (1 + (who in self.sprinters)) + SLACK
        self.place(who, self.spot)
        enemy = 1 - self.side(who)
        entered = self.in_zone(self.spot, enemy) and not self.in_zone(start, enemy)
        if entered:
            self.due.add(who)
        self.tell(who, f"{'red zone ' * entered}{LENGTH - self.spot[0] if enemy else self.spot[0]} ft out")

    def goal(self, round, who, side, how, score):
        assert (round, who, side) == (self.rounds, self.holder if how == "carry" else self.sender, self.side(who))
        assert self.ball_hp > 0
        assert self.spot[0] == (0 if side else LENGTH) and abs(self.spot[1] - WIDTH / 2) <= self.mouth / 2
        self.score[side] += 1
        assert list(score) == self.score
        self.tell(who, "scores {}–{}".format(*self.score))

    def bruise(self, damage, left):
        self.ball_hp -= damage
        assert self.ball_hp == left
        if left > 0:
            self.told.append(f"The ball has {left}")

    def dead_ball(self, name):
        assert self.ball_hp <= 0

    def floored(self, who, by):
        assert self.side(who) != self.side(by) and self.at[who] == self.at[by]
        self.down_until[who] = self.rounds + 1

    def wound(self, who, damage, left):
        assert who in self.standing | self.lying and self.hp[who] > 0
        self.hp[who] -= damage
        assert self.hp[who] == left
        if left > 0:
            self.tell(who, f"has {left}")

    def hurt(self, who):
        assert self.hp[who] <= self.cast[who]["hp"] / 2
        self.standing.discard(who)
        self.lying.add(who)

    def death(self, who):
        assert self.hp[who] <= 0
        self.hurt(who)

    def haul(self, who, body, east, south):
        self.able(who)
        assert body in self.lying and self.side(who) == self.side(body) and south in (0, WIDTH)
        assert dist(self.at[who], self.at[body]) + dist(self.at[body], (east, south)) <= RUN
        self.acted.add(who)
        self.place(who, (east, south))

    def off(self, who, why):
        assert who in self.standing | self.lying
        for group in (self.standing, self.lying, self.keepers, self.offenders):
            group.discard(who)
        if why != "dead" and why != "booted":
            self.due.discard(who)
        if why == "expelled":
            self.expelled.add(who)

    def risen(self, who):
        assert who not in self.lying and self.hp[who] <= 0
        self.hp[who] = self.cast[who]["hp"]

    def heal(self, who, rolled):
        assert who not in self.standing | self.lying and 1 <= rolled <= 6
        self.hp[who] = min(self.cast[who]["hp"], self.hp[who] + rolled)

    def on(self, who, in_goal, east, south):
        assert who not in self.standing | self.lying | self.expelled
        self.standing.add(who)
        self.down_until.pop(who, None)
        if in_goal:
            self.keepers.add(who)
        self.place(who, (east, south))
        assert sum(self.side(i) == self.side(who) for i in self.standing | self.lying) <= 5
        assert sum(self.side(i) == self.side(who) for i in self.keepers) <= 1
        self.tell(who, f"has {self.hp[who]}")

    def foul(self, who, law):
        assert who in self.standing
        self.offenders.add(who)

    def giant(self, who, feet, landed, metres, off, south):
        assert who in self.offenders & self.standing
        assert feet == min(self.at[who][1], WIDTH - self.at[who][1])
        assert (2 <= metres <= 12) if landed else metres == 0
        assert off == (metres * FEET > feet)
        assert min(south, WIDTH - south) == max(0, feet - round(metres * FEET))
        self.at[who] = (self.at[who][0], south)
        self.tell(who, f"is {feet} ft")

    def barrage(self, side, there, casts, hits):
        assert side not in self.pelted and len(hits) <= casts <= 10
        assert all(hit["who"] in there and 1 <= hit["damage"] <= 8 for hit in hits)
        assert all(self.side(i) == side and i in self.due for i in there)
        self.pelted.add(side)
        self.due -= set(there)

    def state(self, round, score, playing, fallen, bench, keepers, at, hp, ball, spot, holder, **others):
        assert (round, list(score), list(hp)) == (self.rounds, self.score, self.hp)
        assert (set(playing), set(fallen), set(keepers)) == (self.standing, self.lying, self.keepers)
        assert set(bench) == set(range(len(self.cast))) - self.standing - self.lying - self.expelled
        assert all(at[i] == self.at[i] for i in (*playing, *fallen))
        assert (ball["hp"], spot, holder) == (self.ball_hp, self.spot, -1 if self.holder is None else self.holder)

    def throw_off(self, champions, side):
        assert self.score[0] == self.score[1]
        assert [self.side(i) for i in champions] == [0, 1]
        self.champion = side
