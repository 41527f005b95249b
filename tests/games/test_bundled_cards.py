import pytest

from dicepress.evaluation.cited_prose import one_line


@pytest.mark.parametrize(
    ("game", "counts"),
    [("tnt", [20]), ("goblins", [12, 8]), ("trollball", [18, 9]), ("goat-ball", [8]), ("talent", [12])],
)
def test_each_game_has_its_decks(desk_of, game, counts):
    assert [sum(card.copies for card in deck.cards) for deck in desk_of(game).decks()] == counts


def test_twelve_different_delvers_have_the_adds_of_their_scores(desk_of):
    def blanks(parts):
        for part in parts:
            yield from (*(it for row in part.rows for it in row), *blanks(part.parts))

    [sheet] = desk_of("tnt").character_sheets()
    assert len({one_line(delver.name) for delver in sheet.characters}) == 12
    for delver in sheet.characters:
        printed = {it.id: one_line(it.value).replace("−", "-") for it in blanks(delver.parts)}
        st, lk, dex = (max(0, int(printed[it]) - 12) - max(0, 9 - int(printed[it])) for it in ("st", "lk", "dex"))
        assert (int(printed["adds"]), int(printed["missile_adds"])) == (st + lk + dex, st + lk + 2 * dex)


def test_a_monsters_card_follows_a_changed_value(desk_of):
    [deck] = desk_of("tnt", "tnt.python_mr=71").decks()
    [python] = (card.front for card in deck.cards if card.name == "Python")
    assert {label: one_line(figure) for label, figure in python.stats} == {"MR": "71", "Dice": "8", "Adds": "+36"}
