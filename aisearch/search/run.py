"""What a strategy returns."""

from functools import cached_property
from typing import Any, Literal

from aisearch.search.costs import show_number, tidy
from aisearch.search.journal import REPLAYABLE, Journal
from aisearch.search.problem import Heuristic, Node, Problem, State
from aisearch.search.replay import Replay
from aisearch.wording import say

Status = Literal["solved", "no_solution", "cutoff", "limit"]


class Run:
    """The outcome of a search, its counters, and the `frames` that replay it.

    Unless the status is "solved", `path`, `actions` and `cost` are None and `reason` says why.
    """

    def __init__(
        self, strategy: str, problem: Problem, conventions: dict[str, Any], h: Heuristic | None
    ) -> None:
        self.strategy, self.problem, self.conventions = strategy, problem, conventions
        self.h = h  # None if the strategy is blind
        self.settings: dict[str, float] = {}  # the strategy's own: its limit, weight or width
        self.in_rounds = False
        self.bare_journal = Journal()
        self.status: Status = "no_solution"
        self.reason: str | None = None
        self.goal: Node | None = None
        self.meeting: tuple[Node, Node] | None = None  # of the two sides, in bidirectional
        self.path: list[State] | None = None
        self.actions: list[Any] | None = None
        self.cost: float | None = None
        self.bare_order: list[State] = []
        self.selections = self.expanded = self.generated = self.max_open = 0

    def solve(self, goal: Node) -> None:
        nodes = goal.lineage()
        for node in nodes:
            node.state = self.problem.dress(node.state)
        self.status, self.goal, self.cost = "solved", goal, tidy(goal.g)
        self.path = [node.state for node in nodes]
        self.actions = [node.action for node in nodes[1:]]

    @cached_property
    def order(self) -> list[State]:
        """The states as they were moved to CLOSED, the goal included."""
        return list(map(self.problem.dress, self.bare_order))

    @cached_property
    def journal(self) -> Journal:
        self.bare_journal.dress(self.problem.dress)
        return self.bare_journal

    @cached_property
    def frames(self) -> Replay:
        """`frames[i]` is OPEN and CLOSED after the i-th selection; `frames[0]` is the start."""
        return Replay(self.journal, self.conventions["duplicates"])

    @property
    def truncated(self) -> bool:
        """Whether the search went on past its last frame."""
        return self.selections > REPLAYABLE

    def __repr__(self) -> str:
        outcome = f"{self.status} ({self.reason})"
        if self.goal:
            outcome = say("search.solved", cost=show_number(self.cost), steps=self.goal.depth)
        counters = say("search.counters", expanded=self.expanded, generated=self.generated)
        return f"<{self.strategy}: {outcome}; {counters}>"
