"""Step 8: the ways to keep OPEN in order. Each can `add` some nodes and `take` the first.

Each is a kind of list, so `while open_:` goes on for as long as it holds a node.
"""

from collections import deque
from collections.abc import Callable
from heapq import heappop, heappush
from itertools import count
from typing import Any, NamedTuple

from aisearch.search.books.costs import sortable
from aisearch.search.node import Node


class Ties(NamedTuple):
    """How to order nodes that the strategy ranks alike: by `key`, and then by age."""

    key: Callable[[Node], Any] | None = None
    newest_first: bool = False


class Queue(deque[Node]):
    """Children go to the back."""

    def __init__(self, ties: Ties) -> None:
        """A queue has no use for `ties`: the oldest node is always first."""

    # These give new names to two methods that a deque already has.
    add = deque.extend  # puts the nodes at the back
    take = deque.popleft  # removes the node at the front


class Stack(list[Node]):
    """Children go to the front, in order. The list is backwards: its last item is OPEN's first."""

    def __init__(self, ties: Ties) -> None:
        self.ties = ties

    def add(self, nodes: list[Node]) -> None:
        if len(nodes) > 1:
            nodes = self.in_order(nodes)[::-1]
        self.extend(nodes)

    take = list.pop  # so `take()` removes the list's last node

    def in_order(self, nodes: list[Node]) -> list[Node]:
        if self.ties.newest_first:
            nodes = nodes[::-1]
        return sorted(nodes, key=self.ties.key) if self.ties.key else nodes


class SortedStack(Stack):
    """Children go to the front, sorted by f among themselves."""

    def in_order(self, nodes: list[Node]) -> list[Node]:
        # Python's sort leaves nodes with the same f in the order that the ties gave them.
        return sorted(super().in_order(nodes), key=lambda node: sortable(node.f))


class Priority(list[tuple[float, Any, int, Node]]):
    """All of OPEN is sorted by f. It is a heap: a list that can quickly give its least entry."""

    __slots__ = ("arrivals", "tie_key")

    def __init__(self, ties: Ties) -> None:
        self.tie_key = ties.key
        self.arrivals = count(0, -1 if ties.newest_first else 1)  # 0, 1, 2, ... or 0, -1, -2, ...

    def add(self, nodes: list[Node]) -> None:
        tie_key = self.tie_key
        for node in nodes:
            f = node.f
            tie = tie_key(node) if tie_key else 0
            if type(f) is not int:  # round it, so that 0.1 + 0.2 ties with 0.3
                f = sortable(f)
                tie = sortable(tie) if tie_key else 0
            # Entries are compared from the left: by f, then by the tie rule, then by arrival.
            heappush(self, (f, tie, next(self.arrivals), node))

    def take(self) -> Node:
        _f, _tie, _arrival, node = heappop(self)
        return node


Open = Queue | Stack | Priority
