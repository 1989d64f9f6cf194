"""What the loop did, written down as it goes, so that it can be replayed."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Literal, NamedTuple

from aisearch.search.problem import Move, Node, State

if TYPE_CHECKING:
    from aisearch.search.open_orders import Open

REPLAYABLE = 10_000  # selections

# The selected node, its moves (None if it was not expanded), the children kept, a goal.
Step = tuple[Node, list[Move] | None, list[Node], Node | None]
Note = Literal["discard", "move", "cut", "overtaken"]


class Round(NamedTuple):
    """One start of the loop. Iterative deepening has many; bidirectional has two at once."""

    after: int  # selections made before it
    starts: list[Node]
    new_open: Callable[[], "Open"]
    bound: float | None  # on depth or on f
    backwards: bool


class Journal:
    def __init__(self) -> None:
        self.rounds: list[Round] = []
        self.steps: list[Step] = []
        self.notes: list[tuple[int, Note, Node]] = []
        self.removed = 0  # nodes that left OPEN without being selected
        self.refused = 0  # those of them that a bound turned away on arrival
        self.hid_something = False  # whether a limit of the strategy hid part of the space

    def dress(self, dress: Callable[[State], State]) -> None:
        for _, _, node in self.notes:
            node.state = dress(node.state)
        for number, (node, moves, children, goal) in enumerate(self.steps):
            moves = moves and [(action, dress(state), cost) for action, state, cost in moves]
            self.steps[number] = node, moves, children, goal
            for child in children:
                child.state = dress(child.state)

    def note(self, kind: Note, node: Node) -> None:
        if len(self.steps) < REPLAYABLE:
            self.notes.append((len(self.steps), kind, node))
