"""Blocks and prose as the items of a part: which stand in a column, which go across, and which may wait for room."""

import re
from collections.abc import Iterable, Iterator
from copy import deepcopy
from dataclasses import replace
from functools import partial
from xml.etree.ElementTree import Element

from markupsafe import Markup
from msgspec import structs

from dicepress.blocks.figure import Figure
from dicepress.blocks.roster import Roster
from dicepress.blocks.rule import Rule
from dicepress.blocks.table import Table
from dicepress.evaluation.records import Block, Handout, PageBreak, Prose, Sheet
from dicepress.layout.flow import Item, Role
from dicepress.layout.galley import Fragment
from dicepress.render import marks
from dicepress.render.kept_blocks import Matter
from dicepress.render.pictures import figure_item, picture_in, picture_item
from dicepress.render.prose_html import Inserted, ProseTree
from dicepress.render.renderer import Renderer

_MOST_ROWS, _MOST_PARAGRAPHS = 500, 100
"""Anything longer is laid out in lengths, which bounds the memory and keeps every core busy."""
_SHORT_INTRODUCTION = 300
_HEADING = re.compile(r"h\d")


def across(html: str, role: Role = "closing", new_page: bool = False, running_head: str = "") -> Item:
    return Item(Fragment(str(html)), role, new_page, running_head)


def in_column(html: str, columns: int, role: Role = "text") -> Item:
    return Item(Fragment(str(html), columns), role)


def with_breaks(matter: Iterable[Matter]) -> list[Item]:
    """Each page break becomes a property of the item after it."""
    items, fresh = [], False
    for each in matter:
        if isinstance(each, Item):
            items.append(structs.replace(each, new_page=True) if fresh else each)
        fresh = isinstance(each, PageBreak)
    return items


def listed_items(renderer: Renderer, blocks: Iterable[Block], columns: int = 0) -> list[Item]:
    """Blocks that keep their order, so none may wait for room."""
    items = (item for block in blocks for item in block_items(renderer, block, columns or renderer.page.columns))
    return [it if it.role == "heading" else structs.replace(it, role="text") for it in items if isinstance(it, Item)]


def block_items(renderer: Renderer, block: Block, columns: int) -> Iterable[Matter]:
    make = partial(_made_items, renderer, block, columns)
    return renderer.kept.recall(block, (renderer.page, columns), make) if renderer.kept else make()


def whole_block(renderer: Renderer, block: Block) -> Markup:
    """For a web page, where nothing is cut."""
    if not renderer.kept:
        return renderer.show(block)
    matter = renderer.kept.recall(block, renderer.page, lambda: [across(renderer.show(block))])
    return Markup(with_breaks(matter)[0].fragment.html)


def _made_items(renderer: Renderer, block: Block, columns: int) -> Iterator[Matter]:
    yield from [PageBreak()] * block.new_page
    if isinstance(block, Rule) and block.kind in ("rule", "lore") and block.title and not block.keep_together:
        yield from _rule_items(renderer, block, columns)
    elif isinstance(block, Figure):
        yield figure_item(renderer, block, columns)
    elif isinstance(block, Table) and block.as_entries and len(block.rows) > 1:
        columns = 1 if block.wide else columns
        yield in_column(renderer.show(replace(block, rows=())), columns, "heading")
        yield from (in_column(renderer.show(block.only(row)), columns) for row in block.rows)
    elif isinstance(block, Table) and len(block.rows) > _MOST_ROWS:
        for start in range(0, len(block.rows), _MOST_ROWS):
            part = replace(block, rows=block.rows[start : start + _MOST_ROWS])
            yield _block_item(renderer, replace(part, id="", text=Prose()) if start else part, columns, start > 0)
    else:
        yield _block_item(renderer, block, columns)


def _block_item(renderer: Renderer, block: Block, columns: int, resumed: bool = False) -> Item:
    columns = 1 if block.goes_across else columns
    html = str(renderer.show(block, columns=columns, resumed=resumed))
    fragment = Fragment(html, columns, "if-cramped" if block.wide is None else "if-needed")
    keeps_width = isinstance(block, Roster) or (isinstance(block, Rule) and block.kind == "summary")
    return Item(fragment, _role(block), may_widen=block.wide is None and not keeps_width)


def _role(block: Block) -> Role:
    if isinstance(block, Rule):
        return "aside" if block.kind in ("box", "missing") else "text"
    if isinstance(block, Table) and block.as_entries:
        return "text"
    return "aside" if isinstance(block, Roster) else "exhibit"


def _rule_items(renderer: Renderer, rule: Rule, columns: int) -> Iterator[Matter]:
    """A plain rule is cut where it has a table, a picture or another block, any of which may want the whole width."""
    tree, titled = renderer.tree(marks.words_of(rule, renderer.brief)), False
    found = runs(tree) or [[]]
    found = found if rule.level is None else _with_introduction(tree, found)
    for run in found:
        if isinstance(run, list):
            part = replace(rule, title="", id="", origin=None, changed=False) if titled else rule
            part = replace(part, leads_on=rule.level is not None and (not run or run is not found[-1]))
            html = renderer.show(part, renderer.elements(tree, run))
            item = run_item(renderer, tree, run, html, 1 if rule.wide else columns)
            # One section of plain prose across the page would look odd among its fellows.
            stays = rule.wide is False or (rule.level and "<table" not in html)
            item = structs.replace(item, may_widen=False) if stays else item
            yield item if run else structs.replace(item, role="heading", may_widen=False)
        else:
            if not titled:
                yield in_column(renderer.show(rule, renderer.elements(tree, [])), 1, "heading")
            if not isinstance(run, Sheet | Handout):
                yield from block_items(renderer, run, columns) if isinstance(run, Block) else [run]
        titled = True


def _with_introduction(tree: ProseTree, found: list[list[Element] | Inserted]) -> list[list[Element] | Inserted]:
    """If one short paragraph is all that comes between a heading and its table, the three stay together."""
    match found:
        case [[Element(tag="p") as words], [table], *rest] if picture_in(words) is picture_in(table) is None:
            if len("".join(words.itertext())) <= _SHORT_INTRODUCTION and tree.inserted(words) is None:
                words = deepcopy(words)  # The tree is shared.
                words.set("class", "introduces")
                return [[words, table], *rest]
    return found


def runs(tree: ProseTree) -> list[list[Element] | Inserted]:
    """Runs of paragraphs, and between them each table or picture with any heading over it, and each inserted block."""
    found: list[list[Element] | Inserted] = []
    run: list[Element] = []
    for element in tree.root:
        inserted = tree.inserted(element)
        # A table that has no title of its own keeps its place under the heading, as a Markdown table does.
        in_text = isinstance(inserted, Table) and not inserted.titled and len(inserted.rows) <= _MOST_ROWS
        inserted = None if in_text else inserted
        if (
            inserted is None
            and not in_text
            and next(element.iter("table"), None) is None
            and picture_in(element) is None
        ):
            if len(run) >= _MOST_PARAGRAPHS and not _HEADING.fullmatch(run[-1].tag):
                found, run = [*found, run], []
            run.append(element)
            continue
        headings: list[Element] = []
        while run and _HEADING.fullmatch(run[-1].tag):
            headings.insert(0, run.pop())
        first, *later = _in_lengths(element)
        found += [it for it in (run, headings if inserted else [*headings, first], inserted) if it]
        found, run = [*found, *([table] for table in later)], []
    return found + [run] * bool(run)


def _in_lengths(element: Element) -> list[Element]:
    """A very long table as several, each with its head. Anything else as it is."""
    head, *rows = list(element.iter("tr")) if element.tag == "table" else [element]
    tables = []
    for start in range(0, len(rows), _MOST_ROWS):
        tables.append(Element("table"))
        tables[-1].extend([head, *rows[start : start + _MOST_ROWS]])
    return tables or [element]


def run_item(renderer: Renderer, tree: ProseTree, run: list[Element], html: str, columns: int) -> Item:
    if picture := picture_item(renderer, tree, run, html, columns):
        return picture
    only_headings = all(_HEADING.fullmatch(element.tag) for element in run)
    return Item(
        Fragment(str(html), columns, "if-cramped"), "heading" if run and only_headings else "text", may_widen=True
    )
