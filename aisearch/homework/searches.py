"""Mark a student's search function by what it returns and by what it asks to expand."""

import inspect
import pickle
import re
from collections.abc import Callable, Iterable, Mapping, Set
from copy import copy
from dataclasses import replace
from itertools import pairwise
from typing import Any, NamedTuple

from aisearch.homework.cases import Case, cases, random_tree, telltale_tree
from aisearch.homework.supervisor import Allow, blame, pack, supervised
from aisearch.homework.verdict import Verdict, is_blank, names, right, short, unanswered, wrong
from aisearch.search.catalogue import Strategy, as_strategy
from aisearch.search.problem import Move, Node, State
from aisearch.search.strategies import best_first, breadth_first, uniform_cost
from aisearch.wording import one_of, say

SECONDS_A_CASE = 1.5
MOST_EXPANSIONS = 5_000  # a case has at most 14 states

# What may come first on OPEN. Nodes that tie may go in any order.
ORDERS: dict[str, Callable[[Node], Any]] = {
    "queue": lambda node: node.depth,
    "cheapest_child": lambda node: (-node.depth, node.g),
    "best_child": lambda node: (-node.depth, node.g + node.h),
    "stack": lambda node: -node.depth,
    "g": lambda node: node.g,
    "h": lambda node: node.h,
    "f": lambda node: node.g + node.h,
    "last_edge": lambda node: node.step_cost,
    "last_edge_and_h": lambda node: node.step_cost + node.h,
}


class Promise(NamedTuple):
    order: str | None
    path: str  # "any", "shortest", "cheapest" or "within_limit"
    in_rounds: bool = False


PROMISES = {
    "breadth_first": Promise("queue", "shortest"),
    "depth_first": Promise("stack", "any"),
    "depth_limited": Promise("stack", "within_limit"),
    "iterative_deepening": Promise("queue", "shortest", in_rounds=True),
    "uniform_cost": Promise("g", "cheapest"),
    "cost_depth_first": Promise("cheapest_child", "any"),
    "local_best_first": Promise("best_child", "any"),
    "best_first": Promise("f", "cheapest"),
    "greedy": Promise("h", "any"),
    "astar": Promise("f", "cheapest"),
    "ida_star": Promise("f", "cheapest", in_rounds=True),
    "branch_and_bound": Promise("stack", "cheapest"),
    "bidirectional": Promise(None, "cheapest"),
}
# The mistakes that a case is built for explain a poor path only under these promises.
_EXPLAINS = {
    "cheapest": {"early_goal_test", "keeps_first_path", "no_reopening", "one_goal_only"},
    "shortest": {"one_goal_only"},
}
_EXPLAINS_ANY_FAULT = {"start_is_goal", "no_solution", "falsy_state"}


def check_search(function: Callable[..., Any], like: str | Strategy) -> Verdict:
    """Mark `function(problem)`, which returns a list of states from start to goal, or None.

    It may use `problem.start`, `.successors(state)`, `.is_goal(state)` and `.h(state)`. Like
    `depth_limited`, it is called as `function(problem, limit)`. Any tie rule and any style will
    do. The verdict names the mistake, and its `.problem` is the simplest case that shows it.

    >>> check_search(lambda problem: [problem.start], like="astar")
    ✗ Your path, S, does not end at a goal.
    Start S, goal G. Edges: S→G 1
    """
    name = getattr(as_strategy(like), "__name__", repr(like))
    one_of("like", name, PROMISES)
    if is_blank(function):
        return unanswered()
    if not callable(function):
        return wrong("not_a_function", given=short(function))
    parameters = ["problem", "limit"] if name == "depth_limited" else ["problem"]
    try:
        inspect.signature(function).bind(*parameters)
    except TypeError:
        return wrong("wrong_parameters", parameters=", ".join(parameters))
    return supervised(_examine, function, PROMISES[name])


def _examine(allow: Allow, function: Callable[..., Any], promise: Promise) -> Verdict:
    unused, passed = pack(function), 0
    for case in cases():
        trial = Trial(allow, function, promise, case)
        if (fault := trial.fault()) is not None:
            if passed and Trial(allow, pickle.loads(unused), promise, case).fault() is None:
                fault = wrong("remembers")
            return fault if fault.status == "blank" else replace(fault, problem=case.problem)
        passed += 1
    tree = trial.rerun_on_tree()
    if (fault := tree.wrong_order()) is not None:
        facts = say("homework.expanded", order=names(tree.problem, dict.fromkeys(tree.expanded)))
        return replace(fault.after(facts), problem=tree.problem)
    return right("passes" if promise.order else "paths_pass", cases=passed)


class OutOfExpansions(BaseException):
    """Not an Exception, so that `except Exception` lets it by."""


class Trial:
    """One call of the student's function."""

    def __init__(
        self, allow: Allow, function: Callable[..., Any], promise: Promise, case: Case
    ) -> None:
        self.allow, self.function = allow, function
        self.promise, self.case, self.problem = promise, case, case.problem
        self.expanded: list[State] = []
        self.error: BaseException | None = None
        self.result: Any = None
        watched = copy(self.problem)
        watched.successors = self._successors
        allow(SECONDS_A_CASE, self.problem)
        try:
            result = function(watched, *[case.limit] * (promise.path == "within_limit"))
            in_order = isinstance(result, Iterable) and not isinstance(result, str | Mapping | Set)
            self.result = list(result) if in_order else result
        except BaseException as error:
            self.error = error

    def _successors(self, state: State) -> list[Move]:
        if len(self.expanded) >= MOST_EXPANSIONS:
            raise OutOfExpansions
        moves = list(self.problem.successors(state))
        self.expanded.append(state)
        return moves

    def fault(self) -> Verdict | None:
        if isinstance(self.error, OutOfExpansions | RecursionError):
            if self.case.suspect == "no_duplicate_check":
                return wrong("no_duplicate_check")
            return wrong("never_gives_up" if self.case.suspect == "no_solution" else "endless")
        if re.search(r"not supported between instances of '(\w+)' and '\1'", str(self.error)):
            return wrong("compares_states")
        fault = blame(self.error) if self.error else self._wrong_result()
        if fault is not None and self.case.suspect in _EXPLAINS_ANY_FAULT:
            return wrong(self.case.suspect).after(fault.message)
        return fault

    def _wrong_result(self) -> Verdict | None:
        problem, path, kind = self.problem, self.result, self.promise.path
        best = (uniform_cost if kind == "cheapest" else breadth_first)(problem).path
        limit = self.case.limit if kind == "within_limit" else len(problem.nodes)
        if path is None:
            if best is None or len(best) - 1 > limit:
                return None
            if kind != "within_limit":
                return wrong("gave_up", best=names(problem, best, "→"))
            hidden = self.case.suspect == "closed_hides_goal"
            diagnosis = "closed_hides_goal" if hidden else "stops_short"
            return wrong(diagnosis, best=names(problem, best, "→"), limit=limit)
        if not isinstance(path, list) or not path or any(s not in problem.nodes for s in path):
            return wrong("not_a_path", given=short(path))
        shown = names(problem, path, "→")
        if path[0] != problem.start:
            backwards = len(path) > 1 and path[-1] == problem.start
            return wrong("backwards" if backwards else "no_start", path=shown)
        for state, following in pairwise(path):
            if following not in [move[1] for move in problem.successors(state)]:
                return wrong("not_an_edge", path=shown, state=state, following=following)
        if not problem.is_goal(path[-1]):
            return wrong("no_goal", path=shown)
        if len(path) - 1 > limit:
            return wrong("past_limit", path=shown, limit=limit)
        assert best
        if kind not in _EXPLAINS or self._size(path) == self._size(best):
            return None
        suspect = self.case.suspect if self.case.suspect in _EXPLAINS[kind] else f"not_{kind}"
        if suspect == "early_goal_test" and set(best[:-1]) <= set(self.expanded):
            suspect = "keeps_first_path"  # it did see the better way
        if suspect == "not_shortest" and self.promise.in_rounds:
            suspect = "closed_in_rounds" if self.case.suspect == "closed_hides_goal" else suspect
        sizes = {"size": self._size(path), "least": self._size(best)}
        facts = say(f"homework.beaten_{kind}", path=shown, best=names(problem, best, "→"), **sizes)
        cause = self.rerun_on_tree().wrong_order()  # a wrong order would explain it better
        return replace((wrong(suspect) if cause is None else cause).after(facts), path=path)

    def _size(self, path: list[State]) -> float:
        if self.promise.path == "shortest":
            return len(path) - 1
        moves = self.problem.successors
        return sum(cost for a, b in pairwise(path) for _, to, cost in moves(a) if to == b)

    def rerun_on_tree(self) -> "Trial":
        return Trial(self.allow, self.function, self.promise, Case(telltale_tree()))

    def _follows(self, rule: str) -> bool:
        """On a tree: whether the nodes were first expanded in an order that the rule allows."""
        tree = best_first(self.problem).frames[-1].closed
        nodes = {node.state: node for node in tree}
        key, open_ = ORDERS[rule], [tree[0]]
        for node in [nodes[state] for state in dict.fromkeys(self.expanded) if state in nodes]:
            if node not in open_ or key(node) > min(map(key, open_)):
                return False
            open_ = [other for other in tree if other in open_ or other.parent is node]
            open_.remove(node)
        return True

    def wrong_order(self) -> Verdict | None:
        """On the telltale tree: whether the nodes were first expanded in another order."""
        wanted = self.promise.order
        if wanted is None:
            return None
        if self._follows(wanted):
            one_round = self.expanded.count(self.problem.start) == 1
            return wrong("no_rounds") if self.promise.in_rounds and one_round else None
        # One small tree can fit a rule by chance, so a rule is named only if it fits them all.
        trees = [Case(random_tree(number)) for number in range(5)]
        trials = [self, *(Trial(self.allow, self.function, self.promise, tree) for tree in trees)]
        found = next((rule for rule in ORDERS if all(t._follows(rule) for t in trials)), "disorder")
        if found in ("cheapest_child", "best_child") and not wanted.endswith("child"):
            found = "stack"
        orders = {
            "found": say(f"homework.order_{found}"),
            "wanted": say(f"homework.order_{wanted}"),
        }
        return replace(wrong("other_order", **orders), diagnosis=f"{found}_for_{wanted}")
