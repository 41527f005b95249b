import re
from importlib.resources import files
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

import dicepress
from dicepress import ContentError
from tagged_files import tags_of

GAME = (Path(__file__).parents[1] / "fixtures/mudball/game.yaml").read_text("utf-8")
HEAD = "masthead: Mud Monthly\nnumber: 3\n"
LONG = "\n\n".join(f"Paragraph {number} is about mud, and how it gets into everything. " * 2 for number in range(60))


@pytest.fixture
def issue(make_project, printed):
    """Prints an issue from its YAML and any files beside it."""

    def make(yaml, beside=None, **more):
        others = {f"fanzines/{name}": content for name, content in (beside or {}).items()}
        game = GAME.replace("title: Mudball\n", "title: Mudball\ncredit: By Mo Marsh.\nrights: CC BY 4.0.\n")
        folder = make_project(
            {"dicepress.yaml": "format: 1\n", "mudball/game.yaml": game, "fanzines/3.yaml": HEAD + yaml, **others}
        )
        return printed(folder, "fanzine-3", **more)

    return make


def is_near(pixel, colour):
    return all(abs(one - other) < 30 for one, other in zip(pixel, colour, strict=True))


def test_a_short_issue_is_one_sheet_with_live_figures_and_credits(issue):
    yaml = 'back: So long.\narticles:\n- {title: Kicks, by: Al, text: "It scores {{ chance(shot()) | fraction }}."}'
    cover, article, credits, back = issue(yaml, changes=["mudball.goal=12"])
    assert "Mud Monthly" in cover
    assert "Kicks 2" in cover
    assert "1/36†" in article
    assert all(
        words in credits for words in ("Words: Al", "By Mo Marsh.", "Rights: CC BY 4.0.", "House rules in force")
    )
    assert "So long." in back


def test_an_article_that_the_pull_out_interrupts_is_read_whole(issue):
    yaml = "articles:\n- {title: Long Read, file: long.md}\n- {title: Lift Me Out, centre: true, text: Hello.}\n"
    zine = issue(yaml, {"long.md": LONG * 2})
    assert zine.page_of("Paragraph 0") < zine.page_of("Hello.") < zine.page_of("Paragraph 59", zine.page_of("Hello."))
    assert tags_of(zine).text.rindex("Paragraph 59") < tags_of(zine).text.index("Hello.")


@pytest.mark.parametrize("settings", [{}, {"paper": "letter", "mono": True}, {"large": True}], ids=str)
def test_contents_pull_out_breaks_and_match(issue, tmp_path, settings):
    yaml = """first_page: 21
articles:
- {title: Long Read, file: long.md}
- {title: Lift Me Out, centre: true, text: "{{ show mudball.sheet }}"}
- {title: Report, text: "{{ match mudball 9 wind=3 }}"}
- {title: Two Halves, columns: 1, text: "Before.\\n\\n{{ break }}\\n\\nAfter.\\n\\n{{ show shots }}"}
- {title: Filler, new_page: false, text: "{{ show kicking }}"}
"""
    pages = issue(yaml, {"long.md": LONG}, **settings).texts
    assert len(pages) % 4 == 0
    assert all(words in pages[len(pages) // 2 - 1] for words in ("Lift Me Out", "Kick 2d6, need 10."))
    assert "<" not in " ".join(pages)
    listed = {
        title: int(number) for number, title in re.findall(r"(\d\d) ([A-Z][A-Za-z ]+?)(?= \d| In this)", pages[1])
    }
    assert len(listed) == 6
    assert list(listed.values()) == sorted(listed.values())
    assert all(title in pages[number - 21] for title, number in listed.items())
    assert re.findall(r"Paragraph (\d+)", " ".join(pages))[::2] == [str(number) for number in range(60)]
    halves = listed["Two Halves"] - 21
    assert "After." in pages[halves + 1]
    played = dicepress.load(tmp_path / "project").match("mudball", seed=9, options={"wind": 3})
    assert played.code in pages[listed["Report"] - 21]
    assert played.log[-1][1][-1] in " ".join(pages)


def test_a_contributors_file_and_phone_photograph(issue):
    photo, exif = Image.new("RGB", (4032, 3024), "#0000ff"), Image.Exif()
    photo.paste("#00ff00", (0, 0, 2016, 3024))
    exif[0x0112] = 6
    photo.save(saved := BytesIO(), "JPEG", exif=exif)
    sent = (
        "---\ntitle: My Day\nauthor: Őrs Dvořák\ntags: [mud]\n---\n# My Day\n\nIt was <b>wet</b>.\n\n"
        "![The pitch](IMG 1.JPG)\n\n## Scores\n\n| Side | Goals |\n|---|---|\n| Voles | 4 |\n\n"
        "> Never again.\n\n- boots\n"
    )
    beside = {"day.md": sent.replace("\n", "\r\n").encode("utf-8-sig"), "IMG 1.JPG": saved.getvalue()}
    zine = issue("articles:\n- file: day.md", beside)
    page = zine.texts[1]
    assert page.count("My Day") == 1
    assert "tags" not in page
    assert all(words in page for words in ("wet", "The pitch", "Scores", "Voles 4", "Never again.", "boots"))
    assert "őrs dvořák" in page.lower()
    image = zine[1].picture()
    green, blue = (
        [y for y in range(image.height) for x in range(image.width) if is_near(image.getpixel((x, y)), colour)]
        for colour in ((0, 255, 0), (0, 0, 255))
    )
    assert max(green) < min(blue)


def test_the_editors_fonts_and_colour(issue):
    fonts = files("fontpkg_spectral") / "files"
    beside = {"a.ttf": (fonts / "Spectral-Medium.ttf").read_bytes(), "long.md": LONG}
    yaml = 'colour: "#ffff00"\nfonts: {text: a.ttf, headings: spectral}\narticles:\n- {title: Long, file: long.md}'
    zine = issue(yaml, beside)
    assert "Spectral-Medium" in zine.fonts()
    assert zine.text.count("Paragraph") == 120
    assert (255, 255, 0) in zine[0].colours()


@pytest.mark.parametrize(
    ("yaml", "message"),
    [
        ("fonts: {text: Comic Sans}\narticles: [{title: A, text: B}]", r"3\.yaml:3:15: the font 'Comic Sans'"),
        ("fonts: {text: a.ttf}\narticles: [{title: A, text: B}]", r"a\.ttf: this font cannot be read"),
        ("articles: [{file: a.md}]", r"3\.yaml:3:19: this article has no title"),
        ("articles: [{file: b.md}]", r"b\.md:6:4: .*gaol"),
    ],
)
def test_mistakes_are_placed(issue, yaml, message):
    with pytest.raises(ContentError, match=message):
        issue(yaml, {"a.ttf": "No font", "a.md": "Words.", "b.md": "---\nauthor: Al\n---\n# Head\n\n{{ gaol }}"})


def test_footnotes_strikethrough_and_comments(issue):
    article = (
        'Mud. It is ~~"dry" *and* clean~~ wet.[^wet] It sticks.[^1] Type `~~a~~`, or [^9].\r\n'
        "<!-- Cut this if you must. -->\r\n\r\n[^wet]: Mostly.\r\n[^1]: To {{ goal }}\r\n    boots.\r\n"
    )
    text = issue("articles:\n  - {title: Mud, file: a.md}\n", {"a.md": article}).text
    assert "Mud. It is “dry” and clean wet.1 It sticks.2 Type ~~a~~, or [^9]." in text
    assert re.search(r"1 Mostly\. 2 To \d+ boots\.", text)
    assert "Cut this" not in text


def test_no_break_spaces_from_a_word_processor_are_printed_as_spaces(issue):
    pasted = "It stood {{ goal }} yards off, and we missed it from every corner of the ground, twice."
    article = "# Our Goal\n\n" + pasted.replace(" ", "\u00a0")
    zine = issue("articles: [{file: a.md}]", {"a.md": article})
    assert "It stood 10 yards off, and we missed it from every corner of the ground, twice." in zine
    assert zine.narrowest_margin() > 4
