"""Ready-made teams, printed as filled-in forms."""

from fractions import Fraction

from dicepress import model
from dicepress.blocks.kind import BlockKind
from dicepress.blocks.roster import Roster, printed_columns
from dicepress.chances.formats import usual
from dicepress.evaluation.context import GameContext
from dicepress.evaluation.logic import words_in
from dicepress.evaluation.squads import Squad
from dicepress.problems import ContentError, Text


def totals_of(squad: Squad) -> dict[str, str]:
    """For each column that is added up, as it is printed."""
    game, roster = squad.game, squad.roster
    return {
        str(column_id): usual(
            sum(it for line in squad.players if isinstance(it := line.values[column_id], int | Fraction)), game.words
        )
        for column_id, column in roster.columns.items()
        if column.total
    }


def resolve(game: GameContext, name: Text, team: model.Team) -> Roster:
    squad, note = Squad(game, name, team), ""
    if breaches := squad.breaches():
        # A ready-made team that house rules have made illegal is not the user's mistake.
        if not game.loaded.changes or name not in game.loaded.original.teams:
            raise ContentError(*breaches)
        Squad(game.as_published, name, team).breaches().stop_if_any()
        note = game.words("illegal_team", reasons=" ".join(dict.fromkeys(it.message for it in breaches)))
    roster = squad.roster
    game.project.needs.names |= words_in(roster)
    columns = printed_columns(roster.columns, totals_of(squad))
    return Roster(
        game=game.id,
        id=str(name),
        title=str(team.name),
        where=name.where,
        text=game.prose(team.text, room="paragraphs"),
        form_title=str(roster.title),
        lines=len(squad.players),
        fields=printed_columns(roster.fields, squad.facts.printed),
        columns=columns,
        players=tuple(tuple(line.printed[column.id] for column in columns) for line in squad.players),
        note=note,
    )


KIND = BlockKind("teams", model.Team, resolve, order=90, in_book=lambda game, name: False)
