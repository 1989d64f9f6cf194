"""What a strategy returns."""

from functools import cached_property
from typing import Any, Literal

from aisearch.search.books.costs import show_number, tidy
from aisearch.search.books.record import REPLAYABLE, Record
from aisearch.search.books.replay import Replay
from aisearch.search.node import Node
from aisearch.search.problem import Heuristic, Problem, State
from aisearch.wording import say

Status = Literal["solved", "no_solution", "cutoff", "limit"]
# What stopped the search. "meeting" and "side_empty" are for a search from both ends.
Ending = Literal["goal", "open_empty", "limit", "unsolvable", "meeting", "side_empty"]


def why_unsolved(status: Status, reason: str | None) -> str:
    return say("search.unsolved", status=say(f"search.status_{status}"), reason=reason)


class Run:
    """The outcome of a search, its counters, and the `frames` that replay it.

    Unless the status is "solved", `path`, `actions` and `cost` are None and `reason` says why.
    """

    def __init__(
        self,
        strategy: str,
        problem: Problem,
        conventions: dict[str, Any],
        h: Heuristic | None,
        record: Record,
    ) -> None:
        self.strategy, self.problem, self.conventions = strategy, problem, conventions
        self.h = h  # None if the strategy is blind
        self.settings: dict[str, float] = {}  # the strategy's own: its limit, weight or width
        self.record, self.in_rounds = record, record.in_rounds
        self.selections, self.expanded = record.selections, record.selections - record.unexpanded
        self.generated, self.max_open = record.generated, record.max_open
        self.status: Status = "no_solution"
        self.ending: Ending = "open_empty"
        self.reason: str | None = None
        self.goal: Node | None = None
        self.meeting: tuple[Node, Node] | None = None  # of the two sides, in bidirectional
        self.path: list[State] | None = None
        self.actions: list[Any] | None = None
        self.cost: float | None = None

    def solve(self, goal: Node, meeting: tuple[Node, Node] | None = None) -> None:
        nodes = goal.lineage()
        self.status, self.goal, self.meeting, self.cost = "solved", goal, meeting, tidy(goal.g)
        self.path = [node.state for node in nodes]
        self.actions = [node.action for node in nodes[1:]]

    @cached_property
    def order(self) -> list[State]:
        """The states as they were moved to CLOSED, the goal included."""
        return [node.state for node in self.record.selected] + self.record.later_states

    @cached_property
    def frames(self) -> Replay:
        """`frames[i]` is OPEN and CLOSED after the i-th selection; `frames[0]` is the start."""
        return Replay(self.record, self.conventions["duplicates"])

    @property
    def truncated(self) -> bool:
        """Whether the search went on past its last frame."""
        return self.selections > REPLAYABLE

    def __repr__(self) -> str:
        if self.goal:
            outcome = say("search.solved", cost=show_number(self.cost), steps=self.goal.depth)
        else:
            outcome = why_unsolved(self.status, self.reason)
        counters = say("search.counters", expanded=self.expanded, generated=self.generated)
        return f"<{self.strategy}: {outcome}; {counters}>"
