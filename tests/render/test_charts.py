from itertools import combinations

import pytest

from dicepress.blocks.odds import Cell, Odds
from dicepress.problems import Place
from dicepress.render.charts import UNIT, chart
from dicepress.render.grids import odds_grid
from dicepress.render.theme import Settings
from dicepress.resolved import ResolvedProject, open_project
from dicepress.words import ENGLISH


@pytest.fixture(scope="module")
def width(session, puddleball):
    with session() as opened:
        return opened.printing(ResolvedProject(open_project(puddleball)), Settings()).look.fonts.label_width


def odds(style, rows, columns, number, **more):
    cells = tuple(tuple(Cell("x", number(r, c), **more) for c in range(len(columns))) for r in range(len(rows)))
    labels = {"row_label": "Round", "column_label": "Side", "rows": tuple(rows), "columns": tuple(columns)}
    return Odds(game="", id="", title="", where=Place(), style=style, cells=cells, **labels)


@pytest.mark.parametrize("rem", [18, 38])
@pytest.mark.parametrize("rows", [1, 7, 200])
@pytest.mark.parametrize("lines", [1, 6])
def test_labels_neither_collide_nor_leave_the_chart(width, rem, rows, lines):
    names = [f"The {n}th Foot" for n in range(lines)]
    drawn = chart(
        odds("lines", [f"Turn {n}" for n in range(rows)], names, lambda r, c: r * c * 37 - 50), rem, width, ENGLISH
    )
    boxes = []
    for label in [*drawn.labels, *drawn.titles]:
        length = width(label.text) * UNIT
        left = label.x - length * {"start": 0, "middle": 0.5, "end": 1}[label.anchor]
        boxes.append((left, left + length, label.y))
        assert 0 <= left <= drawn.width - length
        assert 8 <= label.y <= drawn.height - 2
    assert not [(a, b) for a, b in combinations(boxes, 2) if abs(a[2] - b[2]) < 9 and a[0] < b[1] and b[0] < a[1]]
    assert len({(line.dashes, line.hollow) for line in drawn.lines}) >= min(lines, 5)


def test_points_lie_at_their_values(width):
    drawn = chart(odds("lines", ["1", "2", "5"], ["A"], lambda r, _: r / 2, is_chance=True), 38, width, ENGLISH)
    points = [tuple(map(float, it.split())) for it in drawn.lines[0].path.split("M")[1].split("L")]
    (x0, y0), (x1, y1), (x2, y2) = points
    assert (x1 - x0) / (x2 - x0) == pytest.approx(1 / 4, abs=0.01)
    assert (y0, y1, y2) == pytest.approx((drawn.base, (drawn.base + drawn.levels[-1]) / 2, drawn.levels[-1]), abs=0.1)
    assert {"0%", "100%"} <= {label.text for label in drawn.labels}


def test_bars_are_in_proportion_and_losses_run_left():
    grid = odds_grid(odds("bars", "abc", ["A"], lambda r, _: [-1, 1, 3][r]))
    assert [row.cells[2].bar for row in grid.rows] == [(0, 0.25), (0.25, 0.25), (0.25, 0.75)]


def test_higher_figures_are_shaded_darker():
    [row] = odds_grid(odds("grid", "a", "ABC", lambda _, c: c)).rows
    assert [cell.shade for cell in row.cells[1:]] == [0, 0.5, 1]


def test_a_long_name_goes_on_in_further_rows(width):
    name = "The Most Ancient and Honourable Company of Wallow Wanderers and Their Friends"
    drawn = chart(odds("lines", ["1", "2"], [name, "Mill End"], lambda r, c: r + c), 18, width, ENGLISH)
    rows = sorted((it for it in drawn.labels if it.anchor == "start"), key=lambda it: (it.y, it.x))
    assert " ".join(it.text for it in rows) == f"{name} Mill End"
    assert all(it.x + width(it.text) * UNIT <= drawn.width and it.y < min(drawn.levels) for it in rows)
