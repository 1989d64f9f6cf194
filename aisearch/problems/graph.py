"""Finding a route in a graph that is given in full."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any

from aisearch.search.mistakes import checked_amount, is_amount
from aisearch.search.problem import (
    GivenHeuristic,
    Heuristic,
    Move,
    Problem,
    State,
    hashable,
)
from aisearch.wording import say, suggestion

Positions = Mapping[State, tuple[float, float]]
COST_NAMES = ("cost", "distance", "dist", "length", "km", "time", "w", "Weight", "代价", "距离")
CHECKED_IN_ADVANCE = 5_000  # nodes; a larger networkx graph is checked as the search meets it


class GraphProblem(Problem):
    """From `start` to `goal`, which is a node or a set or list of nodes.

    `graph` is a networkx graph, a list of (u, v, cost) or a dict of dicts. A node's children
    come in the order in which its edges were given, and an action is the node that it leads to.
    `positions` says where to draw each node, with y upwards.

    >>> GraphProblem([("A", "B", 6), ("C", "A", 10)], "A", "C").successors("A")
    [('B', 'B', 6), ('C', 'C', 10)]
    """

    def __init__(
        self,
        graph: Any,
        start: State,
        goal: State,
        h: GivenHeuristic = None,
        directed: bool = False,
        *,
        positions: Positions | None = None,
    ) -> None:
        self.positions = positions
        self._moves: dict[State, list[Move]] = {}
        self._networkx = hasattr(graph, "is_directed")
        self.directed = graph.is_directed() if self._networkx else directed
        if self._networkx:
            # A large graph is not copied: that would take longer than searching it.
            small = len(graph) <= CHECKED_IN_ADVANCE
            self._neighbours: Mapping[State, Any] = graph._adj
            self._graph = graph
            successors = self._parallel_moves if graph.is_multigraph() else self._weighted_moves
            if small:
                self._moves = {node: successors(node) for node in graph}
        else:
            self._moves = _moves_of(graph, directed)
        if self._moves or not self._networkx:
            self._neighbours, successors = self._moves, self._stored_moves
            for node, moves in self._moves.items():
                for _, to, cost in moves:
                    if not is_amount(cost):
                        checked_amount(cost, "search.bad_cost", state=node, to=to)
        several = isinstance(goal, set | list) or (
            isinstance(goal, frozenset | tuple) and goal not in self._neighbours
        )
        goals = sorted(goal, key=str) if isinstance(goal, set | frozenset) and several else goal
        goals = list(dict.fromkeys(self.node(g, "goal") for g in (goals if several else [goal])))
        super().__init__(
            self.node(start, "start"),
            successors,
            frozenset(goals).__contains__,
            h,
            goals=goals,
            predecessors=self._moves_into,
        )

    @property
    def nodes(self) -> list[State]:
        return list(self._neighbours)

    def node(self, name: State, role: str) -> State:
        """The node of this name. A 1 finds a node "1" and the other way round."""
        if hashable(name) in self._neighbours:
            return name
        if str(name) in self._by_text:
            return self._by_text[str(name)]
        message = say(f"problems.unknown_{role}", name=repr(name))
        raise ValueError(message + suggestion(name, self.nodes[:CHECKED_IN_ADVANCE]))

    def heuristic(self, h: GivenHeuristic = None) -> Heuristic | None:
        if isinstance(h, Mapping) and not hasattr(h, "__missing__"):
            h = dict(h)
            if not h.keys() >= self._neighbours.keys():
                by_text = {str(name): value for name, value in h.items()}
                h |= {
                    n: by_text[str(n)] for n in self._neighbours if n not in h and str(n) in by_text
                }
                if missing := [str(node) for node in self._neighbours if node not in h]:
                    raise ValueError(say("search.missing_from_h", states=", ".join(missing[:10])))
            for node in self._moves:
                checked_amount(h[node], "search.bad_h", state=node)
            return h.__getitem__
        return super().heuristic(h)

    @cached_property
    def _by_text(self) -> dict[str, State]:
        return {str(node): node for node in self._neighbours}

    def _stored_moves(self, node: State) -> list[Move]:
        return self._moves[node].copy()

    def _weighted_moves(self, node: State) -> list[Move]:
        moves = []  # a loop, since a comprehension is a call of its own before Python 3.12
        for to, edge in self._neighbours[node].items():
            moves.append((to, to, edge.get("weight") or _weight(edge)))
        return moves

    def _parallel_moves(self, node: State) -> list[Move]:
        edges = self._neighbours[node].items()
        return [(to, to, _weight(e)) for to, parallel in edges for e in parallel.values()]

    def _moves_into(self, node: State) -> list[Move]:
        if self.directed:
            return self._reversed.get(node, [])
        return [(node, before, cost) for _, before, cost in self.successors(node)]

    @cached_property
    def _reversed(self) -> dict[State, list[Move]]:
        into: dict[State, list[Move]] = {}
        for node in self._neighbours:
            for action, to, cost in self.successors(node):
                into.setdefault(to, []).append((action, node, cost))
        return into


def _weight(edge: Mapping[str, Any]) -> Any:
    """An edge with no weight costs 1, unless its cost seems to go by another name."""
    if "weight" not in edge and (other := [name for name in edge if name in COST_NAMES]):
        raise ValueError(say("problems.not_called_weight", name=other[0]))
    return edge.get("weight", 1)


def _moves_of(graph: Any, directed: bool) -> dict[State, list[Move]]:
    """Each node's moves, from a list of edges or a dict of neighbours."""
    moves: dict[State, list[Move]] = {}
    if isinstance(graph, Mapping):
        moves = {node: list(_listed_moves(node, listed)) for node, listed in graph.items()}
        given = {(node, to): cost for node in moves for _, to, cost in moves[node]}
        for (node, to), cost in given.items():  # each node's own list comes first
            moves.setdefault(to, [])
            if not directed and (to, node) not in given:
                moves[to].append((node, node, cost))
            elif not directed and is_amount(cost) and given[to, node] != cost:
                fields = {"u": node, "v": to, "there": cost, "back": given[to, node]}
                raise ValueError(say("problems.two_costs", **fields))
        return moves
    if not isinstance(graph, Iterable) or isinstance(graph, str):
        raise TypeError(say("problems.not_a_graph", given=repr(graph)))
    seen, as_given = set(), defaultdict[tuple[State, State], set[Any]](set)
    for edge in graph:
        if not isinstance(edge, tuple | list) or len(edge) not in (2, 3):
            raise TypeError(say("problems.not_an_edge", given=repr(edge)))
        node, to, cost = (*edge, 1)[:3]
        for source, target in [(node, to)] if directed else [(node, to), (to, node)]:
            moves.setdefault(hashable(source), [])
            moves.setdefault(hashable(target), [])
            if (source, target, cost) not in seen:  # a road listed both ways is one road
                seen.add((source, target, cost))
                moves[source].append((target, target, cost))
        as_given[node, to].add(cost)
    for (node, to), costs in {} if directed else as_given.items():
        if (back := as_given.get((to, node), costs)) != costs:
            there, back_again = (", ".join(sorted(map(str, c))) for c in (costs, back))
            raise ValueError(say("problems.two_costs", u=node, v=to, there=there, back=back_again))
    return moves


def _listed_moves(node: State, listed: Any) -> Iterable[Move]:
    if isinstance(listed, Mapping):
        for to, cost in listed.items():
            yield to, to, _weight(cost) if isinstance(cost, Mapping) else cost
    elif isinstance(listed, list | tuple) and not any(isinstance(x, list | tuple) for x in listed):
        yield from ((to, to, 1) for to in listed)
    else:
        raise TypeError(say("problems.not_neighbours", node=repr(node), given=repr(listed)))
