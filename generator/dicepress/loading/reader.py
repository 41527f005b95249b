"""Gathers a project's files into games and publications."""

import re
from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from dicepress import bundled, model
from dicepress.blocks.registry import KINDS, Game
from dicepress.cache import digest
from dicepress.file_names import is_yaml
from dicepress.loading.articles import with_own_headings
from dicepress.loading.files import inside, markdown_files, read_bytes, read_text, shown
from dicepress.loading.folders import find_project, game_folders, yaml_files, yaml_named
from dicepress.loading.house import lay_over
from dicepress.loading.indents import Mended, with_indent_mended
from dicepress.loading.languages import checked_words, read_translations, stated_language
from dicepress.loading.leagues import is_league, load_league
from dicepress.loading.references import check_game
from dicepress.loading.sources import Sources
from dicepress.loading.strays import EXTRAS, OURS, report_ownerless, report_strays
from dicepress.loading.team_sheets import read_team_sheet
from dicepress.loading.validation import Faults, validate
from dicepress.loading.yaml_tree import Keys, parse_yaml
from dicepress.model import FORMAT, Addition, Fanzine, LoadedGame, Manifest, Project, Sections
from dicepress.model.league import League, LoadedLeague, league_id
from dicepress.model.project import Reusable, suggest_game
from dicepress.problems import ContentError, Place, Problems, Text, UsageError, mistake, suggest
from dicepress.words import Words


def load_project(path: Path | None = None, house: Sequence[Path] = (), changes: Sequence[str] = ()) -> Project:
    """The project, with extra house-rule files and `GAME.VALUE=X` changes laid over it."""
    project, faults = read_project(path, house, changes)
    faults.stop_if_any()
    return project


def read_project(
    path: Path | None,
    house: Sequence[Path] = (),
    changes: Sequence[str] = (),
    only: str | None = None,
    previous: Project | None = None,
) -> tuple[Project, Faults]:
    """As much of the project (or of one game in it) as could be read, and what was wrong."""
    root, earlier = find_project(path), previous.reusable if previous else Reusable()
    reader = _Reader(root, only, earlier, {})
    project = reader.read(house, changes)
    if mended := reader.mended_files():
        # With the slips put right, nothing that only followed from them is reported.
        reader = _Reader(root, only, earlier, {name: it.text for name, it in mended.items()})
        project = reader.read(house, changes)
        reader.faults[:0] = [it.slip for it in mended.values()]
    return project, reader.faults


class _Reader:
    def __init__(self, root: Path, only: str | None, earlier: Reusable, stand_ins: Mapping[str, str]) -> None:
        self.root, self.only = root, only
        self.faults = Faults()
        self.sources = Sources(self.faults, earlier, stand_ins)
        self.own_games = game_folders(root)
        self.trees: dict[str, Any] = {}
        self.games: dict[str, LoadedGame] = {}
        self.ids: list[str] = []
        self.additions: list[Addition] = []
        self.fanzines: dict[str, Fanzine] = {}
        self.leagues: list[League] = []
        self.fielded: list[object] = []
        """The games that leagues and files of teams name."""
        self.language = self.sources.language = stated_language(yaml_named(root, "dicepress"))
        self.translations = read_translations(root, self.sources)
        self.chosen_words: dict[str, str] = {}
        self.notes = Problems()

    def mended_files(self) -> dict[str, Mended]:
        """The faulty YAML files in which an indent has slipped."""
        mended = {}
        for name in {fault.where.file for fault in self.faults} & self.sources.files.keys():
            own = [fault for fault in self.faults if fault.where.file == name]
            if is_yaml(name) and (found := with_indent_mended(self.sources.files[name].text, name, own)):
                mended[name] = found
        return mended

    def read(self, house: Sequence[Path], changes: Sequence[str]) -> Project:
        path = yaml_named(self.root, "dicepress")
        tree = self.sources.tree(path, self.root) if path else None
        manifest = None if tree is None else validate(Manifest, tree, self.faults)
        self.chosen_words = checked_words(manifest.words if manifest else {}, self.faults)
        self.read_games([*(manifest.games if manifest else ()), *map(Text, self.own_games)])
        first = next(iter(self.games.values()), None)
        language = manifest.language if manifest else first.words.language if first else "en"
        self.sources.language = language
        if not yaml_named(self.root, "game"):
            self.read_extras(house)
        # The bundled game of a league or a team joins the project without being listed.
        self.read_games([Text(it) for it in game_folders(bundled.CONTENT) if it in self.fielded and it not in self.ids])
        if not self.ids and not self.faults:
            where = Place(shown(path or self.root), 1, 1)
            self.faults.add(where, "the project has no games. Add a folder with a game.yaml, or list bundled 'games'.")
        report_strays(self.root, self.own_games.values(), house, self.faults)
        for extra in house:
            if (
                shown(extra) not in self.sources.files
                and (tree := self.sources.tree(extra, extra.resolve().parent)) is not None
            ):
                self.take_extra(tree, "game")
                self.refuse_other_game(tree.get(Text("game")), str(extra))
        for addition in self.additions:
            self.apply(addition, self.faults)
        self.apply_settings(changes)
        if manifest is None:
            alike = {"title": first.game.title, "accent": first.game.accent, "language": language} if first else {}
            self.chosen_words = checked_words(first.game.words if first else {}, Problems())
            manifest = Manifest.model_validate({"format": FORMAT, **alike})
        sources = {name: file.source for name, file in self.sources.files.items()}
        words = Words(language, self.translations, self.chosen_words)
        leagues, reusable, notes = self.load_leagues(), self.sources.reusable, tuple(self.notes)
        return Project(self.root, manifest, self.games, self.fanzines, sources, words, reusable, leagues, notes)

    def load_leagues(self) -> dict[str, LoadedLeague]:
        """It comes last, since house rules and files of teams may add to a league's game."""
        leagues: dict[str, LoadedLeague] = {}
        sound = {it.where.file for it in self.faults} <= {it.game.where.file for it in self.leagues}
        for league in self.leagues:
            source, game = self.sources.files[league.game.where.file].source, str(league.game)
            name = league_id(source.path.name)
            with self.faults.gathering():
                if game not in self.ids:
                    raise mistake(
                        league.game, f"there is no game '{game}' in this project. {suggest_game(game, self.ids)}"
                    )
                if name in leagues:
                    raise mistake(
                        league.title, f"{leagues[name].league.title.where.file} has this name too. Rename one."
                    )
                # A game whose files have mistakes may have lost its match or its teams.
                if game in self.games and sound:
                    leagues[name] = load_league(
                        name, league, self.games[game].game, source, partial(self.team_sheet, self.games[game].digest)
                    )
            self.faults.lost.update({name} - leagues.keys())
        return leagues

    def team_sheet(self, game_digest: str, path: Path, game: model.Game, taken: list[Text]) -> dict[Text, model.Team]:
        """A spreadsheet's teams. It is read again only if it or its game has changed."""
        key = digest(game_digest, shown(path), read_bytes(path), *taken)
        return self.sources.reused(key, lambda: read_team_sheet(path, game, taken))

    def read_games(self, names: Sequence[Text]) -> None:
        own = self.own_games
        folders = {**game_folders(bundled.CONTENT), **own}
        for name in dict.fromkeys(names):
            if name not in folders:
                self.faults.add(name, f"there is no game '{name}', here or bundled. {suggest(name, folders)}")
            elif self.only in (None, name) or self.only not in folders or folders[name] == self.root:
                self.read_game(str(name), folders[name], self.root if name in own else bundled.CONTENT)
            else:
                self.ids.append(name)

    def read_game(self, name: str, folder: Path, root: Path) -> None:
        manifest, readable, trees = yaml_named(folder, "game"), True, []
        self.sources.language = stated_language(manifest) or self.language
        for path in yaml_files(folder, deep=True):
            if path.stem == "dicepress":
                continue
            tree = self.sources.tree(path, root)
            if tree is None:
                readable &= path != manifest
            elif not self.take_extra(tree, None):
                trees.append(tree)
        wording = self.language, self.translations, self.chosen_words
        files = self.book_files(trees)
        texts = [self.sources.files[it.where.file].digest for named in files.values() for it in named]
        content = digest(name, str(folder), readable, wording, *map(self.sources.digest_of, trees), *texts)
        where = Place(shown(manifest or folder), 1, 1)
        make = partial(self.game, name, folder, where, trees, files, readable, content)
        whole, loaded = self.sources.reused(content, make)
        name = loaded.id if loaded else name
        if name in self.ids:
            self.faults.add(where, f"two games have the id '{name}'. Change or remove the 'id' of one.")
        self.ids.append(name)
        if loaded:
            self.trees[name], self.games[name] = whole, loaded

    def book_files(self, trees: list[Keys]) -> dict[str, list[Text]]:
        """The text of each Markdown file that the book names."""
        books = (book for tree in trees if isinstance(book := tree.get(Text("book")), list))
        files: dict[str, list[Text]] = {}
        for name in (entry.get("file") for book in books for entry in book if isinstance(entry, dict)):
            if name and isinstance(name, Text):
                source, files[name] = self.sources.files[name.where.file].source, []
                with self.faults.gathering():
                    paths = markdown_files(source.root, name, source.path.parent)
                    files[name] = [self.sources.text(path, source.root) for path in paths]
        return files

    def game(
        self,
        name: str,
        folder: Path,
        where: Place,
        trees: list[Keys],
        files: dict[str, list[Text]],
        readable: bool,
        content: str,
    ) -> tuple[Keys, LoadedGame | None]:
        """The trees as one, and the game that they make."""
        whole = Keys()
        whole.where = where
        for tree in trees:
            self.merge(whole, tree)
        notes, markdown = Problems(), Reusable()
        if files and isinstance(whole[Text("book")], list):
            from dicepress.loading.markdown.book import MarkdownBook  # Its patterns take a while to compile.

            book = MarkdownBook(whole, files, self.faults, notes)
            whole = book.tree()
            markdown.update({file.text.where.file: (file, book) for file in book.files})
        game = validate(Game, whole, self.faults) if readable else None
        if game is None:
            # The rest can still be checked under a stand-in manifest.
            sections = {key: entry for key, entry in whole.items() if key in Sections.model_fields or key in KINDS}
            whole = Keys({**sections, Text("format"): FORMAT, Text("title"): name})
            game = validate(Game, whole, self.faults)
        if game is None:
            return whole, None
        check_game(game, self.faults)
        # The bundled games are written in English, whatever the project's language.
        inherits = self.language and "language" not in whole and folder.parent != bundled.CONTENT
        chosen = self.chosen_words | checked_words(game.words, self.faults)
        words = Words(self.language if inherits else game.language, self.translations, chosen)
        loaded = LoadedGame(str(game.id or name), folder, game, game, content, words, notes=tuple(sorted(notes)))
        return whole, replace(loaded, markdown=markdown)

    def merge(self, whole: Keys, tree: Keys) -> None:
        for section, entries in tree.items():
            held = whole.get(section)
            if not held:
                whole[section] = copy(entries)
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

    def read_extras(self, house: Sequence[Path]) -> None:
        for path in yaml_files(self.root, deep=False):
            if path.stem == "dicepress":
                continue
            with self.faults.gathering():
                if not OURS.search(text := read_text(path)):
                    if path.resolve() not in map(Path.resolve, house):
                        report_ownerless(path, text, self.own_games or self.ids, self.faults, self.notes)
                elif (tree := self.sources.tree(path, self.root)) is not None:
                    self.take_extra(tree, None)
        for name, key in EXTRAS.items():
            for path in (
                yaml_files(self.root / name, deep=True)
                if (self.root / name).is_dir() and name not in self.own_games
                else ()
            ):
                if tree := self.sources.tree(path, self.root):
                    self.take_extra(tree, key)

    def take_extra(self, tree: Keys, expected: str | None) -> bool:
        kind = next((key for key in ("masthead", "game") if key in tree), expected)
        if "teams" in tree:
            self.fielded.append(tree.get(Text("game")))
        if kind == "league" or (kind == "game" and is_league(tree)):
            if not self.only and (league := validate(League, tree, self.faults)):
                self.leagues.append(league)
        elif kind == "game" and (addition := validate(Addition, tree, self.faults)):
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
                    source = self.sources.files[article.file.where.file].source
                    path = inside(source.root, article.file, source.path.parent)
                    article = article.model_copy(update={"text": self.sources.text(path, source.root)})
                articles.append(with_own_headings(article))
        self.fanzines[name] = fanzine.model_copy(update={"articles": tuple(articles)})

    def refuse_other_game(self, name: object, given: str) -> None:
        """When only one game is read, a change to another would silently do nothing, so it is refused."""
        if name in self.ids and name not in self.games and not self.faults:
            raise UsageError(f"{given} is for the game '{name}', not '{self.only}'. Correct it, or leave it out.")

    def apply(self, addition: Addition, problems: Problems) -> None:
        name, own = str(addition.game), addition.game.where.file
        if name not in self.ids:
            problems.add(addition.game, f"there is no game '{name}' in this project. {suggest_game(name, self.ids)}")
        if not (loaded := self.games.get(name)):
            return
        file = self.sources.files.get(own)
        content, before = digest(loaded.digest, file.digest if file else addition.values), len(problems)
        self.trees[name], self.games[name] = self.sources.reused(
            content, lambda: self.overlaid(loaded, addition, content, problems)
        )
        if len(problems) > before:
            self.sources.reusable.pop(content, None)
        if addition.tables and any(fault.where.file == own for fault in self.faults):
            files = (it.name for it in self.sources.files.values() if it.source.path.is_relative_to(loaded.folder))
            self.faults.spoilt.update(file for file in files if file != own)

    def overlaid(
        self, loaded: LoadedGame, addition: Addition, content: str, problems: Problems
    ) -> tuple[Any, LoadedGame]:
        tree, changes = lay_over(self.trees[loaded.id], loaded.game, addition, loaded.words, problems, self.faults.lost)
        if not (game := validate(Game, tree, self.faults)):
            return self.trees[loaded.id], loaded
        known = len(self.faults)
        check_game(game, self.faults)
        self.faults.drop_repeats(known)
        changes, additions = [*loaded.changes, *changes], (*loaded.additions, addition)
        return tree, replace(loaded, game=game, digest=content, changes=tuple(changes), additions=additions)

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
