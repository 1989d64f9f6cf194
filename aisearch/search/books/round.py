"""One start of the loop, with everything that the loop itself does not bother with."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from aisearch.search.beyond.cutting import Cutting, WithinBound
from aisearch.search.beyond.redirect import Redirect
from aisearch.search.books.task import Task, within_depth
from aisearch.search.books.wrapped_rules import ListedClosed, NoteThrownAway, StopAtGoal
from aisearch.search.duplicates import Lazy, Reopen, Rule
from aisearch.search.loop import Score, Steps, Test, open_closed_loop
from aisearch.search.node import Node
from aisearch.search.open_orders import Open
from aisearch.search.problem import State

if TYPE_CHECKING:
    from aisearch.search.books.driver import Search

AnyOpen = TypeVar("AnyOpen", bound=Open)
_never: Any = [].count  # the quickest function that is false of everything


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
        self.record, self.limits, self.is_hopeless = search.record, search.limits, search.hopeless
        self.starts, self.open, self.checked = starts, open_, task.checked
        self.other_side: Round[AnyOpen] | None = None
        self.early: StopAtGoal | None = None
        self.test_afterwards: Test | None = None
        self.goal: Node | None = None
        self.has_begun = self.ran_out = False
        self.is_cutting = isinstance(open_, Cutting)
        # A rule that replaces nodes leaves them inside OPEN, so its length is not its size.
        self.replacing = rule if isinstance(rule, Reopen) else None
        self.is_replaced = rule.throws_away if self.replacing else _never
        self.cut_states: Any = ()  # under such a rule, those whose one node was cut
        if self.is_cutting and isinstance(rule, Reopen):
            self.cut_states = set()
            rule.replaces = partial(_replaces, rule, self.cut_states)  # type: ignore[method-assign]

        # The loop is given the task and the rule as they are, unless a convention changes them.
        moves_from, is_goal = task.moves_from, _never if is_a_side else task.is_goal
        if isinstance(rule, Redirect):
            score = partial(self.redirect, rule, score)
        if isinstance(rule, Lazy):
            rule = NoteThrownAway(rule, self.record)
        if search.conventions["goal_test"] == "generate" and not is_a_side:
            self.early, is_goal = StopAtGoal(rule, is_goal), _never
            if self.replacing or self.is_cutting:  # these must never see the children after a goal
                rule = self.early
            else:  # it is quicker to test them once the step is over
                self.test_afterwards = self.early.is_goal
        if type(rule) is Reopen and not task.h:
            rule.closed = ListedClosed(rule)  # type: ignore[assignment]
        if depth_limit is not None:
            moves_from = within_depth(moves_from, depth_limit, self.record)
        self.for_the_loop = is_goal, moves_from, score, open_, rule

    def next_goal(self) -> Node | None:
        """Let the loop go on until it reaches a goal, empties OPEN, or meets a limit."""
        if self.goal:  # the step that found it did not look at the limits
            self.check_limits(self.goal)
            self.goal = None
        if self.early and not self.record.selections:  # the starts are generated too
            for start in self.starts:
                if self.early.is_goal(start.state):
                    self.goal = start
                    return start
        next(self.steps(), None)
        self.record.tally()
        if self.goal:
            self.record.note("goal", [self.goal], step_is_over=True)
        return self.goal

    def steps(self) -> Iterator[tuple[Node, list[Node]]]:
        """Run the loop and record its steps. Pause after each only if another side is waiting."""
        record, limits, other_side = self.record, self.limits, self.other_side
        if self.is_hopeless or limits.reached:
            return
        loop, open_, early, is_goal = self.start_loop(), self.open, self.early, self.test_afterwards
        selected, move_counts, all_children = record.selected, record.move_counts, record.children
        waiting = self.on_both_sides if other_side else self.waiting if self.replacing else None
        next_stop = -1 if other_side else record.children_by(limits.next_check)
        while True:
            try:
                node, moves, children = next(loop)
            except StopIteration as end:
                self.goal, self.ran_out = end.value, not end.value
                if self.ran_out:
                    return
                record.unexpanded += 1
                node, moves, children, next_stop = end.value, [], [], -1
            except TypeError:
                if self.checked:
                    self.checked.require_hashable()  # says so, if that was the cause
                raise
            if early:
                if is_goal:
                    for child in children:
                        if is_goal(child.state):
                            children = self.stop_at(early, child, children)
                            break
                if early.goals and moves:
                    moves, self.goal = early.looked_at(moves), early.cheapest_goal(children)
                    next_stop = -1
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
            if len(all_children) > next_stop:  # for a goal, a limit that is due, or the other side
                if self.goal:
                    return
                if not other_side or len(all_children) > record.children_by(limits.next_check):
                    self.check_limits(node)
                if other_side:
                    yield node, children
                else:
                    next_stop = record.children_by(limits.next_check)
                if limits.reached:
                    return

    def stop_at(self, early: StopAtGoal, goal: Node, children: list[Node]) -> list[Node]:
        """The children as far as `goal`. The search is over, so only OPEN's size is put right."""
        early.stop_at(goal.state)
        count = children.index(goal) + 1
        for _ in children[count:]:
            self.open.pop()
        return children[:count]

    def start_loop(self) -> Steps:
        """Branch and bound starts the loop again after each goal, on the same OPEN."""
        starts = [] if self.has_begun else self.starts
        if starts and self.is_cutting:  # it may cut some, before the first step
            self.open.add(starts)
            starts = []
        self.has_begun = True
        return open_closed_loop(starts, *self.for_the_loop)

    def redirect(self, rule: Redirect, score: Score, children: list[Node]) -> None:
        """Score the children, and see to what a cheaper path means for the other nodes."""
        children[:] = improved = rule.settle(children)
        if redirected := [node for node in improved if node.state in rule.closed]:
            self.record.note("improved", improved)
            self.record.note("redirected", redirected)
            children[:] = [node for node in improved if node.state not in rule.closed]
        score(improved)
        if self.cut_states:
            self.cut_states -= {child.state for child in children}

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

    def waiting(self) -> int:
        """The size of OPEN, without the replaced nodes that are still inside it."""
        if rule := self.replacing:
            return len(rule.best_g) - len(rule.closed) - len(self.cut_states)
        return len(self.open if self.has_begun else self.starts)

    def on_both_sides(self) -> int:
        return self.waiting() + (self.other_side.waiting() if self.other_side else 0)

    def check_limits(self, node: Node) -> None:
        record = self.record
        record.tally()
        if record.put_on_open > self.limits.next_check:
            held = self.waiting() + node.depth + 1 if record.in_rounds else None
            parent_state = node.parent.state if node.parent else None
            self.limits.check(record.put_on_open, node.state, parent_state, held)

    def close(self) -> None:
        """These point back at the round, so it would stay in memory until the collector ran."""
        del self.open, self.other_side, self.for_the_loop
        if self.replacing and (self.is_cutting or type(self.replacing.closed) is not set):
            vars(self.replacing).clear()


def _replaces(rule: Reopen, cut_states: set[State], state: State, g: float) -> bool:
    """The rule's own method. A state that was cut and is replaced is waiting again."""
    if replaces := type(rule).replaces(rule, state, g):
        cut_states.discard(state)
    return replaces
