"""The general algorithm. The numbers in the comments are its nine steps."""

from collections.abc import Iterator
from itertools import islice
from math import inf

from aisearch.search.conventions import Task
from aisearch.search.duplicates import Closed
from aisearch.search.journal import Step
from aisearch.search.open_orders import Open
from aisearch.search.problem import Node

MOST_MOVES = 2_000_000  # from one state, so that an endless generator ends in "limit" too


def open_closed_loop(task: Task, starts: list[Node], open_: Open, closed: Closed) -> Iterator[Step]:
    """Search, yielding (node, its moves, the children kept, any goal) after each selection."""
    successors, is_goal, h, f, depth_limit, test_early = task
    cost_to_beat = closed.cost_to_beat.get
    open_.add(closed.sift(starts))  # 1, 2. The start is on OPEN, and CLOSED is empty.
    while open_:  # 3. If OPEN is empty, fail.
        node = open_.take()  # 4. Move OPEN's first node to CLOSED,
        if not closed.add(node):  # unless it is an outdated copy.
            continue
        goal = node if not test_early and is_goal(node.state) else None  # 5. Is it a goal?
        if goal or node.depth == depth_limit:
            yield node, None, [], goal
            continue
        moves = successors(node.state)  # 6. Expand it.
        if type(moves) is not list:
            moves = list(islice(moves, MOST_MOVES))
        children = []
        for action, state, cost in moves:  # 7. Give each child a pointer to it.
            if not cost >= 0:
                raise ValueError  # mistakes.py words the message, here and below
            g = node.g + cost
            if g >= cost_to_beat(state, inf):
                continue  # Met before, and this path is no better.
            child = Node()
            child.state, child.parent, child.action = state, node, action
            child.step_cost, child.g, child.depth = cost, g, node.depth + 1
            child.h = h(state) if h else 0
            if not child.h >= 0:
                raise ValueError
            child.f = f(child) if f else g + child.h
            children.append(child)
            if test_early and is_goal(state):
                goal = child
                break
        children = closed.sift(children)
        open_.add(children)  # 8. Reorder OPEN: the one step in which strategies differ.
        yield node, moves, children, goal  # 9. Go to 3.
