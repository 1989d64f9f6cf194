"""A run told as beats, each a sentence and the changes of status that go with it.

Tables, figures, the stepper and exports know only stories, so they serve every kind of run.
"""

from bisect import bisect_left, insort
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any, NamedTuple

from aisearch.view.legend import LEAST_WIDTH, caption, explained
from aisearch.view.scene import Picture, stacked
from aisearch.view.tree_picture import TreeNode, tree_picture
from aisearch.wording import say

MOST_NODES = 600  # in a tree: more would make a step slow, and could not be read anyway
MOST_MOVES_PLAYED = 1_000
MOST_EVENTS_DRAWN = 6_000  # rounds and dropped children make many events of few nodes
MOST_EVENTS = 150_000


def event_allowance(most_steps: int | None) -> int:
    return min(MOST_EVENTS, MOST_EVENTS_DRAWN + 200 * (most_steps or 0))


def step_number(step: int | None, frames: int) -> int:
    """A step as a user gives it: None is the last, and negative counts from the end."""
    if step is not None and not -frames <= step < frames:
        raise ValueError(say("view.no_such_step", step=step, last=frames - 1))
    return (-1 if step is None else step) % frames


class Row(NamedTuple):
    """A line of OPEN or CLOSED. Row i has the key "r{i}", and its status is the table's name."""

    cells: list[str]  # under `Story.columns`; the first names the node
    node: int  # in the tree
    rank: float  # on OPEN, the lowest first
    number: int = 0  # on CLOSED
    score: str = ""  # what OPEN is sorted by, if anything; equal scores are a tie
    parent: int | None = None  # the parent's row


class Beat(NamedTuple):
    text: str
    line: int  # the step of the algorithm that is lit, from 1
    focus: int | None  # a row
    changes: dict[str, str]  # key -> new status; "" hides


class Scene(NamedTuple):
    """The beats that lead up to one of the run's frames."""

    summary: str
    last_beat: int
    selected: int | None  # a row
    # For predict mode: why not this row. "tie" is for the same score, "other" for the rest.
    why_not: dict[int | str, str]


class Instruction(NamedTuple):
    """A step of the algorithm. With `leave`, the flowchart draws it as a question."""

    text: str
    brief: str
    leave: str = ""  # where "yes" leads


class Story:
    """Write one by adding nodes, making changes, and ending each beat and each scene."""

    def __init__(self, problem: Any, title: str, conventions: str, columns: list[str]) -> None:
        self.problem, self.title, self.conventions = problem, title, conventions
        self.columns = columns
        self.nodes: list[TreeNode] = []
        self.rows: list[Row] = []
        self.beats: list[Beat] = []
        self.scenes: list[Scene] = []
        self.algorithm: list[Instruction] = []
        self.repeat_from = 3  # the step that the last one goes back to
        self.legend: dict[str, str] = {}
        self.outcome = ""  # the path and its cost, or why there is none
        self.notice = ""  # what is left out
        self.solution: list[tuple[str, Any]] = []  # (caption, state), to play move by move
        self.trace_tells = False  # whether a table of the steps also needs their summaries
        self.end: int | None = None  # the node to look at last, if not the one selected
        self.drawn: float = MOST_NODES  # nodes from this one on are only in the tables
        self.now: dict[str, str] = {}  # every key's status
        self._changes: dict[str, str] = {}
        self._before: dict[str, str] = {}
        self._showing: dict[tuple[int, str], str] = {}

    def add_node(self, node: TreeNode) -> int:
        self.nodes.append(node)
        return len(self.nodes) - 1

    def change(self, key: str, status: str) -> None:
        if self.now.get(key, "") != status:
            before = self._before.setdefault(key, self.now.get(key, ""))
            self.now[key] = self._changes[key] = status
            if status == before:  # there and back within one beat
                del self._changes[key]

    def mark(self, node: int, status: str | None = None, edge: str | None = None) -> None:
        """Give a status (see `theme`) to a node, or to the edge above it."""
        if status is not None:
            self.nodes[node].attributes["status"] = status
        if node >= self.drawn:
            return
        if status is not None:
            self.nodes[node].statuses.add(status)
            self.change(f"n{node}", status)
        if edge is not None:
            self.change(self._showing.get((node, "edge"), f"e{node}"), edge)

    def note(self, node: int, text: str) -> None:
        """Write under a node, in place of what was there."""
        self._write(node, "t", self.nodes[node].notes, text)

    def badge(self, node: int, text: str) -> None:
        self._write(node, "b", self.nodes[node].badges, text)

    def _write(self, node: int, kind: str, versions: dict[str, str], text: str) -> None:
        if node >= self.drawn:
            return
        if (node, kind) in self._showing:
            self.change(self._showing.pop((node, kind)), "")
        if text:
            known = (key for key, version in versions.items() if version == text)
            key = self._showing[node, kind] = next(known, f"{kind}{node}.{len(versions)}")
            versions[key] = text
            self.change(key, "plain")

    def arrow(self, source: int, target: int, status: str, label: str = "") -> str:
        """Draw an arrow across the tree, and return its key."""
        key = f"a{target}.{len(self.nodes[target].arrows)}"
        if max(source, target) < self.drawn:
            self.nodes[target].arrows[key] = source, label
            self.change(key, status)
        return key

    def move_pointer(self, node: int, parent: int, label: str) -> None:
        self.mark(node, edge="gone")
        self._showing[node, "edge"] = self.arrow(parent, node, "plain", label)
        self.nodes[node].attributes["parent"] = parent

    def add_row(self, row: Row, table: str) -> int:
        self.rows.append(row)
        self.file(len(self.rows) - 1, table)
        return len(self.rows) - 1

    def file(self, row: int, table: str, number: int | None = None) -> None:
        """Put a row on "open" or "closed" (with its number), or on neither with ""."""
        if number is not None:
            self.rows[row] = self.rows[row]._replace(number=number)
        self.change(f"r{row}", table)

    def end_beat(self, text: str, line: int, focus: int | None) -> None:
        self.beats.append(Beat(text, line, focus, self._changes))
        self._changes, self._before = {}, {}

    def end_scene(
        self, summary: str, selected: int | None, why_not: dict[int | str, str] | None = None
    ) -> None:
        self.scenes.append(Scene(summary, len(self.beats) - 1, selected, why_not or {}))

    # Reading it back.

    def scene_number(self, step: int | None) -> int:
        return step_number(step, len(self.scenes))

    def statuses_at(self, scene: int) -> dict[str, str]:
        statuses: dict[str, str] = {}
        for beat in self.beats[: self.scenes[scene].last_beat + 1]:
            statuses |= beat.changes
        return statuses

    def tables(self) -> Iterator[dict[str, list[int]]]:
        """The rows on "open" and on "closed", in order, at the end of each scene in turn."""
        tables: dict[str, list[int]] = {"open": [], "closed": []}
        orders: dict[str, Callable[[int], tuple[float, int]]] = {
            "open": lambda row: (self.rows[row].rank, row),
            "closed": lambda row: (self.rows[row].number, row),
        }
        table_of: dict[int, str] = {}
        done = 0
        for scene in self.scenes:
            for beat in self.beats[done : scene.last_beat + 1]:
                for row, new in ((int(k[1:]), v) for k, v in beat.changes.items() if k[0] == "r"):
                    if old := table_of.get(row):
                        del tables[old][bisect_left(tables[old], orders[old](row), key=orders[old])]
                    if new:
                        insort(tables[new], row, key=orders[new])
                    table_of[row] = new
            done = scene.last_beat + 1
            yield tables

    @cached_property
    def tree(self) -> Picture:
        return tree_picture(self.problem, self.nodes[: int(min(self.drawn, len(self.nodes)))])

    def figure(self, step: int | None = None, crop: bool = True) -> Picture:
        """The tree after a step, with its title and legend."""
        tree = self.tree._replace(statuses=self.statuses_at(self.scene_number(step)))
        legend = self.legend
        if crop:
            tree = tree.cropped()
            seen = {
                ("edge:" if k[0] in "ea" else "") + s
                for k, s in tree.statuses.items()
                if k[0] != "r"
            }
            legend = {e: m for e, m in legend.items() if e in seen or e in ("note", "badge", "and")}
        width = max(tree.width, LEAST_WIDTH)
        titles = caption(self.title, width, 14, "ink"), caption(self.conventions, width, 11)
        return explained(stacked(*titles, tree), legend, self.notice)
