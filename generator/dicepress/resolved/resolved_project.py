"""A project's printable records, and the check that works every one of them out."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from dicepress import model
from dicepress.cache import Cache
from dicepress.evaluation import records
from dicepress.evaluation.cited_prose import game_named, write
from dicepress.evaluation.evaluator import result_key
from dicepress.loading import read_project
from dicepress.loading.files import inside
from dicepress.matches.setup import check_match, strips
from dicepress.problems import ContentError, Problems, Text
from dicepress.resolved.resolved_game import ResolvedGame
from dicepress.words import Words


def open_project(
    path: Path | None = None, house: Sequence[Path] = (), changes: Sequence[str] = (), only: str | None = None
) -> model.Project:
    """Loads a project, or one game of it. If its files have mistakes, what is left is checked too, to report all."""
    project, faults = read_project(path, house, changes, only)
    if faults:
        later = Problems()
        with later.gathering():
            ResolvedProject(project, proofing=True).check()
        faults.add_unless_knock_on(later)
    faults.stop_if_any()
    return project


class ResolvedProject:
    def __init__(self, loaded: model.Project, cache: Cache | None = None, proofing: bool = False) -> None:
        """The cache keeps odds from one run to the next. When only `proofing`, balance tables play few matches."""
        self.loaded, self.cache, self.proofing = loaded, cache or Cache(), proofing
        self.words = Words(loaded.manifest.language, loaded.translations)
        self.making: list[object] = []
        """What is being worked out just now, outermost first."""
        self.cited_games: dict[str, None] = {}
        self.named: set[Path] = set()
        """The figures, pictures and fonts that content names: all of them, after a check."""
        self.pictures: set[Path] = set()
        """Those of them that are pictures in prose, or covers."""
        self._found: Problems | None = None
        self.games = {name: ResolvedGame(self, game) for name, game in loaded.games.items()}

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickled, (self.loaded, self.cache.file.parent if self.cache.file else None)

    def game(self, name: str) -> ResolvedGame:
        return self.games[self.loaded.game(name).id]

    @property
    def only_game(self) -> ResolvedGame | None:
        return next(iter(self.games.values())) if len(self.games) == 1 else None

    @contextmanager
    def carrying_on(self) -> Iterator[None]:
        """During a check, notes a mistake and goes on to the next thing. At other times it is raised."""
        try:
            yield
        except ContentError as error:
            if self._found is None:
                raise
            self._found.extend(error.problems)

    def check(self, only: Collection[str] | None = None) -> None:
        """Works out all that can be printed (of `only` these games), and raises every mistake met on the way."""
        found = self._found = Problems()
        try:
            for name in self.games if only is None else only:
                with self.carrying_on():
                    self._check_unless_passed(self.games[name], found)
            if only is None:
                self.introduction()
            for name in self.loaded.fanzines if only is None else ():
                with self.carrying_on():
                    self.issue(name)
        finally:
            self._found = None
            self.cache.save()
        if found:
            # Records made on the way have holes where the mistakes were.
            for game in self.games.values():
                game.forget()
        found.stop_if_any()

    def _check_unless_passed(self, game: ResolvedGame, found: Problems) -> None:
        """A game that cites no other, and is just as it was when it last passed, passes again."""
        key = result_key("passed", game.loaded, self.loaded.folder)
        passed = self.cache.get(key, list[str])
        if passed is not None and all(Path(path).is_file() for path in passed):
            self.named.update(map(Path, passed))
            return
        mistakes, self.cited_games = len(found), {}
        # Records made earlier would hide which games they cite.
        game.forget()
        self._check_game(game)
        if len(found) == mistakes and self.cited_games.keys() <= {game.id}:
            self.cache.put(key, sorted(map(str, self.named)))

    def _check_game(self, game: ResolvedGame) -> None:
        with self.carrying_on():
            Problems(game.rules.check()).stop_if_any()
        game.blocks(name for name in game.entries if name not in game.game.in_match())
        steps = (game.opening, game.chapters, game.sheet, game.score_sheet, game.rulings, game.claims, game.glossary)
        for step in (*steps, game.house_rules, lambda: check_match(game), lambda: strips(game, 0)):
            with self.carrying_on():
                step()

    def introduction(self) -> records.Prose:
        return write(self, None, self.loaded.manifest.introduction)

    def issue(self, name: str) -> records.Issue:
        fanzine = self.loaded.fanzines[name]
        self.cited_games = {}
        articles = []
        for article in fanzine.articles:
            with self.carrying_on():
                articles.append(self._article(article))
        back = write(self, None, fanzine.back)
        return records.Issue(
            tuple(articles),
            back,
            self.named_picture(fanzine.cover) if fanzine.cover else None,
            tuple(map(self.font, fanzine.fonts.text)),
            tuple(map(self.font, fanzine.fonts.headings)),
            tuple(name for name in self.games if name in self.cited_games),
        )

    def named_file(self, name: Text) -> Path:
        """The file that content names, from the folder of the file that names it."""
        source = self.loaded.sources[name.where.file]
        path = inside(source.root, name, source.path.parent)
        self.named.add(path)
        return path

    def named_picture(self, name: Text) -> Path:
        self.pictures.add(path := self.named_file(name))
        return path

    def font(self, name: Text) -> Path | str:
        return self.named_file(name) if Path(name).suffix else name

    def _article(self, article: model.Article) -> records.Article:
        game = game_named(self, article.game) if article.game else None
        if game:
            self.cited_games[game.id] = None
        standfirst, text = write(self, game, article.standfirst), write(self, game, article.text)
        title, by, where = str(article.title), str(article.by), article.title.where
        return records.Article(title, by, standfirst, text, article.new_page, article.columns, where, article.centre)


def _unpickled(loaded: model.Project, cache_folder: Path | None) -> ResolvedProject:
    return ResolvedProject(loaded, Cache(cache_folder))
