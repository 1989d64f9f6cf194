"""Each node's moves, from the ways in which people write a graph in Python."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from numbers import Number
from typing import Any

from aisearch.problems.edge_costs import Weight, checked_cost, cost_reader
from aisearch.search.books.checks import brief, hashable
from aisearch.search.problem import Move, State
from aisearch.wording import say

Edge = tuple[State, State, Any]  # the last is a cost, or a dict of attributes
Moves = dict[State, list[Move]]  # from each node


def moves_along(nodes: Iterable[State], edges: Iterable[Edge]) -> Moves:
    moves: Moves = {node: [] for node in nodes}
    for node, to, cost in edges:
        moves.setdefault(node, []).append((to, to, cost))
        moves.setdefault(to, [])
    return moves


def moves_of(graph: Any, directed: bool, weight: Weight) -> tuple[Moves, bool]:
    """The moves, and whether they are directed. What networkx makes says that for itself."""
    if hasattr(graph, "is_directed"):
        return _from_networkx(graph, weight), graph.is_directed()
    if not isinstance(graph, Iterable) or isinstance(graph, str):
        raise TypeError(say("problems.not_a_graph", given=brief(graph)))
    graph, directed = without_view(graph, directed)
    if isinstance(graph, Mapping) and all(map(_is_cost_of_pair, graph.items())):
        graph = [(*pair, cost) for pair, cost in graph.items()]
    nodes = list(graph) if isinstance(graph, Mapping) else []
    edges = _with_costs(list(_from_neighbours(graph) if nodes else _from_edges(graph)), weight)
    if not directed:
        _require_the_same_both_ways(edges)
        back = [(to, node, cost) for node, to, cost in edges]
        # In a dict, each node's own list comes first. In a list, both ways count as given at once.
        edges = edges + back if nodes else list(chain(*zip(edges, back, strict=True)))
    return moves_along(nodes, dict.fromkeys(edges)), directed  # a road listed both ways is one


def without_view(graph: Any, directed: bool) -> tuple[Any, bool]:
    """networkx's `G.edges` or `G.edges(data=True)` as a list. Any other graph stays as it is."""
    if type(graph).__module__ != "networkx.classes.reportviews":
        return graph, directed
    edges = graph.data() if hasattr(graph, "data") else graph
    return list(edges), directed or type(graph).__name__.startswith(("Out", "In"))


def _from_networkx(graph: Any, weight: Weight) -> Moves:
    cost_of = cost_reader((edge for _, _, edge in graph.edges(data=True)), weight)
    moves: Moves = {}
    has_parallels = graph.is_multigraph()
    for node, neighbours in graph.adjacency():
        edges = neighbours.items()
        if has_parallels:
            edges = [(to, edge) for to, parallel in edges for edge in parallel.values()]
        moves[node] = [(to, to, cost_of(node, to, edge)) for to, edge in edges]
    return moves


def _from_edges(edges: Iterable[Any]) -> Iterator[Edge]:
    for edge in _in_order(edges):
        if not isinstance(edge, tuple | list) or len(edge) not in (2, 3):
            raise TypeError(say("problems.not_an_edge", given=brief(edge)))
        yield hashable(edge[0]), hashable(edge[1]), edge[2] if len(edge) == 3 else 1


def _from_neighbours(graph: Mapping[State, Any]) -> Iterator[Edge]:
    for node, listed in graph.items():
        if isinstance(listed, Mapping):
            yield from ((node, to, cost) for to, cost in listed.items())
            continue
        if isinstance(listed, str) or not isinstance(listed, Iterable) or _is_lone(listed, graph):
            raise TypeError(say("problems.not_neighbours", node=repr(node), given=brief(listed)))
        for item in _in_order(listed):
            if _is_name(item, node, graph):
                yield node, hashable(item), 1
            elif isinstance(item, tuple | list) and len(item) == 2:
                yield node, hashable(item[0]), item[1]
            else:
                message = say("problems.not_neighbours", node=repr(node), given=brief(listed))
                raise TypeError(message)


def _is_name(item: Any, node: State, graph: Mapping[State, Any]) -> bool:
    """Whether `item`, among a node's neighbours, is a node and not a (neighbour, cost) pair."""
    if not isinstance(item, tuple):
        return not isinstance(item, list | Mapping)
    if isinstance(node, tuple) and list(map(type, item)) == list(map(type, node)):
        return True
    return not any(isinstance(part, Mapping | list) for part in item) and item in graph


def _is_lone(listed: Any, graph: Mapping[State, Any]) -> bool:
    """Whether `listed` is one pair, such as ("A", 2), that lacks the list around it."""
    match listed:
        case str(), Number() as cost:
            return cost not in graph
    return False


def _is_cost_of_pair(entry: tuple[Any, Any]) -> bool:
    """Whether a dict's entry is like ("A", "B"): 6."""
    return isinstance(entry[0], tuple) and isinstance(entry[1], Number)


def _in_order(items: Iterable[Any]) -> Iterable[Any]:
    """A set is sorted, since its own order changes from one run to the next."""
    if not isinstance(items, set | frozenset):
        return items
    try:
        return sorted(items)
    except TypeError:
        return sorted(items, key=str)


def _with_costs(edges: list[Edge], weight: Weight) -> list[Edge]:
    cost_of = cost_reader([data for _, _, data in edges if isinstance(data, Mapping)], weight)
    return [
        (node, to, (cost_of if isinstance(data, Mapping) else checked_cost)(node, to, data))
        for node, to, data in edges
    ]


def _require_the_same_both_ways(edges: list[Edge]) -> None:
    as_given = defaultdict[tuple[State, State], set[Any]](set)
    for node, to, cost in edges:
        as_given[node, to].add(cost)
    for (node, to), costs in as_given.items():
        if (costs_back := as_given.get((to, node), costs)) != costs:
            there, back = (", ".join(sorted(map(str, c))) for c in (costs, costs_back))
            raise ValueError(say("problems.two_costs", u=node, v=to, there=there, back=back))
