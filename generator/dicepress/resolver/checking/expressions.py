"""Checks expressions: finds what each name and call stands for, and refuses dice where their order is unclear."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any, Literal, NamedTuple, Protocol

from dicepress.problems import Problems, suggest
from dicepress.resolver import limits
from dicepress.resolver.runtime.functions import DRAWS, FUNCTIONS, ON_TABLES
from dicepress.resolver.runtime.tables import Table
from dicepress.resolver.syntax import tree
from dicepress.resolver.syntax.notation import ROUNDING, UNROUNDED
from dicepress.resolver.syntax.tree import Call, Constant, ListOf, Name, Node, Routine, function_call, item, place
from dicepress.resolver.values import Fault, Value

TOO_DEEP = f"Calls and draws are nested over {limits.CALL_DEPTH} deep. Merge some of them."

Key = tuple[Literal["value", "procedure", "table", "rows"], str]
"""One of a game's definitions. A "table" is one that is drawn on, and "rows" one that is only read."""


class Checked(NamedTuple):
    """A procedure, a question or all that a table rolls, with what the checker noticed on its way through."""

    routine: Routine
    depth: int
    """The longest chain of calls and draws that starts here."""
    mentions: set[Key]
    calls: list[tree.ProcedureCall]
    comparisons: list[Node]
    """What may turn out never to hold: comparisons, searches of a list, and names that are tested for truth."""
    texts: list[str]
    """Every text that it writes in quotes."""


class Game(Protocol):
    """What the checker asks of a game."""

    values: dict[str, Value]
    tables: dict[str, Table]

    @property
    def procedures(self) -> Collection[str]: ...

    def read_text(self, text: str) -> str: ...

    def notation(self, text: str) -> Node: ...

    def checked(self, key: Key) -> Checked: ...


def mentioned_by(node: Node, tables: Iterable[str]) -> list[Key]:
    """The definitions that one checked node names. A table's name that is not written out may stand for any."""
    match node:
        case tree.FunctionCall(name=function, children=[first, *_]) if function in ON_TABLES:
            names = [first.value] if type(first) is Constant else tables
            return [("table" if function in DRAWS else "rows", name) for name in names]
        case tree.ProcedureCall():
            return [("procedure", node.name)]
        case tree.GameValue():
            return [("value", node.name)]
    return []


class ExpressionChecker:
    def __init__(self, game: Game, variables: Iterable[str] = (), may_divide: bool = False) -> None:
        self.game, self.variables, self.may_divide = game, dict.fromkeys(variables), may_divide
        self.locals: dict[str, tree.Local] = {}
        self.problems = Problems()
        self.depth = self.temporaries = 0
        self.mentions: set[Key] = set()
        self.calls: list[tree.ProcedureCall] = []
        self.comparisons: list[Node] = []
        self.texts: list[str] = []

    def finished(self, name: str, inputs: Mapping[str, Node | None], body: tree.Block) -> Checked:
        self.problems.stop_if_any()
        routine = Routine(name, inputs, body)
        return Checked(routine, self.depth + 1, self.mentions, self.calls, self.comparisons, self.texts)

    def complain(self, node: Node, message: str, subject: str = "") -> Node:
        """Notes a mistake, and gives a stand-in so that checking can go on."""
        self.problems.add(place(node.at), message, subject=subject)
        return Constant(None)

    def temporary(self) -> str:
        """A variable's name that no author can type."""
        self.temporaries += 1
        return f"${self.temporaries}"

    def writable(self, variable: Name) -> str:
        if variable.name in self.game.values:
            self.complain(variable, f"'{variable.name}' is one of the game's values. Choose another name for this.")
        return variable.name

    def expression(self, node: Node) -> Node:
        match node:
            case Name():
                return self.name(node)
            case Constant(value=value):
                if type(value) is not str:
                    return node
                self.texts.append(value)
                return node if (text := self.game.read_text(value)) is value else Constant(text, node.at)
            case Call():
                return self.call(node)
            case tree.Comparison():
                self.comparisons.append(made := self.sure_of(2, node, "the later parts of a chain of comparisons"))
                return made
            case tree.Logic():
                made = self.sure_of(1, node, f"what follows '{node.operator}'")
                for operand in made.children if node.operator == "and" else ():
                    self.tested(operand)
                return made
            case tree.Conditional() | tree.Not():
                made = self.sure_of(1, node, "the branches of '… if … else …'")
                self.tested(made.children[0])
                return made
            case tree.Comprehension():
                return self.comprehension(node)
            case tree.Arithmetic(operator="/") if not self.may_divide:
                self.complain(node, UNROUNDED)
        return node.with_children(map(self.expression, node.children))

    def tested(self, test: Node) -> Node:
        if isinstance(test, (Name, tree.GameValue)):
            self.comparisons.append(test)
        return test

    def sure_of(self, count: int, node: Node, the_rest: str) -> Node:
        """A node of which only the first so many children are sure to be worked out."""
        sure = [*map(self.expression, node.children[:count])]
        return node.with_children(sure + [self.without_dice(child, the_rest) for child in node.children[count:]])

    def without_dice(self, node: Node, where: str) -> Node:
        """An expression in a place where it would be unclear whether, or when, dice are rolled."""
        made = self.expression(node)
        if made.random:
            culprit = next(part for part in made.walk() if part.random and isinstance(part, (tree.Dice, Call)))
            self.complain(culprit, f"Dice cannot be rolled in {where}. Roll them on a line of their own first.")
        return made

    def name(self, node: Name) -> Node:
        word, game = node.name, self.game
        if word in self.locals:
            return tree.Local(self.locals[word].name, self.locals[word].items, node.at)
        if word in self.variables:
            return node
        if word in game.values:
            self.mentions.add(("value", word))
            return tree.GameValue(word, game.values[word], node.at)
        if word in game.procedures:
            return self.complain(node, f"'{word}' is a procedure. Call it with brackets: {word}(…).")
        if word in game.tables:
            return self.complain(node, f"'{word}' is a table. Write draw({word}), lookup({word}, …) or rows({word}).")
        known = [*self.locals, *self.variables, *game.values]
        advice = suggest(word, known) if known else "Write dice like 2d6+1, and put text in quotes."
        if (dice := re.fullmatch(r"(\w+)([dD][0-9]+)", word)) and dice[1] in known:
            advice = f"For that many dice, write ({dice[1]}){dice[2]}."
        return self.complain(node, f"Nothing is called '{word}'. {advice}", word)

    def comprehension(self, node: Node) -> Node:
        outer, clauses = dict(self.locals), list[Node]()

        def bind(target: Node, items: Node) -> None:
            """Adds a clause for the target. Each name in `for a, b in …` gets a further clause over a list of one."""
            each = tree.Local(self.temporary(), items, target.at)
            clauses.append(tree.ForClause(each, items, target.at))
            if isinstance(target, Name):
                self.locals[self.writable(target)] = each
            elif isinstance(target, ListOf):
                counted = function_call("unpack", each, Constant(len(target.children)), at=target.at)
                for n, part in enumerate(target.children):
                    bind(part, ListOf([item(each if n else counted, n)]))
            else:
                self.complain(target, "Only names can follow 'for'.")

        for clause in node.children[:-1]:
            # The first list is worked out once, before the rest, so its dice are in no doubt.
            [part] = clause.children
            part = self.without_dice(part, "a comprehension") if clauses else self.expression(part)
            if isinstance(clause, tree.ForClause):
                bind(clause.target, part)
            else:
                clauses.append(clause.with_children([part]))
        made = node.with_children([*clauses, self.without_dice(node.children[-1], "a comprehension")])
        self.locals = outer
        return made

    def call(self, node: Call) -> Node:
        """A procedure hides a function of the same name, so that a release can add functions and break no game."""
        name, given = node.name, node.children
        table = self.table_named(given[0]) if name in ON_TABLES and given else None
        # No procedure can be given a table's bare name, so `draw(loot)` is the function in any game.
        is_bare_table = table in self.game.tables and isinstance(given[0], Name) and not self.is_known(given[0].name)
        is_function = name in FUNCTIONS and (name not in self.game.procedures or is_bare_table)
        outer, self.may_divide = self.may_divide, self.may_divide or (is_function and name in ROUNDING)
        if is_function and table is not None:
            if table not in self.game.tables:
                self.complain(given[0], f"There is no table '{table}'. {suggest(table, self.game.tables)}", table)
            arguments = [Constant(table, given[0].at), *map(self.expression, given[1:])]
        else:
            arguments = [*map(self.expression, given)]
        self.may_divide = outer
        if is_function:
            return self.function_call(node, arguments)
        if name in self.game.procedures:
            return self.procedure_call(node, arguments)
        advice = suggest(name, [*self.game.procedures, *FUNCTIONS])
        return self.complain(node, f"There is no procedure or function '{name}'. {advice}", name)

    def is_known(self, word: str) -> bool:
        return word in self.variables or word in self.locals or word in self.game.values

    def table_named(self, node: Node) -> str | None:
        """The table that an argument names outright, bare or in quotes. None if the name is computed."""
        if isinstance(node, Name) and (node.name in self.game.tables or not self.is_known(node.name)):
            return node.name
        return str(node.value) if isinstance(node, Constant) else None

    def procedure_call(self, node: Call, arguments: list[Node]) -> Node:
        self.mentions.add(("procedure", node.name))
        if not (routine := self.reach(node, ("procedure", node.name))):
            return Constant(None)
        required = [name for name, default in routine.inputs.items() if not default]
        given = self.inputs_filled(node, list(routine.inputs), required)
        defaults = {name: default for name, default in routine.inputs.items() if default and name not in given}
        for part in (part for default in defaults.values() for part in default.walk()):
            self.mentions.update(mentioned_by(part, self.game.tables))
        self.calls.append(tree.ProcedureCall(routine, (*given, *defaults), [*arguments, *defaults.values()], node.at))
        return self.calls[-1]

    def function_call(self, node: Call, arguments: list[Node]) -> Node:
        known = len(self.problems)
        keywords, arguments = self.in_order(node, FUNCTIONS[node.name], arguments)
        if len(self.problems) > known:
            return Constant(None)
        first = arguments[0]
        if node.name in ("roll", "faces") and isinstance(first, Constant) and isinstance(first.value, str):
            try:
                self.game.notation(first.value)
            except Fault as fault:
                self.complain(first, str(fault))
        risky = node.name in DRAWS and (self.draw_may_fail(node, first) or node.name != "draw")
        made = tree.FunctionCall(node.name, keywords, risky, arguments, node.at)
        if node.name in ON_TABLES:
            self.mentions.update(mentioned_by(made, self.game.tables))
        elif node.name in ("count", "index", "without"):
            self.comparisons.append(made)
        return made

    def in_order(self, node: Call, code: Callable[..., Any], arguments: list[Node]) -> tuple[tree.Keywords, list[Node]]:
        """A function's arguments in the order of its inputs. One keeps its keyword only if an earlier is left out."""
        inputs = list(code.__code__.co_varnames[1 : code.__code__.co_argcount])
        if not inputs:  # It takes any number of values, as `max` does.
            options, keywords = code.__kwdefaults__ or {}, node.keywords
            if not keywords or keywords[0] or any(keyword not in (None, *options) for keyword in keywords):
                exception = " but by" * bool(options)
                self.complain(node, f"Give {node.name}(…) at least one value, and name no input{exception}.")
            return keywords, arguments
        required = inputs[: len(inputs) - len(code.__defaults__ or ())]
        named = dict(zip(self.inputs_filled(node, inputs, required), arguments, strict=False))
        given = [name for name in inputs if name in named]
        if list(named) != given and len(given) == len(named) and any(argument.random for argument in arguments):
            self.complain(node, f"Give the inputs of {node.name}(…) in order: {', '.join(inputs)}.")
        return tuple(None if name == inputs[n] else name for n, name in enumerate(given)), [named[it] for it in given]

    def draw_may_fail(self, node: Call, table: Node) -> bool:
        """Checks the table that is drawn on, and says whether its cells may fail or never end."""
        if type(table) is not Constant or table.value not in self.game.tables:
            return True
        if self.game.tables[table.value].die is None:
            self.complain(node, f"The table '{table.value}' has no die. Give it one, or use lookup(…).")
        routine = self.reach(node, ("table", table.value))
        return routine is not None and routine.body.risky

    def inputs_filled(self, node: Call, inputs: list[str], required: list[str]) -> list[str]:
        """The input that each argument of a call fills."""
        if node.keywords.count(None) > len(inputs):
            self.complain(node, f"{node.name}(…) is given too many inputs. It takes: {', '.join(inputs) or 'none'}.")
            return inputs
        given = [keyword or inputs[n] for n, keyword in enumerate(node.keywords)]
        for n, keyword in enumerate(given):
            if keyword not in inputs:
                self.complain(node, f"{node.name}(…) has no input '{keyword}'. {suggest(keyword, inputs)}")
                return given
            if keyword in given[:n]:
                self.complain(node, f"{node.name}(…) is given '{keyword}' twice. Remove one.")
        if missing := [name for name in required if name not in given]:
            self.complain(node, f"{node.name}(…) also needs: {', '.join(missing)}.")
        return given

    def reach(self, node: Node, key: Key) -> Routine | None:
        """The procedure or table that a call leads to, unless it has mistakes."""
        with self.problems.gathering():
            try:
                found = self.game.checked(key)
            except Fault as fault:
                self.complain(node, str(fault))
                return None
            if found.depth <= limits.CALL_DEPTH:
                self.depth = max(self.depth, found.depth)
                return found.routine
            self.complain(node, TOO_DEEP)
        return None
