"""Jinja's sandbox with a meter on it: every loop, operator, filter, test and call is charged to a budget."""

from collections.abc import Callable, Iterator, Mapping, MappingView, Set
from functools import partial
from pathlib import PurePath
from types import BuiltinFunctionType, FunctionType, MethodDescriptorType, MethodType
from typing import Any

from jinja2 import nodes, pass_context
from jinja2.exceptions import SecurityError
from jinja2.runtime import Context, LoopContext, Macro
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.visitor import NodeTransformer

from dicepress.render import costs
from dicepress.render.budget import Budget

# Prices in steps, where a step is about as much work as looking up one name.
_TOKEN = 150
_OPERATION = 10
_CALL = 30
_INCLUDE = 100
_ELEMENT = 100
"""The price of each HTML or SVG element written, which stands for the work of laying it out afterwards."""

_FUNCTIONS = (BuiltinFunctionType, FunctionType, MethodDescriptorType, MethodType)
_PLAIN_VALUES = (str, int, range, Mapping, *costs.COLLECTIONS)
_REPEATABLE = (nodes.For, nodes.Macro, nodes.CallBlock, nodes.Block, nodes.Template)
_INCLUDING = (nodes.Include, nodes.Import, nodes.FromImport, nodes.Extends, nodes.Block)


class _Operation:
    """A filter, test, method or function that charges for itself, whoever calls it."""

    def __init__(self, run: Callable[..., Any]) -> None:
        self._run = run

    def __call__(self, /, *arguments: Any, **named: Any) -> Any:
        return self._run(*arguments, **named)


class MeteredEnvironment(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset(ImmutableSandboxedEnvironment.default_binop_table)

    def __init__(self, budget: Budget, filters: Mapping[str, Callable[..., Any]], **options: Any) -> None:
        """`filters` are the program's own, offered beside those of Jinja's that have a price."""
        super().__init__(**options)
        self.budget = budget
        self.calls_open = 0
        """How many calls from a metered template into the program have not yet returned."""
        self._in_operation = False
        """A priced filter or method is running, so whatever is fetched now is being fetched by that."""
        self.filters = {name: self._priced(self.filters[name], cost) for name, cost in costs.FILTERS.items()}
        tests: dict[str, Any] = {name: self._priced(self.tests[name], cost) for name, cost in costs.TESTS.items()}
        self.tests = tests
        self.globals = {name: self._priced(self.globals[name], cost) for name, cost in costs.GLOBALS.items()}
        self.filters |= {name: unfoldable(partial(self._call_program, run)) for name, run in filters.items()}
        # No template can name these, because of the space.
        meters = {"meter steps": self._steps, "meter size": self._sized, "meter search": self._searched}
        self.filters |= {name: unfoldable(meter) for name, meter in meters.items()}

    def metered_tree(self, source: str, name: str, file: str) -> nodes.Template:
        """The parsed template with its meters put in. Compiling is work too, and is charged here."""
        for _ in self.lex(source, name, file):
            self.budget.spend(_TOKEN)
        tree = self.parse(source, name, file)
        variables = len({node.name for node in tree.find_all(nodes.Name) if node.ctx != "load"})
        # The code for each include, and the compiler at each branch, goes through all the variables.
        self.budget.spend(
            variables * (_CALL * len(list(tree.find_all(_INCLUDING))) + len(list(tree.find_all(nodes.If))))
        )
        _Meters(variables).visit(tree)
        tree.set_environment(self)
        return tree

    def _steps(self, steps: float) -> bool:
        self.budget.spend(steps)
        return True

    def _sized(self, value: Any) -> Any:
        self.budget.spend(2 + costs.size(value, self.budget.left))
        return value

    def _searched(self, value: Any) -> Any:
        """For the right side of `in`. Looking up a key takes no longer in a large mapping than in a small one."""
        return value if isinstance(value, dict | Set) and not isinstance(value, MappingView) else self._sized(value)

    def _priced(self, function: Any, cost: costs.Cost | None, *owner: object) -> _Operation:
        """`owner` is the object of a method."""
        # Jinja hands some filters its context or environment as a first argument.
        passed = getattr(function, "jinja_pass_arg", None)

        def run(*arguments: Any, **named: Any) -> Any:
            self.budget.spend(_OPERATION + len(arguments) + len(named))
            if cost is None:
                return function(*arguments, **named)
            given = (*owner, *arguments[bool(passed) :])
            for value in (*given, *named.items()):
                self._sized(value)
            self.budget.spend(cost(*given, **named))
            before, self._in_operation = self._in_operation, True
            try:
                return self._finished(function(*arguments, **named))
            finally:
                self._in_operation = before

        operation = _Operation(run)
        if passed:
            vars(operation)["jinja_pass_arg"] = passed
        return operation

    def _finished(self, result: Any) -> Any:
        """Charges for a result. An iterator is run through now, or its work would be done later and go uncharged."""
        return [self._sized(item) for item in result] if isinstance(result, Iterator) else self._sized(result)

    def _call_program(self, function: Callable[..., Any], /, *arguments: Any, **named: Any) -> Any:
        """The program's own records cost nothing to pass on, since a template cannot make them larger."""
        self.budget.spend(_CALL + len(arguments) + len(named))
        for value in (*arguments, *named.values()):
            if isinstance(value, _PLAIN_VALUES):
                self.budget.spend(costs.size(value, self.budget.left) + (len(value) if isinstance(value, str) else 0))
        self.calls_open += 1
        before, self._in_operation = self._in_operation, False
        try:
            result = function(*arguments, **named)
            return self._finished(result) if isinstance(result, (*_PLAIN_VALUES, Iterator)) else result
        finally:
            self.calls_open -= 1
            self._in_operation = before

    def call(self, context: Context, obj: Any, /, *args: Any, **kwargs: Any) -> Any:
        call = partial(super().call, context, obj)
        metered_macro = isinstance(obj, Macro) and obj._environment is self
        if not (metered_macro or isinstance(obj, _Operation | LoopContext)):
            # Inside a loop or block, Jinja adds arguments of its own, which `context.call` takes out again.
            own = {key: kwargs.pop(key) for key in ("_loop_vars", "_block_vars") if key in kwargs}
            return self._call_program(partial(call, **own), *args, **kwargs)
        self.budget.spend(_CALL + len(args) + len(kwargs))
        result = call(*args, **kwargs)
        return result if isinstance(obj, _Operation) else self._sized(result)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        self.budget.spend(costs.operator_cost(operator, self._sized(left), self._sized(right)))
        return self._sized(self.binop_table[operator](left, right))

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        # A path can read and write files.
        return not isinstance(obj, PurePath) and super().is_safe_attribute(obj, attr, value)

    def getattr(self, obj: Any, attribute: str) -> Any:
        self.budget.spend(_OPERATION)
        return self._fetched(super().getattr(obj, attribute))

    def getitem(self, obj: Any, argument: Any) -> Any:
        self.budget.spend(_OPERATION)
        return self._fetched(super().getitem(obj, self._sized(argument)))

    def _fetched(self, value: Any) -> Any:
        if not isinstance(value, _FUNCTIONS):
            # What a filter fetches for itself, as `join(attribute=...)` does, is part of what goes into it.
            return self._sized(value) if self._in_operation else value
        method = getattr(value, "__wrapped__", value)  # Jinja wraps `format`.
        if str(getattr(method, "__module__", "")).startswith("dicepress."):
            return _Operation(partial(self._call_program, value))
        if value.__name__ not in costs.METHODS or not hasattr(method, "__self__"):
            raise SecurityError(f"the method '{value.__name__}' cannot be used")
        if value.__name__ == "get":  # It reads one entry of the mapping, and not all of it.
            return _Operation(lambda key, default=None: value(self._sized(key), default))
        return self._priced(value, costs.METHODS[value.__name__], method.__self__)


def unfoldable(function: Callable[..., Any]) -> Callable[..., Any]:
    """A filter that runs at each render. Jinja would otherwise run it once, on compiling, if given only constants."""
    return pass_context(lambda _, /, *arguments, **named: function(*arguments, **named))


class _Meters(NodeTransformer):
    """Puts meters where Jinja's sandbox has no hook: on bodies that repeat, output, comparisons, slices and `~`."""

    def __init__(self, variables: int) -> None:
        self._variables = variables

    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        steps = self._steps_within(node) if isinstance(node, _REPEATABLE) else 0
        super().generic_visit(node)
        if isinstance(node, _REPEATABLE):
            charge = _through("meter steps", nodes.Const(steps, lineno=node.lineno))
            node.body.insert(0, nodes.ExprStmt(charge, lineno=node.lineno))
            if isinstance(node, nodes.For) and node.test:
                node.test = nodes.And(charge, node.test, lineno=node.lineno)
        elif isinstance(node, nodes.Output | nodes.Concat):
            node.nodes = [_measured(part) for part in node.nodes]
        elif isinstance(node, nodes.Compare):
            node.expr = _measured(node.expr)
        elif isinstance(node, nodes.Operand):
            node.expr = _through("meter search", node.expr) if node.op in ("in", "notin") else _measured(node.expr)
        elif isinstance(node, nodes.Pair):
            node.key = _measured(node.key)
        elif isinstance(node, nodes.Include | nodes.Import | nodes.FromImport | nodes.Extends):
            node.template = _measured(node.template)
        elif isinstance(node, nodes.Getitem) and isinstance(node.arg, nodes.Slice):
            return _measured(node)
        return node

    def _steps_within(self, node: nodes.Node) -> float:
        """The cost of running through a body once, leaving out the inner bodies that have meters of their own."""
        steps: float = 5
        for child in node.iter_child_nodes():
            if isinstance(child, _INCLUDING):
                steps += _INCLUDE + self._variables
            if isinstance(child, nodes.TemplateData):
                steps += len(child.data) * costs.LETTER + (child.data.count("<") - child.data.count("</")) * _ELEMENT
            elif isinstance(child, _REPEATABLE):
                steps += sum(self._steps_within(part) for part in child.iter_child_nodes(exclude=("body",))) + 5
            else:
                steps += self._steps_within(child) - 4
        return steps


def _through(meter: str, node: nodes.Expr) -> nodes.Expr:
    return nodes.Filter(node, meter, [], [], None, None, lineno=node.lineno)


def _measured(node: nodes.Expr) -> nodes.Expr:
    return node if isinstance(node, nodes.TemplateData) else _through("meter size", node)
