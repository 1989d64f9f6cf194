"""A state space as a map: each state once, with the moves between them."""

from collections.abc import Iterable, Sequence
from itertools import combinations, pairwise
from math import cos, hypot, pi, sin
from typing import Any

from aisearch.analysis.space import Space, cheapest_moves
from aisearch.problems.classics import Hanoi
from aisearch.problems.graph import GraphProblem
from aisearch.problems.grid import Grid
from aisearch.reduction import Reduction
from aisearch.search.problem import Heuristic, Move, Problem, State
from aisearch.search.run import Run
from aisearch.view.and_or import and_or_picture
from aisearch.view.grid_picture import grid_picture
from aisearch.view.legend import explained, legend_entries
from aisearch.view.portraits import Portrait, dressed, portrait_of
from aisearch.view.scene import (
    Line,
    Part,
    Picture,
    Point,
    Shape,
    arrowhead,
    curve,
    framed,
    one_line,
    tag,
    text_width,
)
from aisearch.view.sentences import edge_label, number
from aisearch.view.story import step_number
from aisearch.view.tree_picture import loop_over
from aisearch.wording import say

MOST_STATES_ON_A_MAP = 100
MOST_ROADS_ROUTED = 150  # past this a map is a tangle however its lines are bent
Patch = tuple[float, float, float, float]  # a centre, a half-width and a half-height


def space_picture(
    problem: Any,
    path: Sequence[State] | None = None,
    run: Run | None = None,
    step: int | None = None,
) -> Picture:
    """The map with its legend. A run colours it as it stood at `step`; a path is drawn bold."""
    if isinstance(problem, Reduction):
        return and_or_picture(problem)
    statuses: dict[State, str] = {}
    if run:
        frame = run.frames[step_number(step, len(run.frames))]
        statuses |= {node.state: "closed" for node in frame.closed}
        statuses |= {node.state: "open" for node in frame.open}
        if frame.number == len(run.frames) - 1:
            path = path or run.path
        elif frame.selected:
            statuses[frame.selected.state] = "current"
    notice = (
        say("view.first_selections", shown=len(run.frames) - 1) if run and run.truncated else ""
    )
    if isinstance(problem, Grid):
        picture = grid_picture(problem, statuses, path or [])
    else:
        chart = Map(
            problem, run.h if run else problem.h if isinstance(problem, GraphProblem) else None
        )
        picture, notice = chart.coloured(statuses, path or []), chart.notice or notice
    kind = "cell:" if isinstance(problem, Grid) else ""
    seen = {"start", "goal", "edge:path" if path else "", *(kind + s for s in statuses.values())}
    return explained(picture, legend_entries(seen), notice)


class Map:
    """State i's part has the key "s{i}", and the move from i to j has "m{i}-{j}"."""

    def __init__(self, problem: Problem, h: Heuristic | None) -> None:
        self.problem, self.notice = problem, ""
        if isinstance(problem, GraphProblem) and len(problem.nodes) <= MOST_STATES_ON_A_MAP:
            nodes = sorted(problem.nodes, key=lambda node: node != problem.start)
            moves = {node: list(problem.successors(node)) for node in nodes}
        else:
            space = Space(problem, MOST_STATES_ON_A_MAP)
            if not space.complete:
                space = Space(problem, MOST_STATES_ON_A_MAP // 3)
                self.notice = say("view.first_states", shown=len(space.moves))
            moves = space.moves
        self.place = {state: i for i, state in enumerate(moves)}
        self.portraits = [portrait_of(problem, s, one_line(problem.label(s), 80)) for s in moves]
        roads = self._roads(moves)
        self.centres = self._spread(self._positions(list(roads)), roads)
        self.patches = [(*at, p.width / 2 + 4, p.height / 2 + 4) for at, p in self._nodes()]
        self.taken = list(self.patches)
        self.crowded = len(roads) > MOST_ROADS_ROUTED
        lines = {ends: self._line(*ends, ends[::-1] in roads) for ends in roads}
        self.ink = [(ends, point) for ends, line in lines.items() for point in line[::2]]
        parts = [self._road(ends, lines[ends], roads[ends][1]) for ends in roads]
        for ends, (label, _) in roads.items():
            line = lines[ends]
            spots = [line[int(len(line) * along)] for along in (0.5, 0.38, 0.62, 0.27, 0.73)]
            parts += [Part(self._written(label, spots, "ink", ends))] if label else []
        for (state, i), (centre, portrait) in zip(self.place.items(), self._nodes(), strict=True):
            parts.append(Part(dressed(portrait, []), *centre, f"s{i}"))
            if problem.is_goal(state):
                parts.append(Part(dressed(portrait, ["goal"])[-1:], *centre, f"halo{i}"))
            if h:
                text = f"h={number(h(state))}"
                parts.append(Part(self._written(text, _around(centre, portrait, text), "faint")))
        self.picture = framed(parts, {part.key: "plain" for part in parts if part.key})
        for state, i in self.place.items():
            if problem.is_goal(state):
                self.picture.statuses.update({f"s{i}": "goal", f"halo{i}": "goal"})
            if state in problem.starts:
                self.picture.statuses[f"s{i}"] = "start"

    def coloured(self, statuses: dict[State, str], path: Sequence[State]) -> Picture:
        shown = dict(self.picture.statuses)
        statuses = statuses | {state: "path" for state in path if state in statuses}
        for state, i in self.place.items():
            if state in statuses and shown[f"s{i}"] == "plain":
                shown[f"s{i}"] = statuses[state]
        for a, b in pairwise(self.place.get(state) for state in path):
            shown[f"m{a}-{b}" if f"m{a}-{b}" in shown else f"m{b}-{a}"] = "path"
        return self.picture._replace(statuses=shown)

    def _nodes(self) -> Iterable[tuple[Point, Portrait]]:
        return zip(self.centres, self.portraits, strict=True)

    def _roads(self, moves: dict[State, list[Move]]) -> dict[tuple[int, int], tuple[str, bool]]:
        """Each edge's label, and whether it is one-way. A move and its undoing share an edge."""
        known = {
            (self.place[state], self.place[move[1]]): move
            for state in moves
            for move in cheapest_moves(moves[state])
            if move[1] in self.place
        }
        costs_vary = any(move[2] != 1 for move in known.values())
        roads = {}
        for (a, b), (action, to, cost) in known.items():
            two_way = a != b and (b, a) in known and known[b, a][2] == cost
            if not two_way or a < b:
                name = None if two_way or len(known) > 40 else action
                roads[a, b] = edge_label(name, to, cost, costs_vary), not two_way
        return roads

    def _positions(self, edges: list[tuple[int, int]]) -> list[Point]:
        if isinstance(self.problem, Hanoi):
            return [_in_triangle(state) for state in self.place]
        given = getattr(self.problem, "positions", None)
        if isinstance(self.problem, GraphProblem) and given and all(s in given for s in self.place):
            return [(given[state][0], -given[state][1]) for state in self.place]
        from aisearch.view.map_layout import stress_layout

        return stress_layout(len(self.place), edges)

    def _spread(
        self, at: list[Point], roads: dict[tuple[int, int], tuple[str, bool]]
    ) -> list[Point]:
        """Enlarge until no two states touch and each label has room on its edge."""
        scale = 0.0
        for a, b in combinations(range(len(at)), 2):
            label, one_way = roads.get((a, b)) or roads.get((b, a)) or ("", False)
            joined = (a, b) in roads or (b, a) in roads
            gap = 10 + 14 * joined + 18 * one_way
            first, second = self.portraits[a], self.portraits[b]
            across = (
                (first.width + second.width) / 2 + gap + text_width(label, 12) + 12 * bool(label)
            )
            down = (first.height + second.height) / 2 + gap + 14 * bool(label)
            dx, dy = abs(at[a][0] - at[b][0]), abs(at[a][1] - at[b][1])
            if dx or dy:
                scale = max(scale, 1 / max(dx / across, dy / down))
        span = max(max(axis) - min(axis) for axis in zip(*at, strict=True)) or 1
        scale = min(max(scale, min(380, 90 * len(at) - 90) / span), 3000 / span)
        return [(x * scale, y * scale) for x, y in at]

    def _line(self, a: int, b: int, has_twin: bool) -> list[Point]:
        """Straight if it can be, and otherwise bent round the states in its way."""
        ends = [(self.centres[i], self.portraits[i]) for i in (a, b)]
        if a == b:
            return loop_over(*ends[0])
        (x0, y0), (x1, y1) = ends[0][0], ends[1][0]
        near = [
            patch
            for i, patch in enumerate([] if self.crowded else self.patches)
            if i not in (a, b)
            and hypot(patch[0] - x0, patch[1] - y0) + hypot(patch[0] - x1, patch[1] - y1)
            < hypot(x1 - x0, y1 - y0) + 150
        ]
        bends = (14, 34, 54) if has_twin else (0, 26, -26, 46, -46)
        options = (_outside(curve((x0, y0), (x1, y1), bend), *ends) for bend in bends)
        first = line = next(options)
        while any(_overlap((*point, 1, 1), patch) for patch in near for point in line):
            if not (line := next(options, [])):
                return first
        return line

    def _road(self, ends: tuple[int, int], line: list[Point], one_way: bool) -> Part:
        first, last = (self.centres[i] for i in ends)  # the bodies are drawn over these ends
        points = [first, *line[:-2]] if one_way else [first, *line, last]
        shapes: list[Shape] = [Line(points, role="edge"), *[arrowhead(line)] * one_way]
        return Part(shapes, key="m{}-{}".format(*ends))

    def _written(self, text: str, spots: list[Point], role: str, own: object = None) -> list[Shape]:
        """The text at whichever spot covers least."""
        half = text_width(text, 12) / 2 + 2

        def covers(spot: Point) -> int:
            x, y = spot
            lines = {e for e, (u, v) in self.ink if abs(u - x) < half + 4 and abs(v - y) < 11} - {
                own
            }
            return len(lines) + 3 * sum(_overlap((x, y, half, 7), patch) for patch in self.taken)

        free = next((spot for spot in spots if self.crowded or not covers(spot)), None)
        x, y = free or min(spots, key=covers)
        self.taken.append((x, y, half, 7))
        return tag(x, y, text, role=role)


def _outside(points: list[Point], *ends: tuple[Point, Portrait]) -> list[Point]:
    """The part of a line that is clear of the portraits at its ends."""

    def clear(point: Point, centre: Point, portrait: Portrait) -> bool:
        x = abs(point[0] - centre[0]) - portrait.width / 2 + portrait.radius
        y = abs(point[1] - centre[1]) - portrait.height / 2 + portrait.radius
        return hypot(max(x, 0), max(y, 0)) > portrait.radius + 2

    kept = [point for point in points if all(clear(point, *end) for end in ends)]
    return kept if len(kept) > 1 else points


def _overlap(a: Patch, b: Patch) -> bool:
    return abs(a[0] - b[0]) < a[2] + b[2] and abs(a[1] - b[1]) < a[3] + b[3]


def _around(centre: Point, portrait: Portrait, text: str) -> list[Point]:
    across, down = portrait.width / 2 + text_width(text, 12) / 2 + 7, portrait.height / 2 + 12
    sides = [(0, 1), (0, -1), (1, 0), (-1, 0), (0.7, 1), (-0.7, 1), (0.7, -1), (-0.7, -1)]
    return [(centre[0] + x * across, centre[1] + y * down) for x, y in sides]


def _in_triangle(pegs: tuple[int, ...]) -> Point:
    """The largest disk picks a corner; within it the other two pegs change places."""
    x, y, corner = 0.0, 0.0, {1: 0, 2: 1, 3: 2}
    for disk in reversed(range(len(pegs))):
        angle = 2 * pi / 3 * corner[pegs[disk]]
        x, y = x - 2**disk * sin(angle), y - 2**disk * cos(angle) * 0.8
        one, other = (peg for peg in corner if peg != pegs[disk])
        corner[one], corner[other] = corner[other], corner[one]
    return x, y
