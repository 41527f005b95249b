"""A fanzine's articles, and all that they pull in, as items."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from markupsafe import Markup

from dicepress.blocks.rule import Rule
from dicepress.evaluation.records import Article, Block, Handout, PageBreak, Prose, Sheet
from dicepress.layout.flow import Item
from dicepress.layout.galley import Fragment
from dicepress.problems import Place
from dicepress.render import art
from dicepress.render.items import across, block_items, listed_items, run_item, runs
from dicepress.render.kept_blocks import Matter
from dicepress.render.look import blame
from dicepress.render.match_log import log_items
from dicepress.render.renderer import Renderer

RUNNING_HEAD = "dateline"


class PullOut(NamedTuple):
    """A referee sheet, which takes pages of its own."""

    sheet: Sheet
    article: Article | None
    """If the sheet opens an article, that article's headline stands over it."""
    anchor: str = ""


def bare_article(title: str, where: Place, standfirst: Prose | None = None) -> Article:
    return Article(title, "", standfirst or Prose(), Prose(), True, 2, where)


def headline(renderer: Renderer, article: Article, anchor: str, small: bool = False) -> Fragment:
    credited = renderer.words("byline", writer=article.by)
    already = article.by.casefold().startswith(renderer.words("byline", writer="").casefold())
    html = renderer.html(
        "zine-headline.html",
        anchor=anchor,
        blame=blame(article.where, f"article '{article.title}'"),
        title=article.title,
        standfirst=renderer.inline(article.standfirst),
        by=article.by if already or not article.by else credited,
        small=small,
        runs_on=not article.new_page,
    )
    return Fragment(str(html))


def article_matter(renderer: Renderer, article: Article, anchor: str) -> list[Matter | PullOut]:
    matter = list(prose_matter(renderer, article.text, article.columns))
    if matter and isinstance(matter[0], PullOut):
        return [PullOut(matter[0].sheet, article, anchor), *matter[1:]]
    spots = art.spots(renderer, article.spots)
    return [Item(headline(renderer, article, anchor), "title", article.new_page, RUNNING_HEAD, spots=spots), *matter]


def prose_matter(renderer: Renderer, prose: Prose, columns: int) -> Iterator[Matter | PullOut]:
    tree, columns = renderer.tree(prose), min(columns, renderer.page.columns)
    tree.pick_out_first_words()
    subhead = min((element.tag for element in tree.root if re.fullmatch(r"h\d", element.tag)), default="h1")
    for run in runs(tree):
        if isinstance(run, list):
            body = renderer.elements(tree, run, subhead)
            html = renderer.html("passage.html", kind="article", blame=blame(prose.where), body=Markup(body))
            yield run_item(renderer, tree, run, html, columns)
        elif isinstance(run, Sheet):
            yield PullOut(run, None)
        elif isinstance(run, Handout):
            yield across(renderer.html("zine-match.html", handout=run), "title")
            yield from listed_items(renderer, run.referee, columns)
            yield from log_items(renderer, run, columns)
        else:
            yield from [run] if isinstance(run, PageBreak) else block_items(renderer, _clipping(run), columns)


def _clipping(block: Block) -> Block:
    """A rule is boxed, so that no reader takes it for the writer's own words."""
    shows_others = any(isinstance(piece, Block) for piece in block.text.pieces)
    if isinstance(block, Rule) and block.kind in ("rule", "lore") and not shows_others:
        return replace(block, kind="box")
    return block
