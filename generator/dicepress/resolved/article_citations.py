"""What only a fanzine's article can cite: `{{ match … }}` and `{{ league … }}`."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction

from dicepress.editions import setup_and_seeds
from dicepress.editions.store import Store
from dicepress.evaluation.citations import Citation, split_prose
from dicepress.evaluation.cited_prose import game_named
from dicepress.evaluation.context import ProjectContext, Room
from dicepress.evaluation.records import Cited, Piece
from dicepress.matches.setup import MatchSetup, match_seeds
from dicepress.problems import ContentError, Problem, Text, UsageError, mistake, suggest
from dicepress.resolved.fielding import fielded
from dicepress.resolved.league_blocks import LeagueBlocks
from dicepress.resolved.resolved_league import ResolvedLeague
from dicepress.resolver import Record, Value

_WORD = re.compile(r"""(?:"[^"]*"|“[^”]*”|[^\s"“])+""")
_PARTS = ("table", "results", "bracket", "leaders", "casualties", "odds", "match")


def cited_match(project: ProjectContext, subject: Text) -> tuple[MatchSetup, int]:
    """The set-up and seed of `GAME SEED`, with any options and teams after it, or of `GAME CODE`."""
    name, *rest = (Text(re.sub('["“”]', "", it), subject.where) for it in _WORD.findall(subject))
    game = game_named(project, name)
    project.needs.games.add(game.id)
    is_seed = bool(rest and re.fullmatch("[0-9]+", rest[0]))
    if not rest or any(("=" in it) != is_seed for it in rest[1:]) or "=" in rest[0]:
        remedy = "or as {{ match GAME SEED }} with any option=choice and team=ID after the seed"
        raise mistake(subject, f"write a match as {{{{ match GAME CODE }}}}, {remedy}.")
    try:
        if not is_seed:
            setup, [seed] = setup_and_seeds(game, 0, 1, " ".join(rest), {}, ())
            return setup, seed
        pairs = [it.split("=", 1) for it in rest[1:]]
        team = "" if game.game.match and "team" in game.game.match.options else "team"
        game, teams = fielded(game, [Text(it, subject.where) for key, it in pairs if key == team], project.named_file)
        return MatchSetup(game, {key: it for key, it in pairs if key != team}, teams), match_seeds(
            int(rest[0][:30]), 1
        )[0]
    except UsageError as error:
        raise mistake(subject, str(error)) from None
    except ContentError as error:
        raise ContentError(
            *(it if it.where.file else Problem(subject.where, it.message) for it in error.problems)
        ) from None


def keep_cited_teams(project: ProjectContext, fanzines: Iterable[str], preview: bool) -> None:
    """Keeps the teams of the matches that these issues show, so that their codes reprint."""
    issues = [project.loaded.fanzines[name] for name in fanzines]
    for text in (text for it in issues for text in (it.back, *(article.text for article in it.articles))):
        for piece in split_prose(text):
            if isinstance(piece, Citation) and piece.verb == "match" and "team=" in piece.subject:
                setup, _ = cited_match(project, piece.subject)
                Store(setup.game).keep(setup.teams, preview)


def cited_league(leagues: Mapping[str, ResolvedLeague], name: Text, subject: Text, room: Room) -> Sequence[Piece]:
    """`subject` is the name of a part, or a colon and then a figure."""
    if name not in leagues:
        raise mistake(name, f"there is no league '{name}' in this project. {suggest(name, leagues)}", subject=name)
    league = leagues[name]
    league.game.project.needs.games.add(league.game.id)
    if subject.startswith(":"):
        question = subject.part(len(subject) - len(subject[1:].lstrip()))
        return [Cited(league.game.evaluator.answer(question, _facts(league)).in_prose(league.words))]
    if room != "article":
        raise mistake(subject, "this part of a league belongs in the text of a fanzine's article. Take it out.")
    part, *numbers = subject.split() or [""]
    if part not in _PARTS:
        raise mistake(subject, f"a league has no part '{part}'. {suggest(part, _PARTS)}")
    wanted = {"results": (0, 1), "match": (2,)}.get(part, (0,))
    if len(numbers) not in wanted or not all(re.fullmatch("[0-9]{1,4}", it) for it in numbers):
        raise mistake(subject, "only 'results ROUND' and 'match ROUND NUMBER' take numbers, as in 'match 2 1'.")
    if part == "match":
        return _handouts(league, subject, *map(int, numbers))
    blocks = LeagueBlocks(league)
    only = int(numbers[0]) if numbers else None
    shown = blocks.results(only, with_codes=False) if part == "results" else getattr(blocks, part)()
    if not shown and part in ("results", "bracket"):
        fault = "only a knockout has a bracket" if part == "bracket" else "the league has no fixtures in that round"
        raise mistake(subject, f"{fault}. Show another part.")
    # An issue may show several leagues, and a wide block may be set apart from the text that names its own.
    return [replace(it, title=str(league.league.title)) for it in shown] if part in ("table", "bracket") else shown


def _handouts(league: ResolvedLeague, subject: Text, round_number: int, number: int) -> Sequence[Piece]:
    fixtures = [it for it in league.fixtures if it.round == round_number]
    if not 1 <= number <= len(fixtures) or not fixtures[number - 1].codes:
        raise mistake(subject, f"round {round_number} has no pre-rolled match {number}. Choose one that has a code.")
    return league.handouts_of(fixtures[number - 1])


def _facts(league: ResolvedLeague) -> dict[str, Value]:
    """What a figure about a league can use."""
    standings = [
        league.standing_data(row)
        | {"place": place, "scored": row.scored, "conceded": row.conceded}
        | {"points": int(row.points) if row.points == int(row.points) else Fraction(str(round(row.points, 6)))}
        for place, _, row in league.standings()
    ]
    matches = [
        {"round": it.round, "home": data["home"], "away": data["away"], "score": tuple(data["score"])}
        | {"winner": data["winner"] or "", "code": data["code"] or ""}
        for it in league.fixtures
        if (data := league.match_data(it))["score"]
    ]
    leaders = {
        heading: tuple(Record(zip(("player", "team", "total"), row, strict=True)) for row in rows)
        for heading, rows in league.leaders().items()
    }
    return {
        "standings": tuple(map(Record, standings)),
        "matches": tuple(map(Record, matches)),
        "leaders": Record(leaders),
    }
