"""The nodes of a search tree."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from aisearch.search.books.costs import show_number
from aisearch.search.problem import State


class Node:
    """A state together with the path that reached it: follow `parent` back to the start."""

    # Naming the attributes in advance saves memory, and a search may make a million nodes.
    __slots__ = ("action", "depth", "f", "g", "h", "parent", "state", "step_cost")

    def __init__(
        self, state: State, parent: Node | None = None, action: Any = None, step_cost: float = 0
    ) -> None:
        self.state = state
        self.parent = parent
        self.action = action  # the action that led here from the parent
        self.step_cost = step_cost  # what that action cost
        self.depth: int = 0 if parent is None else parent.depth + 1  # steps from the start
        self.g: float = 0 if parent is None else parent.g + step_cost  # cost from the start
        # A strategy that has an h or an f replaces these before the node goes on OPEN.
        self.h: float = 0  # estimated cost from here to a goal
        self.f: float = self.g  # what OPEN is sorted by

    def lineage(self) -> list[Node]:
        """The nodes from the start down to this one."""
        node, nodes = self, [self]
        while node.parent:
            node = node.parent
            nodes.append(node)
        return nodes[::-1]

    def __repr__(self) -> str:
        g, h, f = show_number(self.g), show_number(self.h), show_number(self.f)
        return f"Node({self.state!r}, g={g}, h={h}, f={f})"


Evaluation = Callable[[Node], float]  # an f: it gives a node its score


def g_alone(node: Node) -> float:
    return node.g


def h_alone(node: Node) -> float:
    return node.h


def g_plus_h(node: Node) -> float:
    return node.g + node.h


def g_plus_weighted_h(weight: float) -> Evaluation:
    if weight == 0:  # h may be infinite, and 0 × ∞ is not a number
        return g_alone
    return lambda node: node.g + weight * node.h
