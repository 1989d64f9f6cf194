"""What every form of file is boiled down to, and how that becomes a graph."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

import networkx as nx

from aisearch.files.errors import FileError, WrongKindError, quoted
from aisearch.files.limits import with_progress
from aisearch.files.numbers import Numbers
from aisearch.wording import say

ONE_WAY, TWO_WAY = "one-way", "two-way"


@dataclass(slots=True)
class Edge:
    """An edge as it was written. Without a target, it only declares the source."""

    line: int
    source: str
    target: str = ""
    cost: str = ""
    way: str = ""

    @property
    def ends(self) -> tuple[str, str]:
        return self.source, self.target

    def error(self, phrase: str, **fields: object) -> FileError:
        """An error on this line, whose phrase quotes the two ends, or the whole as `text`."""
        fields |= {"source": quoted(self.source), "target": quoted(self.target)}
        return FileError(say(phrase, text=quoted(*self.ends, self.cost), **fields), self.line)


class Listing(NamedTuple):
    edges: list[Edge]
    by_node: bool = False  # each node lists its own edges, as in a matrix or an adjacency list
    from_both_ends: bool = False  # so an undirected graph must have each edge twice


def names_in(edges: list[Edge]) -> set[str]:
    return ({edge.source for edge in edges} | {edge.target for edge in edges}) - {""}


def build_graph(listing: Listing, directed: bool, separator: str = "") -> "nx.Graph[Any]":
    edges = listing.edges
    directed = directed or any(edge.way == ONE_WAY for edge in edges)
    if listing.from_both_ends and not directed:
        _check_symmetric(edges)
    costs = _costs(edges, separator)
    graph: nx.Graph[Any] = nx.DiGraph() if directed else nx.Graph()
    if listing.by_node:
        graph.add_nodes_from(edge.source for edge in edges)
    added = 0
    for edge in _each_way(with_progress(edges), directed):
        if edge.target:
            graph.add_edge(edge.source, edge.target, weight=costs[edge.cost])
            added += 1
        else:
            graph.add_node(edge.source)
    if graph.number_of_edges() < added:
        _check_repeats(edges, costs, directed)
    if listing.by_node and not directed:
        _keep_each_nodes_order(graph, edges)
    return graph


def _each_way(edges: Iterable[Edge], directed: bool) -> Iterator[Edge]:
    """In a directed graph, a two-way edge is two edges."""
    for edge in edges:
        yield edge
        if directed and edge.way == TWO_WAY and edge.target:
            yield Edge(edge.line, edge.target, edge.source, edge.cost)


def _costs(edges: list[Edge], separator: str) -> dict[str, float]:
    """The value of each cost that is written. Where none is, every edge costs 1."""
    first_with: dict[str, Edge] = {}
    for edge in edges:
        if edge.target:
            first_with.setdefault(edge.cost, edge)
    if not first_with:
        raise WrongKindError(say("files.no_edges"))
    if list(first_with) == [""]:
        return {"": 1}
    numbers, costs = Numbers(first_with, separator), {}
    for text, edge in first_with.items():
        if not text:
            raise edge.error("files.no_cost")
        costs[text] = numbers.value(text, edge.line, *edge.ends)
    return costs


def _check_symmetric(edges: list[Edge]) -> None:
    """Refuse an edge that is missing from its target's own list."""
    pairs = {edge.ends for edge in edges}
    sources = {edge.source for edge in edges}
    for edge in edges:
        if edge.target in sources and (edge.target, edge.source) not in pairs:
            raise edge.error("files.one_way", hint=say("files.maybe_directed"))


def _check_repeats(edges: list[Edge], costs: dict[str, float], directed: bool) -> None:
    """Refuse an edge that is given again with another cost."""
    first_between: dict[tuple[str, str], Edge] = {}
    for edge in _each_way((edge for edge in edges if edge.target), directed):
        ends = edge.ends if directed or edge.source < edge.target else (edge.target, edge.source)
        first = first_between.setdefault(ends, edge)
        if costs[first.cost] != costs[edge.cost]:
            where = say("files.on_line", line=first.line) if first.line else say("files.elsewhere")
            hint = say("files.maybe_directed") if edge.line and first.ends != edge.ends else ""
            raise edge.error(
                "files.two_costs", cost=edge.cost, other=first.cost, where=where, hint=hint
            )


def _keep_each_nodes_order(graph: Any, edges: list[Edge]) -> None:
    """Put the neighbours that a node listed first, in its own order.

    No order of `add_edge` calls can do that for both ends of every undirected edge.
    """
    listed: dict[str, dict[str, None]] = {}
    for edge in edges:
        if edge.target:
            listed.setdefault(edge.source, {})[edge.target] = None
    for node, neighbours in listed.items():
        graph._adj[node] = neighbours | graph._adj[node]
