"""End a search of an endless space before it ends the kernel."""

import gc
from math import inf
from sys import getsizeof
from typing import Self

from aisearch.collector import fewer_collections
from aisearch.progress import Progress
from aisearch.search.books.checks import whole_number
from aisearch.search.problem import State
from aisearch.wording import say

DEFAULT_MAX_NODES = 1_000_000
BYTES_ALLOWED_PER_NODE = 240  # for its state; the node and its entries take about as much again
FEW = 8  # nodes: even if each state is twice the last, so many cannot fill the memory
MANY = 64  # nodes, after which the cycle collector is held back
WITHOUT_PARTS = int | str | bytes


class LimitReached(Exception):
    """The search has to stop; the message says why."""


class Limits:
    """Watches a search from within a `with`, and shows the progress of a long one.

    The search counts its nodes. Whenever the count passes `next_check`, it calls `check`, and
    stops if `reached` is then set.
    """

    def __init__(
        self,
        max_nodes: int | None,
        too_many: str = "search.out_of_nodes",
        states_may_grow: bool = True,
    ) -> None:
        if max_nodes not in (None, DEFAULT_MAX_NODES):
            max_nodes = whole_number("max_nodes", max_nodes, least=1)
        self.max_nodes, self.too_many = max_nodes or inf, too_many
        self._interval = FEW if states_may_grow else MANY  # nodes until the next check
        self.next_check: float = self._interval if self.max_nodes > self._interval else 0
        self.reached: str | None = None  # which limit, in words
        self._progress = Progress("search.searching", max_nodes)
        self._collections: fewer_collections | None = None
        self._allowed = max(self.max_nodes, DEFAULT_MAX_NODES) * BYTES_ALLOWED_PER_NODE
        self._last_size = self._total_size = self._nodes = 0

    def check(self, nodes: int, latest: State, its_parent: State, held: int | None = None) -> None:
        """`latest` is a sample of the states, and `held` how many are in memory, if not all."""
        self._progress.reach(nodes)
        if nodes > MANY and not self._collections:
            self._collections = fewer_collections().__enter__()
        size = self._average_size(own_bytes(latest, its_parent), nodes)
        if nodes > self.max_nodes:
            self.reached = say(self.too_many, nodes=self.max_nodes)
        elif (held or nodes) * size > self._allowed:
            self.reached = say("search.out_of_memory", megabytes=self._allowed / 1e6)
        self.next_check = min(nodes + self._interval, self.max_nodes)

    def enforce(self, nodes: int, latest: State, its_parent: State, held: int = 0) -> None:
        """As `check`, for a search that has to stop in the middle of a step."""
        self.check(nodes, latest, its_parent, held)
        if self.reached:
            raise LimitReached(self.reached)

    def _average_size(self, sample: int, nodes: int) -> float:
        """States may grow along a branch, so the next sample comes sooner while they do."""
        self._total_size += sample * (nodes - self._nodes)
        steady = sample < 1.5 * self._last_size or sample < 200
        self._interval = min(2 * self._interval, 2048, 1 + 4_000_000 // sample) if steady else 1
        self._last_size, self._nodes = sample, nodes
        return self._total_size / nodes

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._progress.__exit__()
        if self._collections:
            self._collections.__exit__()


def own_bytes(state: State, parent_state: State) -> int:
    """The size of those parts of a state, four levels deep, that its parent does not share."""
    if isinstance(state, WITHOUT_PARTS):
        return getsizeof(state)
    size, mine, theirs = 1, [state], [parent_state]
    for _ in range(4):
        shared = set(map(id, mine)) & set(map(id, theirs))
        own = {id(part): part for part in mine if id(part) not in shared}
        size += sum(map(getsizeof, own.values()))
        mine = gc.get_referents(*own.values())
        theirs = gc.get_referents(*(part for part in theirs if id(part) not in shared))
        if not mine:
            break
    return size
