"""A problem's functions as the loop is given them."""

from collections.abc import Sequence

from aisearch.search.books.conventions import in_child_order
from aisearch.search.books.mistakes import CheckedMoves, checked_goal_test
from aisearch.search.books.parts import shortcut_of
from aisearch.search.books.record import REPLAYABLE, Record
from aisearch.search.loop import MovesFrom
from aisearch.search.node import Node
from aisearch.search.problem import Heuristic, Move, Problem, Successors


class Task:
    """A user's functions are checked. Those of a built-in problem give way to its shortcuts."""

    def __init__(
        self, problem: Problem, successors: Successors, h: Heuristic | None, children: str
    ) -> None:
        self.checked: CheckedMoves | None = None
        is_goal, given_h = problem.is_goal, h
        if moves_from := shortcut_of(successors, problem):  # so every state is the problem's own
            is_goal, h = shortcut_of(is_goal, problem) or is_goal, shortcut_of(h, problem) or h
        else:
            self.checked = CheckedMoves(problem, successors)
            moves_from = self.checked.moves_from
        if children != "listed":
            moves_from = in_child_order(children, moves_from, problem)
        self.moves_from, self.is_goal, self.h = moves_from, checked_goal_test(problem, is_goal), h
        self.h_is_safe = h is not given_h  # it is a shortcut


def within_depth(moves_from: MovesFrom, limit: int, record: Record) -> MovesFrom:
    def unless_too_deep(node: Node) -> Sequence[Move]:
        if node.depth < limit:
            return moves_from(node)
        record.unexpanded += 1
        record.hid_something = True
        if len(record.selected) < REPLAYABLE:
            record.at_limit.append(node)
        return []

    return unless_too_deep
