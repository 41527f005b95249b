import ast
import re
from pathlib import Path

import dicepress


def test_no_regular_expression_repeats_a_group_possessively():
    """Before 3.11.5, and so on Debian 12, `(?:x)*+` can match the wrong text. `(?>(?:x)*)` is the same, and works."""
    files = list(Path(dicepress.__file__).parent.rglob("*.py"))
    found = [
        f"{file}:{node.lineno}"
        for file in files
        for node in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(node, ast.Constant) and re.search(r"(?<!\\)\)([*+?]|\{[\d,]+\})\+", str(node.value))
    ]
    assert len(files) > 50
    assert found == []
