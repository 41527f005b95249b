"""From a code to its match: tries the rules and teams that it may have been played under, until its seal fits."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice, product
from pathlib import Path
from random import Random

from dicepress import model
from dicepress.cache import digest
from dicepress.editions.reading import read_edition, read_story, read_team
from dicepress.editions.store import Store, editions_in, stories_in, teams_in
from dicepress.evaluation.context import GameContext
from dicepress.loading.files import shown
from dicepress.matches.betting import Bookmaker
from dicepress.matches.codes import Code, name_for, read_code, short_hash
from dicepress.matches.edition import edition_of, team_name
from dicepress.matches.setup import MatchSetup, Reprint, match_seeds
from dicepress.matches.story import tidied
from dicepress.problems import ContentError, Problems, Text, UsageError

_Team = tuple[Text, model.Team]
_FAVOURED = "favoured"
_WHOLE_FIRST_RELEASE = "000-"
"""How the file starts that holds all of a bundled game as the first release had it."""
# These bound the time that a search takes, and the chance that a seal fits by accident, however much has been kept.
_MOST_EDITIONS_OF_A_NAME = 3
_MOST_OLDEST_EDITIONS = 8
_MOST_TEAMS = 16


def setup_and_seeds(
    game: GameContext,
    seed: int,
    count: int,
    code: str | None,
    options: Mapping[str, object],
    teams: Sequence[str],
    story: Mapping[str, object] | None = None,
) -> tuple[MatchSetup, list[int]]:
    """The matches asked for: the one that a code stands for, or so many from a seed. Their edition is kept."""
    if count < 1 or (code is not None and count > 1):
        raise UsageError("Ask for one match or more; with a code, for just one.")
    offered, words = game.game.match.options if game.game.match else {}, tidied(story or {})
    options = {**options, **{name: words.pop(name) for name in list(words) if name in offered}}
    favoured = "" if game.game.match and _FAVOURED in game.game.match.story else words.pop(_FAVOURED, "")
    if code is None:
        match, seeds = MatchSetup(game, options, teams, story=words), match_seeds(seed, count)
        match.set_up(Random(seeds[0]))  # A story that does not fit is refused before anything is kept.
        if favoured:
            seeds = Bookmaker(match).seeds_favouring(favoured, seeds[0], count)
        Store(game).keep(teams, story=match.story)
        return match, seeds
    search = _Search(game, read_code(code), words)
    match = search.match()
    if options and MatchSetup(match.game, options, match.teams).chosen != match.chosen:
        raise UsageError("A code holds its match's options, and these differ. Leave them out.")
    if words and words != match.story:
        raise UsageError("A code holds its match's story, and this differs. Leave it out.")
    return match, [search.code.seed]


class _Search:
    def __init__(self, today: GameContext, code: Code, given_story: dict[str, str]) -> None:
        self.today, self.code, self.store, self.given_story = today, code, Store(today), given_story
        self.problems = Problems()
        """What was wrong with the kept files that had to be passed over."""

    def match(self) -> MatchSetup:
        code = self.code
        sides, stories = [list(self._teams(mark)) for mark in code.teams[:2]], list(self._stories())
        candidates = list(islice(product(product(*sides), stories), _MOST_TEAMS))
        for project in self._projects() if code.edition else self._first_release_projects():
            for teams, story in candidates:
                # Rules or teams that are not the code's own may not even play.
                with suppress(ContentError, UsageError):
                    match = self._setup(project, teams, story)
                    if code.seal == (match.code(code.seed).seal if code.edition else short_hash(match.logic, 4)):
                        return self._as_reprint(match, project)
        lacking = "a team" if not all(sides) else "the rules" if stories else "the story"
        self.problems.add("", f"Match {code} cannot be reprinted: {self._lack(lacking)}")
        raise ContentError(*self.problems)

    def _stories(self) -> Iterator[dict[str, str]]:
        if not self.code.story:
            yield {}
            return
        if name_for(self.given_story).startswith(self.code.story):
            yield self.given_story
        kept = {name: path for folder in self.store.folders for name, path in stories_in(folder)}
        for name in islice((it for it in kept if it.startswith(self.code.story)), _MOST_TEAMS):
            with self.problems.gathering():
                yield read_story(kept[name])

    def _as_reprint(self, match: MatchSetup, project: model.Project) -> MatchSetup:
        """The match, marked as a reprint. Today's rules and wording are used if they give it the same code."""
        code = self.code
        if project is self.today.project.loaded:
            # The code may have been printed elsewhere, or before editions were kept.
            Store(match.game).keep(match.teams, story=match.story)
        with suppress(ContentError, UsageError):
            # A team from a file that is not given now has not changed for all that.
            kept = {
                key: it
                for key, it in match.game.game.teams.items()
                if key in set(match.teams) - set(self.today.game.teams)
            }
            game = self.today.project.with_teams(self.today.id, kept) if kept else self.today
            today = MatchSetup(game, match.choices, match.teams, reprint=Reprint(str(code), False), story=match.story)
            if today.code(code.seed) == (code if code.edition else match.code(code.seed)):
                return today
        return MatchSetup(match.game, match.choices, match.teams, reprint=Reprint(str(code), True), story=match.story)

    def _lack(self, what: str) -> str:
        return (
            f"{what} that it was played under cannot be found, or it is not a match of {self.today.game.title}. "
            f"Copy the editions kept where it was printed into {shown(self.store.own)}, or give the same files, "
            "--house, --set, --story and --team as then."
        )

    def _projects(self) -> Iterator[model.Project]:
        """The editions that the code names, then today's rules, since a change may have left this match as it was."""
        today, named, is_todays = self.today.project.loaded, self.code.edition, False
        with suppress(ContentError):
            is_todays = bool(self.today.game.match) and edition_of(self.today).name.startswith(named)
        if is_todays:
            yield today
        paths = (path for it in self.store.folders for name, path in editions_in(it) if name.startswith(named))
        for path in islice(paths, _MOST_EDITIONS_OF_A_NAME):
            with self.problems.gathering():
                yield read_edition(path, self.today)
        if not is_todays:
            yield today

    def _first_release_projects(self) -> Iterator[model.Project]:
        """The rules nearest to that release come first, since its seals do not notice a change in a narrated number."""
        store = self.store
        early = [store.shipped, store.own, store.personal] if store.is_bundled else [store.own, store.personal]
        for folder in dict.fromkeys(early):
            yield from self._oldest(folder)
        yield self.today.project.loaded
        if not store.is_bundled:
            yield from self._oldest(store.shipped)  # The game may have begun as a copy of a bundled one.

    def _oldest(self, folder: Path) -> Iterator[model.Project]:
        for _, path in editions_in(folder)[:_MOST_OLDEST_EDITIONS]:
            with self.problems.gathering():
                if path.name.startswith(_WHOLE_FIRST_RELEASE) and self.today.loaded.additions:
                    yield read_edition(path, self.today, self.today.loaded.additions)
                yield read_edition(path, self.today)

    def _teams(self, mark: str) -> Iterator[_Team]:
        """The teams that two characters of the code may stand for. The first release took them from a team's id."""

        def fits(key: str, name: str) -> bool:
            return name.startswith(mark) if self.code.edition else short_hash(key, 2) == mark

        current = {(key, team_name(team)): team for key, team in self.today.game.teams.items()}
        yield from ((key, team) for (key, name), team in current.items() if fits(key, name))
        kept = {(key, name): path for folder in self.store.folders for key, name, path in teams_in(folder)}
        for key, name in islice((it for it in kept if fits(*it) and it not in current), _MOST_TEAMS):
            with self.problems.gathering():
                yield Text(key), read_team(kept[key, name])

    def _setup(self, project: model.Project, teams: Sequence[_Team], story: Mapping[str, str]) -> MatchSetup:
        loaded = project.games[self.today.id]
        game = loaded.game.model_copy(update={"teams": {**loaded.game.teams, **dict(teams)}})
        content = digest(loaded.digest, teams, self.code.edition)
        loaded = replace(loaded, game=game, digest=content, first_release=not self.code.edition)
        resolved = self.today.project.variant(replace(project, games={**project.games, loaded.id: loaded})).game(
            loaded.id
        )
        offered = list(game.match.options.items()) if game.match else []
        try:
            options = {str(offered[at][0]): offered[at][1].choices[choice] for at, choice in self.code.options}
        except IndexError:
            raise UsageError("These rules lack one of the code's options.") from None
        return MatchSetup(resolved, options, [key for key, _ in teams], story=story)
