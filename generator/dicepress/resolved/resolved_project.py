"""A project's printable records, and the check that works every one of them out."""

import os
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property, partial
from operator import call
from pathlib import Path
from typing import Any

from dicepress import bundled, model
from dicepress.blocks.registry import KINDS
from dicepress.cache import Cache, digest, digest_files
from dicepress.evaluation import records
from dicepress.evaluation.cited_prose import game_named, write
from dicepress.evaluation.context import Needs, Room
from dicepress.evaluation.workings import PROJECT_STEPS, result_key
from dicepress.file_names import is_yaml
from dicepress.leagues.playing import check_league_keys
from dicepress.loading import read_project
from dicepress.loading.files import inside, picture_in_markdown
from dicepress.matches.setup import check_match, strips
from dicepress.model.design import Design
from dicepress.model.league import league_id
from dicepress.problems import ContentError, Problems, Text, UsageError, mistake, suggest
from dicepress.resolved.article_citations import cited_league, cited_match
from dicepress.resolved.passes import Pass, are_as_found, find_pass, game_key, play_key, publication_key
from dicepress.resolved.resolved_game import ResolvedGame
from dicepress.resolved.resolved_league import ResolvedLeague


def open_project(
    path: Path | None = None,
    house: Sequence[Path] = (),
    changes: Sequence[str] = (),
    only: str | None = None,
    previous: model.Project | None = None,
    cache: Cache | None = None,
) -> model.Project:
    """Loads a project, or one game of it. If its files have mistakes, what is left is checked too, to report all.

    Given the `previous` result, it reads only the files that have changed. Unchanged games are the very same objects.
    The cache only speeds up the check that follows a mistake.
    """
    project, faults = read_project(path, house, changes, only, previous)
    if faults:
        later = Problems()
        with later.gathering():
            before = previous.games if previous else {}
            edited = [name for name, game in project.games.items() if game is not before.get(name)]
            ResolvedProject(project, cache, proofing=True).check(edited if previous or only else None)
        faults.add_unless_knock_on(later)
    faults.stop_if_any()
    return project


class ResolvedProject:
    """Its records are worked out when they are first asked for.

    cache      keeps figures, and the knowledge of what has passed its check, from one run to the next.
    proofing   is for finding mistakes only: balance tables play just their trial matches.
    quick      leaves out slow figures that are not in the cache, and checks only what books print. See `pending`
               and `outdated`.
    with_odds  makes a quick project leave out only simulated matches. Its `previous` must be a quick one of the same
               files.
    previous   is an earlier version of this project, which hands over the records and compiled rules that are still
               right. It must not be used again.
    """

    def __init__(
        self,
        loaded: model.Project,
        cache: Cache | None = None,
        proofing: bool = False,
        quick: bool = False,
        previous: "ResolvedProject | None" = None,
        with_odds: bool = False,
    ) -> None:
        self.loaded, self.proofing, self.quick, self.with_odds = loaded, proofing, quick, with_odds
        self.cache: Cache = cache or (previous.cache if previous else Cache())
        self.words = loaded.words
        self.making: list[object] = []
        """What is being worked out just now, outermost first."""
        self.needs = self._all_needs = Needs()
        """Of what is being worked out just now."""
        self._checked: dict[str, Needs] = {}
        self._found: Problems | None = None
        earlier = previous.games if previous and previous.proofing == proofing else {}
        self.games: dict[str, ResolvedGame] = {name: self._resolved(it, earlier) for name, it in loaded.games.items()}

    def _resolved(self, loaded: model.LoadedGame, earlier: Mapping[str, ResolvedGame]) -> ResolvedGame:
        game = earlier.get(loaded.id)
        if game and not game.evaluator.workings.refusal and are_as_found(game.needs.files.items()):
            sources = (earlier[name] for name in {game.id, *game.needs.games})
            if all(it.loaded is self.loaded.games.get(it.id) and not it.evaluator.workings.draft for it in sources):
                game.move_to(self)
                return game
        return ResolvedGame(self, loaded, game)

    def __reduce__(self) -> tuple[Any, ...]:
        """A worker gets a project with nothing worked out."""
        return ResolvedProject, (self.loaded, self.cache, self.proofing)

    def game(self, name: str) -> ResolvedGame:
        return self.games[self.loaded.game(name).id]

    @cached_property
    def leagues(self) -> dict[str, ResolvedLeague]:
        return {name: ResolvedLeague(self.game(it.league.game), it) for name, it in self.loaded.leagues.items()}

    def league(self, name: str) -> ResolvedLeague:
        if league_id(name) not in self.leagues:
            hint = suggest(name, self.leagues) if self.leagues else "Write one in its folder 'leagues'."
            if self.loaded.folder == bundled.CONTENT:
                hint += " For a league of your own, start a project with 'dicepress new'."
            raise UsageError(f"There is no league '{name}' in this project. {hint}")
        return self.leagues[league_id(name)]

    def cited_match(self, subject: Text) -> records.Handout:
        setup, seed = cited_match(self, subject)
        return setup.handout(seed)

    def cited_league(self, name: Text, subject: Text, room: Room) -> Sequence[records.Piece]:
        return cited_league(self.leagues, name, subject, room)

    def variant(self, loaded: model.Project) -> "ResolvedProject":
        """Another version of this project, such as one with earlier rules. Both stay in use."""
        return ResolvedProject(loaded, self.cache, self.proofing)

    def with_teams(self, game: str, teams: Mapping[Text, model.Team]) -> ResolvedGame:
        """The game with more teams, or with other line-ups of its own, in a variant of this project."""
        plain = self.game(game)
        content = plain.game.model_copy(update={"teams": {**plain.game.teams, **teams}})
        loaded = replace(plain.loaded, game=content, digest=digest(plain.loaded.digest, teams))
        project = self.variant(replace(self.loaded, games={**self.loaded.games, game: loaded}))
        project.games[game] = ResolvedGame(project, loaded, plain)  # It shares the compiled rules.
        return project.games[game]

    @property
    def pending(self) -> bool:
        """A figure or a check has been left out, so nothing made so far is final."""
        return self._all_needs.pending

    @property
    def outdated(self) -> Collection[tuple[str, str]]:
        """The game and id of each block that has figures from before the last edit. They must be marked."""
        return self._all_needs.outdated

    @property
    def named(self) -> Collection[Path]:
        """The figures, pictures and fonts that content names: all of them, after a check."""
        return self._all_needs.files.keys()

    def digest(self, game: str) -> str:
        """Changes with all that a game's records and drawings come from, and with nothing else but the program.

        That is its YAML, house rules, --set and words, the files that it names, and the games that it cites.
        The game is checked first, which takes no time if it has passed before.
        """
        if game not in self._checked:
            self.check([game])
        needs = self._checked[game]
        games = [self.loaded.games[name].digest for name in sorted(needs.games | {game})]
        return result_key(games, digest_files(needs.files), needs.pending, sorted(needs.outdated), self.proofing)

    def cited_by(self, game: str) -> Collection[str]:
        """The games that a checked game cites."""
        return self._checked[game].games

    @contextmanager
    def noting(self) -> Iterator[Needs]:
        """Gathers what the records made inside are made from."""
        outer, needs = self.needs, Needs()
        self.needs = needs
        try:
            yield needs
        finally:
            self.needs = outer
            outer.add(needs)

    @contextmanager
    def carrying_on(self) -> Iterator[None]:
        """During a check, notes a mistake and goes on to the next thing. At other times it is raised."""
        try:
            yield
        except ContentError as error:
            if self._found is None:
                raise
            self._found.extend(error.problems)
            self.needs.flawed = True

    def check(self, only: Collection[str] | None = None) -> None:
        """Works out all that can be printed (of `only` these games), and raises every mistake met on the way."""
        found = self._found = Problems()
        try:
            with self.carrying_on():
                self._check_games(self.games if only is None else only)
                if only is None:
                    self._check_publications()
        finally:
            self._found = None
            self.cache.save()
        for game in self.games.values() if found else ():
            game.forget_unfinished()
        found.stop_if_any()

    def _check_games(self, names: Collection[str]) -> None:
        steps = 0
        for game in map(self.game, names):
            with self.noting() as needs:
                steps += self._unless_passed(game_key(game), game, partial(self._check_game, game))
            if not needs.flawed:
                self._checked[game.id] = needs
            if steps > PROJECT_STEPS:
                raise mistake(
                    game.game.title,
                    "with this game, the project's odds and balances are more work than one build may take. "
                    "Split the project, or print fewer figures that must be simulated.",
                )

    def _check_game(self, game: ResolvedGame) -> None:
        content, evaluator = game.game, game.evaluator
        in_book = game.opening, game.spots, game.chapters, game.rulings, game.claims, game.glossary, game.house_rules
        self._name_files(content)
        if self.quick:
            self.needs.pending = True
            game.each(call, in_book)
            return
        with self.carrying_on():
            evaluator.recall("sound", lambda: Problems(game.rules.check()).stop_if_any())
        seeing = (name for kind in KINDS.values() if kind.in_match for name in content.section(kind.section))
        need_match = {name: game.entries[name] for name in seeing if name in content.in_match()}
        game.blocks(name for name in game.entries if name not in need_match)
        game.each(call, [*in_book, game.sheet, game.score_sheet, game.decks, game.character_sheets])
        game.each(game.sheet, content.sheets)

        def check_play() -> None:
            with self.carrying_on():
                check_match(game)
            check_league_keys(game)
            strips(game, 0)

        self._unless_passed(play_key(game, need_match), game, check_play)

    def _check_publications(self) -> None:
        self._unless_passed(publication_key(self, self.loaded.manifest), None, self.introduction)
        with self.carrying_on():
            self.spots()
        for league in self.leagues.values():
            with self.carrying_on():
                league.check()
        for name, fanzine in self.loaded.fanzines.items():
            self._unless_passed(publication_key(self, fanzine), None, partial(self.issue, name))

    def _unless_passed(self, key: str, game: ResolvedGame | None, check: Callable[[], object]) -> int:
        """Runs a check, unless it has passed before on the same inputs. Gives the steps of the game's figures."""
        if passed := find_pass(self, key):
            self.needs.add(Needs(set(passed.games), {Path(path): real for path, real in passed.files.items()}))
            return passed.steps
        with self.noting() as needs, self.carrying_on():
            check()
        steps = game.evaluator.workings.total.steps if game else 0
        if not (needs.flawed or needs.pending):
            others = {name: self.loaded.games[name].digest for name in needs.games if self.games[name] is not game}
            self.cache.put(key, Pass(others, {str(path): real for path, real in needs.files.items()}, steps))
        return steps

    def introduction(self) -> records.Prose:
        return write(self, None, self.loaded.manifest.introduction, room="chapter")

    def spots(self) -> tuple[Path, ...]:
        return tuple(map(self.named_file, self.loaded.manifest.spots))

    def issue(self, name: str) -> records.Issue:
        fanzine, articles = self.loaded.fanzines[name], []
        with self.noting() as needs:
            for article in fanzine.articles:
                with self.carrying_on():
                    articles.append(self._article(article))
            back = write(self, None, fanzine.back, room="article")
        self._name_files(Design(fonts=fanzine.fonts))
        return records.Issue(
            tuple(articles),
            back,
            self.named_file(fanzine.cover) if fanzine.cover else None,
            tuple(name for name in self.games if name in needs.games),
            tuple(map(self.named_file, fanzine.spots)),
        )

    def named_file(self, name: Text) -> Path:
        """The file that content names, from the folder of the file that names it."""
        source = self.loaded.sources[name.where.file]
        find = inside if is_yaml(source.path.name) else picture_in_markdown
        path = find(source.root, name, source.path.parent)
        self.needs.files[path] = os.path.realpath(path)
        return path

    def _name_files(self, design: Design) -> None:
        with self.carrying_on():
            if design.cover:
                self.named_file(design.cover)
        for name in (name for _, names in design.fonts for name in names):
            with self.carrying_on():
                self.font(name)

    def font(self, name: Text) -> Path | str:
        return self.named_file(name) if Path(name).suffix else name

    def _article(self, article: model.Article) -> records.Article:
        game = game_named(self, article.game) if article.game else None
        if game:
            self.needs.games.add(game.id)
        standfirst, text = write(self, game, article.standfirst), write(self, game, article.text, room="article")
        title, by, where = str(article.title), str(article.by), article.title.where
        spots = (
            self.game(game.id).spots()
            if game and article.spots is None
            else tuple(map(self.named_file, article.spots or ()))
        )
        setting = article.new_page, article.columns, where, article.centre
        return records.Article(title, by, standfirst, text, *setting, spots)
