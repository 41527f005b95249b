"""What people type for GitHub or Obsidian prints with the same words and structure. markdown-it-py is the oracle."""

import random
import re
import subprocess
import sys
from xml.etree.ElementTree import fromstring, tostring

import pytest
from markdown_it import MarkdownIt

from dicepress.problems import ContentError
from dicepress.prose import CLOSE, OPEN, blank_comments, parse, parse_as_typed, pictures, plain_pieces, plain_text
from dicepress.prose.conversion import check_nothing_lost
from dicepress.prose.writing import as_markdown, escaped

ORACLE = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
CITED = f"{OPEN}0{CLOSE}"


def outline(element):
    """Tags and words. Tight and loose lists are alike, and so are the two programs' ways of aligning a cell."""
    if element.tag == "pre":
        return ["<pre>", "".join(element.itertext()).rstrip(), "</pre>"]
    if element.tag == "tbody" and not len(element):
        return []
    inside = (element.text or "").split()
    for child in element:
        tokens = outline(child)
        inside += (tokens[1:-1] if (element.tag, child.tag) == ("li", "p") else tokens) + (child.tail or "").split()
    details = [element.get(name, "") for name in ("start", "href", "src", "alt", "align")]
    details.append(element.get("style", "").removeprefix("text-align:"))
    return [f"<{element.tag}{''.join(details)}>", *inside, f"</{element.tag}>"]


def on_github(source):
    return outline(fromstring(f"<div>{ORACLE.render(source)}</div>"))


def html(source, inline=False):
    return "".join(tostring(block, encoding="unicode") for block in parse(source, inline))


@pytest.mark.parametrize(
    "source",
    [
        "Roll below:\n| d2 | Find |\n|--|--|\n| 1 | Twine |\n| 2 | Chalk |",
        "a | b\n:-:|--:\n| 1 | 2 |\n3\n# Next",
        "| Only headings |\n|---|",
        "| a | b |\n|-|-|\n| `x \\| y` | Dog &#124; cat \\| rat |",
        "1. Pick a side.\n\n   Take your time over it.\n2. Toss a coin.\n3. Begin.",
        "7) Seven\n8) Eight\n\n- a\n    - b\n        - c\n- d\nlazily",
        "- a\n\t- b\n\t\t1. c",
        "It happened in\n1996. Nobody knows why.",
        "> The umpire brings:\n> - a whistle\n> - a stool\n>\n> > and more",
        "- A table:\n\n  | a | b |\n  |-|-|\n  | 1 | 2 |\n- Done",
        "```text\nnorth *gate*\n\n  south &amp; <!-- gate -->\n```\nafter",
        "1. Type:\n   ~~~\n   roll 2d6\n   ~~~\n2. Wait",
        "```\nnever closed",
        "The map:\n\n    +--+\n    |  |\n\n    +--+\n\nEnd",
        "    dicepress build *all*",
        "Title\n=====\nTwo\nlines\n---\n\n***\n## Closed ##\n# C#\n#1 is no heading",
        "A ticket is \\$5, \\*free\\* to \\<members\\> \\& C:\\games. ~~Seven~~ Eight.",
        "Salt &amp; pepper &mdash; 10&nbsp;ft, &#42;not&#42; R&D &nonsense; `&amp;`",
        "one  \ntwo\\\nthree\nfour",
        "snake_case_name, __init__ and _real_ un*believ*able *Ada*s",
        "Sword*, axe* and 2 * 3 * 4 or ~5 ft to ~10, a == b == c",
        "***both*** **bold *and* more** *a **b** c* **Kick:** far",
        "[a *b*](https://example.org/a_(b) 'Title') <https://example.org/x_y_z> <ann@example.org>",
        "[Rules][1], [1] and [none][2].\n\n[1]: https://example.org/\n[unused]: https://example.org/b 'B'",
        "[//]: # (a comment)\n\nText",
        "![A *pond*](pond.png) [![b][c]](https://example.org)\n\n[c]: c.png",
        "<script>alert(1)</script> and <div>\nx\n</div> a <img src=x onerror=y> b",
    ],
)
def test_as_on_github(source):
    assert outline(parse_as_typed(source)) == on_github(source)
    assert outline(parse_as_typed(as_markdown(parse_as_typed(source)))) == on_github(source)


def generated(chance, depth=0):
    """The lines of a few blocks."""

    def sentence():
        marks = ["{}", "{}", "{}", "*{}*", "**{}**", "_{}_", "`{}`", "~~{}~~", "[{}](https://example.org)", "({}),"]
        words = ["ball", "2d6+1", "red zone", "hit_points", "a &amp; b", "\\*", "Łódź", "50%", "x < y", "3 * 4"]
        return " ".join(chance.choice(marks).format(chance.choice(words)) for _ in range(chance.randint(1, 4)))

    lines = []
    for _ in range(chance.randint(1, 4 - depth)):
        kind = chance.choice(["text", "text", "heading", "rule", "fence", "table"] + ["list", "quote"] * (3 - depth))
        if kind == "text":
            lines += [sentence() + chance.choice(["", "  "]), sentence()][: chance.randint(1, 2)]
        elif kind == "heading":
            lines += chance.choice([["#" * chance.randint(1, 6) + " " + sentence()], [sentence(), "==="]])
        elif kind == "rule":
            lines += [chance.choice(["___", "_ _ _"])]
        elif kind == "fence":
            lines += ["```", sentence(), "", "  - " + sentence(), "```"]
        elif kind == "table":
            lines += [f"| {sentence()} | {sentence()} |", "|---|:-:|", f"| {sentence()} | |", ""]
        elif kind == "quote":
            lines += [f"> {line}" for line in generated(chance, depth + 1)]
        else:
            marker = chance.choice(["- ", "* ", "+   ", "1. ", "1)  "])
            for _ in range(chance.randint(1, 3)):
                lines += [marker + sentence(), *(" " * len(marker) + line for line in generated(chance, depth + 1))]
        lines += [""] * chance.randint(0, 1)
    return lines


def test_generated_documents_are_as_on_github():
    chance = random.Random(1)
    for _ in range(150):
        source = "\n".join(generated(chance))
        assert outline(parse_as_typed(source)) == on_github(source), source
        assert outline(parse_as_typed(as_markdown(parse_as_typed(source)))) == on_github(source), source


def test_no_jumble_of_marks_loses_a_word_or_leaves_the_known_tags():
    chance = random.Random(2)
    marks = [
        *"*_`[]()<>!#|\\&~=^:-\"' \n\n",
        "**",
        "~~",
        "==",
        "[[",
        "]]",
        "](",
        "[^1]",
        "[^1]: ",
        "<b>",
        "</b>",
        "1. ",
    ]
    marks += ["&amp;", "<br>", "- ", "> ", "    ", "```", "ab", "cd", "7", "x.png", "![", "http://e.org", CITED]
    known = {"div", "p", "ul", "ol", "li", "blockquote", "pre", "hr", "img", "a", "br", "span", "strong", "em"}
    known |= {"code", "s", "mark", "sup", "sub", "table", "thead", "tbody", "tr", "th", "td"}
    for _ in range(3000):
        source = "".join(chance.choices(marks, k=chance.randint(1, 25)))
        root = parse(source)
        assert all(element.tag in known or re.fullmatch("h[1-6]", element.tag) for element in root.iter()), source
        assert not re.search("[\x02\x03]|klzzwxh", tostring(root, encoding="unicode")), source
        printed = "".join(parse_as_typed(escaped(source, block=True)).itertext())
        assert "".join(printed.split()) == "".join(source.split())


@pytest.mark.parametrize(
    "source",
    [
        "Damage is STR*2 + DEX*3. Gold is (d6+1)*10 or (d4+1)*100.",
        "2*3*4, a*b*c, STR*DEX*CON, 2*d6 or 3*d4, level*(1+x) + rank*2, 2**3 + 4**2",
        f"{CITED}*2 and {CITED}*{CITED}",
        "[Editor]: Nonsense!",
        "[Ed]: Agreed (mostly)",
        "Roll d%% twice, then d%% again",
        "x==1 and y==2",
        "[Sword](two handed)",
        "Raise it to 2 ^level",
        "Foundry rolls [[/r d6]]",
        "Goal[^1], with no such note",
    ],
)
def test_what_only_looks_like_markdown_is_printed(source):
    assert html(source) == html(source, inline=True) == f"<p>{source}</p>"
    assert plain_text(source) == source


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("*Roll STR*2 now*", "<p><em>Roll STR*2 now</em></p>"),
        (f"**Kick:**{CITED}", f"<p><strong>Kick:</strong>{CITED}</p>"),
        ("one<br>two<BR />\nthree", "<p>one<br />two<br />three</p>"),
        ("<b>a <i>b</i></b> m<sup>2</sup>", "<p><strong>a <em>b</em></strong> m<sup>2</sup></p>"),
        ("a <!-- b\n\nc --> d %%e%% `%%f%%`", "<p>a  d  <code>%%f%%</code></p>"),
        ("1. a\n\n<!-- -->\n\n1. b", "<ol><li><p>a</p></li></ol><ol><li><p>b</p></li></ol>"),
        ("![A](old map.png)", '<p><img src="old map.png" alt="A" /></p>'),
        ("==key== words ^a1b2c3", "<p><mark>key</mark> words </p>"),
        ("[[Orcs]], [[Orcs#Lair|home]]", "<p><span>Orcs</span>, <span>home</span></p>"),
        ("![[old map.png|300]]", '<p><img src="old map.png" alt="" /></p>'),
        ("[here](javascript:alert(1)) [b](#c)", "<p><span>here</span> <span>b</span></p>"),
        ("See www.e.org/_a_/b.", '<p>See <a href="http://www.e.org/_a_/b">www.e.org/_a_/b</a>.</p>'),
        ("> [!TIP]\n> Duck", '<blockquote class="callout"><p><strong>Tip</strong></p><p>Duck</p></blockquote>'),
        ("> [!note]- *A* b", '<blockquote class="callout"><p><strong><em>A</em> b</strong></p></blockquote>'),
        ("- [ ] a\n- [x] b", '<ul><li class="task"><p>a</p></li><li class="task done"><p>b</p></li></ul>'),
        ("-\u00a0a\n\u00a0\n#\u00a0b", "<ul><li><p>a</p></li></ul><h1>b</h1>"),
        ("\tIt was *late*.\n\n\tIt got\nlater", "<p>It was <em>late</em>.</p><p>It got\nlater</p>"),
        ("Bring:\n\n    - a\n    - b", "<p>Bring:</p><ul><li><p>a</p></li><li><p>b</p></li></ul>"),
        (
            "a[^z] b[^y]\n[^y]: Why\n[^z]: Zed\n\n    More",
            '<p>a<sup>1</sup> b<sup>2</sup></p><p class="footnote"><sup>2</sup>\u00a0Why</p>'
            '<p class="footnote"><sup>1</sup>\u00a0Zed</p><p class="footnote">More</p>',
        ),
    ],
)
def test_beyond_commonmark(source, expected):
    assert html(source) == expected


@pytest.mark.parametrize("indent", ["  ", "   ", "    ", "\t", "        "])
def test_a_list_may_be_indented_by_any_amount(indent):
    source = f"In order:\n1. Kick\n{indent}- hard\n{indent}- low\n2. Run\n\n3. Rest"
    assert outline(parse_as_typed(source)) == on_github("In order:\n1. Kick\n   - hard\n   - low\n2. Run\n3. Rest")


@pytest.mark.parametrize("cell", ["1. Run", "# 3", "+ 1", "* note", "    far", "| a |"])
def test_a_cell_is_never_a_list_or_heading(cell):
    assert html(f"{cell} *b*", inline=True) == f"<p>{cell.strip()} <em>b</em></p>"


def test_a_row_with_a_cell_too_many_is_refused():
    with pytest.raises(ContentError, match=r"the row '1 \| … \| \+' has more cells"):
        parse(f"a | b\n--|--\n1 | {CITED} | +")


def test_a_word_that_the_parser_drops_is_noticed():
    with pytest.raises(ContentError, match="'stool' would not be printed"):
        check_nothing_lost("a *whistle* and a stool", parse_as_typed("a *whistle* and a"), [])


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("> " * 5000 + "a", "more than 20 deep"),
        ("- " * 5000 + "a", "more than 20 deep"),
        ("*a " * 900 + "b* " * 900, "nested too deeply"),
        ("[a](" * 50_000, "more than 2,000 Markdown marks"),
        ("|a" * 500 + "\n" + "|-" * 500 + "\nb" * 500, "500 columns"),
    ],
    ids=lambda value: value[:12],
)
def test_text_past_a_limit_is_refused(source, message):
    with pytest.raises(ContentError, match=message):
        parse(source)


def test_a_line_of_ornament_or_a_last_backslash_is_not_lost():
    assert "The End" in html("~~~ The End ~~~")
    assert "<td>\\</td>" in html("|a|\n|-|\n|\\\\|")


def test_plain_text_has_the_words_as_typed():
    assert plain_text("**Ogre's** [club](x.md), 2-3 \\* `a_b` &amp;<br>more") == "Ogre's club, 2-3 * a_b &\nmore"
    assert plain_pieces(["*", " gold* or [a](b", ") ", ""]) == ["", "", " gold or a ", ""]


def test_pictures_are_found_where_they_are_given():
    source = "`![no](a.png)` <!-- ![no](b.png) -->\n![c](<c d.png> 'T') ![[e.png]]\n\n![f]\n\n[f]: f.png"
    assert [(address, source[at : at + 4]) for address, at in pictures(source)] == [
        ("c d.png", "![c]"),
        ("e.png", "![[e"),
        ("f.png", "[f]:"),
    ]
    assert blank_comments(source) == source.replace("<!-- ![no](b.png) -->", " " * 21)


def test_plain_words_do_not_load_the_parser():
    program = "import sys, dicepress.prose as p; p.parse('A 3-4 kick.'); assert 'markdown' not in sys.modules"
    subprocess.run([sys.executable, "-c", program], check=True)


@pytest.mark.parametrize(("typed", "bold"), [("**Range: **12", "Range: "), ("は**「重要」**な点", "「重要」")])
def test_bold_ends_where_its_author_meant(typed, bold):
    assert [it.text for it in parse(typed).iter("strong")] == [bold]
