import pytest

from dicepress import UsageError, bundled
from dicepress.evaluation import records
from dicepress.matches.setup import MatchSetup
from dicepress.resolved import ResolvedProject, open_project, plain_text


def played(folder, *changes):
    desk = ResolvedProject(open_project(folder, changes=changes))
    desk.check()
    return desk.game("mudball")


def test_a_changed_value_is_marked_and_shows_the_odds_before(mudball):
    game = played(mudball(), "mudball.goal=8")
    assert records.Cited("8", changed=True) in game.block("kicking").text.pieces
    assert records.Cited("2d6", changed=False) in game.block("kicking").text.pieces
    assert (game.block("shots").cells[0][0].text, game.block("shots").cells[0][0].before) == ("41.7%", "16.7%")
    assert game.block("first").changed
    assert game.house_rules()[0].changes == (("Goal", "10", "8"),)


def test_claims_and_given_dice_belong_to_the_unchanged_game(mudball):
    game = played(mudball(), "mudball.kick=3d6")
    assert game.claims()[0].computed == "1 in 6"
    assert "without its house rules" in game.block("first").note


def test_a_file_changes_switches_rows_prices_and_rules(mudball):
    house = """
    game: mudball
    values: {level: short}
    tables:
      positions:
        rows: {Keeper: {cost: 95}}
      weather:
        rows: {1–4: Fog}
    rules:
      kicking: {text: No kicking.}
      dogs: {title: Dogs, text: Dogs may play.}
    """
    game = played(mudball(house=house))
    assert game.rulings()[0].reading == "short"
    assert [plain_text(row.cells[0]) for row in game.block("weather").rows if row.changed] == ["Fog"]
    assert [row.changed for row in game.block("positions").rows] == [True, False]
    assert (game.block("kicking").origin, bool(game.block("kicking").brief)) == ("house", False)
    assert "dogs" in [block.id for section in game.sheet().sections for block in section.blocks]
    assert "15 over budget" in game.block("herons").note


@pytest.mark.parametrize(
    ("change", "remedy"),
    [("mudball.gaol=8", "'goal'"), ("mudbal.goal=8", "'mudball'"), ("goal=8", "GAME.VALUE"),
     ("mudball.goal=far", "a number"), ("mudball.level=shrt", "'short'")],
)  # fmt: skip
def test_bad_settings(mudball, change, remedy):
    with pytest.raises(UsageError, match=remedy):
        played(mudball(), change)


def test_a_misspelt_value_in_a_file_is_not_taken_for_a_new_one(mudball, mistakes):
    [(text, message)] = mistakes(mudball(house="game: mudball\nvalues: {gaol: 8}\n"))
    assert (text, "Did you mean 'goal'?" in message) == ("gaol: 8}", True)


def test_a_handout_states_each_change_and_gives_new_rules_in_full(tmp_path):
    house = tmp_path / "cheap.yaml"
    house.write_text(
        "game: goblins\ntitle: League\nvalues: {net_dodge: -1}\nrules:\n  beer_break: {title: Beer, text: Drink.}\n"
        "tables:\n  common_list:\n    rows:\n      Goblin: {cost: 30000}\n"
    )
    handout = MatchSetup(
        ResolvedProject(open_project(bundled.CONTENT, [house], only="goblins")).game("goblins")
    ).handout(1)
    assert handout.settings[-3:] == ("League – Net dodge: -1", "Beer: added", "Goblin players, Goblin: Cost 30000")
    assert handout.players[-1].text.pieces == ("Drink.",)
