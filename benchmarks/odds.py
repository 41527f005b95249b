"""Times the resolver beside icepool (exact odds) and d20 (sampling): python benchmarks/odds.py

Each time is the least CPU time of several fresh interpreters, without imports or reading YAML. "From text" includes
parsing, checking and compiling the bundled games' own procedures. "Loaded" starts from checked procedures, as a build
does, and still includes compiling. The fractions must be equal, or this exits with an error.
"""

import gc
import multiprocessing
import sys
import time
from collections.abc import Callable
from fractions import Fraction
from functools import cache
from itertools import product
from random import Random
from typing import NamedTuple

import d20 as d20_library
import icepool
from icepool import Die, Reroll, d, d4, d6, d10, d20
from mechanics import MECHANICS

import dicepress.resolver.checking.comparisons  # These two are imported late in use, and imports are not timed.
import dicepress.resolver.exact.questions  # noqa: F401
from dicepress.resolver import Procedure, Rules

REPEATS = 5


def crowd_barrage():
    return d10 @ d6.map({1: d4, 2: 2 @ d4, 3: 0, 4: 0, 5: 0, 6: 0})


@cache
def roll_over():
    # icepool must stop somewhere. Nineteen rolls reach 40, and no total past that matters below.
    doubles, others = 2 * d6, icepool.map(lambda a, b: Reroll if a == b else a + b, d6, d6)
    total = Die([40])
    for _ in range(19):
        total = Die([(total + doubles).clip(None, 40), others], times=[1, 5])
    return total


def saving_roll(attribute, level):
    fails = roll_over().quantity("<", max(5, 15 + 5 * level - attribute))
    return Die({False: fails, True: roll_over().denominator() - fails})


@cache
def pitches(modifier):
    def grade(face):
        if face in (1, 20):
            return "fumble" if face == 1 else "critical"
        return "foul" if face + modifier < 8 else "fair" if face + modifier < 14 else "dangerous"

    return d20.map(grade)


@cache
def swings(modifier):
    return d20.map(lambda face: "fumble" if face == 1 else "hit" if face == 20 or face + modifier >= 10 else "miss")


def at_bat(pitch, bat):
    rattled = d20 < 14

    @cache
    def count(fouls, misses, bruises, jeered):
        if fouls == 3 or misses == 3:
            return "pitcher forfeits" if fouls == 3 else "batter forfeits"

        def after(grade):
            if grade == "fumble" and not jeered:
                return rattled.map(lambda now: count(fouls + 1, misses, bruises, now))
            if grade in ("foul", "fumble"):
                return count(fouls + 1, misses, bruises, jeered)
            return swings(bat - bruises).map(
                lambda swing: (
                    "playable"
                    if swing == "hit"
                    else count(fouls, misses + 1, bruises + (swing == "fumble" or grade != "fair"), jeered)
                )
            )

        return pitches(pitch - jeered).map(after)

    return count(0, 0, 0, False)


def pass_totals(throwers, interceptors):
    ours, theirs = (sum((d20 + (skill - 5)).clip(0) for skill in side) for side in (throwers, interceptors))
    return (ours - theirs).sign().map({1: "higher", 0: "level", -1: "lower"})


def duel(dice, adds, con, armour, mr):
    @cache
    def harm(mr):
        margin = dice @ d6 + (adds - (mr + 1) // 2) - (mr // 10 + 1) @ d6
        return margin.map(lambda m: min(m, mr) if m > 0 else max(m + armour, -con) if m < -armour else Reroll)

    @cache
    def fight(con, mr):
        if con <= 0 or mr <= 0:
            return "delver" if mr <= 0 else "monster"
        return harm(mr).map(lambda m: fight(con, mr - m) if m > 0 else fight(con + m, mr)).simplify()

    return fight(con, mr)


@cache
def battle(attackers, defenders):
    pairs = min(attackers, defenders)
    return d6.pool(attackers).highest(pairs).sort_pair(">", d6.pool(defenders).highest(pairs)).size()


def attrition(attackers, defenders):
    @cache
    def fight(a, b):
        if not (a and b):
            return not b
        pairs = min(a, b, 2)
        return battle(min(a, 3), min(b, 2)).map(lambda wins: fight(a - pairs + wins, b - wins)).simplify()

    return fight(attackers, defenders)


def death_saves():
    def save(good, bad, face):
        if good >= 3 or bad >= 3:
            return good, bad
        return (3, 0) if face == 20 else (good + 1, bad) if face >= 10 else (good, bad + 1 + (face == 1))

    return (
        Die([(0, 0)])
        .map(lambda state, face: save(*state, face), d20, repeat=5, star=False)
        .map(lambda s: s[0] >= 3, star=False)
    )


def wild_die(sides, target):
    return icepool.highest(d(sides).explode(depth=4), d6.explode(depth=4)) >= target


OTHER_GAMES = {
    "pool": Procedure(
        "size",
        """dice = faces("{size}d10")
hits = len([face for face in dice if face >= 8]) + count(dice, 10)
return hits - count(dice, 1)""",
    ),
    "attrition": Procedure(
        "attackers, defenders",
        """while attackers > 0 and defenders > 0:
  ours = sorted(faces("{min(attackers, 3)}d6"), reverse=True)
  theirs = sorted(faces("{min(defenders, 2)}d6"), reverse=True)
  for a, b in zip(ours, theirs):
    if a > b: defenders -= 1
    else: attackers -= 1
return defenders == 0""",
    ),
    "death_saves": Procedure(
        "",
        """good, bad = 0, 0
while good < 3 and bad < 3:
  face = d20
  if face == 20: return True
  if face >= 10: good += 1
  else: bad += 2 if face == 1 else 1
return good >= 3""",
    ),
    "best_score": Procedure(
        "",
        """scores = []
for n in range(6):
  scores += [4d6kh3]
return max(scores)""",
    ),
    **{f"mechanic_{n}": Procedure("", mechanic.steps) for n, mechanic in enumerate(MECHANICS)},
}


class Question(NamedTuple):
    title: str
    game: str | None
    ours: str
    icepool: Callable
    cases: tuple[dict, ...] = ({},)


def grid(**axes):
    return tuple(dict(zip(axes, values, strict=True)) for values in product(*axes.values()))


PASS = "pass_totals(throwers, interceptors)"
DUEL = "duel(dice, adds, con, armour, mr).winner"
QUESTIONS = [
    Question("3d6", None, "3d6", lambda: 3 @ d6),
    Question("50d6", None, "50d6", lambda: 50 @ d6),
    Question("100d20", None, "100d20", lambda: 100 @ d20),
    Question("Crowd barrage", "trollball", "crowd_barrage()", crowd_barrage),
    Question(
        "Saving rolls, 28 x 5",
        "tnt",
        "saving_roll(attribute, level)",
        saving_roll,
        grid(attribute=range(3, 31), level=range(1, 6)),
    ),
    Question(
        "At-bat, 7 x 7", "talent", "at_bat(pitch, bat).outcome", at_bat, grid(pitch=range(-3, 4), bat=range(-3, 4))
    ),
    Question("Goat-ball pass, 6 v 6", "goat-ball", PASS, pass_totals, grid(throwers=[[5] * 6], interceptors=[[5] * 6])),
    Question(
        "The same, mixed skills",
        "goat-ball",
        PASS,
        pass_totals,
        grid(throwers=[[7, 5, 4, 3, 2, 0]], interceptors=[[6, 5, 5, 2, 1, -1]]),
    ),
    Question("Duel, MR 30", "tnt", DUEL, duel, grid(dice=[3], adds=[16], con=[15], armour=[6], mr=[30])),
    Question("Duel, MR 50", "tnt", DUEL, duel, grid(dice=[3], adds=[16], con=[15], armour=[6], mr=[50])),
    Question("Success pool, 20d10", None, "pool(20)", lambda: 20 @ d10.map(lambda f: (f >= 8) + (f == 10) - (f == 1))),
    Question("Attrition, 20 v 20", None, "attrition(20, 20)", lambda: attrition(20, 20)),
    Question("Wild die", None, "max(d8!, d6!) >= 12", lambda: wild_die(8, 12)),
    Question("Death saves", None, "death_saves()", death_saves),
    Question("Best of six 4d6kh3", None, "best_score()", lambda: d6.highest(4, 3).highest(6, 1)),
]
POOLS = [Question(mechanic.title, None, f"mechanic_{n}()", mechanic.icepool) for n, mechanic in enumerate(MECHANICS)]
QUESTIONS += POOLS
ROLLS = {"1d20+5": "1d20+5", "3d6": "3d6", "4d6kh3": "4d6kh3", "8d6+3": "8d6+3", "2d6!": "2d6e6"}


@cache
def rules_of(game):
    from dicepress import bundled
    from dicepress.resolved import (  # Slow to import, and the timed interpreters do without it.
        ResolvedProject,
        open_project,
    )

    return (
        ResolvedProject(open_project(bundled.CONTENT / game)).game(game).rules
        if game
        else Rules(procedures=OTHER_GAMES)
    )


def by_dicepress(question, rules):
    expression = rules.expression(question.ours, question.cases[0])
    return [expression.odds(case).outcomes for case in question.cases]


def by_icepool(question, _=None):
    dice = [question.icepool(**case) for case in question.cases]
    return [{value: Fraction(ways, die.denominator()) for value, ways in die.items() if ways} for die in dice]


def timed(solve, number, rules, loaded):
    if loaded:
        rules.check()
    gc.collect()  # Or one side may pay for sweeping what the imports left.
    start = time.process_time()
    answer = solve(QUESTIONS[number], rules)
    return (time.process_time() - start) * 1000, answer


def fastest(fresh, *job):
    return min((fresh.apply(timed, job) for _ in range(REPEATS)), key=lambda run: run[0])


def row(title, theirs, *ours):
    print(f"{title:26}{theirs:9.2f}" + "".join(f"{each:9.2f}{theirs / each:7.1f}x" for each in ours), flush=True)


def exact_odds():
    print(f"{'Exact odds, CPU ms':26}{'icepool':>9}{'from text':>17}{'loaded':>17}")
    games, pools = [], []
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as fresh:
        for number, question in enumerate(QUESTIONS):
            ways = (by_icepool, False), (by_dicepress, False), (by_dicepress, True)
            runs = [fastest(fresh, solve, number, rules_of(question.game), loaded) for solve, loaded in ways]
            times, answers = zip(*runs, strict=True)
            if any(answer != answers[0] for answer in answers):
                sys.exit(f"{question.title}: the fractions differ.")
            games += [times] if question.game else []
            pools += [times] if question in POOLS else []
            row(question.title, *times)
    row("All game questions", *map(sum, zip(*games, strict=True)))
    row("All pools and cards", *map(sum, zip(*pools, strict=True)))


def microseconds(roll, argument, count):
    def once():
        start = time.process_time()
        for _ in range(count):
            roll(argument)
        return (time.process_time() - start) / count * 1e6

    return min(once() for _ in range(REPEATS))


def sampling():
    print(f"\n{'One roll, CPU µs':26}{'d20':>9}{'ours':>17}")
    for notation, spelling in ROLLS.items():
        theirs = microseconds(lambda text: d20_library.roll(text).total, spelling, 2_000)
        ours = microseconds(Rules().expression(notation).sampler(), Random(0), 40_000)
        row(notation, theirs, ours)


if __name__ == "__main__":
    exact_odds()
    sampling()
