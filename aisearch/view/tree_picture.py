"""Lay a tree out, and describe it as a picture whose parts can change status."""

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass, field
from math import atan2, cos, dist, sin
from typing import Any

from aisearch.view.layout import depths_of, tidy_x
from aisearch.view.portraits import Portrait, badge, dressed, portrait_of
from aisearch.view.scene import (
    Line,
    Part,
    Picture,
    Point,
    Shape,
    Text,
    arrowhead,
    curve,
    framed,
    tag,
    text_width,
)

NOTE_SIZE = 11.5
NOTE_HEIGHT = 14
LABEL_ALONG = 0.62  # nearer the child, there is more room between edges
ROOMY_WIDTH = 620
Placed = tuple[Point, Portrait]


@dataclass
class TreeNode:
    """Node i's part has the key "n{i}"; the edge from its parent has "e{i}"."""

    parent: int | None
    state: Any
    label: str
    edge_label: str = ""
    and_group: Hashable = None  # siblings that share one are joined by an arc
    attributes: dict[str, Any] = field(default_factory=dict)  # for networkx
    statuses: set[str] = field(default_factory=set)  # all that it ever has
    notes: dict[str, str] = field(default_factory=dict)  # key -> text under it
    badges: dict[str, str] = field(default_factory=dict)  # key -> number at its corner
    arrows: dict[str, tuple[int, str]] = field(default_factory=dict)  # key -> from node, label


def tree_picture(problem: Any, nodes: list[TreeNode]) -> Picture:
    portraits = [portrait_of(problem, node.state, node.label) for node in nodes]
    note_lines = [
        max((note.count("\n") + 1 for note in n.notes.values()), default=0) for n in nodes
    ]
    centres = _centres(nodes, portraits, note_lines)
    families: defaultdict[tuple[int, Hashable], list[tuple[int, Point]]] = defaultdict(list)
    feet = [
        (x, y + portrait.height / 2 + (NOTE_HEIGHT * lines + 5 if lines else 0))
        for (x, y), portrait, lines in zip(centres, portraits, note_lines, strict=True)
    ]
    edges, bodies, marks = [], [], []
    for i, (node, portrait, (x, y)) in enumerate(zip(nodes, portraits, centres, strict=True)):
        head = x, y - portrait.height / 2
        if node.parent is not None:
            edges.append(Part(_edge(feet[node.parent], head, node.edge_label), key=f"e{i}"))
            if node.and_group is not None:
                families[node.parent, node.and_group].append((i, head))
        bodies.append(Part(dressed(portrait, sorted(node.statuses)), x, y, f"n{i}", contained=True))
        for key, note in node.notes.items():
            lines = enumerate(note.split("\n"))
            texts = [Text(0, NOTE_HEIGHT * row, line, NOTE_SIZE) for row, line in lines]
            marks.append(Part(texts, x, y + portrait.height / 2 + 12.5, key))
        for key, number in node.badges.items():
            inset = portrait.radius / 5 - 2
            marks.append(Part(badge(number), x - portrait.width / 2 + inset, head[1] + inset, key))
        for key, (source, label) in node.arrows.items():
            ends = (centres[source], portraits[source]), (centres[i], portrait)
            edges.append(Part(_arrow(*ends, label), key=key))
    for (parent, _), family in families.items():
        if len(family) > 1:  # the arc comes and goes with the first edge of its family
            first = next(part for part in edges if part.key == f"e{family[0][0]}")
            arc = _and_arc(feet[parent], family[0][1], family[-1][1])
            edges[edges.index(first)] = first._replace(shapes=[*first.shapes, arc])
    return framed(edges + bodies + marks, {})


def _centres(
    nodes: list[TreeNode], portraits: list[Portrait], note_lines: list[int]
) -> list[Point]:
    widths = []
    for node, portrait in zip(nodes, portraits, strict=True):
        lines = [line for note in node.notes.values() for line in note.split("\n")]
        label_room = text_width(node.edge_label, 12) / LABEL_ALONG - 10
        widths.append(
            max(portrait.width + 4, label_room, *(text_width(x, NOTE_SIZE) for x in lines))
        )
    parents = [node.parent for node in nodes]
    for gap in (52, 32, 20, 13) if len(nodes) < 60 else (13,):  # a small tree can spread out
        xs = tidy_x(parents, widths, gap)
        if max(xs, default=0) - min(xs, default=0) < ROOMY_WIDTH:
            break
    depths = depths_of(parents)
    heights: defaultdict[int, float] = defaultdict(float)
    notes: defaultdict[int, float] = defaultdict(float)
    drops: defaultdict[int, float] = defaultdict(float)
    for i, (node, depth) in enumerate(zip(nodes, depths, strict=True)):
        heights[depth] = max(heights[depth], portraits[i].height)
        notes[depth] = max(notes[depth], NOTE_HEIGHT * note_lines[i])
        if node.parent is not None:  # long edges need more height, or they would lie flat
            least = 46 if node.edge_label or node.and_group is not None else 30
            drops[depth] = max(drops[depth], least, min(110, abs(xs[i] - xs[node.parent]) / 5))
    ys = [0.0]
    for depth in range(1, len(heights)):
        ys.append(
            ys[-1] + (heights[depth - 1] + heights[depth]) / 2 + notes[depth - 1] + drops[depth]
        )
    return [(x, ys[depth]) for x, depth in zip(xs, depths, strict=True)]


def _edge(foot: Point, head: Point, label: str) -> list[Shape]:
    line = Line([foot, head], role="edge")
    x, y = (a + (b - a) * LABEL_ALONG for a, b in zip(foot, head, strict=True))
    return [line, *tag(x, y, label, role="faint")] if label else [line]


def _arrow(source: Placed, target: Placed, label: str) -> list[Shape]:
    """From side to side, or over the top within a level, so as to miss what is under the nodes."""
    ((x0, y0), first), ((x1, y1), second) = source, target
    if (x0, y0) == (x1, y1):
        points = loop_over(*source)
    elif y0 == y1:
        way = 1 if x1 > x0 else -1
        start = x0 + way * first.width / 2, y0 - first.height / 5
        end = x1 - way * (second.width / 2 + 2), y1 - second.height / 5
        points = curve(start, end, way * min(55, (abs(x1 - x0) - 70) / 3.5), steps=10)
    else:
        side = 1 if x0 >= x1 else -1
        start = x0 + side * first.width / 2, y0
        if y1 < y0 and abs(x1 - x0) > first.width:
            start = x0 + side * first.width / 4, y0 - first.height / 2
        elif y1 > y0 and abs(x1 - x0) > first.width:
            start = x0 - side * first.width / 2, y0 + first.height / 5
        end = x1 + side * (second.width / 2 + 2), y1
        points = curve(start, end, 20 * side * (1 if y1 > y0 else -1), steps=10)
    shapes: list[Shape] = [Line(points, role="edge"), arrowhead(points)]
    return shapes + (tag(*points[len(points) // 2], label) if label else [])


def loop_over(centre: Point, portrait: Portrait) -> list[Point]:
    x, y = centre[0], centre[1] - portrait.height / 2
    return curve((x - 8, y), (x + 8, y), 22)


def _and_arc(foot: Point, first: Point, last: Point) -> Line:
    begin, end = (atan2(y - foot[1], x - foot[0]) for x, y in (first, last))
    long_enough = 22 / max(abs(end - begin), 0.01)  # between edges that are nearly parallel
    radius = max(19, min(long_enough, 0.4 * min(dist(foot, first), dist(foot, last))))
    angles = [begin + (end - begin) * step / 12 for step in range(13)]
    return Line(
        [(foot[0] + radius * cos(a), foot[1] + radius * sin(a)) for a in angles], role="edge"
    )
