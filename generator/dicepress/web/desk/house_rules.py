"""House rules: other settings of a game's values and switches, with the odds before and after."""

import json
import re
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from dicepress import model
from dicepress.blocks.odds import Odds
from dicepress.exchange.saving import free_file, version_of
from dicepress.problems import Text, mistake
from dicepress.resolved import ResolvedGame, ResolvedProject
from dicepress.web.desk.club import Club
from dicepress.web.desk.forms import Answer, Form, address, answer
from dicepress.web.desk.rolling import chart

_LINES_BEFORE_VALUES = 2
_CITED_WORD = re.compile(r"\{\{\s*(\w+)")


class Setting(NamedTuple):
    now: str
    published: str
    is_list: bool = False


def _as_typed(content: model.Game) -> dict[str, str | list[str]]:
    """Each switch, and each value that one line of a form can hold."""
    switches = {key: it.default or next(iter(it.readings)) for key, it in content.rulings.items() if it.readings}
    flat = {
        key: it
        for key, it in content.values.items()
        if isinstance(it, str)
        or (isinstance(it, list) and all(isinstance(part, str) and "," not in part for part in it))
    }
    return {str(key): it for key, it in {**switches, **flat}.items()}


def _settings(game: ResolvedGame) -> dict[str, Setting]:
    def line(setting: str | list[str]) -> str:
        return " ".join((setting if isinstance(setting, str) else ", ".join(setting)).split())

    published = _as_typed(game.loaded.original)
    return {
        key: Setting(line(it), line(published.get(key, it)), isinstance(it, list))
        for key, it in _as_typed(game.game).items()
    }


def _addition(club: Club, game: ResolvedGame) -> tuple[model.Addition | None, Path | None]:
    """The project's house rules that the form changes: the last to set any value, since those overrule the others."""
    files = [(it, file) for it in game.loaded.additions if (file := club.file_of(game.project.loaded, it.game))]
    fitting = [it for it in files if it[0].values] or [it for it in files if it[1].parent.name == "house-rules"]
    return fitting[-1] if fitting else (None, None)


def values_form(club: Club, form: Form) -> dict[str, Any]:
    games = [it for it in club.project().games.values() if _settings(it)]
    if not (game := form.game(games)):
        return {"games": games, "game": None}
    addition, file = _addition(club, game)
    rules = game.game.rules.values()
    cited_in = {word: rule.title for rule in reversed(rules) for word in _CITED_WORD.findall(rule.text)}
    about = {"cited_in": cited_in, "addition": addition, "file": file, "version": version_of(file) if file else ""}
    return {"games": games, "game": game, "settings": _settings(game), **about}


def _changed(game: ResolvedGame, form: Form) -> dict[str, Any]:
    """The settings that differ from those in force. A blank field stands for the published one."""
    typed = {key: (form.text(f"value.{key}") or it.published, it) for key, it in _settings(game).items()}
    return {
        key: [part.strip() for part in text.split(",")] if setting.is_list else str(text)
        for key, (text, setting) in typed.items()
        if text != setting.now
    }


def _with_changes(club: Club, form: Form, game: str, changed: dict[str, Any]) -> model.Project:
    lines = [
        f"game: {game}",
        "values:",
        *(f"  {key}: {json.dumps(it, ensure_ascii=False)}" for key, it in changed.items()),
    ]
    fields = {number: f"value.{key}" for number, key in enumerate(changed, _LINES_BEFORE_VALUES + 1)}
    file = form.as_file("house.yaml", "\n".join(lines).encode(), lambda where: fields.get(where.line, ""))
    return club.load([file] if changed else [])


def compare(club: Club, form: Form) -> Answer:
    with club.session() as session:
        now = club.project(session.cache).game(form.text("game"))
        project = session.resolve(_with_changes(club, form, now.id, _changed(now, form)))
        game, charts = project.game(now.id), []
        if question := form.text("question"):
            published = {**project.loaded.games, game.id: game.as_published.loaded}
            with form.blaming("question"):
                before = project.variant(replace(project.loaded, games=published))
                charts = [chart(it, game.id, str(question)) for it in (before, project)]
        names = [*game.game.section("odds"), *(game.game.section("balances") if form.ticked("balances") else ())]
        blocks = []
        for done, name in enumerate(names if game.loaded.changes else ()):
            club.progress(done, len(names))
            blocks.append(game.block(name))
        session.cache.save()
    changed = [it for it in blocks if isinstance(it, Odds) and it.has_changed_cells]
    return answer("comparison", game=game, tables=changed, unchanged=len(names) - len(changed), charts=charts)


def save(club: Club, form: Form) -> Answer:
    with club.session() as session:
        game = club.project(session.cache).game(form.text("game"))
        (addition, file), changed, title = _addition(club, game), _changed(game, form), form.text("title", needed=True)
        if not (changed or file):
            raise mistake("", "no rule has been changed yet, so there is nothing to save.")
        ResolvedProject(_with_changes(club, form, game.id, changed), session.cache, proofing=True).check([game.id])
    published, others = _as_typed(game.loaded.original), [it for it in game.loaded.additions if it is not addition]
    changes: dict[str, Any] = {"game": game.id, "title": title}
    if (why := form.text("why")) != " ".join(addition.why.split() if addition else ()):
        game.prose(why, room="paragraphs")
        changes["why"] = why or None
    for key, setting in changed.items():
        is_needless = setting == published.get(key) and not any(Text(key) in it.values for it in others)
        changes[f"values.{key}"] = None if is_needless else setting
    club.save(file or free_file(club.home / "house-rules", game.id), changes, form.text("version"))
    return Answer(go=address("house-rules", game=game.id, saved=1))
