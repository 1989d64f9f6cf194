"""Start the loop, count what it does, and stop it."""

from collections.abc import Iterator, Mapping
from functools import partial
from math import inf
from types import FunctionType
from typing import Any

from aisearch.progress import Progress
from aisearch.search.conventions import Task, in_child_order, settle, tie_rule
from aisearch.search.duplicates import RULES, DropPath
from aisearch.search.journal import REPLAYABLE, Round, Step
from aisearch.search.limits import MemoryWatch, fewer_collections
from aisearch.search.loop import open_closed_loop
from aisearch.search.mistakes import estimate, explain
from aisearch.search.open_orders import Priority, Queue, Stack
from aisearch.search.problem import (
    Evaluation,
    GivenHeuristic,
    Heuristic,
    Node,
    Problem,
    State,
    make_node,
)
from aisearch.search.run import Run
from aisearch.wording import say

Order = type[Queue | Stack | Priority]
MOST_MOVES_JOURNALLED = 8_000  # dropped children are shown only at the start of a run


class Search:
    """One run in progress. Most strategies need only `Search(...).run(order)`."""

    def __init__(
        self,
        strategy: str,
        problem: Problem,
        conventions: Mapping[str, Any],
        h: Heuristic | None = None,
        f: Evaluation | None = None,
        **defaults: str,
    ) -> None:
        self.problem, self.f = require_problem(problem), f
        self.conventions = settle(conventions, **defaults)
        ties, children = self.conventions["ties"], self.conventions["children"]
        self.ties = tie_rule(ties, problem)
        self.h = h or (problem.h if ties == "low_h" or callable(ties) else None)
        self.result = Run(strategy, problem, self.conventions, self.h)
        watched = (
            callable(ties) or "alphabetical" in (ties, children) or isinstance(f, FunctionType)
        )
        self.successors = (not watched and problem.bare_successors(self.h)) or problem.successors
        self.journal = self.result.bare_journal
        self.memory = MemoryWatch(self.conventions["max_nodes"])
        self.progress = Progress("search.searching", self.conventions["max_nodes"])
        self.nodes_made = 0
        self.stopped = problem.why_unsolvable()  # the reason to go no further, if any
        self.out_of_room = False

    def run(
        self, order: Order, depth_limit: int | None = None, open_: Any = None, **settings: float
    ) -> Run:
        with self:
            goal = self.follow(self.begin(order, depth_limit, open_))
            return self.finish(goal, **settings)

    def next_round(self, order: Order, **bounds: Any) -> Node | None:
        self.result.in_rounds, self.journal.hid_something = True, False
        return self.follow(self.begin(order, **bounds))

    def needs_another_round(self) -> bool:
        return self.journal.hid_something and not self.stopped

    def begin(
        self,
        order: Order,
        depth_limit: int | None = None,
        open_: Any = None,
        f_bound: float | None = None,
        side: str | None = None,
    ) -> Iterator[Step]:
        """Start the loop afresh, on `open_` if that is a kind of `order` that also cuts nodes."""
        problem, rule, backwards = self.problem, self.conventions["duplicates"], side == "backwards"
        on_a_stack = rule == "ancestors" and issubclass(order, Stack)
        closed = (DropPath if on_a_stack else RULES[rule])(self.journal, self.f)
        if open_ is None:
            open_ = order(self.ties)
        else:
            open_.closed = closed
        moves = problem.predecessors if backwards and problem.predecessors else self.successors
        moves = in_child_order(self.conventions["children"], moves, problem)
        is_goal = (lambda state: False) if side else problem.is_goal  # two sides meet instead
        test_early = self.conventions["goal_test"] == "generate"
        task = Task(moves, is_goal, self.h, self.f, depth_limit, test_early)
        starts = list(map(self.start_node, problem.goals if backwards else problem.starts))
        self.nodes_made += len(starts)
        self.result.max_open = max(self.result.max_open, self.waiting())
        if self.result.selections < REPLAYABLE:
            bound = f_bound if depth_limit is None else depth_limit
            new_open = partial(order, self.ties)
            self.journal.rounds.append(
                Round(self.result.selections, starts, new_open, bound, backwards)
            )
        return open_closed_loop(task, starts, open_, closed)

    def start_node(self, state: State) -> Node:
        h = estimate(self.problem, self.h, state) if self.h else 0
        return make_node(None, (None, state, 0), h, self.f)

    def waiting(self) -> int:
        return self.nodes_made - self.result.selections - self.journal.removed

    def follow(self, steps: Iterator[Step]) -> Node | None:
        """Keep the books until the loop finds a goal, empties OPEN, or runs out of room."""
        run, journal = self.result, self.journal
        if self.stopped:
            return None
        if self.conventions["goal_test"] == "generate" and not run.selections:
            for start in journal.rounds[0].starts:  # they are generated too
                if self.problem.is_goal(start.state):
                    return start
        selections, expanded, generated = run.selections, run.expanded, run.generated
        made, max_open, next_check, goal = self.nodes_made, run.max_open, 0.0, None
        record_order = run.bare_order.append
        for step in steps:
            node, moves, children, goal = step
            selections += 1
            made += len(children)
            if moves is not None:
                if goal:  # the moves after the goal were never looked at
                    moves = moves[: 1 + [move[1] for move in moves].index(goal.state)]
                    step = node, moves, children, goal
                expanded += 1
                generated += len(moves)
            elif not goal:
                journal.hid_something = True
            if made - selections - journal.removed > max_open:
                max_open = made - selections - journal.removed
            if selections <= REPLAYABLE:
                record_order(node.state)
                if moves and generated > MOST_MOVES_JOURNALLED:
                    step = node, [], children, goal
                journal.steps.append(step)
            elif not run.in_rounds:
                record_order(node.state)
            if goal:
                break
            if made > next_check:
                next_check = self.check_room(node, made, made - selections - journal.removed)
                if self.stopped:
                    break
        run.selections, run.expanded, run.generated = selections, expanded, generated
        self.nodes_made, run.max_open = made, max_open
        return goal

    def check_room(self, node: Node, made: int, waiting: int) -> float:
        """Stop the search if it has grown too large; return how many nodes to check again at."""
        max_nodes = self.conventions["max_nodes"] or inf
        put_on_open = made - self.journal.refused
        self.progress.reach(put_on_open)
        if put_on_open > max_nodes:
            self.stopped = say("search.out_of_nodes", nodes=max_nodes)
        elif self.memory.is_exceeded(
            node, made, waiting + node.depth if self.result.in_rounds else made
        ):
            self.stopped = say("search.out_of_memory", megabytes=self.memory.allowed / 1e6)
        self.out_of_room = bool(self.stopped)
        return made + min(self.memory.interval, max_nodes - put_on_open)

    def __enter__(self) -> None:
        self.collections = fewer_collections()
        self.collections.__enter__()

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        self.progress.__exit__()
        self.collections.__exit__()
        if isinstance(error, Exception):
            explain(error, self.problem)

    def finish(self, goal: Node | None, **settings: float) -> Run:
        run = self.result
        run.settings = settings
        if self.out_of_room:
            run.status, run.reason = "limit", self.stopped
        elif goal:
            run.solve(goal)
        elif self.journal.hid_something:
            run.status, run.reason = "cutoff", say(f"search.cutoff_{run.strategy}", **settings)
        else:
            run.reason = self.stopped or say("search.exhausted")
        return run


def require_problem(problem: Problem) -> Problem:
    if not isinstance(problem, Problem):
        raise TypeError(say("search.not_a_problem", given=type(problem).__name__))
    return problem


def heuristic_of(problem: Problem, h: GivenHeuristic) -> Heuristic:
    """The given h, or else the problem's own, or else 0 everywhere."""
    return require_problem(problem).heuristic(h) or (lambda state: 0)
