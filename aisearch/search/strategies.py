"""The chapter's strategies. Each is an order for OPEN, a rule for duplicates, and perhaps an f.

`search.run` hands these to `open_closed_loop`, and counts and records its steps. The first
argument of `Search` only says which strategy is running. `conventions` are the keywords that every
strategy takes: `goal_test`, `children`, `ties`, `duplicates` (another rule) and `max_nodes`.
"""

from itertools import count
from typing import Any

from aisearch.search.books.driver import Search
from aisearch.search.books.run import Run
from aisearch.search.duplicates import Drop, DropAncestors, DropClosed, Reopen
from aisearch.search.node import Evaluation, g_alone, g_plus_h, g_plus_weighted_h, h_alone
from aisearch.search.open_orders import Priority, Queue, SortedStack, Stack
from aisearch.search.problem import GivenHeuristic, Problem


def breadth_first(problem: Problem, **conventions: Any) -> Run:
    """Children go to the back of OPEN. Finds a path with the fewest steps."""
    search = Search(breadth_first, problem, conventions)
    return search.run(Queue, rule=Drop)


def depth_first(problem: Problem, **conventions: Any) -> Run:
    """Children go to the front of OPEN. Can be lost down an infinite branch."""
    search = Search(depth_first, problem, conventions)
    return search.run(Stack, rule=DropClosed)


def depth_limited(problem: Problem, limit: int, **conventions: Any) -> Run:
    """Depth-first, but a node at depth `limit` is tested and not expanded."""
    search = Search(depth_limited, problem, conventions, limit=limit)
    return search.run(Stack, rule=DropAncestors, depth_limit=limit)


def iterative_deepening(problem: Problem, **conventions: Any) -> Run:
    """Depth-limited with limits 0, 1, 2, ... Finds the fewest steps in little memory."""
    with Search(iterative_deepening, problem, conventions) as search:  # one run of many rounds
        for limit in count():
            goal = search.new_round(Stack, rule=DropAncestors, depth_limit=limit).next_goal()
            if goal or not search.was_cut_off():  # if the limit hid no node, there is no goal
                break
        return search.finish(goal)


def uniform_cost(problem: Problem, **conventions: Any) -> Run:
    """All of OPEN is sorted by g. Finds a cheapest path."""
    search = Search(uniform_cost, problem, conventions)
    return search.run(Priority, f=g_alone, rule=Reopen)


def cost_depth_first(problem: Problem, **conventions: Any) -> Run:
    """Children go to the front, the cheapest edge first. Neither complete nor cheapest."""
    search = Search(cost_depth_first, problem, conventions)
    # Children have the same parent, so the one with the lowest g has the cheapest edge.
    return search.run(SortedStack, f=g_alone, rule=DropClosed)


def local_best_first(
    problem: Problem, f: Evaluation | None = None, *, h: GivenHeuristic = None, **conventions: Any
) -> Run:
    """Children go to the front, sorted by `f(node)`, which is g + h unless given."""
    search = Search(local_best_first, problem, conventions, h=h, f=f)
    return search.run(SortedStack, f=f or g_plus_h, rule=DropClosed)


def best_first(
    problem: Problem, f: Evaluation | None = None, *, h: GivenHeuristic = None, **conventions: Any
) -> Run:
    """All of OPEN is sorted by `f(node)`. With the default, g + h, it is called "algorithm A"."""
    search = Search(best_first, problem, conventions, h=h, f=f, ties="low_h")
    return search.run(Priority, f=f or g_plus_h, rule=Reopen)


def greedy(problem: Problem, h: GivenHeuristic = None, **conventions: Any) -> Run:
    """All of OPEN is sorted by h. Often quick, but its path may not be a cheapest one."""
    search = Search(greedy, problem, conventions, h=h)
    return search.run(Priority, f=h_alone, rule=Drop)


def astar(problem: Problem, h: GivenHeuristic = None, weight: float = 1, **conventions: Any) -> Run:
    """All of OPEN is sorted by f. Finds a cheapest path, unless weight × h overestimates."""
    search = Search(astar, problem, conventions, h=h, weight=weight, ties="low_h")
    f = g_plus_h if weight == 1 else g_plus_weighted_h(search.settings["weight"])
    return search.run(Priority, f=f, rule=Reopen)
