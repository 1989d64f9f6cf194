"""Wrappers that cut nodes from OPEN, trading a guarantee or some time for memory."""

from bisect import insort
from math import inf
from typing import Any

from aisearch.search.costs import cheaper
from aisearch.search.duplicates import Closed
from aisearch.search.journal import Note
from aisearch.search.open_orders import Priority, SortedStack, Stack, Ties
from aisearch.search.problem import Node


class Cutter:
    closed: Closed

    def cut(self, node: Node, kind: Note = "cut") -> None:
        if not self.closed.is_replaced(node):
            journal = self.closed.journal
            self.closed.give_up(node)
            journal.removed += 1
            journal.hid_something = True
            journal.note(kind, node)


class WithinBound(Cutter, Stack):
    """A stack that turns away nodes whose f is over a bound, and notes the least such f."""

    def __init__(self, ties: Ties, bound: float) -> None:
        super().__init__(ties)
        self.bound, self.next_bound = bound, inf

    def add(self, nodes: list[Node]) -> None:
        within, bound, journal = [], self.bound, self.closed.journal
        for node in nodes:
            if node.f > bound and (node.f >= self.next_bound or cheaper(bound, node.f)):
                if node.f < self.next_bound:
                    self.next_bound = node.f
                journal.refused += 1
                self.cut(node)
            else:
                within.append(node)
        if within:
            super().add(within)


class BelowBest(Cutter, SortedStack):
    """A sorted stack that holds only nodes whose f is below the best cost so far."""

    def __init__(self, ties: Ties, bound: float) -> None:
        super().__init__(ties)
        self.bound = bound

    def add(self, nodes: list[Node]) -> None:
        super().add(self.below_bound(nodes, "cut"))

    def tighten(self, bound: float) -> None:
        self.bound = bound
        self[:] = self.below_bound(self, "overtaken")

    def below_bound(self, nodes: list[Node], kind: Note) -> list[Node]:
        below = []
        for node in nodes:
            if self.bound == inf or not node.parent or cheaper(node.f, self.bound):
                below.append(node)
            else:
                self.cut(node, kind)
        return below


class Beam(Cutter, list[tuple[Any, ...]]):
    """The entries of a `Priority`, fully sorted, and cut back to the first `width`."""

    def __init__(self, ties: Ties, width: int) -> None:
        self.width, self.arrivals, self.removed = width, Priority(ties), 0

    def add(self, nodes: list[Node]) -> None:
        journal = self.closed.journal
        self.arrivals.add(nodes)
        while self.arrivals:
            insort(self, self.arrivals.pop())
        if len(self) > self.width:
            if journal.removed > self.removed:  # replaced entries must not take up room
                self[:] = [entry for entry in self if not self.closed.is_replaced(entry[-1])]
            for entry in self[self.width :]:
                self.cut(entry[-1])
            del self[self.width :]
            self.removed = journal.removed

    def take(self) -> Node:
        node: Node = self.pop(0)[-1]
        return node


class BestChildOnly(Cutter, SortedStack):
    """Holds the best child, and only if it is better than its parent."""

    def add(self, nodes: list[Node]) -> None:
        for node in self.in_order(nodes):
            if not self and (not node.parent or cheaper(node.f, node.parent.f)):
                self.append(node)
            else:
                self.cut(node)
