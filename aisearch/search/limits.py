"""End a search of an endless space before it ends the kernel."""

import gc
from sys import getsizeof

from aisearch.search.conventions import DEFAULT_MAX_NODES
from aisearch.search.problem import Node, State

BYTES_ALLOWED_PER_NODE = 240  # for its state; the node and its entries take about as much again


class MemoryWatch:
    """Estimates the size of a search's states from samples, since they may grow along a branch."""

    def __init__(self, max_nodes: int | None) -> None:
        nodes = float("inf") if max_nodes is None else max(max_nodes, DEFAULT_MAX_NODES)
        self.allowed = nodes * BYTES_ALLOWED_PER_NODE
        self.interval = 4  # nodes until the next sample
        self.last_size = self.total_size = self.nodes = 0

    def is_exceeded(self, sample: Node, nodes_made: int, nodes_held: int) -> bool:
        size = own_bytes(sample.state, sample.parent.state if sample.parent else None)
        self.total_size += size * (nodes_made - self.nodes)
        steady = size < 1.5 * self.last_size or size < 200
        usual = (
            8 if nodes_made < 64 else min(2 * self.interval, 2048)
        )  # a state may double each step
        self.interval = min(usual, 1 + 4_000_000 // size) if steady else 1
        self.last_size, self.nodes = size, nodes_made
        return nodes_held * self.total_size / nodes_made > self.allowed


def own_bytes(state: State, parent_state: State) -> int:
    """The size of those parts of a state, four levels deep, that its parent does not share."""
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


class fewer_collections:
    """Nodes form no cycles, yet the cycle collector would spend a third of the time on them."""

    def __enter__(self) -> None:
        self.usual, *_ = gc.get_threshold()
        gc.set_threshold(self.usual and max(self.usual, 1_000_000))

    def __exit__(self, *error: object) -> None:
        gc.set_threshold(self.usual)
