"""A random table as a Foundry VTT RollTable."""

import json
import re
from xml.etree.ElementTree import tostring

from dicepress.blocks.table import Table
from dicepress.evaluation.records import Prose
from dicepress.problems import UsageError
from dicepress.prose import parse_as_typed
from dicepress.publish.export.markdown import die_heading, prose_markdown
from dicepress.resolved import ResolvedGame


def foundry_table(game: ResolvedGame, table: Table) -> bytes:
    ends = [abs(end) for row in table.rows for end in (row.low, row.high) if end is not None]
    far = 10 ** (len(str(max(ends))) + 3) - 1
    results = []
    for row in table.rows:
        low, high = -far if row.low is None else row.low, far if row.high is None else row.high
        text = " | ".join(_html(game, cell, inline=True) for cell in row.cells)
        weight = high - low + 1 if None not in (row.low, row.high) else 1
        # Versions up to 12 read `text`, and later ones `description`.
        results.append({"type": "text", "text": text, "description": text, "range": [low, high], "weight": weight})
    formula = _formula(table.die)
    ours = {"columns": table.columns, "die": die_heading(game, table), "formula": formula, "open": far}
    document = {
        "name": table.title,
        "description": _html(game, table.text, inline=False),
        "formula": formula,
        "replacement": True,
        "displayRoll": True,
        "results": results,
        "flags": {"dicepress": ours},
    }
    return (json.dumps(document, indent=2, ensure_ascii=False) + "\n").encode()


def _formula(die: str) -> str:
    if re.search("[dt]aro", die):
        raise UsageError(f"Foundry has no formula for {die}. Export this table as CSV or Markdown.")
    formula = re.sub("[x×]", "*", die.lower()).replace("!", "x").replace("d%", "d100")
    formula = formula.replace("d666", "(d6*100+d6*10+d6)").replace("d66", "(d6*10+d6)")
    formula = re.sub(r"d\((\d+)\)", r"d\1", re.sub(r"(?<![\w)])d", "1d", formula))
    return formula[1:-1] if re.fullmatch(r"\([^()]*\)", formula) else formula


def _html(game: ResolvedGame, prose: Prose, inline: bool) -> str:
    html = "".join(tostring(block, "unicode", "html") for block in parse_as_typed(prose_markdown(game, prose), inline))
    html = re.sub(r"""<a href="(?!https?://)[^>]*>(.*?)</a>|<img[^>]*>""", r"\1", html)
    html = html.replace("|", "&#124;").replace("[", "&#91;")
    return html.removeprefix("<p>").removesuffix("</p>") if inline and html.count("<p>") == 1 else html
