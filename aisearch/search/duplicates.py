"""Step 7: CLOSED, and the rules for a child whose state was met before."""

from heapq import heappop, heappush
from itertools import count
from math import inf

from aisearch.search.costs import cheaper
from aisearch.search.journal import Journal
from aisearch.search.problem import Evaluation, Node, State, make_node

UNBEATABLE = -inf


class Closed:
    """The rule "keep": every child goes on OPEN. The other rules build on this one."""

    def __init__(self, journal: Journal, f: Evaluation | None) -> None:
        self.journal, self.f = journal, f
        # The loop drops a child unless its g is less than this, before it makes a node.
        self.cost_to_beat: dict[State, float] = {}

    def sift(self, children: list[Node]) -> list[Node]:
        """Take note of the children of one node, and return those that go on OPEN."""
        return children

    def add(self, node: Node) -> bool:
        """Put a node from OPEN on CLOSED, or return False if it is an outdated copy."""
        return True

    def is_replaced(self, node: Node) -> bool:
        return False

    def give_up(self, node: Node) -> None:
        """Take note that a bound or a beam has cut this node from OPEN."""


class DropAncestors(Closed):
    """Drop a child only if its state is on its own path."""

    def __init__(self, journal: Journal, f: Evaluation | None) -> None:
        super().__init__(journal, f)
        self.least_depth: dict[State, int] = {}  # no need to look further up a path than this

    def sift(self, children: list[Node]) -> list[Node]:
        return [child for child in children if not self.repeats_an_ancestor(child)]

    def repeats_an_ancestor(self, child: Node) -> bool:
        least = min(child.depth, self.least_depth.get(child.state, child.depth))
        self.least_depth[child.state] = least
        ancestor = child.parent
        while ancestor and ancestor.depth >= least:
            if ancestor.state == child.state:
                return True
            ancestor = ancestor.parent
        return False


class DropPath(Closed):
    """The rule "ancestors" when OPEN is a stack, which need remember only the current path."""

    def add(self, node: Node) -> bool:
        path = self.cost_to_beat
        while len(path) > node.depth:
            path.popitem()
        path[node.state] = UNBEATABLE
        return True


class DropClosed(Closed):
    """Drop a child whose state is CLOSED. Copies may wait on OPEN, but only one is selected."""

    def add(self, node: Node) -> bool:
        if node.state in self.cost_to_beat:
            self.journal.removed += 1
            self.journal.note("discard", node)
            return False
        self.cost_to_beat[node.state] = UNBEATABLE
        return True


class Drop(Closed):
    """Drop every child whose state was met before."""

    def sift(self, children: list[Node]) -> list[Node]:
        kept, met = [], self.cost_to_beat
        for child in children:
            if child.state not in met:  # two moves of one node may reach the same state
                met[child.state] = UNBEATABLE
                kept.append(child)
        return kept


class Reopen(Closed):
    """A cheaper path replaces the entry on OPEN, or brings a CLOSED state back to OPEN."""

    def __init__(self, journal: Journal, f: Evaluation | None) -> None:
        super().__init__(journal, f)
        self.least_g = self.cost_to_beat
        self.states: set[State] = set()  # those on CLOSED

    def sift(self, children: list[Node]) -> list[Node]:
        kept, least_g = [], self.least_g
        for child in children:
            state = child.state
            if state in least_g:
                if not cheaper(child.g, least_g[state]):
                    continue
                if state in self.states:
                    self.states.remove(state)
                else:
                    self.journal.removed += 1  # its old entry is skipped when it comes up
            least_g[state] = child.g
            kept.append(child)
        return kept

    def add(self, node: Node) -> bool:
        if node.g > self.least_g[node.state]:
            return False
        self.states.add(node.state)
        return True

    def is_replaced(self, node: Node) -> bool:
        return node.g > self.least_g[node.state]

    def give_up(self, node: Node) -> None:
        self.states.add(node.state)


class Replace(Reopen):
    """A cheaper path replaces the entry on OPEN, but CLOSED is final."""

    def add(self, node: Node) -> bool:
        if self.is_replaced(node):
            return False
        self.least_g[node.state] = UNBEATABLE
        return True


class Redirect(Reopen):
    """A cheaper path to a CLOSED node moves its pointer, and the saving is passed on."""

    def __init__(self, journal: Journal, f: Evaluation | None) -> None:
        super().__init__(journal, f)
        self.least_g = {}  # apart from cost_to_beat, so that every edge is seen
        self.children_of: dict[State, list[Node]] = {}  # the search graph

    def sift(self, children: list[Node]) -> list[Node]:
        kept, turn = [], count()
        for child in children:
            if child.parent:
                self.children_of[child.parent.state].append(child)
            offers = [(child.g, next(turn), child)]
            while offers:
                *_, node = heappop(offers)
                if node.state not in self.children_of:  # not CLOSED
                    kept += super().sift([node])
                elif cheaper(node.g, self.least_g[node.state]):
                    self.least_g[node.state] = node.g
                    self.journal.note("move", node)
                    for old in self.children_of[node.state]:
                        new = make_node(node, (old.action, old.state, old.step_cost), old.h, self.f)
                        heappush(offers, (new.g, next(turn), new))
        return kept

    def add(self, node: Node) -> bool:
        if not super().add(node):
            return False
        self.children_of[node.state] = []
        return True


RULES: dict[str, type[Closed]] = {
    "keep": Closed,
    "ancestors": DropAncestors,
    "closed": DropClosed,
    "drop": Drop,
    "replace": Replace,
    "reopen": Reopen,
    "redirect": Redirect,
}
