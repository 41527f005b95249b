"""Content comes from strangers: it can reach nothing outside the language, and cannot run away."""

from fractions import Fraction
from random import Random

import pytest

from dicepress.problems import ContentError, Place, Text
from dicepress.resolver import Procedure, Row, Rules, Table, TooHard

FOR_EVER = "while True:\n  "
RUNAWAYS = {
    "empty loop": FOR_EVER + "pass",
    "loop of dice": "x = 0\n" + FOR_EVER + "x = 10000d6",
    "loop of kept dice": FOR_EVER + "x = 12d6kh3 + 12d2!",
    "list that doubles": "x = [d2]\n" + FOR_EVER + "x = x + x",
    "list that nests": "x = [d2]\n" + FOR_EVER + "x = [x, x]",
    "list that deepens": "x = [d2]\n" + FOR_EVER + "x = [x]",
    "record that nests": "x = {a: d2}\n" + FOR_EVER + "x = {a: x, b: x}",
    "part that nests": "x = [d2, 1]\n" + FOR_EVER + "x[0] = x; x[1] = x",
    "record that widens": "x = {}; n = d2\n" + FOR_EVER + "n += 1; x[n] = n",
    "text that doubles": 'x = "{d2}"\n' + FOR_EVER + 'x = "{x}{x}"',
    "number that doubles": "x = d2\n" + FOR_EVER + "x += x",
    "number that squares": "x = d2 + 1\n" + FOR_EVER + "x *= x",
    "decimal that shrinks": "x = d2 * 0.3\n" + FOR_EVER + "x *= x",
    "decimals for ever": "x = d2 + 0.5\n" + FOR_EVER + "x = x + 1 - 1 + 1 - 1 + 1 - 1",
    "long comparisons": "x = range(400000); y = range(400000)\n" + FOR_EVER + "if x != y: break",
    "long field": "x = {a: range(200000)}\n" + FOR_EVER + "y = x; y.a = d2",
    "long searches": "x = range(400000)\n" + FOR_EVER + "if -1 in x: break",
    "long shuffles": "x = range(400000)\n" + FOR_EVER + "x = shuffle(x)",
    "long lists as text": 'x = ["{range(9000)}"]\nfor n in range(99999):\n  x += [1]; x[n] = x[0]\nreturn "{x}"',
    "nested comprehension": "x = range(9999)\nreturn [a for a in x for b in x for c in x if a < 0]",
    "repeated list": "return [d2] * 99999999999999",
    "huge range": "return range(d2 * 99999999999999999999999)",
    "computed dice": "n = 999999999\nreturn (n)d(n)",
    "ever new dice": "n = 0\n" + FOR_EVER + 'n += 1; x = roll("d6 + {n}")',
    "endless narration": FOR_EVER + 'say "{range(9000)}"',
    "endless events": FOR_EVER + "emit tick(n=1)",
    "endless loop on a total": "x = 2d6daro\n" + FOR_EVER + "x = x + 1 - 1 + 1 - 1\n  if x < 0: return x",
}


@pytest.fixture
def tight(monkeypatch):
    """A tenth of the real work limits, to keep the tests quick."""
    monkeypatch.setattr("dicepress.resolver.limits.STEPS", 3_000_000)
    monkeypatch.setattr("dicepress.resolver.limits.EXACT_STEPS", 3_000_000)


@pytest.mark.usefixtures("tight")
@pytest.mark.parametrize("name", RUNAWAYS)
def test_a_runaway_is_refused_at_its_line(ask, name):
    expression = ask("p()", p=RUNAWAYS[name])
    for attempt in (lambda: expression.run(seed=1), lambda: expression.sampler()(Random(1))):
        with pytest.raises(ContentError, match=r"^p\.yaml:1\d:"):
            attempt()
    assert expression.hasty_sampler({})(Random(1)) is None
    try:
        assert expression.odds().never == 1
    except ContentError as refusal:
        assert refusal.problems[0].where.line


@pytest.mark.parametrize("shape", ["[@, @]", "{a: @, b: @}"])
@pytest.mark.parametrize(
    "use",
    [
        *("x == y", "x < y", "x in [y]", "x in {a: 1}", "max(x, y)", "max(1, x)", "max([x, y])", "sorted([x, y])"),
        *("{a: 1}[x]", "get({a: 1}, x)", "sorted([{a: 1}], by=x)", "min([{a: x}, {a: y}], by='a')", "count([x], y)"),
        *("'{x}'", "join([x])", "without([x], y)", "index([x], y)", "capital(x)", "plural(2, x)"),
    ],
)
def test_hasty_code_never_goes_through_a_value_that_is_too_large(ask, shape, use):
    growing = f"x = {shape.replace('@', 'x')}; y = {shape.replace('@', 'y')}"
    expression = ask("p()", p=f"x = [d2]; y = [x[0]]\nfor n in range(90):\n  {growing}\nreturn {use}")
    assert expression.hasty_sampler({})(Random(1)) is None


@pytest.mark.usefixtures("tight")
def test_calls_that_multiply_are_refused():
    procedures = {f"p{n}": Procedure("", f"return {' - '.join([f'p{n + 1}()'] * 9)}") for n in range(20)}
    rules = Rules(procedures={**procedures, "p20": Procedure("", "return 1")})
    with pytest.raises(ContentError, match="still going"):
        rules.expression("p0()").evaluate()


@pytest.mark.parametrize(
    "text",
    [
        "999999999d999999999",
        "d999999999",
        "9" * 5000,
        "9" * 5000 + "d6",
        "(" * 5000 + "1" + ")" * 5000,
        "[" * 5000,
        "-" * 5000 + "1",
        "not " * 5000 + "1",
        "1" + " + 1" * 5000,
        "1 if 1 else " * 5000 + "1",
        "[1]" + "[0]" * 5000,
        '"{' * 5000,
        "1 + " * 100_000,
    ],
    ids=lambda text: text[:12],
)
def test_huge_or_deep_expressions_are_refused(ask, text):
    with pytest.raises(ContentError, match=r"^ask\.yaml:3:"):
        ask(text)


def test_deep_blocks_and_calls_are_refused(make_rules):
    nested = "".join(" " * n + "if True:\n" for n in range(200)) + " " * 200 + "pass"
    assert "nested over" in make_rules(p=nested).check()[0].message
    chain = {f"p{n}": f"return p{n + 1}()" for n in range(2000)}
    assert "nested over" in make_rules(**chain, p2000="return 1").check()[0].message


def test_the_deepest_procedure_allowed_works_in_every_mode(make_rules):
    loops = "".join(" " * n + "for n in [1]:\n" for n in range(15))
    branches = "if x == 0: x = 1\n" + "".join(f"elif x == {n}: x = {n + 1}\n" for n in range(1, 60))
    sums = "x = " + "(x + " * 18 + "x" + ")" * 18 + " - x" * 19
    expression = make_rules(p=f"{loops}{' ' * 15}x = d2\n{branches}{sums}\nreturn x").expression("p()")
    assert (expression.run(seed=1).value, expression.sampler()(Random(1)), expression.mean()) == (0, 0, 0)


@pytest.mark.parametrize(
    "text",
    [
        "bonus.__class__",
        '"".__class__.__mro__',
        "{a: 1}.items",
        '{a: 1}["__class__"]',
        '__import__("os")',
        'open("x")',
        "c",
        "Record",
        "(lambda: 1)()",
        '"{bonus.real}"',
        '"%s" % 1',
        '"{bonus:>999999999}"',
        'get(bonus, "real")',
        'sorted([1], by="real")',
    ],
)
def test_python_is_out_of_reach(ask, text):
    with pytest.raises(ContentError):
        ask(text).evaluate()


def test_text_never_becomes_code(ask):
    assert ask(r"""{"')]) #1\n": "\"\n) #0"}""").evaluate() == {"')]) #1\n": '"\n) #0'}
    assert ask("p(1)", p=("lambda", "c = lambda; R = d1; t = c + R\nreturn t")).run().value == 2


def test_real_use_is_well_inside_the_limits(ask):
    assert ask("1000d6").odds().outcomes[1000] == Fraction(1, 6**1000)
    assert ask("200d20").odds().mean() == 2100
    assert 10_000 <= ask("10000d6").run(seed=1).value <= 60_000


def test_tracing_comparisons_stops_at_its_limit():
    table = Table("d5000", tuple(Row(n, n, n, {"text": f"Row {n}"}) for n in range(1, 5001)))
    steps = "x = draw(big).text\n" + "y = x == 1\n" * 2000
    rules = Rules(tables={"big": table}, procedures={"p": Procedure("", Text(steps, Place("p.yaml", 1, 1)))})
    assert 0 < len(rules.check()) < 100


def test_a_table_of_ten_thousand_rows():
    rows = tuple(Row(n, n, n, {"odd": n % 2, "text": f"Row {n}"}) for n in range(1, 10_001))
    rules = Rules(tables={"big": Table("d10000", rows)})
    assert rules.expression("draw(big).text").run(dice=[9876]).value == "Row 9876"
    assert rules.expression("draw(big).odd").mean() == Fraction(1, 2)
    assert rules.expression("sum([row.odd for row in rows(big)])").evaluate() == 5000


@pytest.mark.usefixtures("tight")
def test_too_hard_names_what_grew_and_can_be_estimated(ask):
    walk = "place = 0\nsteps = 0\nwhile d20 > 1:\n  place = (place * 7 + d100) % 99991\nreturn place > 50000"
    expression = ask("p()", p=walk)
    with pytest.raises(TooHard, match=r"^ask\.yaml:3:1.*'place' takes"):
        expression.odds()


@pytest.mark.usefixtures("tight")
def test_a_loop_pays_for_the_size_of_what_it_carries(ask):
    steps = ("size", "xs = range(size)\nn = 0\nwhile n < 600:\n  n += d2\n  if n < 0: xs = [1]\nreturn xs[0] + n")
    assert set(ask("p(2)", p=steps).odds().outcomes) == {600, 601}
    with pytest.raises(TooHard):
        ask("p(20000)", p=steps).odds()


def test_what_is_too_hard_does_not_depend_on_earlier_questions(make_rules, monkeypatch):
    steps = ("n", "hp = n\nwhile hp > 0:\n  hp -= roll(damage) - 3\nreturn hp")

    def solvable(rules, budget):
        monkeypatch.setattr("dicepress.resolver.limits.EXACT_STEPS", budget)
        try:
            return bool(rules.expression("p(30)").odds())
        except TooHard:
            return False

    low, high = 0, 1_000_000
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (low, middle) if solvable(make_rules(p=steps), middle) else (middle, high)
    warm = make_rules(p=steps)
    monkeypatch.setattr("dicepress.resolver.limits.EXACT_STEPS", 1_000_000)
    warm.expression("p(20)").odds()
    assert [solvable(warm, budget) for budget in (low, high, low)] == [False, True, False]


def test_large_events_and_results_are_not_kept_without_limit():
    steps = {
        "events": "while True:\n  emit tick(x=range(100000))",
        "lists": "y = d100\nreturn [a + y for a in range(100000)]",
    }
    rules, events = Rules(procedures={name: Procedure("", text) for name, text in steps.items()}), []
    with pytest.raises(ContentError):
        rules.expression("events()").sampler(events=events)(Random(0))
    assert 0 < len(events) <= 30
    with pytest.raises(ContentError, match="too long to simulate"):
        rules.expression("lists()").estimate()
