"""Kinds of OPEN that cut nodes, trading a guarantee or some time for memory."""

from bisect import insort
from math import inf
from typing import Protocol

from aisearch.search.books.costs import cheaper
from aisearch.search.node import Node
from aisearch.search.open_orders import Priority, SortedStack, Stack, Ties


class Books(Protocol):
    """What these kinds of OPEN can tell the search's books, and ask them."""

    def cut(self, nodes: list[Node]) -> None: ...
    def is_replaced(self, node: Node) -> bool: ...
    def waiting(self) -> int: ...  # how many nodes on OPEN have not been replaced


class Cutting:
    """The search sets these two before it adds a node."""

    bound: float
    books: Books


class WithinBound(Stack, Cutting):
    """A stack that cuts nodes whose f is over the bound."""

    least_f_cut = inf

    def add(self, nodes: list[Node]) -> None:
        within, over = [], []
        for node in nodes:
            if node.f <= self.bound:
                within.append(node)
            elif node.f >= self.least_f_cut:  # a smaller f was cut already, so this one is too
                over.append(node)
            elif cheaper(self.bound, node.f):
                over.append(node)
                self.least_f_cut = node.f
            else:  # over the bound only by rounding
                within.append(node)
        if over:
            self.books.cut(over)
        if within:
            Stack.add(self, within)


class BelowBest(SortedStack, Cutting):
    """A sorted stack that cuts nodes unless their f is below the bound: the cost to beat."""

    def add(self, nodes: list[Node]) -> None:
        SortedStack.add(self, self.below_bound(nodes))

    def tighten(self, bound: float) -> None:
        self.bound = bound
        self[:] = self.below_bound(self)

    def below_bound(self, nodes: list[Node]) -> list[Node]:
        below, over = [], []
        for node in nodes:
            # Nothing is cut before there is a bound, and a start is never cut.
            if cheaper(node.f, self.bound) or self.bound == inf or not node.parent:
                below.append(node)
            else:
                over.append(node)
        if over:
            self.books.cut(over)
        return below


class Beam(Priority, Cutting):
    """Sorted by f, and cut back to as many nodes as the bound. It is a sorted list, not a heap."""

    def __init__(self, ties: Ties) -> None:
        self.newcomers = Priority(ties)  # makes the entries that are compared

    def add(self, nodes: list[Node]) -> None:
        self.newcomers.add(nodes)
        while self.newcomers:
            insort(self, self.newcomers.pop())
        if len(self) <= self.bound:
            return
        worst: list[Node] = []
        too_many = self.books.waiting() - self.bound
        while len(worst) < too_many:
            node = self.pop()[-1]
            if not self.books.is_replaced(node):
                worst.append(node)
        if worst:
            self.books.cut(worst[::-1])

    def take(self) -> Node:
        return self.pop(0)[-1]


class BestChildOnly(SortedStack, Cutting):
    """Holds the best child, and only if it is better than its parent."""

    def add(self, nodes: list[Node]) -> None:
        others = self.in_order([node for node in nodes if not self.books.is_replaced(node)])
        if others and (not others[0].parent or cheaper(others[0].f, others[0].parent.f)):
            self.append(others.pop(0))
        if others:
            self.books.cut(others)
