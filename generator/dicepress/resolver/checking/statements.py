"""Checks a procedure's inputs and steps, and reduces every kind of assignment to that of a whole variable."""

from dicepress.resolver.checking.expressions import Checked, ExpressionChecker
from dicepress.resolver.syntax import tree
from dicepress.resolver.syntax.notation import UNROUNDED
from dicepress.resolver.syntax.statements import Inputs, parse_inputs, parse_steps
from dicepress.resolver.syntax.tree import Assign, Block, Constant, ListOf, Name, Node, function_call, item


class ProcedureChecker(ExpressionChecker):
    loops = 0
    """How many loops surround the statement being checked."""

    def procedure(self, name: str, typed_inputs: str, typed_steps: str) -> Checked:
        inputs: dict[str, Node | None] = {}
        declared: Inputs | None = None
        with self.problems.gathering():
            declared = parse_inputs(typed_inputs)
        for variable, default in declared or ():
            if self.writable(variable) in inputs:
                self.complain(variable, f"The input '{variable.name}' is listed twice. Remove one.")
            inputs[variable.name] = default and self.without_dice(default, "an input's default")
        self.mentions.clear()  # What a default mentions counts for the calls that leave that input out.
        body = Block()
        with self.problems.gathering():
            steps = parse_steps(typed_steps)
            if declared is not None:  # Otherwise every use of an input would be reported too.
                self.variables = dict.fromkeys([*inputs, *_variables_set(steps)])
                body = self.block(steps)
        return self.finished(name, inputs, body)

    def block(self, node: Block) -> Block:
        return Block([made for statement in node.children for made in self.statement(statement)])

    def statement(self, node: Node) -> list[Node]:
        match node:
            case tree.Assignment():
                return self.assignment(node)
            case tree.If():
                return [node.with_children([self.tested(self.expression(node.head)), *map(self.block, node.blocks)])]
            case tree.Loop():
                return [self.loop(node)]
            case tree.Say() | tree.Emit() | tree.Fail():
                word = "heading" if isinstance(node, tree.Say) and node.is_heading else type(node).__name__.lower()
                return [node.with_children([self.without_dice(node.value, f"'{word}'")])]
            case tree.Break() | tree.Continue() if not self.loops:
                word = type(node).__name__.lower()
                self.complain(
                    node, f"'{word}' belongs inside a 'while' or a 'for'. To leave a procedure, write 'return'."
                )
        return [node.with_children(map(self.expression, node.children))]

    def loop(self, node: tree.Loop) -> Node:
        head = self.expression(node.head)
        self.loops += 1
        body = self.block(node.body)
        self.loops -= 1
        if not isinstance(node, tree.ForEach):
            return node.with_children([self.tested(head), body])
        if isinstance(node.target, Name):
            return tree.For(self.writable(node.target), head, body, node.at)
        each = self.temporary()
        return tree.For(each, head, Block([*self.store(node.target, Name(each, node.at)), *body.children]), node.at)

    def assignment(self, node: tree.Assignment) -> list[Node]:
        if node.operator == "/":
            self.complain(node, UNROUNDED)
        if node.operator and isinstance(node.target, ListOf):
            self.complain(node, f"'{node.operator}=' changes one thing at a time. Write a line for each.")
        return self.store(node.target, self.expression(node.value), node.operator)

    def store(self, target: Node, value: Node, operator: str = "") -> list[Node]:
        """`team[i].hp -= 2` becomes `team = put(team, team[i].hp - 2, i, "hp")`."""
        if isinstance(target, ListOf):
            return self.store_each(target, value)
        parts: list[tree.Field | tree.Index] = []
        while isinstance(target, (tree.Field, tree.Index)):
            parts.insert(0, target)
            target = target.of
        if not isinstance(target, Name):
            self.complain(target, "Only a variable, or a part of one, can be assigned. To compare, write '=='.")
            return []
        variable, steps, path = self.writable(target), list[Node](), list[Node]()
        old = whole = self.expression(target)
        for part in parts:
            key = Constant(part.name) if isinstance(part, tree.Field) else self.expression(part.key)
            # The key is used twice, so anything that might roll dice or take time is worked out once beforehand.
            path.append(key if type(key) in (Constant, Name) else self.held(key, steps, target.at))
            old = part.with_children([old] if isinstance(part, tree.Field) else [old, path[-1]])
        if operator:
            value = tree.Arithmetic(operator, old, value, target.at)
        return [*steps, Assign(variable, function_call("put", whole, value, *path, at=target.at) if path else value)]

    def store_each(self, targets: ListOf, value: Node) -> list[Node]:
        """`a, b = b, a`: all the values are worked out before any is stored."""
        steps, count = list[Node](), len(targets.children)
        if isinstance(value, ListOf) and len(value.children) == count:
            parts = [self.held(part, steps, targets.at) for part in value.children]
        else:
            whole = self.held(function_call("unpack", value, Constant(count), at=targets.at), steps, targets.at)
            parts = [item(whole, n) for n in range(count)]
        return steps + [step for pair in zip(targets.children, parts, strict=True) for step in self.store(*pair)]

    def held(self, value: Node, steps: list[Node], at: tree.Spot) -> Node:
        """A new variable, which a new step gives the value."""
        steps.append(Assign(name := self.temporary(), value))
        return Name(name, at)


def _variables_set(steps: Block) -> list[str]:
    """The names that are given a whole value somewhere. Only those are variables: `x += 1` does not make one."""
    targets = [
        step.target
        for step in tree.all_statements(steps.children)
        if isinstance(step, tree.ForEach) or (isinstance(step, tree.Assignment) and not step.operator)
    ]
    for target in targets:
        if isinstance(target, ListOf):
            targets += target.children
    return [target.name for target in targets if isinstance(target, Name)]
