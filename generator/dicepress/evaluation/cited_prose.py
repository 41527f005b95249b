"""Prose as typed to prose with its citations worked out."""

import re
from dataclasses import replace
from functools import partial
from pathlib import Path
from urllib.parse import unquote

from dicepress.cache import digest
from dicepress.evaluation import records
from dicepress.evaluation.citations import Citation, drawn_from, located, split_prose, split_wording
from dicepress.evaluation.context import GameContext, ProjectContext, Room
from dicepress.evaluation.evaluator import NOTHING, Bindings
from dicepress.evaluation.records import Piece
from dicepress.model.project import suggest_game
from dicepress.problems import Text, mistake, suggest
from dicepress.prose import blank_comments, pictures, plain_pieces

_ONE_BRACE = re.compile(r"(?m)^ *(\{ *show +[\w.-]+ *\}) *$")
_CITATION = re.compile(r"\{\{[^{}]*\}\}")


def plain_text(prose: records.Prose) -> str:
    """The words of some prose, with its Markdown marks."""
    return "".join(map(_wording, prose.pieces))


def _wording(piece: Piece) -> str:
    if isinstance(piece, records.Ruled):
        return plain_text(piece.text) if piece.text else ""
    if isinstance(piece, records.See):
        return piece.title
    return piece if isinstance(piece, str) else piece.text if isinstance(piece, records.Cited) else ""


def one_line(prose: records.Prose) -> str:
    """The words of some prose, for a place that takes only plain text."""
    cited = [_wording(piece) for piece in prose.pieces if not isinstance(piece, str)]
    typed = [""]
    for piece in prose.pieces:
        typed[-1:] = [typed[-1] + piece] if isinstance(piece, str) else [typed[-1], ""]
    between = plain_pieces(typed)
    return " ".join("".join(text + after for text, after in zip(between, [*cited, ""], strict=False)).split())


def write(
    project: ProjectContext, game: GameContext | None, text: str, bindings: Bindings = NOTHING, room: Room = "inline"
) -> records.Prose:
    source = located(text)
    pieces: list[Piece] = []
    if slip := _ONE_BRACE.search(blank_comments(source)):
        with project.carrying_on():
            raise mistake(source.part(slip.start(1)), f"a citation takes two braces. Write {{{slip[1]}}}.")
    with project.carrying_on():
        for piece in split_prose(source):
            with project.carrying_on():
                pieces += [piece] if isinstance(piece, str) else _cite(project, game, piece, bindings, room)
    return records.Prose(tuple(piece for piece in pieces if piece != ""), source.where, _pictures(project, source))


def _pictures(project: ProjectContext, text: Text) -> tuple[tuple[str, Path], ...]:
    if "![" not in text:
        return ()
    # A bar in a citation is not the edge of a cell.
    uncited = Text(_CITATION.sub(lambda citation: "0" * len(citation[0]), text), text.where)
    found = []
    with project.carrying_on():
        for address, offset in pictures(uncited):
            with project.carrying_on():
                found.append((address, project.named_file(Text(unquote(address), text.part(offset).where))))
    return tuple(found)


def game_named(project: ProjectContext, name: Text) -> GameContext:
    if name not in project.games:
        raise mistake(
            name, f"there is no game '{name}' in this project. {suggest_game(name, project.games)}", subject=name
        )
    return project.games[name]


def _cite(
    project: ProjectContext, game: GameContext | None, citation: Citation, bindings: Bindings, room: Room
) -> list[Piece]:
    verb, subject, other = citation
    if verb == "break":
        if room not in ("chapter", "article"):
            raise mistake(subject, "a page break belongs in a rule's text or a fanzine's article. Take it out.")
        return [records.PageBreak()]
    if verb == "match":
        if room != "article":
            raise mistake(subject, "a match belongs in a fanzine's article. Take it out.")
        return [project.cited_match(subject)]
    if verb == "league" and other:
        return list(project.cited_league(other, subject, room))
    game = game_named(project, other) if other else game
    if game is None and len(project.games) == 1:
        [game] = project.games.values()
    if game is None:
        raise mistake(subject, "this does not say which game it cites. Write 'GAME: ' before it, or give a 'game'.")
    project.needs.games.add(game.id)
    if verb == "index":
        words = subject.strip('"')
        place = digest(Path(subject.where.file).name, words)[:12]
        return [records.Cited(words, anchor=f"{game.id}--index-{place}")]
    if verb == "show":
        return [_shown(game, subject, room)]
    if verb == "see":
        name, wording = split_wording(subject)
        see = game.reference(name)
        return [replace(see, title=plain_pieces([wording])[0], wording=wording) if wording else see]
    if verb in ("ruling", "mark"):
        return [game.ruled(subject, with_text=verb == "ruling")]
    if verb == "roll":
        game.evaluator.check(subject)
        return [records.Cited(game.evaluator.dice_as_printed(subject))]
    if verb in ("die", "draw"):
        subject, count = drawn_from(subject) if verb == "draw" else (subject, Text(""))
        dice = {name: parsed.die for name, parsed in game.evaluator.tables.items() if parsed.die}
        if subject not in dice:
            raise mistake(subject, f"there is no random table '{subject}'. {suggest(subject, dice)}", subject=subject)
        phrase = game.words.phrases["roll_different_on" if count else "roll_on"]
        before, _, after = phrase.replace("{count}", game.evaluator.dice_as_printed(count)).partition("{table}")
        return [records.Cited(str(dice[subject]))] if verb == "die" else [before, game.reference(subject), after]
    return [game.unless_pending(partial(_figure, game, subject, bindings)) or records.Cited(game.words("pending"))]


def _shown(game: GameContext, name: Text, room: Room) -> Piece:
    if name == "sheet" and name not in game.entries:
        if room != "article":
            raise mistake(name, "a referee sheet can be shown only in a fanzine's article. Take it out.")
        return game.sheet()
    untitled = re.search(r"\s+untitled$", name)
    name = name.part(0, untitled.start()) if untitled else name
    reference = game.reference(name)
    if room == "line":
        raise mistake(name, f"only a line of text fits here, so '{name}' cannot be shown. Refer to it with 'see'.")
    if room == "inline":
        return reference
    return replace(game.block(name), titled=False) if untitled else game.block(name)


def _figure(game: GameContext, subject: Text, bindings: Bindings) -> records.Cited:
    answer = game.evaluator.answer(subject, bindings)
    before = game.without_house_rules(lambda published: published.evaluator.answer(subject, bindings).text)
    return records.Cited(answer.in_prose(game.words), bool(game.loaded.changes) and before != answer.text)
