"""The whole of a problem's space, as a graph or as a tree. The one loop walks it."""

import warnings
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

from aisearch.analysis.copies import subscripted
from aisearch.search.driver import Search, require_problem
from aisearch.search.journal import Step
from aisearch.search.limits import fewer_collections
from aisearch.search.open_orders import Queue
from aisearch.search.problem import Move, Node, Problem, State
from aisearch.wording import say

if TYPE_CHECKING:
    import networkx as nx

MOST_STATES = 200_000  # enough for the 8-puzzle
MOST_EDGES_A_STATE = 8  # on average


class Space:
    """The states that a breadth-first walk expands, with their moves, nearest first.

    The states in the moves are for looking up keys: only the keys are fit to show.
    """

    def __init__(self, problem: Problem, max_states: int) -> None:
        self.moves: dict[State, list[Move]] = {}
        self.depths: list[int] = []
        edges_left = MOST_EDGES_A_STATE * max(max_states, MOST_STATES)
        self.complete = True

        def recorded(steps: Iterator[Step]) -> Iterator[Step]:
            nonlocal edges_left
            for step in steps:
                node, moves = step[0], step[1] or []
                if len(self.depths) == max_states or edges_left < 0:
                    self.complete = False
                    return
                self.moves[problem.dress(node.state)] = moves
                self.depths.append(node.depth)
                edges_left -= len(moves)
                yield step

        search = _walk(problem, "drop", max(2 * max_states, 1_000_000))
        with search:
            search.follow(recorded(search.begin(Queue)))
        self.complete &= not search.out_of_room


def cheapest_moves(moves: list[Move]) -> Iterable[Move]:
    """Of several moves to one state, only the cheapest."""
    cheapest: dict[State, Move] = {}
    for move in moves:
        if move[2] < cheapest.setdefault(move[1], move)[2]:
            cheapest[move[1]] = move
    return cheapest.values()


def _walk(problem: Problem, duplicates: str, max_nodes: int, leaf_goals: bool = False) -> Search:
    def moves_unless_goal(state: State) -> Any:
        return [] if problem.is_goal(state) else problem.successors(state)

    quickest = require_problem(problem).bare_successors(None) or problem.successors
    successors = moves_unless_goal if leaf_goals else quickest
    endless = Problem(problem.start, successors, lambda state: False, label=problem.label)
    endless.other_starts = problem.other_starts
    return Search("explore", endless, {"duplicates": duplicates, "max_nodes": max_nodes})


def explore(problem: Problem, max_states: int = MOST_STATES) -> "nx.DiGraph[State]":
    """The reachable states, with `depth` and `goal`, and the moves, with `action` and `weight`.

    Of a larger space it gives the nearest `max_states`, and `graph.graph["complete"]` is False.

    >>> from aisearch import Hanoi
    >>> len(explore(Hanoi(2)))
    9
    """
    import networkx as nx

    with fewer_collections():
        space = Space(problem, max_states)
        graph: nx.DiGraph[State] = nx.DiGraph(problem=problem, complete=space.complete)
        graph.add_nodes_from(
            (state, {"depth": depth, "goal": bool(problem.is_goal(state))})
            for state, depth in zip(space.moves, space.depths, strict=True)
        )
        known = {state: state for state in space.moves}
        graph.add_edges_from(
            (state, known[to], {"action": action, "weight": cost})
            for state, moves in space.moves.items()
            for action, to, cost in cheapest_moves(moves)
            if to in known
        )
    if not space.complete:
        warnings.warn(say("analysis.part_explored", states=len(graph)), stacklevel=2)
    return graph


def unfold(problem: Problem, max_nodes: int = 10_000) -> "nx.DiGraph[str]":
    """The cost tree: every path that repeats no state, with goals as leaves.

    Nodes are named by their labels, copies with subscripts, and have `state`, `g` and `depth`.
    Of a larger tree it gives the top, and `tree.graph["complete"]` is False.

    >>> from aisearch import examples
    >>> " ".join(unfold(examples.five_cities()))
    'A B₁ C₁ D₁ D₂ E₁ C₂ E₂ B₂ E₃ E₄'
    """
    import networkx as nx

    search = _walk(require_problem(problem), "ancestors", max_nodes, leaf_goals=True)
    nodes: list[Node] = []

    def recorded(steps: Iterator[Step]) -> Iterator[Step]:
        nodes.extend(search.journal.rounds[0].starts)
        for step in steps:
            nodes.extend(step[2])
            yield step

    with search:
        search.follow(recorded(search.begin(Queue)))
    del nodes[max_nodes:]
    labels = subscripted([str(problem.label(node.state)) for node in nodes])
    names = dict(zip(nodes, labels, strict=True))
    tree: nx.DiGraph[str] = nx.DiGraph(problem=problem, complete=not search.out_of_room)
    for node, name in names.items():
        status = "goal" if problem.is_goal(node.state) else "plain"
        tree.add_node(name, state=node.state, g=node.g, depth=node.depth, status=status)
        if node.parent:
            tree.add_edge(names[node.parent], name, action=node.action, weight=node.step_cost)
    if search.out_of_room:
        warnings.warn(say("analysis.part_unfolded", nodes=len(tree)), stacklevel=2)
    return tree
