"""A problem to search, and the nodes of its search tree."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from aisearch.search.costs import show_number
from aisearch.wording import phrases, say

State = Any  # anything hashable
Move = tuple[Any, State, float]  # the action, the state that it leads to, its cost
Successors = Callable[[State], Iterable[Move]]
Heuristic = Callable[[State], float]
GivenHeuristic = Heuristic | Mapping[Any, float] | None


def plain_label(state: State) -> str:
    if isinstance(state, int) and state.bit_length() > 1000:  # Python refuses to print the longest
        return f"~2^{state.bit_length() - 1}…{state % 10**6:06}"
    return str(state)


class Problem:
    """A start, `successors(state)` that yields (action, state, cost), and a goal test.

    `h(state)` estimates the cost still to pay. `label(state)` and `picture(state)` say how a
    state is shown. With `goals` and `predecessors`, the problem can also be searched backwards.

    >>> to_ten = Problem(1, lambda n: [("+1", n + 1, 1), ("*2", n * 2, 1)], lambda n: n == 10)
    >>> to_ten.successors(3)
    [('+1', 4, 1), ('*2', 6, 1)]
    """

    other_starts: tuple[State, ...] = ()

    def __init__(
        self,
        start: State,
        successors: Successors,
        is_goal: Callable[[State], bool],
        h: GivenHeuristic = None,
        *,
        label: Callable[[State], str] = plain_label,
        picture: Callable[[State], Any] | None = None,
        goals: Iterable[State] = (),
        predecessors: Successors | None = None,
    ) -> None:
        for name, function in [("successors", successors), ("is_goal", is_goal), ("label", label)]:
            require_function(name, function)
        self.start = hashable(start)
        self.successors, self.predecessors = successors, predecessors
        self.is_goal, self.goals = is_goal, list(goals)
        self.label, self.picture = label, picture
        self.h: Heuristic | None = None
        self.h = self.heuristic(h)

    @property
    def starts(self) -> list[State]:
        return [self.start, *self.other_starts]

    @property
    def name(self) -> str:
        kind = type(self).__name__
        return say(f"problems.name_{kind}") if f"name_{kind}" in phrases("problems") else kind

    def heuristic(self, h: GivenHeuristic = None) -> Heuristic | None:
        """`h` as a function of the state, or the problem's own if none is given."""
        return self.h if h is None else as_heuristic(h, self.label)

    def why_unsolvable(self) -> str | None:
        """The reason, where it is known without searching that there is no solution."""
        return None

    def bare_successors(self, h: Heuristic | None) -> Successors | None:
        """Quicker successors, if it has any that suit h. See `SlidingPuzzle`."""
        return None

    def dress(self, state: State) -> State:
        """A state from `bare_successors`, as the equal state that a user should see."""
        return state

    def __repr__(self) -> str:
        return say("search.problem", kind=self.name, start=self.label(self.start))


class Node:
    """A state together with the path that reached it: follow `parent` back to the start."""

    # No __init__: a search makes millions of nodes, and the call would double their cost.
    __slots__ = ("action", "depth", "f", "g", "h", "parent", "state", "step_cost")
    state: State
    parent: Node | None
    action: Any  # the action that led here from the parent
    step_cost: float  # what that action cost
    depth: int  # steps from the start
    g: float  # cost from the start
    h: float  # estimated cost to a goal
    f: float  # what OPEN is sorted by

    def lineage(self) -> list[Node]:
        """The nodes from the start down to this one."""
        nodes = [self]
        while (parent := nodes[-1].parent) is not None:
            nodes.append(parent)
        return nodes[::-1]

    def __repr__(self) -> str:
        g, h, f = (show_number(getattr(self, name, "?")) for name in "ghf")  # f may not be set yet
        return f"Node({self.state!r}, g={g}, h={h}, f={f})"


Evaluation = Callable[[Node], float]


def make_node(parent: Node | None, move: Move, h: float, f: Evaluation | None) -> Node:
    """A node made outside the loop: a start, or a known state under a new parent."""
    node = Node()
    node.parent, node.h = parent, h
    node.action, node.state, node.step_cost = move
    node.depth, node.g = (parent.depth + 1, parent.g + node.step_cost) if parent else (0, 0)
    node.f = f(node) if f else node.g + h
    return node


def hashable(state: State) -> State:
    try:
        hash(state)
    except TypeError:
        raise TypeError(say("search.unhashable", state=repr(state))) from None
    return state


def require_function(name: str, value: object) -> None:
    if not callable(value):
        raise TypeError(say("search.not_a_function", name=name, given=repr(value)))


def as_heuristic(h: Heuristic | Mapping[Any, float], label: Callable[[State], str]) -> Heuristic:
    """A function as it is, or a dict as a function."""
    if callable(h):
        return h
    if not isinstance(h, Mapping):
        raise TypeError(say("search.not_a_heuristic", given=repr(h)))

    def look_up(state: State) -> float:
        try:
            return h[state]
        except KeyError:
            raise ValueError(say("search.missing_from_h", states=label(state))) from None

    return look_up
