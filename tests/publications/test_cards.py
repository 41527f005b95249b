import pytest
from PIL import Image, ImageChops

from dicepress import ContentError
from dicepress.pipeline.card_pictures import save_cards
from dicepress.pipeline.choices import Choices
from dicepress.resolved import open_project
from printed_files import MM

SPELLS = "".join(f"      Spell{n}: [It lasts **{n}** rounds., '+{n}']\n" for n in range(11))
GAME = f"""
format: 1
title: G
accent: "#aa0000"
tables:
  spells:
    title: Spells
    key: Spell
    columns: [Effect, Cost]
    rows:
{SPELLS}cards:
"""
PLAIN = (
    'title: Spells, from: spells, heading: "{{ row.key }}", text: "{{ row.effect }}", stats: {Cost: "{{ row.cost }}"}'
)
BACKED = PLAIN + ', back: {heading: "Behind{{ number - 1 }}."}'
SCALE = 4


@pytest.fixture
def decks(make_project):
    def make(*entries, **files):
        text = GAME + "".join(f"  deck{at}: {{{entry}}}\n" for at, entry in enumerate(entries))
        return make_project({"game.yaml": text, **files})

    return make


def card_round(page, words):
    """The edges of the card that says this, in millimetres from the bottom left: its light panel and the border."""
    picture = page.picture(SCALE).convert("L")
    left, bottom, right, top = page.box(words)
    x, y = round((left + right) / 2 * SCALE), round((page.height - (bottom + top) / 2) * SCALE)
    # The words are painted out, so that only the border is dark.
    picture.paste(
        255,
        (
            round(left * SCALE),
            round((page.height - top) * SCALE),
            round(right * SCALE),
            round((page.height - bottom) * SCALE),
        ),
    )

    def reach(dx, dy):
        return next(far for far in range(2000) if picture.getpixel((x + dx * far, y + dy * far)) < 128)

    edges = (
        x - reach(-1, 0),
        page.height * SCALE - y - reach(0, 1),
        x + reach(1, 0),
        page.height * SCALE - y + reach(0, -1),
    )
    return [edge / SCALE / MM + border for edge, border in zip(edges, (-3, -3, 3, 3), strict=True)]


@pytest.mark.parametrize(
    ("size", "wanted", "paper", "flip", "pages"),
    [
        ("poker", (63.5, 88.9), "a4", None, 4),
        ("poker", (63.5, 88.9), "letter", "short", 4),
        ("63x88mm", (63, 88), "a4", "short", 4),
        ("poker, landscape: true", (88.9, 63.5), "letter", "long", 4),
        ("tarot", (69.85, 120.65), "a4", "short", 6),
        ("2 x 1.9 in", (50.8, 48.26), "letter", "long", 2),
    ],
)
def test_each_card_is_its_size_and_has_its_own_back_behind_it(decks, printed, size, wanted, paper, flip, pages):
    deck = 'title: S, from: spells, text: "Front{{ number - 1 }}.", back: {text: "Behind{{ number - 1 }}."}'
    pdf = printed(decks(f"{deck}, size: {size}"), "cards", paper=paper, flip=flip)
    assert len(pdf) == pages
    assert pdf.objects.Root.ViewerPreferences.Duplex == f"/DuplexFlip{(flip or 'long').title()}Edge"
    for number in (0, 2, 7, 10):
        at = pdf.page_of(f"Front{number}.") - 1
        front, back = card_round(pdf[at], f"Front{number}."), card_round(pdf[at + 1], f"Behind{number}.")
        assert (front[2] - front[0], front[3] - front[1]) == pytest.approx(wanted, abs=0.25)
        width, height = pdf[at].width / MM, pdf[at].height / MM
        like_a_book = (flip or "long") == ("long" if height > width else "short")
        left, bottom, right, top = back
        through = (
            [width - right, bottom, width - left, top] if like_a_book else [left, height - top, right, height - bottom]
        )
        assert through == pytest.approx(front, abs=0.25)
        assert {letter.upright for letter in pdf[at + 1].letters()} == {like_a_book}


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_nine_poker_cards_go_on_a_sheet_with_cut_marks(decks, printed, paper):
    pdf = printed(decks(PLAIN + ", copies: 2 if row.cost == 0 else 1"), "cards", paper=paper)
    assert [text.count("It lasts") for text in pdf.texts] == [9, 3]
    assert (pdf.text.count("Spell0"), pdf.lacks("It lasts 10 rounds.", "+10")) == (2, [])
    page = pdf[0]
    left, top = page.width / 2 - 1.5 * 63.5 * MM, page.height / 2 + 1.5 * 88.9 * MM
    for column in range(4):
        x = left + column * 63.5 * MM
        assert page.ink((x - 1, top + 2 * MM, x + 1, top + 5 * MM), page.picture(8)) > 1
        assert page.ink((x + 2, top + 2 * MM, x + 9, top + 5 * MM)) == 0


def test_blank_backs_are_printed_only_to_keep_other_decks_in_register(decks, printed):
    mixed = printed(decks(PLAIN, BACKED, PLAIN), "cards")
    kinds = ["front" if "lasts" in text else "back" if text else "" for text in mixed.texts]
    assert kinds == ["front", ""] * 2 + ["front", "back"] * 2 + ["front", "", "front"]


def test_long_text_is_set_smaller_and_whole(decks, printed):
    words = " ".join(f"w{n}" for n in range(170))
    [page] = printed(decks(f"title: T, heading: Long, text: {words}"), "cards")
    assert words in page
    assert 7 <= max(it.size for it in page.letters() if it.text == "w") < 10
    assert page.box("w169")[1] > page.height / 2 + (88.9 / 2 + 3) * MM


def test_text_that_cannot_fit_names_each_card(decks, printed):
    rows = f"[{{name: Epic, says: {'word ' * 600}}}, {{name: Short, says: Hi}}, {{name: Saga, says: {'word ' * 900}}}]"
    with pytest.raises(ContentError) as raised:
        printed(decks(f'title: T, from: {rows}, heading: "{{{{ row.name }}}}", text: "{{{{ row.says }}}}"'), "cards")
    epic, saga = raised.value.problems
    assert "card 'Epic' in 'deck0' does not fit, even at 7 pt" in epic.message
    assert ("'Saga'" in saga.message, epic.where.line) == (True, 23)


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ("from: spels, text: A", "Did you mean 'spells'?"),
        ("form: spells, text: A", "Did you mean 'from'?"),
        ("from: spells", "nothing on them"),
        ("from: spells, text: '{{ row.efect }}'", "Did you mean 'effect'?"),
        ("text: A, copies: 1000000", "1 to 10,000"),
        ("text: A, size: pokr", "Did you mean 'poker'?"),
        ("text: A, size: 5x5mm", "from 20 to 305 mm"),
        ("picture: gone.png", "there is no file 'gone.png'"),
        ("text: A, back: 龍", "no font has the character"),
    ],
)
def test_the_check_finds_mistakes(decks, cli, entry, words):
    checked = cli("check", decks(f"title: T, {entry}"))
    assert (checked.exit_code, checked.stderr.count("\n"), checked.stderr.count("game.yaml:23:")) == (1, 1, 1)
    assert words in checked.stderr


def test_one_png_a_card_with_bleed(decks, session, tmp_path):
    def save(deck):
        Image.new("RGB", (60, 90), "#0000ff").save((folder := decks(deck)) / "back.png")
        with session() as opened:
            save_cards(opened, opened.resolve(open_project(folder)), "project", (), tmp_path / "out", Choices())
        return {path.name: Image.open(path).copy() for path in (tmp_path / "out/project/cards/deck0").iterdir()}

    assert len(save(BACKED + ", when: row.cost < 2")) == 4
    files = save(PLAIN + ", when: row.cost > 8, copies: row.cost - 8, back: back.png")
    assert sorted(files) == ["001-spell9.png", "002-spell10.png", "003-spell10.png", "back.png"]
    for name, picture in files.items():
        assert (picture.size, round(picture.info["dpi"][0])) == ((825, 1125), 300)
        corners = {picture.getpixel((x, y)) for x in (0, 824) for y in (0, 1124)}
        assert corners == {(0, 0, 255) if name == "back.png" else (170, 0, 0)}
    assert ImageChops.difference(files["001-spell9.png"], files["002-spell10.png"]).getbbox()


def test_a_team_gives_a_card_for_each_player(game_from):
    [deck] = game_from("""
        rosters: {side: {title: S, lines: 2, columns: {name: Name, odds: {label: Odds, derive: 1 / 4 | percent(0)}}}}
        teams: {otters: {roster: side, name: Otters, players: [{name: Ada}, {name: "*Bo*"}]}}
        cards: {otters: {title: T, from: otters, heading: "{{ player.name }} of the {{ team.name }}, {{ row.odds }}"}}
        """).decks()
    assert [card.name for card in deck.cards] == ["Ada of the Otters, 25%", "*Bo* of the Otters, 25%"]
