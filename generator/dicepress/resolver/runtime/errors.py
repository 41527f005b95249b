"""Puts what goes wrong in compiled code at the author's line, in the author's terms."""

import re
from types import TracebackType

from dicepress.problems import ContentError, Place, mistake
from dicepress.resolver.syntax.tree import Arithmetic, Comparison, Field, Index, Node, place
from dicepress.resolver.values import KIND_NAMES, Fault, TableFault

FAULTS = (Fault, TypeError, IndexError, ZeroDivisionError, NameError, RecursionError)
"""What compiled code raises when the procedure is at fault."""
SOURCE_MAP = "source_map"
"""The global under which compiled code holds its SourceMap. It also tells frames of compiled code from others."""

_VERBS = {"+": "add", "-": "subtract", "//": "divide"}


class SourceMap:
    """Leads from a line of compiled code back to the node that it came from."""

    def __init__(self) -> None:
        self.sources: dict[str, str] = {}
        self.nodes: list[Node] = []
        self.variables: dict[str, str] = {}
        """Each variable's name in compiled code."""

    def mark(self, node: Node) -> str:
        """A comment that ends a line of code, and says which node the next line belongs to."""
        self.nodes.append(node)
        return f"#{len(self.nodes) - 1}\n"

    def node_at(self, file: str, line: int) -> Node | None:
        before = self.sources[file].split("\n")[: line - 1]
        found = re.search(r"#(\d+)$", before[-1]) if before else None
        return self.nodes[int(found[1])] if found else None


def located(error: Exception, fallback: Place) -> ContentError:
    """The mistake, at the innermost part of a procedure that was typed in a file."""
    nodes, variables = _trail(error.__traceback__)
    where = next((found for node in reversed(nodes) if (found := place(node.at)).file), fallback)
    subject = error.table if isinstance(error, TableFault) else ""
    return mistake(where, _message(error, nodes[-1] if nodes else Node(), variables), subject=subject)


def _trail(trace: TracebackType | None) -> tuple[list[Node], dict[str, str]]:
    """The node that each frame of compiled code had reached, outermost first; and the names of the variables."""
    nodes, variables = [], {}
    while trace:
        if source_map := trace.tb_frame.f_globals.get(SOURCE_MAP):
            if node := source_map.node_at(trace.tb_frame.f_code.co_filename, trace.tb_lineno):
                nodes.append(node)
            variables = source_map.variables
        trace = trace.tb_next
    return nodes, variables


def _message(error: Exception, node: Node, variables: dict[str, str]) -> str:
    match error:
        case Fault():
            return str(error)
        case ZeroDivisionError():
            return "This divides by zero. Test for that first."
        case IndexError():
            return "This looks past the end of a list. Positions run from 0 to len(…) - 1, and an empty list has none."
        case RecursionError():
            return "This is nested too deeply. Work it out in fewer levels."
        case NameError():
            return unset(next(word for word, code in variables.items() if f"'{code}'" in str(error)))
    return _wrong_kinds(str(error), node)


def _wrong_kinds(python_message: str, node: Node) -> str:
    """A TypeError holds the types that clashed only as words in its message, so they are read from there."""
    kinds = [KIND_NAMES[word] for word in re.findall(r"\w+", python_message) if word in KIND_NAMES]
    if isinstance(node, Index) and "indices" in python_message:
        return "A position in a list must be a whole number."
    if isinstance(node, (Field, Index)):
        is_field = isinstance(node, Field)
        wanted = f"a record has a field such as '{node.labels[0]}'" if is_field else "a list or a record has parts"
        return f"Only {wanted}, and this is {'text' if 'string' in python_message else (kinds or ['not one'])[0]}."
    advice = "Check what each part holds."
    if "text" in kinds:
        advice = 'To roll dice held as text, write roll(…); to put a number into text, write "{…}".'
    elif "None" in kinds:
        advice = "A procedure that ends without 'return' gives None."
    verb = _VERBS.get(node.operator) if isinstance(node, Arithmetic) else isinstance(node, Comparison) and "compare"
    if verb and len(kinds) > 1:
        return f"This cannot {verb} {kinds[0]} and {kinds[1]}. {advice}"
    return f"This cannot be done with {' and '.join(dict.fromkeys(kinds)) or 'these values'}. {advice}"


def unset(variable: str) -> str:
    return f"'{variable}' has no value yet. Give it one before this line, whichever way the dice fall."
