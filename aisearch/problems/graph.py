"""Finding a route in a graph that is given in full."""

from collections.abc import Collection, Mapping
from functools import cached_property
from itertools import chain
from math import inf
from operator import itemgetter
from typing import Any

from aisearch.collector import fewer_collections
from aisearch.problems.adjacency import Moves, moves_along, moves_of
from aisearch.problems.edge_costs import Weight
from aisearch.problems.ready_made import ReadyMade, while_rules_hold
from aisearch.search.books.checks import checked_amount, hashable
from aisearch.search.books.parts import several_states, shortcut
from aisearch.search.node import Node
from aisearch.search.problem import GivenHeuristic, Heuristic, Move, State, Successors
from aisearch.wording import say, suggestion

Positions = Mapping[State, tuple[float, float]]
MOST_COMPARED = 5_000  # names, in search of the one that was meant


class GraphProblem(ReadyMade):
    """From `start` to `goal`, which is a node or a set or list of nodes.

    `graph` is a networkx graph, a list of (u, v, cost), or a dict of each node's neighbours.
    Children come in the order in which their edges were given, and an action is the node that it
    leads to. `weight` names the edge attribute that is the cost, if there are several.
    `positions` says where to draw each node, with y upwards.

    >>> GraphProblem([("A", "B", 6), ("C", "A", 10)], "A", "C").successors("A")
    [('B', 'B', 6), ('C', 'C', 10)]
    """

    fixed = ("graph", "nodes", "directed", "weight")

    def __init__(
        self,
        graph: Any,
        start: State,
        goal: State,
        h: GivenHeuristic = None,
        directed: bool = False,
        *,
        weight: Weight = None,
        positions: Positions | None = None,
    ) -> None:
        with fewer_collections():
            self._moves, self.directed = moves_of(graph, directed, weight)
        if inf in map(itemgetter(2), chain.from_iterable(self._moves.values())):
            vars(self)["_moves_of_node"] = None  # no shortcut: the checks pass over such a move
        self.positions = positions
        super().__init__([start], self._goals_meant(goal), h=h)

    @property
    def nodes(self) -> list[State]:
        return list(self._moves)

    @shortcut("_moves_of_node")
    def successors(self, node: State) -> list[Move]:
        return self._moves[node].copy()

    def _moves_of_node(self, node: Node) -> list[Move]:
        return self._moves[node.state]

    @while_rules_hold
    def predecessors(self) -> Successors:
        return self._moves_into

    def heuristic(self, h: GivenHeuristic = None) -> Heuristic | None:
        if not isinstance(h, Mapping) or hasattr(h, "__missing__"):
            return super().heuristic(h)
        values = dict(h)
        if unlisted := [node for node in self.nodes if node not in values]:
            by_text = {str(name): value for name, value in values.items()}
            if missing := [str(node) for node in unlisted if str(node) not in by_text]:
                raise ValueError(say("search.missing_from_h", states=", ".join(missing[:10])))
            values |= {node: by_text[str(node)] for node in unlisted}
        for node in self.nodes:
            values[node] = checked_amount(values[node], "search.bad_h", state=node)
        return values.__getitem__

    def __setattr__(self, name: str, value: Any) -> None:
        old_goals = self.goals
        super().__setattr__(name, value)
        if name == "is_goal":
            self._drop_h_unless_zero_at(n for n in self.nodes if value(n) and n not in old_goals)

    def _state(self, written: Any, role: str) -> State:
        return node_named(written, self._moves, role)

    def _goals_meant(self, goal: Any) -> list[Any]:
        """A tuple or a frozenset is several goals, unless it is the name of one node."""
        if isinstance(goal, frozenset | tuple) and goal in self._moves:
            return [goal]
        return several_states(goal) if isinstance(goal, set | frozenset | list | tuple) else [goal]

    def _aim_at(self, goals: list[State]) -> None:
        super()._aim_at(goals)
        vars(self)["goal"] = goals[0] if len(goals) == 1 else self.goals

    def _moves_into(self, node: State) -> list[Move]:
        return [(node, before, cost) for _, before, cost in self._reversed[node]]

    @cached_property
    def _reversed(self) -> Moves:
        if not self.directed:
            return self._moves
        moves = self._moves
        return moves_along(moves, ((to, at, cost) for at in moves for _, to, cost in moves[at]))


def node_named(name: State, nodes: Collection[State], role: str) -> State:
    """The node of this name. A 1 finds a node "1" and the other way round."""
    if hashable(name) in nodes:
        return name
    for node in nodes:
        if str(node) == str(name):
            return node
    message = say(f"problems.unknown_{role}", name=repr(name))
    raise ValueError(message + suggestion(name, list(nodes)[:MOST_COMPARED]))
