"""A problem to search."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from aisearch.search.books.parts import NOT_GIVEN, Parts, given, plain_label, require_parts
from aisearch.wording import say

State = Any  # anything hashable
Move = tuple[Any, State, float]  # the action, the state that it leads to, its cost
Successors = Callable[[State], Iterable[Move]]
Heuristic = Callable[[State], float]
GivenHeuristic = Heuristic | Mapping[Any, float] | None


class Problem(Parts):
    """A start, `successors(state)` that yields (action, state, cost), and a goal test.

    Give the functions as arguments, or define them as the methods of a subclass.

    >>> to_ten = Problem(1, lambda n: [("+1", n + 1, 1), ("*2", n * 2, 1)], lambda n: n == 10)
    >>> to_ten.successors(3)
    [('+1', 4, 1), ('*2', 6, 1)]
    """

    # `given()` is a placeholder. `__init__` fills it, with `_give`, or a subclass defines a method.
    start: State
    successors: Successors = given()
    is_goal: Callable[[State], bool] = given()
    h: Heuristic | None = given()  # estimates the cost still to pay
    label: Callable[[State], str] = given(default=plain_label)  # a state as text
    picture: Callable[[State], Any] | None = given()  # a state as a drawing
    goals: Sequence[State] = ()  # with these and `predecessors`, a search can go backwards
    predecessors: Successors | None = given()

    def __init__(
        self,
        start: State = NOT_GIVEN,
        successors: Successors | None = None,
        is_goal: Callable[[State], bool] | None = None,
        h: GivenHeuristic = None,
        *,
        label: Callable[[State], str] | None = None,
        picture: Callable[[State], Any] | None = None,
        goals: Iterable[State] = (),
        predecessors: Successors | None = None,
    ) -> None:
        if start is not NOT_GIVEN:
            self.start = start
        if goals := list(goals):
            self.goals = goals
        self._give(successors=successors, is_goal=is_goal, predecessors=predecessors)
        self._give(label=label, picture=picture, h=h)

    def why_unsolvable(self) -> str | None:
        """The reason, where it is known without searching that there is no solution."""
        return None


def require_problem(problem: Problem) -> Problem:
    if not isinstance(problem, Problem):
        raise TypeError(say("search.not_a_problem", given=type(problem).__name__))
    require_parts(problem)
    return problem


def heuristic_of(problem: Problem, h: GivenHeuristic) -> Heuristic:
    """The given h, or else the problem's own, or else 0 everywhere."""
    return require_problem(problem).heuristic(h) or no_estimate


def no_estimate(state: State) -> float:
    return 0
