import re
from importlib.resources import files
from io import BytesIO
from pathlib import Path

import pikepdf
import pypdfium2
import pytest
from PIL import Image

from dicepress import ContentError, bundled
from dicepress.documents.fanzine import fanzine
from dicepress.documents.plan import Settings
from dicepress.matches.setup import MatchSetup, match_seeds
from dicepress.publish import build
from dicepress.resolved import ResolvedProject, open_project

GAME = (Path(__file__).parents[1] / "fixtures/mudball/game.yaml").read_text("utf-8")
HEAD = "masthead: Mud Monthly\nnumber: 3\n"
LONG = "\n\n".join(f"Paragraph {number} is about mud, and how it gets into everything. " * 2 for number in range(60))


@pytest.fixture
def issue(make_project, tmp_path, pool):
    """Builds an issue from its YAML and any files beside it, and gives the PDF's path."""

    def make(yaml, beside=None, settings=None, changes=()):
        others = {f"fanzines/{name}": content for name, content in (beside or {}).items()}
        game = GAME.replace("title: Mudball\n", "title: Mudball\ncredit: By Mo Marsh.\nrights: CC BY 4.0.\n")
        folder = make_project(
            {"dicepress.yaml": "format: 1\n", "mudball/game.yaml": game, "fanzines/3.yaml": HEAD + yaml, **others}
        )
        project = open_project(folder, changes=changes)
        return build(project, tmp_path / "out", only=["fanzine-3"], settings=settings or Settings(), pool=pool)[0]

    return make


def picture(path, page):
    return pypdfium2.PdfDocument(path.read_bytes())[page].render(scale=1).to_pil().convert("RGB")


def is_near(pixel, colour):
    return all(abs(one - other) < 30 for one, other in zip(pixel, colour, strict=True))


def test_a_short_issue_is_one_sheet_with_live_figures_and_credits(issue, text_of):
    yaml = 'back: So long.\narticles:\n- {title: Kicks, by: Al, text: "It scores {{ chance(shot()) | fraction }}."}'
    cover, article, credits, back = text_of(issue(yaml, changes=["mudball.goal=12"]))
    assert "Mud Monthly" in cover
    assert "Kicks 2" in cover
    assert "1/36†" in article
    assert all(
        words in credits for words in ("Words: Al", "By Mo Marsh.", "Rights: CC BY 4.0.", "House rules in force")
    )
    assert "So long." in back


@pytest.mark.parametrize("settings", [Settings(), Settings("letter", mono=True), Settings(large=True)])
def test_contents_pull_out_breaks_and_match(issue, text_of, tmp_path, settings):
    yaml = """first_page: 21
articles:
- {title: Long Read, file: long.md}
- {title: Lift Me Out, centre: true, text: "{{ show mudball.sheet }}"}
- {title: Report, text: "{{ match mudball 9 wind=3 }}"}
- {title: Two Halves, columns: 1, text: "Before.\\n\\n{{ break }}\\n\\nAfter.\\n\\n{{ show shots }}"}
- {title: Filler, new_page: false, text: "{{ show kicking }}"}
"""
    pages = text_of(issue(yaml, {"long.md": LONG}, settings))
    assert len(pages) % 4 == 0
    assert "Kick 2d6, need 10." in pages[len(pages) // 2 - 1]
    listed = {
        title: int(number) for number, title in re.findall(r"(\d\d) ([A-Z][A-Za-z ]+?)(?= \d| In this)", pages[1])
    }
    assert len(listed) == 6
    assert list(listed.values()) == sorted(listed.values())
    assert all(title in pages[number - 21] for title, number in listed.items())
    assert re.findall(r"Paragraph (\d+)", " ".join(pages))[::2] == [str(number) for number in range(60)]
    halves = listed["Two Halves"] - 21
    assert "After." in pages[halves + 1]
    played = MatchSetup(ResolvedProject(open_project(tmp_path / "project")).game("mudball"), {"wind": 3}).handout(
        match_seeds(9, 1)[0]
    )
    assert played.code in pages[listed["Report"] - 21]
    assert played.log[-1][1][-1] in " ".join(pages)


def test_a_contributors_file_and_phone_photograph(issue, text_of):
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
    path = issue("articles:\n- file: day.md", beside)
    page = text_of(path)[1]
    assert page.count("My Day") == 1
    assert "tags" not in page
    assert all(words in page for words in ("wet", "The pitch", "Scores", "Voles 4", "Never again.", "boots"))
    assert "őrs dvořák" in page.lower()
    image = picture(path, 1)
    green, blue = (
        [y for y in range(image.height) for x in range(image.width) if is_near(image.getpixel((x, y)), colour)]
        for colour in ((0, 255, 0), (0, 0, 255))
    )
    assert max(green) < min(blue)


def test_the_editors_fonts_and_colour(issue, text_of):
    fonts = files("fontpkg_spectral") / "files"
    beside = {"a.ttf": (fonts / "Spectral-Medium.ttf").read_bytes(), "long.md": LONG}
    yaml = 'colour: "#ffff00"\nfonts: {text: a.ttf, headings: spectral}\narticles:\n- {title: Long, file: long.md}'
    path = issue(yaml, beside)
    with pikepdf.open(path) as pdf:
        assert any("Fanzine-Text" in str(font.BaseFont) for font in pdf.pages[1].Resources.Font.values())
    assert " ".join(text_of(path)).count("Paragraph") == 120
    assert (255, 255, 0) in {colour for _, colour in picture(path, 0).getcolors(1 << 20)}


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


def test_the_bundled_issue_fills_whole_sheets():
    desk = ResolvedProject(open_project(bundled.CONTENT))
    for paper in ("a4", "letter"):
        parts = fanzine(desk, "fanzine-1", Settings(paper)).parts
        pages = sum(part.fit.pages for part in parts)
        assert pages in (16, 20, 24)
        assert "Pull out and keep" in parts[pages // 2 - 2].html


def test_footnotes_strikethrough_and_comments(issue, text_of, tmp_path):
    article = (
        'Mud. It is ~~"dry" *and* clean~~ wet.[^wet] It sticks.[^1] Type `~~a~~`, or [^9].\r\n'
        "<!-- Cut this if you must. -->\r\n\r\n[^wet]: Mostly.\r\n[^1]: To {{ goal }}\r\n    boots.\r\n"
    )
    text = " ".join(text_of(issue("articles:\n  - {title: Mud, file: a.md}\n", {"a.md": article})))
    assert "Mud. It is “dry” and clean wet.1 It sticks.2 Type ~~a~~, or [^9]." in text
    assert re.search(r"1 Mostly\. 2 To \d+ boots\.", text)
    assert "Cut this" not in text
    parts = fanzine(ResolvedProject(open_project(tmp_path / "project")), "fanzine-3", Settings()).parts
    assert "<s>“dry” <em>and</em> clean</s>" in "".join(part.html for part in parts)
