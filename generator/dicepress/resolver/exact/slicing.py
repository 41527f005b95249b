"""Drops whatever the asked result does not depend on, down to single fields of records."""

from collections.abc import Sequence
from itertools import repeat
from typing import Any, TypeAlias

from dicepress.resolver.compiler import cost
from dicepress.resolver.exact.differences import differenced_inputs
from dicepress.resolver.exact.flow import LOOPS, endless, replaced
from dicepress.resolver.exact.rewriting import counted_as_rolled
from dicepress.resolver.exact.solver import OverBudget
from dicepress.resolver.scope import Scope
from dicepress.resolver.tree import Node, block, const, is_use, literal, use

Need: TypeAlias = str | tuple[tuple[str, "Need"], ...]
"""How much of a value matters: ALL; NOTHING; certain parts; or of a list only its "sum", "max", "min" or BAG."""
Needs: TypeAlias = dict[str, Need]
ALL, BAG = "all", "bag"
NOTHING: Need = ()
_UNORDERED = (BAG, "sum", "max", "min")
_NONE = const(None)


def either(a: Need, b: Need) -> Need:
    if not a or not b or a == b:
        return a or b
    if isinstance(a, str) or isinstance(b, str):
        return BAG if a in _UNORDERED and b in _UNORDERED else ALL
    return tuple(sorted(merged(dict(a), dict(b)).items()))


def merged(a: Needs, b: Needs) -> Needs:
    return {**a, **{key: either(a.get(key, NOTHING), need) for key, need in b.items()}}


def _shallow(need: Need, depth: int = 3) -> Need:
    """Bounds the nesting, or `x = x.next` in a loop would deepen it for ever."""
    if isinstance(need, str) or not need:
        return need
    return tuple((key, _shallow(inner, depth - 1)) for key, inner in need) if depth else ALL


def _key(node: Node) -> str | None:
    """The field or position that a constant stands for."""
    fixed = node.op == "const" and (isinstance(node.data, str) or (type(node.data) is int and node.data >= 0))
    return str(node.data) if fixed else None


def _known(test: Node) -> bool | None:
    """The answer to a test of a game's switch, which no dice can change."""
    kids = [literal(kid) for kid in test.kids]
    if test.op == "value":
        return bool(kids[0].data)
    if test.op == "compare" and test.data in (("==",), ("!=",)) and all(kid.op == "const" for kid in kids):
        return bool((kids[0].data == kids[1].data) == (test.data == ("==",)))
    return None


def _inlined(body: Node, given: dict[str, Node]) -> Node | None:
    """A short formula with the arguments written into it, if that repeats no work."""
    if [step.op for step in body.kids] != ["return"] or any(n.random or n.risky for n in (body, *given.values())):
        return None
    formula = body.kids[0].kids[0]
    if any(word not in given or (given[word].kids and formula.reads.count(word) > 1) for word in formula.reads):
        return None
    made = replaced(formula, lambda node: given[node.data] if node.op == "name" else None)
    return made if made.depth < 12 and cost(made) < 80 and all(node.op != "each" for node in made.walk()) else None


class Slicer:
    def __init__(self, scope: Scope, bold: bool) -> None:
        self.scope, self.bold = scope, bold
        self.units: dict[tuple[str, Need], tuple[Node, Needs]] = {}
        """Each procedure cut down to one need, with what it then needs of its inputs."""
        self.work = 0

    def unit(self, called: str, need: Need) -> tuple[Node, Needs]:
        if (called, need) not in self.units:
            self.units[called, need] = self.body(self.scope.checked("procedure", called).body, need)
        return self.units[called, need]

    def body(self, body: Node, need: Need) -> tuple[Node, Needs]:
        return _Pass(self, need).block((counted_as_rolled(body) if self.bold else body).kids, {}, {}, {})


class _Pass:
    """Goes backwards through one procedure."""

    def __init__(self, slicer: Slicer, result: Need) -> None:
        self.slicer, self.result = slicer, result
        self.heads: dict[Node, Needs] = {}

    def block(self, body: Sequence[Node], needs: Needs, broken: Needs, again: Needs) -> tuple[Node, Needs]:
        kept, needs = [], dict(needs)
        for node in reversed(body):
            op, kids = node.op, node.kids
            if op in ("set", "do"):
                if made := self.assignment(node, needs):
                    kept.append(made)
            elif op in ("return", "fail"):
                needs = {}
                kept = [node.having([self.value(kids[0], self.result if op == "return" else ALL, needs)])]
            elif op in ("break", "continue"):
                kept, needs = [node], dict(broken if op == "break" else again)
            elif op == "if" and (known := _known(kids[0])) is not None:
                taken, needs = self.block(kids[1 if known else 2].kids, needs, broken, again)
                kept += reversed(taken.kids)
            elif op == "if":
                (yes, first), (no, second) = (self.block(kid.kids, needs, broken, again) for kid in kids[1:])
                if yes.kids or no.kids or kids[0].risky:
                    needs = merged(first, second)
                    kept.append(node.having([self.value(kids[0], ALL, needs), yes, no]))
            elif op in LOOPS:
                loop, head = self.loop(node, needs)
                if loop.risky or loop.kids[1].kids or node.data in needs:
                    needs = head
                    kept.append(loop)
        return block(reversed(kept)), needs

    def assignment(self, node: Node, needs: Needs) -> Node | None:
        value, need = node.kids[0], needs.get(node.data, NOTHING)
        if value.op == "use" and value.data[0] == "put" and not isinstance(need, str) and not value.risky:
            key = _key(value.kids[2])
            if key is not None and not key.isdigit() and key not in dict(need):
                return None
        needs.pop(node.data, None)
        if not need and not value.risky:
            return None
        made = self.value(value, need, needs)
        return node.having([made]) if need else Node("do", None, [made], node.at)

    def loop(self, node: Node, after: Needs) -> tuple[Node, Needs]:
        # Starting from what the last visit found keeps nested loops from taking exponential time.
        head = merged(self.heads.get(node, {}), {} if endless(node) else after)
        while True:
            body, inside = self.block(node.kids[1].kids, head, after, head)
            inside.pop(node.data, None)
            test = self.value(node.kids[0], ALL, inside) if node.op == "while" else None
            grown = merged(head, inside)
            if grown == head:
                self.heads[node] = head
                return node.having([test or self.value(node.kids[0], ALL, grown), body]), grown
            head = grown

    def value(self, node: Node, need: Need, needs: Needs) -> Node:
        """The expression cut down to the need. What that needs in turn is added to `needs`."""
        while node.op == "choose" and (known := _known(node.kids[0])) is not None:
            node = node.kids[1 if known else 2]
        node = literal(node)
        if is_use(node, "roll") and (text := literal(node.kids[0])).op == "const" and type(text.data) is str:
            node = self.slicer.scope.notation(text.data)
        op, kids = node.op, node.kids
        self.slicer.work += 1
        if self.slicer.work > 200_000:
            raise OverBudget
        if not need and op != "call":
            if not node.risky:
                return _NONE
            need = ALL
        if op == "name":
            needs[node.data] = either(needs.get(node.data, NOTHING), _shallow(need))
        if not kids and op != "call":
            return node
        if op == "call":
            return self.call(node, need, needs)
        made = node.having(map(self.value, kids, _parts(node, need), repeat(needs)))
        if op == "use":
            return _narrowed(made, need)
        return use("squeezed", made, const(need), at=node.at) if op == "+" and need in _UNORDERED else made

    def call(self, node: Node, need: Need, needs: Needs) -> Node:
        if not need and not node.risky:
            return _NONE
        called, keywords = node.data
        need = _shallow(need)
        body, inputs = self.slicer.unit(called, need)
        given = {
            word: self.value(kid, inputs.get(word, ()), needs) for word, kid in zip(keywords, node.kids, strict=True)
        }
        pair = self.slicer.bold and len(given) > 1 and not body.random and differenced_inputs(body)
        if pair and all(word in given and given[word].op != "const" for word in pair):
            given |= {pair[0]: Node("-", None, [given[word] for word in pair], node.at), pair[1]: const(0)}
        if self.slicer.bold and (inlined := _inlined(body, given)):
            return inlined
        order = tuple(self.slicer.scope.checked("procedure", called).inputs)
        made = Node("call", ((called, need), order), [given[word] for word in order], node.at)
        made.random |= body.random
        made.risky |= body.risky
        return made


def _parts(node: Node, need: Need) -> list[Need]:
    """What is needed of each of an expression's children."""
    op, kids = node.op, node.kids
    rest: list[Need] = [ALL] * len(kids)
    if op == "field" or (op == "index" and _key(kids[1]) is not None):
        return [((node.data if op == "field" else str(kids[1].data), need),), ALL]
    if op == "choose":
        return [ALL, need, need]
    if op in ("list", "record") and not isinstance(need, str):
        fields: Any = node.data if op == "record" else map(str, range(len(kids)))
        return [need if field is None else dict(need).get(field, NOTHING) for field in fields]
    if op == "+" and need in _UNORDERED:
        return [need, need]
    if op in ("each", "over") and need in _UNORDERED:
        return [BAG, *rest]
    if op == "compare" and node.data[0] in ("in", "not in"):
        return [ALL, BAG]
    if op == "use":
        called, keywords = node.data
        if called in ("quietly", "unpack") and (called == "quietly" or not isinstance(need, str)):
            return [need, *rest]
        if called == "put" and not isinstance(need, str) and _key(kids[2]) is not None:
            return [either(need, ((str(kids[2].data), ALL),)) if len(kids) > 3 else need, *rest]
        if called in ("sum", "max", "min") and len(kids) == 1:
            return [called]
        if called in ("count", "len", "any", "all") or (called == "sorted" and not {None, "by"} & {*keywords[1:]}):
            return [BAG, *rest]
    return rest


def _narrowed(node: Node, need: Need) -> Node:
    """Tells a random function how little is wanted of it."""
    called, kids = node.data[0], node.kids
    if called == "quietly":
        return kids[0]
    if called == "faces" and need in _UNORDERED:
        return node.having([kids[0], const(False)])
    if called == "draw" and not isinstance(need, str) and not node.risky:
        return node.having([kids[0], kids[1] if len(kids) > 1 else const(0), const(tuple(dict(need)))])
    return node
