"""A grid as a grid."""

from collections.abc import Sequence
from itertools import groupby

from aisearch.problems.grid import Grid
from aisearch.search.problem import State
from aisearch.view.portraits import Portrait, dressed
from aisearch.view.scene import Box, Line, Part, Picture, Point, Shape, Text
from aisearch.view.sentences import number

MARGIN = 12
CELL_STATUSES = ("closed", "open", "current")


def cell_size(grid: Grid) -> float:
    return min(32, 680 / grid.width, 540 / grid.height)


def insets(grid: Grid) -> dict[str, float]:
    """OPEN cells differ in size too: smaller than their squares, or larger where those are tiny."""
    return dict(
        zip(
            CELL_STATUSES, (0, 0.15, 0.05) if cell_size(grid) >= 9 else (0, -0.4, -0.6), strict=True
        )
    )


def grid_picture(grid: Grid, statuses: dict[State, str], path: Sequence[State]) -> Picture:
    side = cell_size(grid)
    width, height = side * grid.width, side * grid.height

    def centre(cell: State) -> Point:
        return (cell[0] + 0.5) * side, (cell[1] + 0.5) * side

    ground: list[Shape] = [Box(0, 0, width, height)]
    if side >= 10:
        ground += [
            Line([(x * side, 0), (x * side, height)], role="mesh") for x in range(grid.width)
        ]
        ground += [
            Line([(0, y * side), (width, y * side)], role="mesh") for y in range(grid.height)
        ]
    cheapest = min(grid.costs[letter] for letter in set("".join(grid.rows)) - {"#"})
    for y, row in enumerate(grid.rows):
        x = 0
        for letter, stretch in groupby(row):
            length, cost = len(list(stretch)), grid.costs.get(letter)
            if cost is None or cost > cheapest:
                role = "wall" if cost is None else "terrain"
                ground.append(Box(x * side, y * side, length * side, side, role=role))
            if cost is not None and cost > cheapest and side >= 14:
                cells = map(centre, ((x + i, y) for i in range(length)))
                ground += [Text(*at, number(cost), side * 0.45) for at in cells]
            x += length
    parts = [Part(ground, key="ground")]
    for status, share in insets(grid).items():
        inset = side * share
        boxes = [
            Box(x * side + inset, y * side + inset, side - 2 * inset, side - 2 * inset, role="cell")
            for (x, y), found in statuses.items()
            if found == status
        ]
        parts.append(Part(boxes, key=status))
    if len(path) > 1:
        parts.append(Part([Line([centre(cell) for cell in path], role="edge")], key="path"))
    size = max(14, side * 0.72)
    for status, cell, letter in (("start", grid.start, "S"), ("goal", grid.goal, "G")):
        marker = Portrait([Text(0, 0, letter, size * 0.65)], size, size, size / 2)
        parts.append(Part(dressed(marker, [status]), *centre(cell), status))
    moved = [part._replace(x=part.x + MARGIN, y=part.y + MARGIN) for part in parts]
    return Picture(moved, width + 2 * MARGIN, height + 2 * MARGIN, {p.key: p.key for p in parts})
