"""A problem's functions as the loop is given them."""

from aisearch.search.books.conventions import in_child_order
from aisearch.search.books.mistakes import CheckedMoves, checked_goal_test
from aisearch.search.books.parts import shortcut_of
from aisearch.search.problem import Heuristic, Problem, Successors


class Task:
    """A user's functions are checked. Those of a built-in problem give way to its shortcuts."""

    def __init__(
        self, problem: Problem, successors: Successors, h: Heuristic | None, children: str
    ) -> None:
        self.checked: CheckedMoves | None = None
        is_goal = problem.is_goal
        if own_moves := shortcut_of(successors, problem):  # so every state is the problem's own
            successors = own_moves
            is_goal, h = shortcut_of(is_goal, problem) or is_goal, shortcut_of(h, problem) or h
        else:
            self.checked = CheckedMoves(problem, successors)
            successors = self.checked.moves_from
        if children != "listed":
            successors = in_child_order(children, successors, problem)
        self.successors, self.is_goal, self.h = successors, checked_goal_test(problem, is_goal), h
