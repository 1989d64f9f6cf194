"""What depth-first search of an AND/OR graph can decide without expanding a node."""

from aisearch.reduction.graph import Label, Subproblem
from aisearch.search.problem import State


class DepthLimit:
    """Fails a node that lies at the limit or under itself, and reuses earlier answers.

    Each use of a subproblem is a node of its own here, since what fails near the limit may
    succeed higher up. An earlier copy's answer is taken over only where it still holds.
    """

    def __init__(self, limit: int) -> None:
        self.limit, self.was_reached = limit, False
        self.on_path: dict[State, Subproblem] = {}
        self.solved: dict[State, Subproblem] = {}
        self.failed: dict[State, Subproblem] = {}
        self.circled: set[Subproblem] = set()  # nodes that were met again below themselves

    def decide(self, node: Subproblem) -> Label | None:
        solved, failed = self.solved.get(node.state), self.failed.get(node.state)
        if solved and node.depth + solved.height <= self.limit:
            node.twin, node.way = solved, solved.way
            return "solvable"
        if ancestor := self.on_path.get(node.state):
            node.twin = ancestor
            self.circled.add(ancestor)
        elif failed and (failed.depth <= node.depth or not self.was_reached):
            node.twin = failed
        elif node.depth == self.limit:
            self.was_reached = True
        else:
            self.on_path[node.state] = node
            return None
        return "unsolvable"

    def remember(self, decided: list[Subproblem]) -> None:
        for node in decided:
            if node.ways is not None:
                del self.on_path[node.state]
                answers = self.solved if node.way else self.failed
                answers[node.state] = node
                if node.way and node in self.circled:
                    self.failed.clear()  # Some failed only because they led back to this node.
