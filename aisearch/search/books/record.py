"""What a search did: its counters, and its first steps as they happened."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from aisearch.search.node import Node
from aisearch.search.open_orders import Open
from aisearch.search.problem import Move, State

REPLAYABLE = 10_000  # selections
MOST_MOVES_RECORDED = 8_000  # after so many, a step keeps its children but not what it dropped

NOT_EXPANDED = ()  # in place of the list of moves, for a goal or a node at the depth limit


class Beginning(NamedTuple):
    """One start of the loop. Iterative deepening has many; bidirectional search has two at once."""

    after: int  # selections made before it
    starts: list[Node]
    new_open: Callable[[], Open]  # an empty OPEN with the same order, that cuts nothing
    bound: float | None  # on depth, on f, or on the size of OPEN
    backwards: bool


class Record:
    def __init__(self) -> None:
        self.selections = self.unexpanded = self.generated = self.max_open = 0
        self.put_on_open = 0
        self.hid_something = False  # whether a limit or bound of the strategy hid part of the space
        self.beginnings: list[Beginning] = []
        # The replayable steps, in columns: a tuple and a list for each step would cost far more.
        self.selected: list[Node] = []
        self.moves: list[Sequence[Move] | int] = []  # each one's moves, or only how many
        self.children: list[Node] = []  # all that they put on OPEN
        self.later_states: list[State] = []  # selected after those
        self.notes: list[tuple[int, str, list[Node]]] = []

    def note(self, frame: int, kind: str, nodes: list[Node]) -> None:
        """Nodes were "thrown_away", "improved", "redirected", "cut", or found to be a "goal"."""
        if frame <= REPLAYABLE:
            self.notes.append((frame, kind, nodes))
