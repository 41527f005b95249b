"""Random programs over the whole grammar: the exact odds must match trying every face in turn."""

from fractions import Fraction
from random import Random

import pytest

from dicepress.resolver import Procedure, Row, Rules, Table
from dicepress.resolver.runtime.functions import FUNCTIONS
from dicepress.resolver.syntax import tree
from dicepress.resolver.syntax.statements import parse_steps
from enumeration import verify

PROGRAMS = 500
VALUES = {"k": 2, "on": True, "hurt": "d2+1", "half": Fraction(1, 2), "kit": {"hp": 2, "ok": True}}
VALUES |= {"aye": "yes", "nay": "No"}
TABLES = {
    "loot": Table(
        "d3",
        (
            Row(None, 1, 1, {"n": 0, "ok": "no", "text": "d2 rats"}, {"text": ("", "d2", " rats")}),
            Row(2, None, 2, {"n": 2, "ok": True, "text": "gold"}),
        ),
    ),
    "kin": Table(None, (Row(None, None, "elf", {"n": 1}), Row(None, None, "orc", {"n": 3}))),
}

# In a pattern, a capital in angle brackets is any expression of a kind: Number, Bool, List, Record or Text.
# A small letter is one that rolls no dice. <v> is a variable that holds a number.
FIXED = {
    "N": """<N> + <N>|(<N> - <N>)|(<N>) * (<N>)|(<N>) // 2|(<N>) % 3|-(<N>)|(<N>) x 2
        |(<n> if <B> else <n>)|<R>.hp|<R>["mp"]
        |(<L> + [1])[0]|([2] + <L>)[-1]|min(<N>, <N>)|max(<N>, <N>, <N>)|max(<L> + [0])|min(<L> + [3])|sum(<L>)|len(<L>)
        |abs(<N>)|count(<L>, <N>)|index(<L> + [1], 1)|get(<R>, "xp", <N>)|round_up((<N>) / 2)|round_down((<N>) * half)
        |round_nearest((<N>) / 3)|clamp(<N>, 0, 3)|isqrt(abs(<N>))|lookup(loot, <N>).n|lookup(kin, "orc").n|len(<T>)
        |rows(kin)[0].n|(<B>)|(<N> or <n>)|sum([f > <n> for f in <L>])|len([f for f in <L> if f > 1])|((<N>) + 1.5) // 1
        |max([<R>, <R>], by="hp").mp|sorted([<R>, <R>], by="mp")[0].hp|(a - b)|(r.hp - b)
        |straight(<L>)|pair_off(<L>, <L>).wins""",
    "B": """<N> > <N>|<N> <= <N>|<N> == <N>|<N> != <N>|<N> < <N> < <n>|<N> in <L>|<N> not in <L>
        |(not <B>)|a > b|b >= a|a == b
        |(<B> and <b>)|(<B> or <b>)|any(<L>)|all([f > 1 for f in <L>])|<L> == <L>|<L> < <L>|<T> == <T>|<T> < <T>
        |<R> == <R>|"xp" in <R>|lookup(loot, <N>).ok""",
    "L": """[<N>]|[<N>, <N>]|(<L> + <L>)[:3]|<L> + [<N>]|<L>[1:]|sorted(<L>)|sorted(<L>, reverse=True)|reversed(<L>)
        |without(<L>, <N>)|range(clamp(<N>, 0, 2))|[f + <n> for f in <L> if f != <n>]|[i + f for i, f in enumerate(<L>)]
        |[f * g for f, g in zip(<L>, <L>)]|[f + g for f in <L> for g in [0, 1]][:3]|([<N>] * 2)
        |keep_highest(<L>, 2)|keep_lowest(<L>)|cancel(<L>, <L>)|unique(<L>)|sets(<L>)""",
    "R": """{hp: <N>, mp: <N>}|{**<R>, hp: <N>}|{mp: 1, **<R>}|{hp: <N>, mp: 0, xp: <N>}|(<r> if <B> else <r>)""",
    "T": """"{<N>}"|"a{<N>:+}b{<L>}"|<T> + <T>|join(<L>, "-")|capital(<T>)|lower(<T>)|plural(<N>, "rat")|"{<B>}\"""",
}
ROLLED = {
    "N": """d2|d2|d3|d3|2d2|dF|3d2kh2|2d3kl1|3d2dl1|2d2dh1|(clamp(<N>, 0, 2))d2|d(clamp(<N>, 1, 3))|roll(hurt)|roll(k)
        |pick([0, 1, 1])|pick(<L> + [2])|draw(loot).n|draw(loot, <N>).roll|draw("lo" + "ot").key|d2!|2d2daro
        |sum([f > 1 for f in faces("2d3")])|count(faces("3d2"), 2)""",
    "B": "d2! + <n> > d3!|d2 == 1|d3 > 1|draw(loot).ok|pick([True, False])|pick([aye, nay])",
    "L": """faces("2d2")|faces("{k}d2")|shuffle([1, 2, 2])|shuffle(<L>[:2])|deal([1, 2, 2], 2)
        |[d2]|[f.n for f in draw_different(loot, 2)]""",
    "R": "{hp: d2, mp: d2}",
    "T": 'draw(loot).text|pick(["a", "b"])',
}
LEAVES = {
    "N": ["a", "a", "b", "b", "c", "0", "1", "2", "k", "kit.hp"],
    "B": ["on", "False", "a > 1", "b < 2", "a > b", "kit.ok", "aye", "nay"],
    "L": ["xs", "xs", "[]", "[1, 2]"],
    "R": ["r", "r", "{hp: 1, mp: 2}"],
    "T": ['"x"', "t"],
}
STATEMENTS = """<v> = <N>|<v> = <N>|<v> = d3|<v> += <N>|<v> += <N>|<v> += 1|<v> -= <N>|<v> += d2
        |<v> *= 2|<v> //= 2|<v> %= 3
    |a, b = <N>, <N>|b, c = (<L> + [1, 2])[:2]|xs = <L>|xs += [<N>]|xs = faces("2d2")|xs = []
        |r = <R>|r.hp -= <N>|t = <T>
    |r["mp"] = <N>|xs = [0, 1]; xs[<B>] += <N>|say "{<n>}"|heading "x"|emit hit(by=<n>)|pass|if 0 > k: fail "never"
    |team = [r, r]; team[d2 - 1].hp += <N>; r = team[0]|t += "y"|abs(<N>)"""

# Phrasings that the solver rewrites, and near misses that it must leave alone. " / " starts a new line.
IDIOMS = """a = <N> + d3 / b = d3 / if a > b: c += a - b / elif b == a: return RESULT / a = <n>; b = <n>
    |p = <n>; q = 1 / p += d2 / if <B>: q -= <N> / if p > q: q += d3 / c = q - p
    |a = d3 / b = d2 + <n> / c = versus(a, b)|c = versus(<N>, d3) + twice(<n>) + twice(d2)
    |ys = [] / for f in <L>: /   ys += [d3 + f] /   a += <n> / c = sum([max(0, y - b) for y in ys]) + len(ys)
    |ys = faces("2d3") / b = <N> / c = count(ys, b) + sum(ys)|ys = [d2] / ys += faces("2d2") / c = max(ys); xs = ys[1:]
    |while a < 2 and b < 3: /   ys = faces("{clamp(a, 1, 2)}d2") /   c = d2 /   if sum(ys) > c: a += 1 /   else: b += c
    |while True: /   b = d3 /   c += b /   a -= 1 /   if b > 1: /     if c > <n>: t = "z" /     break
    |while a < 2 and b < 2: /   c = d2 /   if c > <n>: a += 1; continue /   f = b < 1 /   c = d2 + f - a /   b += 1
    |while a < 3: /   a += d2 /   if <B>: return RESULT /   if <b>: break /   c = d2 - b * 2 /   b += c > 0
    |for f, g in zip(<L>, xs): /   c += f - max(0, g - a)
    |for f in <L>: /   a += d2 /   b -= f + d2|r = {hp: d3, mp: <N>} / b = d2 / if r.hp > b: c = b - r.hp"""
ENDINGS = {"N": "<N>|a + 3 * b - c|b|c + r.hp", "L": "<L>|[a, b] + xs", "R": "<R>|{hp: b, mp: c}|r"}
HELPERS = {
    "versus": Procedure("x, y", "if x == y: return 0\nreturn 1 if x > y else y - x"),
    "twice": Procedure("x", "return x + x if on else 0"),
}


class Writer:
    def __init__(self, seed):
        self.random, self.procedures, self.kinds = Random(seed), dict(HELPERS), {}

    def choice(self, patterns):
        return self.random.choice(patterns.split("|")).strip()

    def fill(self, pattern, depth, dice=True):
        start = next((n for n in range(len(pattern) - 2) if pattern[n] == "<" and pattern[n + 2] == ">"), None)
        if start is None:
            return pattern
        letter = pattern[start + 1]
        part = (
            self.random.choice("abc") if letter == "v" else self.part(letter.upper(), depth, dice and letter.isupper())
        )
        return pattern[:start] + part + self.fill(pattern[start + 3 :], depth, dice)

    def part(self, kind, depth, dice):
        luck = self.random.random()
        called = [name for name, gives in self.kinds.items() if gives == kind]
        if dice and called and luck < 0.2:
            call = self.choice("{}(<N>)|{}(b=<N>, a=<n>)|quietly({}(1, <N>))").format(self.random.choice(called))
            return self.fill(call, 0, False)
        if dice and luck < 0.3:
            return self.fill(self.choice(ROLLED[kind]), 0, False)
        if depth <= 0 or luck > 0.7:
            leaf = self.random.choice(LEAVES[kind])
            return f"({leaf})" if kind == "B" else leaf
        return f"({self.fill(self.choice(FIXED[kind]), depth - 1, dice)})"

    def block(self, kind, depth, looping=False):
        lines = []
        for _ in range(self.random.randint(1, 3)):
            lines += self.statement(kind, depth, looping)
        return lines

    def statement(self, kind, depth, looping):
        def under(head, inner):
            return [self.fill(head, 1), *("  " + line for line in inner)]

        def ending():
            last = self.choice(f"break|break|continue|return <{kind}>" if looping else f"return <{kind}>")
            return [self.fill(last, 1)] * (self.random.random() < 0.4)

        luck = self.random.random()
        if not depth or luck < 0.5:
            return [self.fill(self.choice(STATEMENTS), 2)]
        if luck < 0.58:
            return self.fill(self.choice(IDIOMS), 0).replace("RESULT", self.fill(f"<{kind}>", 0)).split(" / ")
        if luck < 0.78:
            heads = ["if <B>:", *["elif <B>:"] * self.random.randint(0, 1), *["else:"] * self.random.randint(0, 1)]
            return [line for head in heads for line in under(head, self.block(kind, depth - 1, looping) + ending())]
        body = self.block(kind, depth - 1, True)
        if luck < 0.87:
            heads = '<v> in <L>|_ in range(2)|_ in range(d2)|c in faces("2d2")|i, c in enumerate(xs)'
            return under(f"for {self.choice(heads)}:", body)
        if luck < 0.92:
            return [f"n{depth} = 0", *under(f"while n{depth} < 2:", [f"n{depth} += d2", *body])]
        if luck < 0.96:
            return under("while d4 == 1:", body)
        leave = self.fill(self.choice(f"if d4 > 1: break|if d4 > 1: return <{kind}>"), 1)
        return under("while True:", [self.fill("<v> += <N>", 0), leave, *body])

    def rules(self):
        for name in [*["first"] * self.random.randint(0, 1), *["second"] * self.random.randint(0, 1), "main"]:
            kind = self.random.choice("NNNBLRRT")
            # An ending that reads the variables shows up more mistakes.
            ending = self.choice(ENDINGS.get(kind, f"<{kind}>"))
            body = self.block(kind, 2 if name == "main" else 1)
            steps = ['c = 0; xs = [1]; r = {hp: a, mp: 1}; t = ""', *body, self.fill(f"return {ending}", 2)]
            self.procedures[name], self.kinds[name] = Procedure("a, b=k", "\n".join(steps)), kind
        questions = {"R": "{}.hp|{}.mp|{}", "L": "{}|sum({})|len({})|max({} + [0])|sorted({})", "N": "{}|{}|{} > 2"}
        return Rules(VALUES, TABLES, self.procedures), self.choice(questions.get(kind, "{}")).format("main(1)")


@pytest.fixture
def small_budget(monkeypatch):
    monkeypatch.setattr("dicepress.resolver.limits.EXACT_STEPS", 1_000_000)


@pytest.mark.usefixtures("small_budget")
def test_exact_odds_match_enumeration():
    verdicts = [verify(*Writer(seed).rules()) for seed in range(PROGRAMS)]
    assert verdicts.count("equal") > 0.4 * PROGRAMS
    assert verdicts.count("bounded") > 0.1 * PROGRAMS
    assert verdicts.count("fails") + verdicts.count("too hard") < 0.15 * PROGRAMS


def test_the_programs_use_the_whole_language():
    nodes = [
        node
        for seed in range(400)
        for procedure in Writer(seed).rules()[0].procedures.values()
        for node in parse_steps(procedure.steps).walk()
    ]
    assert {node.name for node in nodes if isinstance(node, tree.Call)} >= set(FUNCTIONS)
    assert {node.operator for node in nodes if isinstance(node, tree.Binary)} == {*"+-*/%", "//", "and", "or"}
    kinds = {kind for kind in vars(tree).values() if isinstance(kind, type) and issubclass(kind, tree.Node)}
    bases = {tree.Node, tree.Group, tree.Single, tree.Binary, tree.Compound, tree.Loop, tree.Jump}
    made_by_checking = {tree.GameValue, tree.Local, tree.FunctionCall, tree.ProcedureCall, tree.Assign, tree.For}
    assert set(map(type, nodes)) == kinds - bases - made_by_checking
