"""The chapter's own step 7, in full: move a pointer, and pass the saving on."""

from heapq import heappop, heappush
from itertools import count
from math import inf

from aisearch.search.books.costs import cheaper
from aisearch.search.duplicates import Reopen
from aisearch.search.node import Node
from aisearch.search.problem import State


class Redirect(Reopen):
    """Rule "redirect": as replace; and a cheaper path to a CLOSED node moves that node's pointer.

    The saving is passed along every edge generated so far, with no second expansion. That needs
    the whole search graph, so the loop makes every child, and then they all go through `settle`.
    A pointer moves by making a new node with the new parent, so the replay still has the old one.
    """

    def __init__(self, starts: list[Node]) -> None:
        super().__init__(starts)
        self.edges_from: dict[State, list[Node]] = {}  # each edge as the child that it first led to

    def keeps(self, state: State, parent: Node, cost: float) -> bool:
        return True

    def settle(self, children: list[Node]) -> list[Node]:
        """Every node that is now the cheapest way to its state: these children, or descendants."""
        improved, arrivals = [], count()
        for child in children:
            assert child.parent
            self.edges_from.setdefault(child.parent.state, []).append(child)
            if child.g >= self.best_g.get(child.state, inf):
                continue
            offers = [(child.g, next(arrivals), child)]  # a heap: the cheapest goes first
            while offers:
                node = heappop(offers)[-1]
                if node.state in self.best_g and not cheaper(node.g, self.best_g[node.state]):
                    continue
                self.best_g[node.state] = node.g
                improved.append(node)
                for edge in self.edges_from.get(node.state, ()):
                    descendant = Node(edge.state, node, edge.action, edge.step_cost)
                    heappush(offers, (descendant.g, next(arrivals), descendant))
        return improved
