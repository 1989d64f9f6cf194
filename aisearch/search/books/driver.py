"""Set the loop up for a problem and a strategy, start it, and make a run of what it did."""

from collections.abc import Callable, Mapping, Sequence
from math import inf
from operator import attrgetter
from typing import Any, Self

from aisearch.search.beyond.cutting import Cutting
from aisearch.search.books.checks import checked_amount, require_function, whole_number
from aisearch.search.books.conventions import (
    RULE_NAMES,
    RULES,
    USUAL,
    a_queue_will_do,
    checked_conventions,
)
from aisearch.search.books.costs import plain_number
from aisearch.search.books.limits import Limits
from aisearch.search.books.mistakes import checked_evaluation, evaluator
from aisearch.search.books.record import Beginning, Record
from aisearch.search.books.round import AnyOpen, Round
from aisearch.search.books.run import Ending, Run
from aisearch.search.books.task import Task
from aisearch.search.books.ties import ties_of
from aisearch.search.duplicates import DropPath, Rule
from aisearch.search.loop import Score
from aisearch.search.node import Evaluation, Node
from aisearch.search.open_orders import Open, Priority, Queue, Stack
from aisearch.search.problem import Heuristic, Problem, State, no_estimate, require_problem
from aisearch.wording import say

LEAST = {"limit": 0, "width": 1}
NEUTRAL = {"weight": 1, "bound": inf}


class Search:
    """One run in progress. Most strategies need only `Search(...).run(...)`.

    `own` holds the strategy's own arguments: `h` if it is informed, a user's `f`, and settings.
    """

    def __init__(
        self,
        strategy: Callable[..., Run],
        problem: Problem,
        conventions: Mapping[str, Any],
        ties: str = "oldest",
        **own: Any,
    ) -> None:
        self.strategy, self.problem = strategy.__name__, require_problem(problem)
        self.given = checked_conventions(conventions)
        self.conventions: dict[str, Any] = {**USUAL, "ties": ties, **self.given}
        self.settings = _checked_settings(own)
        self.users_f = own.get("f")
        if self.users_f is not None:
            require_function("f", self.users_f)
        self.ties, ties_need_h = ties_of(self.conventions["ties"], problem)
        self.h: Heuristic | None = None
        if "h" in own:
            h = problem.h if own["h"] is None else own["h"]
            self.h = h if callable(h) else problem.heuristic(h) or no_estimate
        elif ties_need_h:
            self.h = problem.h
        self.task = Task(problem, problem.successors, self.h, self.conventions["children"])
        self.hopeless = problem.why_unsolvable()
        self.record, is_users = Record(), self.task.checked is not None
        self.limits = Limits(self.conventions["max_nodes"], states_may_grow=is_users)
        self.rounds: list[Round[Any]] = []  # those under way

    def run(
        self,
        open_: type[Open],
        rule: type[Rule],
        f: Evaluation | None = None,
        depth_limit: int | None = None,
        bound: float = inf,
    ) -> Run:
        """Search once, as far as the first goal."""
        with self:
            return self.finish(self.begin(open_, rule, f, depth_limit, bound).next_goal())

    def new_round(self, open_: type[AnyOpen], **choices: Any) -> Round[AnyOpen]:
        """Forget OPEN and CLOSED, and begin again. The counters run on."""
        self._end_rounds()
        self.record.in_rounds, self.record.hid_something = True, False
        return self.begin(open_, **choices)

    def was_cut_off(self) -> bool:
        """Whether a higher bound might find what this round did not."""
        return self.record.hid_something and not self.limits.reached

    def from_both_ends(self, open_: type[AnyOpen], **choices: Any) -> list[Round[AnyOpen]]:
        if self.problem.predecessors is None or not self.problem.goals:
            raise TypeError(say("search.cannot_go_backwards"))
        forwards = self.begin(open_, side="forwards", **choices)
        backwards = self.begin(open_, side="backwards", **choices)
        forwards.other_side, backwards.other_side = backwards, forwards
        return self.rounds

    def begin(
        self,
        open_: type[AnyOpen],
        rule: type[Rule],
        f: Evaluation | None = None,
        depth_limit: int | None = None,
        bound: float = inf,
        side: str | None = None,
    ) -> Round[AnyOpen]:
        """Make the loop ready, with the strategy's choices but for those that the user overrode."""
        problem, record, task = self.problem, self.record, self.task
        duplicates = self.conventions["duplicates"] = self.given.get("duplicates", RULE_NAMES[rule])
        rule = RULES[duplicates]
        order: Any = open_
        if duplicates == "ancestors" and issubclass(order, Stack):
            rule = DropPath
        if order is Queue and not a_queue_will_do(self.conventions):
            order, f = Priority, attrgetter("depth")
        if backwards := side == "backwards":
            assert problem.predecessors
            task = Task(problem, problem.predecessors, self.h, self.conventions["children"])
        score = self._evaluator(task, f)
        starts = _start_nodes(problem.goals if backwards else problem.starts, score)
        round_: Round[AnyOpen] = Round(
            self, starts, task, score, order(self.ties), rule(starts), depth_limit, bool(side)
        )
        bound = plain_number(bound if depth_limit is None else depth_limit)
        if isinstance(round_.open, Cutting):
            order = order.__base__  # the same order, with no cutting, for the replay
            round_.open.bound, round_.open.books = bound, round_
        self.rounds.append(round_)
        record.begin(Beginning(record.selections, starts, order, self.ties, bound, backwards))
        return round_

    def start_nodes(self, f: Evaluation) -> list[Node]:
        return _start_nodes(self.problem.starts, self._evaluator(self.task, f))

    def _evaluator(self, task: Task, f: Evaluation | None) -> Score:
        if self.users_f is not None:
            f = checked_evaluation(self.problem, self.users_f)
        return evaluator(self.problem, task.h, f, task.h_is_safe)

    def finish(self, goal: Node | None, meeting: tuple[Node, Node] | None = None) -> Run:
        if len(self.rounds) == 2:  # the sides were left paused, with steps not yet counted
            self.record.tally()
        run = Run(self.strategy, self.problem, self.conventions, self.h, self.record)
        run.settings, run.ending = self.settings, self._ending()
        if self.limits.reached:
            run.status, run.reason = "limit", self.limits.reached
        elif goal:
            run.solve(goal, meeting)
        elif self.record.hid_something:
            run.status, run.reason = "cutoff", say(f"search.cutoff_{run.strategy}", **self.settings)
        else:
            run.reason = self.hopeless or say(f"search.{run.ending}")
        return run

    def _ending(self) -> Ending:
        from_both_ends = len(self.rounds) == 2
        if self.limits.reached:
            return "limit"
        if self.hopeless:
            return "unsolvable"
        if self.rounds[0].ran_out or self.rounds[-1].ran_out:
            return "side_empty" if from_both_ends else "open_empty"
        return "meeting" if from_both_ends else "goal"

    def _end_rounds(self) -> None:
        while self.rounds:
            self.rounds.pop().close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._end_rounds()
        self.limits.__exit__()


def _start_nodes(states: Sequence[State], score: Score) -> list[Node]:
    starts = [Node(states[0])] if len(states) == 1 else list(map(Node, dict.fromkeys(states)))
    score(starts)
    return starts


def _checked_settings(own: Mapping[str, Any]) -> dict[str, float]:
    """The strategy's limit, width, weight or bound, unless that is the one that changes nothing."""
    settings: dict[str, float] = {}
    for name, value in own.items():
        if name in LEAST:
            settings[name] = whole_number(name, value, LEAST[name])
        elif name in NEUTRAL and value != NEUTRAL[name]:
            settings[name] = checked_amount(value, "search.bad_setting", name=name)
    if settings.get("weight") == inf:
        raise ValueError(say("search.infinite_weight"))
    return settings
