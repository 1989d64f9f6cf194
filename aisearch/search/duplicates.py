"""Step 7: the rules for a child whose state was met before.

The loop asks a rule two questions. Each rule's docstring begins with the value of the keyword
`duplicates` that chooses it. The eighth rule, "redirect", is in beyond/redirect.py.
"""

from aisearch.search.books.costs import cheaper
from aisearch.search.node import Node
from aisearch.search.problem import State


class Rule:
    """Rule "keep": every child goes on OPEN. Other rules change one or both of these answers."""

    def __init__(self, starts: list[Node]) -> None:
        self.closed: set[State] = set()

    def keeps(self, state: State, parent: Node, cost: float) -> bool:
        """Does this child of `parent`, whose step costs `cost`, go on OPEN?"""
        return True

    def throws_away(self, node: Node) -> bool:
        """Is this node, now at the front of OPEN, thrown away and not selected?"""
        return False


class Lazy(Rule):
    """Rule "lazy": every child goes on OPEN. At the front, a CLOSED state is thrown away."""

    def throws_away(self, node: Node) -> bool:
        return node.state in self.closed


class DropClosed(Lazy):
    """Rule "closed": as lazy, but a child is dropped at once if its state is CLOSED already."""

    def keeps(self, state: State, parent: Node, cost: float) -> bool:
        return state not in self.closed


class Drop(Rule):
    """Rule "drop": a child is dropped if its state was met before, on OPEN or on CLOSED."""

    def __init__(self, starts: list[Node]) -> None:
        self.met = {start.state for start in starts}  # every state on OPEN or on CLOSED
        self.closed = self.met  # this rule treats the two alike, so one set saves memory

    def keeps(self, state: State, parent: Node, cost: float) -> bool:
        if state in self.met:
            return False
        self.met.add(state)
        return True


class Reopen(Rule):
    """Rule "reopen": a cheaper child replaces its state's node, even if that was on CLOSED."""

    def __init__(self, starts: list[Node]) -> None:
        super().__init__(starts)
        self.best_g = {start.state: start.g for start in starts}  # for every state met

    def keeps(self, state: State, parent: Node, cost: float) -> bool:
        g = parent.g + cost
        old_g = self.best_g.get(state)
        if old_g is None or (g < old_g and self.replaces(state, g)):
            self.best_g[state] = g
            return True
        return False

    def replaces(self, state: State, g: float) -> bool:
        if not cheaper(g, self.best_g[state]):  # g is less, but perhaps only by rounding
            return False
        self.closed.discard(state)  # if the state was CLOSED, it is reopened
        return True

    def throws_away(self, node: Node) -> bool:
        # Finding a replaced node inside OPEN would be slow, so it is left until it is at the front.
        return node.g > self.best_g[node.state]


class Replace(Reopen):
    """Rule "replace": a cheaper child replaces its state's node on OPEN, but CLOSED is final."""

    def replaces(self, state: State, g: float) -> bool:
        return state not in self.closed and cheaper(g, self.best_g[state])


class DropAncestors(Rule):
    """Rule "ancestors": a child is dropped only if its state is on its own path."""

    def __init__(self, starts: list[Node]) -> None:
        super().__init__(starts)
        self.least_depth = {start.state: 0 for start in starts}  # for every state met

    def keeps(self, state: State, parent: Node, cost: float) -> bool:
        depth = parent.depth + 1
        least = min(depth, self.least_depth.get(state, depth))
        self.least_depth[state] = least
        # Walk back along the path. To save time, stop at the least depth where the state was met.
        ancestor: Node | None = parent
        while ancestor and ancestor.depth >= least:
            if ancestor.state == state:
                return False
            ancestor = ancestor.parent
        return True


class DropPath(Rule):
    """Rule "ancestors" in less memory. `Search` uses it for that rule when OPEN is a stack."""

    def __init__(self, starts: list[Node]) -> None:
        super().__init__(starts)
        self.path: list[State] = []

    def keeps(self, state: State, parent: Node, cost: float) -> bool:
        return state not in self.closed

    def throws_away(self, node: Node) -> bool:
        """Always False. It also updates CLOSED, to hold only this node's ancestors."""
        while len(self.path) > node.depth:  # the search has backed up: forget the branch it left
            self.closed.remove(self.path.pop())
        self.path.append(node.state)
        return False
