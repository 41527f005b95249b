"""Finds a project's files, and gathers them into games and publications."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from dicepress import bundled
from dicepress.blocks.registry import KINDS, Game
from dicepress.loading.articles import with_own_headings
from dicepress.loading.files import inside, read_text, shown
from dicepress.loading.house import lay_over
from dicepress.loading.references import check_game
from dicepress.loading.strays import EXTRAS, OURS, report_strays
from dicepress.loading.translations import checked_words
from dicepress.loading.validation import Faults, validate
from dicepress.loading.yaml_tree import Keys, parse_yaml, where_is
from dicepress.model import FORMAT, Addition, Fanzine, LoadedGame, Manifest, Project, Sections, Source
from dicepress.model.project import suggest_game
from dicepress.model.scalars import slug
from dicepress.problems import ContentError, Place, Problems, Text, UsageError, mistake, suggest
from dicepress.words import Words

_NOT_CONTENT = {"build", "templates", "node_modules", "venv"}


def _named(folder: Path, stem: str) -> Path | None:
    return next((path for path in (folder / f"{stem}.yaml", folder / f"{stem}.yml") if path.is_file()), None)


def find_project(path: Path | None) -> Path:
    """The folder meant: the one given, else the project that we are in, else the bundled compendium."""
    folder = Path.cwd() if path is None else path.parent if path.is_file() else path
    if _named(folder, "dicepress") or _named(folder, "game"):
        return folder.absolute()
    if path is None:
        return next((parent for parent in folder.parents if _named(parent, "dicepress")), bundled.CONTENT)
    if path.is_file():
        raise UsageError(f"'{path}' is in no project's folder. Give house rules or teams as --house {path}.")
    if not path.exists() and str(path).replace("\\", "/").partition("/")[0] in _game_folders(find_project(None)):
        raise UsageError(
            f"'{path}' names a game, and a project's folder belongs here. To build it, write --only {path}."
        )
    fault = "has no dicepress.yaml or game.yaml" if path.exists() else "does not exist"
    raise UsageError(f"'{path}' {fault}. Name a project's folder, or start one with 'dicepress new'.")


def load_project(path: Path | None = None, house: Sequence[Path] = (), changes: Sequence[str] = ()) -> Project:
    """The project, with extra house-rule files and `GAME.VALUE=X` changes laid over it."""
    project, faults = read_project(path, house, changes)
    faults.stop_if_any()
    return project


def read_project(
    path: Path | None, house: Sequence[Path] = (), changes: Sequence[str] = (), only: str | None = None
) -> tuple[Project, Faults]:
    """As much of the project (or of one game in it) as could be read, and what was wrong."""
    reader = _Reader(find_project(path), only)
    return reader.read(house, changes), reader.faults


def _yaml_files(folder: Path, deep: bool) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if path.name.startswith((".", "~")):
            continue
        if path.is_dir():
            if deep and path.name not in _NOT_CONTENT and not path.is_symlink() and not _named(path, "game"):
                yield from _yaml_files(path, deep)
        elif path.suffix.lower() in (".yaml", ".yml"):
            yield path


def _game_folders(root: Path) -> dict[str, Path]:
    parents = [root, root / "games"] if (root / "games").is_dir() else [root]
    folders = [root] if _named(root, "game") else [path for parent in parents for path in sorted(parent.iterdir())]
    names = {path: path.resolve().name for path in folders if _named(path, "game")}
    return {name if re.fullmatch("[a-z0-9_-]+", name) else slug(name) or "game": path for path, name in names.items()}


class _Reader:
    def __init__(self, root: Path, only: str | None) -> None:
        self.root, self.only = root, only
        self.faults = Faults()
        self.sources: dict[str, Source] = {}
        self.trees: dict[str, Any] = {}
        self.games: dict[str, LoadedGame] = {}
        self.ids: list[str] = []
        self.additions: list[Addition] = []
        self.fanzines: dict[str, Fanzine] = {}
        self.translations = self.read_translations()

    def read(self, house: Sequence[Path], changes: Sequence[str]) -> Project:
        path = _named(self.root, "dicepress")
        tree = self.tree(path, self.root) if path else None
        manifest = None if tree is None else validate(Manifest, tree, self.faults)
        self.read_games(manifest.games if manifest else ())
        if not _named(self.root, "game"):
            self.read_extras()
        report_strays(self.root, _game_folders(self.root).values(), house, self.faults)
        for extra in house:
            if shown(extra) not in self.sources and (tree := self.tree(extra, extra.resolve().parent)) is not None:
                self.take_extra(tree, "game")
                self.refuse_other_game(tree.get(Text("game")), str(extra))
        for addition in self.additions:
            self.apply(addition, self.faults)
        self.apply_settings(changes)
        if manifest is None:
            first = next((game.game for game in self.games.values()), None)
            alike = {"title": first.title, "accent": first.accent, "language": first.language} if first else {}
            manifest = Manifest.model_validate({"format": FORMAT, **alike})
        return Project(self.root, manifest, self.games, self.fanzines, self.sources, self.translations)

    def read_translations(self) -> dict[str, dict[str, str]]:
        folder = self.root / "templates" / "words"
        paths = _yaml_files(folder, deep=False) if folder.is_dir() else ()
        trees = {path.stem.lower().replace("_", "-"): self.tree(path, self.root) for path in paths}
        return {language: checked_words(tree, self.faults) for language, tree in trees.items() if tree}

    def text(self, path: Path, root: Path) -> str:
        if path.exists() and not path.resolve().is_relative_to(root.resolve()):
            self.faults.add(Place(shown(path), 1, 1), "this is a link to a file outside the project. Copy the file in.")
            return ""
        self.sources[shown(path)] = Source(path.absolute(), root)
        return read_text(path)

    def tree(self, path: Path, root: Path) -> Keys | None:
        text = ""
        with self.faults.gathering():
            text = self.text(path, root)
            tree = parse_yaml(text, shown(path), self.faults)
            if isinstance(tree, Keys):
                return tree
            self.faults.add(where_is(tree), "the file must be made of 'key: value' lines. Check the first line.")
        self.faults.lost.update(re.findall(r"(?m)^\s+(\w+):", text))
        return None

    def read_games(self, listed: Sequence[Text]) -> None:
        own = _game_folders(self.root)
        folders = {**_game_folders(bundled.CONTENT), **own}
        for name in dict.fromkeys([*listed, *own]):
            if name not in folders:
                self.faults.add(name, f"there is no game '{name}', here or bundled. {suggest(name, folders)}")
            elif self.only in (None, name) or self.only not in folders or folders[name] == self.root:
                self.read_game(str(name), folders[name], self.root if name in own else bundled.CONTENT)
            else:
                self.ids.append(name)
        if not self.ids and not self.faults:
            where = Place(shown(_named(self.root, "dicepress") or self.root), 1, 1)
            self.faults.add(where, "the project has no games. Add a folder with a game.yaml, or list bundled 'games'.")

    def read_game(self, name: str, folder: Path, root: Path) -> None:
        whole = Keys()
        whole.where = Place(shown(_named(folder, "game") or folder), 1, 1)
        readable = True
        for path in _yaml_files(folder, deep=True):
            if path.stem == "dicepress":
                continue
            tree = self.tree(path, root)
            if tree is None:
                readable &= path != _named(folder, "game")
            elif not self.take_extra(tree, None):
                self.merge(whole, tree)
        game = validate(Game, whole, self.faults) if readable else None
        name = str(game.id or name) if game else name
        if name in self.ids:
            self.faults.add(whole.where, f"two games have the id '{name}'. Change or remove the 'id' of one.")
        self.ids.append(name)
        if game is None:
            # The rest can still be checked under a stand-in manifest.
            sections = {key: entry for key, entry in whole.items() if key in Sections.model_fields or key in KINDS}
            whole = Keys({**sections, Text("format"): FORMAT, Text("title"): name})
            game = validate(Game, whole, self.faults)
        if game:
            check_game(game, self.faults)
            self.trees[name], self.games[name] = whole, LoadedGame(name, folder, game, game)

    def merge(self, whole: Keys, tree: Keys) -> None:
        for section, entries in tree.items():
            held = whole.get(section)
            if not held:
                whole[section] = entries
            elif isinstance(held, list) and isinstance(entries, list):
                held.extend(entries)
            elif isinstance(held, dict) and isinstance(entries, dict):
                for name, entry in entries.items():
                    if name in held:
                        self.repeated(name, held)
                    held.setdefault(name, entry)
            elif entries:
                self.repeated(section, whole)

    def repeated(self, name: Text, held: dict[Text, Any]) -> None:
        first = next(key for key in held if key == name)
        self.faults.add(name, f"'{name}' is repeated from {first.where}. Rename or remove one.")

    def read_extras(self) -> None:
        for path in _yaml_files(self.root, deep=False):
            # Other YAML may lie beside the manifest, such as a file waiting to be imported.
            with self.faults.gathering():
                ours = OURS.search(read_text(path)) and path.stem != "dicepress"
                if ours and (tree := self.tree(path, self.root)) is not None:
                    self.take_extra(tree, None)
        for name, key in EXTRAS.items():
            for path in _yaml_files(self.root / name, deep=True) if (self.root / name).is_dir() else ():
                if tree := self.tree(path, self.root):
                    self.take_extra(tree, key)

    def take_extra(self, tree: Keys, expected: str | None) -> bool:
        kind = next((key for key in ("masthead", "game") if key in tree), expected)
        if kind == "game" and (addition := validate(Addition, tree, self.faults)):
            self.additions.append(addition)
        elif kind == "masthead" and not self.only and (fanzine := validate(Fanzine, tree, self.faults)):
            self.take_fanzine(fanzine)
        return kind is not None

    def take_fanzine(self, fanzine: Fanzine) -> None:
        name = f"fanzine-{fanzine.number}"
        if name in self.fanzines:
            other = self.fanzines[name].masthead.where.file
            self.faults.add(fanzine.masthead, f"{other} is also issue number {fanzine.number}. Renumber one.")
        articles = []
        for article in fanzine.articles:
            with self.faults.gathering():
                if bool(article.file) == bool(article.text):
                    culprit = article.title or article.file or fanzine.masthead
                    raise mistake(culprit, "an article needs either a 'file' or a 'text'. Give one of the two.")
                if article.file:
                    source = self.sources[article.file.where.file]
                    path = inside(source.root, article.file, source.path.parent)
                    text = Text(self.text(path, source.root), Place(shown(path), 1, 1))
                    article = article.model_copy(update={"text": text})
                articles.append(with_own_headings(article))
        self.fanzines[name] = fanzine.model_copy(update={"articles": tuple(articles)})

    def refuse_other_game(self, name: object, given: str) -> None:
        """When one game is read, a change asked for in another would do nothing."""
        if name in self.ids and name not in self.games and not self.faults:
            raise UsageError(f"{given} is for the game '{name}', not '{self.only}'. Correct it, or leave it out.")

    def apply(self, addition: Addition, problems: Problems) -> None:
        name = str(addition.game)
        if name not in self.ids:
            problems.add(addition.game, f"there is no game '{name}' in this project. {suggest_game(name, self.ids)}")
        if loaded := self.games.get(name):
            words = Words(loaded.game.language, self.translations)
            tree, changes = lay_over(self.trees[name], loaded.game, addition, words, problems)
            if game := validate(Game, tree, self.faults):
                check_game(game, self.faults)
                self.trees[name] = tree
                self.games[name] = replace(loaded, game=game, changes=(*loaded.changes, *changes))
            own = addition.game.where.file
            if addition.tables and any(fault.where.file == own for fault in self.faults):
                files = (file for file, it in self.sources.items() if it.path.is_relative_to(loaded.folder))
                self.faults.spoilt.update(file for file in files if file != own)

    def apply_settings(self, changes: Sequence[str]) -> None:
        settings: dict[str, dict[Text, Any]] = {}
        for change in changes:
            parts = re.fullmatch(r"\s*([a-z0-9][a-z0-9_-]{0,63})\.([a-z][a-z0-9_]{0,63})\s*=\s*(.+?)\s*", change)
            if not parts:
                raise UsageError(f"--set {change}: write GAME.VALUE=X, with the game's id and the value's name.")
            where = f"--set {change}"
            self.refuse_other_game(parts[1], where)
            setting = parse_yaml(parts[3], where) if parts[3][0] in "[{" else Text(parts[3], Place(where))
            settings.setdefault(parts[1], {})[Text(parts[2], Place(where))] = setting
        problems = Problems()
        for game, values in settings.items():
            self.apply(Addition(game=Text(game, Place("--set")), values=values), problems)
        if problems and not self.faults:
            raise UsageError(str(ContentError(*problems)))
