"""Rolls any dice, table, generator or procedure, once or as a list, and charts its odds."""

import json
import re
from contextlib import AbstractContextManager
from typing import Any

from dicepress.api import generated, run, understood
from dicepress.blocks.generator import Generator
from dicepress.chances.formats import mean_text
from dicepress.chances.statistics import mean_of, odds_or_estimate, tabulate, tails
from dicepress.model.scalars import slug
from dicepress.pipeline.exporting import page_of_rolls
from dicepress.pipeline.output import Output
from dicepress.problems import Problems, Text, mistake
from dicepress.resolved import ResolvedGame, ResolvedProject
from dicepress.resolver import Expression, is_dice, meaning, show
from dicepress.resolver.syntax.statements import parse_inputs
from dicepress.web.desk.club import Club
from dicepress.web.desk.forms import Answer, Form, answer
from dicepress.web.desk.matches import chosen_seed
from dicepress.web.desk.printing import chosen_paper, links, paper_fields

_MOST_BARS = 300


def _inputs(game: ResolvedGame, procedure: str) -> dict[str, object]:
    """Each input's default: None if it has none, and `...` if it is worked out."""
    declared = parse_inputs(game.game.procedures[Text(procedure)].inputs)
    return {
        it.name: default and (... if (value := getattr(default, "value", None)) is None else value)
        for it, default in declared
    }


def roll_form(club: Club, form: Form) -> dict[str, Any]:
    project = club.project()
    games = list(project.games.values())
    game = form.game(games) or games[0]
    return {
        "games": games,
        "game": game,
        "tables": {name: game.game.tables[Text(name)].title for name, it in game.evaluator.tables.items() if it.die},
        "generators": {name: it.title for name, it in game.game.section("generators").items()},
        "procedures": {name: _inputs(game, name) for name in game.game.procedures},
        "paper": paper_fields(project, club.request.choices),
    }


def _is_words(game: ResolvedGame, text: str) -> bool:
    """Whether an input means just what it says, as a name or dice do, and is nothing to work out."""
    known = text in game.evaluator.values or text.lower() in ("true", "false", "none")
    return not known and bool(re.fullmatch(r"[^\W\d]([^\W\d]|[ '’])*", text) or ("d" in text and is_dice(text)))


def _expression(project: ResolvedProject, form: Form) -> str:
    """What the form asks for, as it would be typed after `dicepress roll`."""
    game, what = project.game(form.text("game")), form.text("what")
    if what not in game.game.procedures:
        return str(what or form.text("dice", needed=True))
    problems, given = Problems(), []
    for name, default in _inputs(game, what).items():
        with problems.gathering(), form.blaming(field := f"input.{what}.{name}"):
            if text := str(form.text(field, needed=default is None)):
                if isinstance(default, bool):
                    text = text.capitalize()
                elif isinstance(default, str) or _is_words(game, text):
                    text = json.dumps(text, ensure_ascii=False).replace("{", "{{").replace("}", "}}")
                understood(project, game.id, text)
                given.append(f"{name}={text}")
    problems.stop_if_any()
    return f"{what}({', '.join(given)})"


def _blaming(form: Form) -> AbstractContextManager[None]:
    if form.text("what"):
        return form.blaming("what", "This cannot be rolled with what is filled in below. ")
    return form.blaming("dice")


def _has_columns(game: ResolvedGame, text: str) -> bool:
    """Whether it names a table whose results are several cells."""
    return text in game.evaluator.tables and len(game.evaluator.tables[text].fields) > 1


def _listed(project: ResolvedProject, form: Form, seed: int, usual: int | None = None) -> Generator:
    """`usual` is how many to roll if the form does not say. Without it, the generator says."""
    text, count = _expression(project, form), form.number("count", 1, 10_000)
    with _blaming(form):
        return generated(project, form.text("game"), text, count or usual, seed, form.ticked("unique"))


def roll(club: Club, form: Form) -> Answer:
    project, seed, count = club.project(), chosen_seed(form), form.number("count", 1, 10_000)
    game, text = project.game(form.text("game")), _expression(project, form)
    if (count or 1) > 1 or text in game.game.section("generators"):
        return answer("rolls", rolls=_listed(project, form, seed), seed=seed)
    if _has_columns(game, text):
        return answer("rolls", rolls=_listed(project, form, seed, 1), seed=seed)
    with _blaming(form):
        question = understood(project, game.id, text)
        if not isinstance(question, Expression):
            raise mistake(form.text("dice"), "that is a question about odds, and not a roll. Chart its odds.")
        result = run(question, seed, None)
    return answer("roll", run=result, value=show(result.value), seed=seed)


def print_out(club: Club, form: Form) -> Answer:
    with club.session() as session:
        project, seed = club.project(session.cache), chosen_seed(form)
        rolls = _listed(project, form, seed)
        pdf = page_of_rolls(session, project, rolls, seed, chosen_paper(form).settings(project.loaded.manifest))
    name = f"{form.text('game')}/{slug(rolls.title)[:40] or 'rolls'}-{len(rolls.rows)}-seed-{seed}.pdf"
    delivery = Output(club.out).deliver([(name, pdf)], group="roll")
    return answer("rolls", rolls=rolls, seed=seed, files=links(club, delivery.paths))


def odds(club: Club, form: Form) -> Answer:
    project = club.project()
    game, text = project.game(form.text("game")), _expression(project, form)
    title = game.reference(text).title if text in game.entries else text
    with _blaming(form):
        found = chart(project, game.id, f"draw({text}).text" if _has_columns(game, text) else text)
    return answer("chart", chart=found, title=title)


def chart(project: ResolvedProject, game: str, text: str) -> dict[str, Any]:
    """The odds of a roll, or the answer to a question such as `chance(2d6 > 7)`."""
    question = understood(project, game, text)
    if not isinstance(question, Expression):
        return {"figure": question.in_prose(project.words), "rows": {}}
    found = odds_or_estimate(question, {})
    rows, mean = tabulate(found, *tails(found)), mean_of(question, found)
    return {
        "meaning": meaning(text),
        "rows": dict(list(rows.items())[:_MOST_BARS]),
        "left_out": max(0, len(rows) - _MOST_BARS),
        "most": max(float(row["Chance"].value) for row in rows.values()),
        "margin": max(row["Chance"].margin for row in rows.values()),
        "mean": "" if mean is None else mean_text(mean),
        "samples": found.samples,
    }
