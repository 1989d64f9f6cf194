"""What a search did: its counters, and its first steps as they happened."""

from collections.abc import Sequence
from typing import NamedTuple

from aisearch.search.node import Node
from aisearch.search.open_orders import Open, Ties
from aisearch.search.problem import Move, State

REPLAYABLE = 10_000  # selections
MOST_MOVES_RECORDED = 8_000  # after so many, a step keeps its children but not what it dropped


class Beginning(NamedTuple):
    """One start of the loop. Iterative deepening has many; bidirectional search has two at once."""

    after: int  # selections made before it
    starts: list[Node]
    order: type[Open]  # a kind of OPEN with the same order, that cuts nothing
    ties: Ties
    bound: float | None  # on depth, on f, or on the size of OPEN
    backwards: bool


class Record:
    """Steps are appended to the columns, which is quick, and are counted at the next `tally`."""

    def __init__(self) -> None:
        self.selections = self.unexpanded = self.generated = self.max_open = 0
        self.put_on_open = 0
        self.in_rounds = False
        self.hid_something = False  # whether a limit or bound of the strategy hid part of the space
        self.beginnings: list[Beginning] = []
        self.selected: list[Node] = []
        self.move_counts: list[int] = []
        self.children: list[Node] = []  # each one's `parent` says which step made it
        self.moves: list[Sequence[Move]] = []  # of the first steps only
        self.room_for_moves = MOST_MOVES_RECORDED
        self.at_limit: list[Node] = []  # selected, but too deep to be expanded
        self.notes: list[tuple[int, str, list[Node]]] = []
        self.later_states: list[State] = []  # selected after the replayable steps
        self._tallied = 0, 0  # steps and children

    def begin(self, beginning: Beginning) -> None:
        self.put_on_open += len(beginning.starts)
        size = self.put_on_open if beginning.backwards else len(beginning.starts)  # with both sides
        if size > self.max_open:
            self.max_open = size
        if self.selections < REPLAYABLE:
            self.beginnings.append(beginning)

    def note(self, kind: str, nodes: list[Node], step_is_over: bool = False) -> None:
        """Nodes were "thrown_away", "improved", "redirected", "cut", or found to be a "goal"."""
        frame = self.selections if step_is_over else len(self.selected) + 1
        if frame <= REPLAYABLE:
            self.notes.append((frame, kind, nodes))

    def children_by(self, put_on_open: float) -> float:
        """How long the column of children will be when so many nodes have been put on OPEN."""
        return self._tallied[1] + put_on_open - self.put_on_open

    def tally(self) -> None:
        """Bring the counters up to date, and forget the steps that are not replayable."""
        steps, children = self._tallied
        self.selections += len(self.selected) - steps
        self.generated += sum(self.move_counts[steps:])
        self.put_on_open += len(self.children) - children
        if self.selections > REPLAYABLE:
            if not self.in_rounds:  # a search in rounds is to need little memory
                self.later_states += [node.state for node in self.selected[REPLAYABLE:]]
            for column in self.selected, self.move_counts, self.moves:
                del column[REPLAYABLE:]
            if steps == REPLAYABLE:
                del self.children[children:]
        self._tallied = len(self.selected), len(self.children)
