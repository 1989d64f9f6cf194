"""Lay a tree out, and describe it as a picture whose parts can change status."""

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass, field
from math import atan2, cos, hypot, sin
from typing import Any

from aisearch.view.layout import depths_of, tidy_x
from aisearch.view.portraits import Portrait, dressed, label_portrait, portrait_of
from aisearch.view.scene import (
    Box,
    Line,
    Part,
    Picture,
    Point,
    Shape,
    Text,
    arrowhead,
    curve,
    framed,
    one_line,
    tag,
    text_width,
    wrapped,
)
from aisearch.wording import say

NOTE_SIZE = 11.5
NOTE_HEIGHT = 14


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
        bodies.append(Part(dressed(portrait, sorted(node.statuses)), x, y, f"n{i}"))
        for key, note in node.notes.items():
            lines = enumerate(note.split("\n"))
            texts = [Text(0, NOTE_HEIGHT * row, line, NOTE_SIZE) for row, line in lines]
            marks.append(Part(texts, x, y + portrait.height / 2 + 12.5, key))
        for key, number in node.badges.items():
            inset = portrait.radius / 5 - 2
            marks.append(Part(_badge(number), x - portrait.width / 2 + inset, head[1] + inset, key))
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
        lines = [node.edge_label, *(x for note in node.notes.values() for x in note.split("\n"))]
        widths.append(max(portrait.width + 4, *(text_width(line, NOTE_SIZE) for line in lines)))
    parents = [node.parent for node in nodes]
    xs, depths = tidy_x(parents, widths, gap=13), depths_of(parents)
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
    along = 0.55 if text_width(label, 12) < 32 else 0.68  # nearer the child, there is more room
    x, y = (a + (b - a) * along for a, b in zip(foot, head, strict=True))
    return [line, *tag(x, y, label, role="faint")] if label else [line]


def _badge(number: str) -> list[Shape]:
    width = max(15, text_width(number, 10) + 5)
    pill = Box(7.5 - width, -7.5, width, 15, role="badge", radius=7.5)
    return [pill, Text(7.5 - width / 2, 0, number, 10, role="reversed")]


def outside(points: list[Point], *ends: tuple[Point, Portrait]) -> list[Point]:
    """The part of a line that is clear of the portraits at its ends."""

    def clear(point: Point, centre: Point, portrait: Portrait) -> bool:
        x = abs(point[0] - centre[0]) - portrait.width / 2 + portrait.radius
        y = abs(point[1] - centre[1]) - portrait.height / 2 + portrait.radius
        return hypot(max(x, 0), max(y, 0)) > portrait.radius + 2

    kept = [point for point in points if all(clear(point, *end) for end in ends)]
    return kept if len(kept) > 1 else points


def loop_over(centre: Point, portrait: Portrait) -> list[Point]:
    x, y = centre[0], centre[1] - portrait.height / 2
    return curve((x - 8, y), (x + 8, y), 22)


def _arrow(
    source: tuple[Point, Portrait], target: tuple[Point, Portrait], label: str
) -> list[Shape]:
    points = outside(curve(source[0], target[0], -30), source, target)
    points = loop_over(*source) if source[0] == target[0] else [*points[:-1:3], points[-1]]
    shapes: list[Shape] = [Line(points, role="edge"), arrowhead(points)]
    return shapes + (tag(*points[len(points) // 2], label) if label else [])


def _and_arc(foot: Point, first: Point, last: Point) -> Line:
    begin, end = (atan2(y - foot[1], x - foot[0]) for x, y in (first, last))
    angles = [begin + (end - begin) * step / 12 for step in range(13)]
    return Line([(foot[0] + 19 * cos(a), foot[1] + 19 * sin(a)) for a in angles], role="edge")


def legend_picture(entries: dict[str, str], width: float) -> Picture:
    """A key to the statuses. "edge:path" is an edge's status; "badge" is the order number."""
    parts, statuses, x, y = [], {}, 0.0, 0.0
    for entry, meaning in entries.items():
        sample = dressed(label_portrait("")._replace(width=18, height=13, radius=3), [entry])
        if entry.startswith("edge:"):
            sample = [Line([(-11, 0), (11, 0)], role="edge")]
        elif entry == "badge":
            sample = _badge("1")
        elif entry == "and":
            ends = (-12.0, 9.0), (12.0, 9.0)
            sample = [Line([ends[0], (0, -9), ends[1]], role="edge")]
            sample.append(Line(curve((-6, 0), (6, 0), -3), role="edge"))
        elif entry == "note":
            sample = []
        indent = 18 if sample else -10
        needed = indent + text_width(meaning, 12) + 28
        if x and x + needed > width:
            x, y = 0, y + 23
        key = f"legend{len(parts)}"
        parts += [
            Part(sample, x, y, key),
            Part([Text(indent, 0, meaning, 12, anchor="start")], x, y),
        ]
        statuses[key] = entry.removeprefix("edge:")
        x += needed
    return framed(parts, statuses, margin=6)


def caption(text: str, width: float, size: float = 12, role: str = "faint") -> Picture:
    lines = enumerate(wrapped(one_line(text, 600), size, width))
    return framed([Part([Text(0, 1.35 * size * i, x, size, role=role) for i, x in lines])], {}, 3)


def legend_entries(statuses: set[str]) -> dict[str, str]:
    """The usual meanings of those statuses that occur."""
    known = [
        "start",
        "open",
        "closed",
        "current",
        "goal",
        "gone",
        "limit",
        "badge",
        "edge:path",
        "edge:dropped",
    ]
    return {s: say(f"view.legend_{s.replace(':', '_')}") for s in known if s in statuses}
