"""Stand-ins for a rule or its CLOSED: how the books see, or change, what a step does."""

from collections.abc import Callable, Sequence

from aisearch.search.books.record import Record
from aisearch.search.duplicates import Reopen, Rule
from aisearch.search.node import Node
from aisearch.search.problem import Move, State


class StopAtGoal(Rule):
    """`goal_test="generate"`: tests each child that the rule keeps, and keeps none after a goal."""

    def __init__(self, rule: Rule, is_goal: Callable[[State], bool]) -> None:
        self.rule, self.closed, self.is_goal = rule, rule.closed, is_goal
        self.throws_away = rule.throws_away  # type: ignore[method-assign]
        self.goals: set[State] = set()  # those met so far
        self.has_stopped, self.latest_goal = False, None

    def keeps(self, state: State, parent: Node, cost: float) -> bool:
        if self.has_stopped or not self.rule.keeps(state, parent, cost):
            return False
        is_goal = self.is_goal
        if is_goal(state):
            self.stop_at(state)
        return True

    def stop_at(self, goal: State) -> None:
        self.has_stopped, self.latest_goal = True, goal
        self.goals.add(goal)

    def cheapest_goal(self, children: list[Node]) -> Node | None:
        cheapest = None
        for child in children:
            if child.state in self.goals and (not cheapest or child.g < cheapest.g):
                cheapest = child
        return cheapest

    def looked_at(self, moves: Sequence[Move]) -> Sequence[Move]:
        """A step's moves, as far as the one that led to a goal. The next step begins afresh."""
        if not self.has_stopped:
            return moves
        self.has_stopped = False
        return moves[: 1 + [state for _, state, _ in moves[:]].index(self.latest_goal)]


class NoteThrownAway(Rule):
    """The rules "lazy" and "closed", with a note of each copy that they throw away."""

    def __init__(self, rule: Rule, record: Record) -> None:
        self.closed, self.record = rule.closed, record
        self.keeps = rule.keeps  # type: ignore[method-assign]

    def throws_away(self, node: Node) -> bool:
        if node.state not in self.closed:
            return False
        self.record.note("thrown_away", [node])
        return True


class ListedClosed(list[State]):
    """CLOSED for "reopen", which looks in it only to replace a node. Until then a list will do.

    That spares a large search with equal costs a second large table.
    """

    __slots__ = ("rule",)
    add = list.append

    def __init__(self, rule: Reopen) -> None:
        self.rule = rule

    def discard(self, state: State) -> None:
        self.rule.closed = set(self)
        self.rule.closed.discard(state)
