"""Parses expressions, dice notation included."""

import re
from fractions import Fraction

from dicepress.resolver import limits
from dicepress.resolver.syntax import dice, tree
from dicepress.resolver.syntax.scanner import Scanner
from dicepress.resolver.syntax.tree import Constant, ListOf, Name, Node, Spot, whole_constant
from dicepress.resolver.values import Fault, freeze

CONSTANTS = {"True": True, "False": False, "None": None, "true": True, "false": False}
RESERVED = {"if", "elif", "else", "while", "for", "in", "is", "and", "or", "not", "break", "continue", "pass", "return"}
_NO_NAMES = {*RESERVED, *CONSTANTS}
# How tightly each operator binds.
_NOT, _COMPARISON, _SIGN = 3, 4, 7
_BINDING = {"or": 1, "and": 2, "+": 5, "-": 5, "*": 6, "/": 6, "//": 6, "%": 6}
_BINDING |= dict.fromkeys(["<", "<=", ">", ">=", "==", "!=", "in", "not", "is"], _COMPARISON)
_TOO_DEEP = f"This is over {limits.EXPRESSION_DEPTH} operations deep. Work it out in several steps."

_NUMBER = re.compile(r"[0-9]+(?:_[0-9]+)*|[0-9]*\.[0-9]+")
_TIMES = re.compile(r"[xX](?:[0-9]+(?:[dD][0-9]+)?)?")
_OPEN_DIE = re.compile(r"([0-9]*)[dD]")
_BRACKET = re.compile(r"\(")
_KEYWORD = re.compile(r"\s*=(?!=)")
_STYLE = re.compile(r"(?::(\+,|\+|,))?\}")
_TEXT = {quote: re.compile(rf"(?>(?:[^{quote}\\{{}}\n]++|\\.|\{{\{{|\}}\}}?)*)") for quote in "\"'"}
_ESCAPE = re.compile(r"\\(.)|([{}])\2")


def _unescaped(escape: re.Match[str]) -> str:
    return "\n" if escape[1] == "n" else escape[1] or escape[2]


class ExpressionParser(Scanner):
    nesting = 0

    def expressions(self) -> Node:
        """One expression, or several with commas, which make a list."""
        items = [self.expression()]
        while self.accept(","):
            if self.follows_directly and isinstance(items[-1], Constant) and re.fullmatch("[0-9]{3}", self.token):
                raise self.error("Write a number without commas, or a list in square brackets.")
            items.append(self.expression())
        return ListOf(items, items[0].at) if len(items) > 1 else items[0]

    def expression(self) -> Node:
        value = self.operation(0)
        if self.token != "if":
            return value
        at = self.spot
        self.advance()
        test = self.operation(0)
        self.expect("else")
        self.nesting += 1
        other = self.expression()
        self.nesting -= 1
        return self.within_depth(tree.Conditional(test, value, other, at))

    def operation(self, floor: int) -> Node:
        """Operands joined by operators that bind more tightly than `floor`."""
        self.nesting += 1
        if self.nesting > limits.EXPRESSION_DEPTH:
            raise self.error(_TOO_DEEP)
        left = self.operand()
        while True:
            # A chain of 'and' or 'or' counts towards the depth too, since every later stage recurses on it.
            if left.depth > limits.EXPRESSION_DEPTH:
                raise self.error(_TOO_DEEP)
            if self.kind == "word" and _TIMES.fullmatch(self.token):
                # In `d6 x10` the scanner took "x10" for one word. Only its first letter is the operator.
                self.token, self.end = "*", self.start + 1
            binding = _BINDING.get(self.token, 0)
            if binding <= floor:
                self.nesting -= 1
                return left
            if binding == _COMPARISON:
                left = self.comparison(left)
            else:
                at, kind = self.spot, tree.Logic if binding < _NOT else tree.Arithmetic
                left = kind(self.advance(), left, self.operation(binding), at)

    def within_depth(self, node: Node) -> Node:
        if node.depth > limits.EXPRESSION_DEPTH:
            raise self.error(_TOO_DEEP)
        return node

    def comparison(self, first: Node) -> Node:
        at, operators, operands = self.spot, [], [first]
        while _BINDING.get(self.token) == _COMPARISON:
            operator = self.advance()
            if operator == "not":
                self.expect("in")
                operator = "not in"
            elif operator == "is":
                operator = "!=" if self.accept("not") else "=="
            operators.append(operator)
            operands.append(self.operation(_COMPARISON))
        if len(operators) > 1 and {"in", "not in"} & set(operators):
            raise self.error("'in' cannot be chained with another comparison. Join them with 'and'.", at)
        return tree.Comparison(tuple(operators), operands, at)

    def operand(self) -> Node:
        at = self.source, self.start
        if self.token == "not":
            self.advance()
            return tree.Not(self.operation(_NOT), at)
        if self.token in ("-", "+"):
            sign, value = self.advance(), self.operation(_SIGN)
            if isinstance(value, Constant) and type(value.value) in (int, Fraction):
                return Constant(-value.value if sign == "-" else value.value, at)
            return tree.Negative(value, at) if sign == "-" else value
        value = self.atom(at)
        while self.token in (".", "[", "("):
            value = self.within_depth(self.part_of(value))
        return value

    def part_of(self, value: Node) -> Node:
        """The `.field`, `[index]` or `[start:stop]` that follows a value."""
        if self.token == "(":
            raise self.error("Only a procedure or a function can be called, by its name. Is an operator missing?")
        if self.accept("."):
            if self.kind != "word":
                raise self.unexpected("the name of a field")
            at = self.spot
            return tree.Field(self.advance(), value, at)
        at = self.open()
        start = Constant(None) if self.token == ":" else self.expression()
        stop = None
        if self.accept(":"):
            stop = Constant(None) if self.token == "]" else self.expression()
        self.close("]", at)
        return tree.Slice(value, start, stop, at) if stop else tree.Index(value, start, at)

    def atom(self, at: Spot) -> Node:
        word = self.token
        if word.isidentifier() and word not in _NO_NAMES and (word[0] not in "dD" or not self.at_dice()):
            self.advance()
            return self.call(word, at) if self.token == "(" else Name(word, at)
        if word in ("(", "["):
            return self.bracketed()
        if word == "{":
            return self.record()
        if word in _TEXT:
            return self.text()
        if self.kind != "word" or word in RESERVED:
            raise self.unexpected("a number, dice, name or text")
        if _NUMBER.fullmatch(word):
            return self.with_dice(self.number())
        if word in CONSTANTS:
            return Constant(CONSTANTS[self.advance()], at)
        return self.dice(None) if self.at_dice() else Name(self.identifier(), at)

    def identifier(self) -> str:
        if self.kind == "word" and self.at_dice():
            raise self.error(f"'{self.token}' means dice, so it cannot be a name. Choose another.")
        if self.token in _NO_NAMES:
            raise self.error(f"'{self.token}' is a word of the language, so it cannot be a name. Choose another.")
        if not self.token.isidentifier():
            if _OPEN_DIE.fullmatch(self.token):
                raise self.error(f"These dice have no sides. Write, say, {self.token}6.")
            raise self.unexpected("a number, dice or name")
        return self.advance()

    def number(self) -> Node:
        at, word = self.spot, self.token
        if len(word) > limits.DIGITS:
            raise self.error(f"This number has over {limits.DIGITS} digits. Use a smaller one.")
        if self.follows_directly and self.source.endswith(",", 0, self.start) and re.fullmatch("0[0-9]{2}", word):
            raise self.error("Write a number without commas: 60000.")
        self.advance()
        return Constant(freeze(Fraction(word)) if "." in word else int(word), at)

    def at_dice(self) -> bool:
        """Is this word dice, perhaps misspelt, and not a name such as `d6_table` or `dfence`?"""
        if found := dice.WORD.fullmatch(self.token):
            return bool(found[1] or dice.RULE.fullmatch(found[3]) or re.fullmatch("[kdrxX][0-9]+|!.*", found[3]))
        return bool(_OPEN_DIE.fullmatch(self.token)) and self.followed_by(_BRACKET)

    def with_dice(self, count: Node) -> Node:
        """A number or a bracket, and the dice that it counts if any follow."""
        return self.dice(count) if self.token[:1] in ("d", "D") and self.at_dice() else count

    def dice(self, count: Node | None) -> Node:
        at, start = count.at if count else self.spot, self.start
        if found := dice.WORD.fullmatch(self.token):
            (kind, number), ending = dice.read_sides(found[2]), found[3]
            written, digits = self.token[: found.end(2)], found[1]
            sides: Node = Constant(number)
            if ending and re.fullmatch("[xX][0-9]+", ending) and int(ending[1 : limits.DIGITS]) > number:
                # No die explodes on a face that it lacks, so this can only mean times.
                self.end, ending = start + len(written), ""
            self.advance()
        else:
            kind, digits = "plain", self.advance()[:-1]
            opened = self.open()
            sides = self.expression()
            self.close(")", opened)
            written = self.source[start : self.previous_end]
            ending = self.advance() if self.follows_directly and (self.kind == "word" or self.token == "!") else ""
        count = count or Constant(int(digits[: limits.DIGITS] or 1))
        try:
            style = dice.read_style(kind, written, ending)
            fixed_count, fixed_sides = whole_constant(count), whole_constant(sides)
            if fixed_count is not None and fixed_sides is not None:
                dice.validate(style, fixed_count, fixed_sides)
                if style.number > fixed_count:
                    raise Fault(f"{written} has too few dice to keep or drop {style.number}. Roll more of them.")
        except Fault as fault:
            raise self.error(str(fault), at) from None
        return tree.Dice(style, count, sides, at)

    def bracketed(self) -> Node:
        closing = ")" if self.token == "(" else "]"
        at, items, commas = self.spot, [], False
        for _ in self.entries(closing):
            items.append(self.expression())
            if self.token == "for" and not commas:
                made = self.comprehension(items[0])
                self.close(closing, at)
                return made
            commas = commas or self.token == ","
        if closing == ")" and items and not commas:
            return self.with_dice(items[0])
        return ListOf(items, at)

    def comprehension(self, item: Node) -> Node:
        clauses: list[Node] = []
        while self.token in ("for", "if"):
            at = self.spot
            if self.advance() == "if":
                clauses.append(tree.IfClause(self.operation(0), at))
            else:
                target = self.loop_names()
                self.expect("in")
                clauses.append(tree.ForClause(target, self.operation(0), at))
            if len(clauses) > limits.BLOCK_DEPTH // 2:
                raise self.error("This comprehension has too many clauses. Work it out in several steps.")
        return tree.Comprehension([*clauses, item], item.at)

    def loop_names(self) -> Node:
        names: list[Node] = []
        while not names or self.accept(","):
            at = self.spot
            names.append(self.operand() if self.token in ("(", "[") else Name(self.identifier(), at))
        return ListOf(names, names[0].at) if len(names) > 1 else names[0]

    def record(self) -> Node:
        at, fields, values = self.spot, list[str | None](), []
        for _ in self.entries("}"):
            fields.append(None if self.accept("**") else self.field(fields))
            values.append(self.expression())
        return tree.RecordOf(tuple(fields), values, at)

    def field(self, earlier: list[str | None]) -> str:
        at = self.spot
        if self.kind != "word" and self.token not in _TEXT:
            raise self.unexpected("the name of a field")
        name = Constant(self.advance()) if self.kind == "word" else self.text()
        if not isinstance(name, Constant):
            raise self.error("A field's name must be fixed. To compute one, write: record[name] = value.", at)
        field: str = name.value
        if field in earlier:
            raise self.error(f"The field '{field}' is given twice. Remove one.", at)
        self.expect(":")
        return field

    def call(self, called: str, at: Spot) -> tree.Call:
        keywords, arguments = list[str | None](), []
        for _ in self.entries(")"):
            keyword = self.advance() if self.kind == "word" and self.followed_by(_KEYWORD) else None
            if keyword:
                self.advance()
            elif any(keywords):
                raise self.error("An input without a name cannot follow a named one. Write name=value.")
            keywords.append(keyword)
            argument = self.expression()
            arguments.append(self.comprehension(argument) if self.token == "for" else argument)
        return tree.Call(called, tuple(keywords), arguments, at)

    def text(self) -> Node:
        at, quote, offset, parts = self.spot, self.token, self.end, list[Node]()
        while True:
            found = _TEXT[quote].match(self.source, offset)
            assert found
            if found[0]:
                parts.append(Constant(_ESCAPE.sub(_unescaped, found[0]), at))
            stop = self.source[found.end() : found.end() + 1]
            if stop == quote:
                break
            if stop != "{":
                raise self.error(f"This text is never closed. Add {quote} before the end of the line.", at)
            self.resume(found.end() + 1)
            value = self.expression()
            if not (style := _STYLE.match(self.source, self.start)):
                raise self.error("Close this with '}', ':+}' or ':,}'. For a brace itself, write '{{'.")
            parts.append(tree.Formatted(style[1] or "", value, value.at))
            offset = style.end()
        self.resume(found.end() + 1)
        if not parts:
            return Constant("", at)
        return parts[0] if len(parts) == 1 and isinstance(parts[0], Constant) else tree.Template(parts, at)
