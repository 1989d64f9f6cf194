"""One start of the loop, with everything that the loop itself does not bother with."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Generic, TypeVar

from aisearch.search.beyond.cutting import Cutting, WithinBound
from aisearch.search.beyond.redirect import Redirect
from aisearch.search.books.task import Task
from aisearch.search.books.wrapped_rules import DepthLimit, NoteThrownAway, StopAtGoal
from aisearch.search.duplicates import Lazy, Reopen, Rule
from aisearch.search.loop import Score, Steps, open_closed_loop
from aisearch.search.node import Node
from aisearch.search.open_orders import Open
from aisearch.search.problem import State

if TYPE_CHECKING:
    from aisearch.search.books.driver import Search

AnyOpen = TypeVar("AnyOpen", bound=Open)


class Round(Generic[AnyOpen]):
    """Hands the loop its task, takes its steps one by one, and keeps the record."""

    def __init__(
        self,
        search: Search,
        starts: list[Node],
        task: Task,
        score: Score,
        open_: AnyOpen,
        rule: Rule,
        depth_limit: int | None,
        is_a_side: bool,  # of a search from both ends, which has no goal test
    ) -> None:
        self.search, self.record, self.starts = search, search.record, starts
        self.open, self.rule, self.score = open_, rule, score
        self.other_side: Round[AnyOpen] | None = None
        self.goal: Node | None = None
        self.has_begun = self.ran_out = False
        # A rule that replaces nodes leaves them inside OPEN, so its length is not its size.
        self.replacing = rule if isinstance(rule, Reopen) else None
        self.cut_states: set[State] = set()  # under such a rule, those whose one node was cut

        # The loop is given the task and the rule as they are, unless a convention changes them.
        successors, is_goal = task.successors, _never if is_a_side else task.is_goal
        self.checked, self.early = task.checked, None
        if isinstance(rule, Lazy):
            rule = NoteThrownAway(rule, self.record)
        if search.conventions["goal_test"] == "generate" and not is_a_side:
            rule = self.early = StopAtGoal(rule, is_goal)
            is_goal = _never
        if depth_limit is not None:
            rule = limited = DepthLimit(rule, successors, depth_limit, self.record)
            successors = limited.moves_from
        if self.replacing and (isinstance(open_, Cutting) or isinstance(self.rule, Redirect)):
            score = self.settle
        self.for_the_loop = is_goal, successors, score, open_, rule

    def next_goal(self) -> Node | None:
        """Let the loop go on until it reaches a goal, empties OPEN, or meets a limit."""
        if self.goal:  # the step that found it did not look at the limits
            self.check_limits(self.goal)
            self.goal = None
        if self.early and not self.record.selections:  # the starts are generated too
            self.goal = next((node for node in self.starts if self.early.is_goal(node.state)), None)
            if self.goal:
                return self.goal
        next(self.steps(), None)
        self.record.tally()
        if self.goal:
            self.record.note("goal", [self.goal], step_is_over=True)
        return self.goal

    def steps(self) -> Iterator[tuple[Node, list[Node]]]:
        """Run the loop and record its steps. Pause after each only if another side is waiting."""
        search, record, open_, other_side = self.search, self.record, self.open, self.other_side
        if search.hopeless or search.limits.reached:
            return
        selected, move_counts, all_children = record.selected, record.move_counts, record.children
        waiting = self.on_both_sides if other_side else self.waiting if self.replacing else None
        loop, early, is_over = self.start_loop(), self.early, False
        while True:  # Python 3.11 would not optimise a loop with the condition here
            try:
                node, moves, children = next(loop)
            except StopIteration as end:
                self.goal, self.ran_out = end.value, not end.value
                if self.ran_out:
                    return
                record.unexpanded += 1
                node, moves, children, is_over = end.value, [], [], True
            except TypeError:
                if self.checked:
                    self.checked.require_hashable()  # says so, if that was the cause
                raise
            if early and early.goals and moves:
                moves, self.goal = early.looked_at(moves), early.cheapest_goal(children)
                is_over = self.goal is not None
            selected.append(node)
            move_counts.append(len(moves))
            all_children += children
            if record.room_for_moves > 0:
                record.room_for_moves -= len(moves)
                record.moves.append(moves)
            if len(children) > 1:  # one node left OPEN, so only then has it grown
                size = waiting() if waiting else len(open_)
                if size > record.max_open:
                    record.max_open = size
            if len(all_children) > search.next_check and not is_over:
                is_over = self.check_limits(node)
            if other_side:
                yield node, children
                is_over = bool(search.limits.reached)
            if is_over:
                return

    def start_loop(self) -> Steps:
        """Branch and bound starts the loop again after each goal, on the same OPEN."""
        starts = [] if self.has_begun else self.starts
        if starts and isinstance(self.open, Cutting):  # it may cut some, before the first step
            self.open.add(starts)
            starts = []
        self.has_begun = True
        return open_closed_loop(starts, *self.for_the_loop)

    def settle(self, children: list[Node]) -> None:
        """Score the children, and see to what a cheaper path means for the other nodes."""
        rule, improved = self.rule, children
        if isinstance(rule, Redirect):
            children[:] = improved = rule.settle(children)
            if redirected := [node for node in improved if node.state in rule.closed]:
                self.record.note("improved", improved)
                self.record.note("redirected", redirected)
                children[:] = [node for node in improved if node.state not in rule.closed]
        self.score(improved)
        if self.cut_states:
            for child in children:
                self.cut_states.discard(child.state)

    def cut(self, nodes: list[Node]) -> None:
        """These nodes leave OPEN without being selected."""
        record = self.record
        if self.replacing:
            given, nodes = nodes, []
            for node in given:
                if not self.replacing.throws_away(node):
                    nodes.append(node)
                    self.cut_states.add(node.state)
        if nodes:
            record.hid_something = True
        if type(self.open) is WithinBound:  # it never holds them, so they are not counted
            record.put_on_open -= len(nodes)
        # After a goal the step is over, and the goal is the new cost to beat.
        record.note("cut" if self.has_begun else "cut_at_start", nodes, self.goal is not None)

    def is_replaced(self, node: Node) -> bool:
        return self.replacing is not None and self.replacing.throws_away(node)

    def waiting(self) -> int:
        """The size of OPEN, without the replaced nodes that are still inside it."""
        if rule := self.replacing:
            return len(rule.best_g) - len(rule.closed) - len(self.cut_states)
        return len(self.open if self.has_begun else self.starts)

    def on_both_sides(self) -> int:
        return self.waiting() + (self.other_side.waiting() if self.other_side else 0)

    def check_limits(self, node: Node) -> bool:
        """Whether a limit is reached. Sets how long the column of children is to get till then."""
        search, record, limits = self.search, self.record, self.search.limits
        record.tally()
        if record.put_on_open > limits.next_check:
            held = self.waiting() + node.depth + 1 if record.in_rounds else None
            parent_state = node.parent.state if node.parent else None
            limits.check(record.put_on_open, node.state, parent_state, held)
        search.next_check = len(record.children) + limits.next_check - record.put_on_open
        return limits.reached is not None

    def close(self) -> None:
        """These point back at the round, so it would stay in memory until the collector ran."""
        del self.open, self.other_side, self.for_the_loop


def _never(state: State) -> bool:
    return False
