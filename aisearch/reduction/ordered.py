"""Ordered search of an AND/OR graph: AO*."""

from heapq import heappop, heappush
from itertools import count
from math import inf

from aisearch.reduction.graph import MAX_NODES, SearchGraph, Subproblem, Way
from aisearch.reduction.problem import Reduction
from aisearch.reduction.run import ReductionRun
from aisearch.search.costs import sortable
from aisearch.search.problem import GivenHeuristic

STEPWISE_ARCS = 500_000  # once this many arcs have been revised, the search goes on in rounds


def ao_star(
    problem: Reduction,
    cost: str = "sum",
    h: GivenHeuristic = None,
    *,
    max_nodes: int | None = MAX_NODES,
) -> ReductionRun:
    """Grow the hope tree. If h never overestimates, the solution tree is a cheapest one.

    `cost` says what a way costs: the "sum" or the "max" of (arc + subproblem) over its parts.
    """
    run = ReductionRun("ao_star", problem, cost, max_nodes, h=h, informed=True)
    with run.searching() as graph:
        ao_star_loop(graph)
    return run


def ao_star_loop(graph: SearchGraph) -> None:
    arcs_revised = 0
    while not graph.root.label:  # 2, 3. Stop once the start is solvable or unsolvable.
        if arcs_revised < STEPWISE_ARCS:
            tip = graph.root  # 4. Follow the best ways down to the hope tree's leftmost tip.
            while tip.way:
                tip = next(part for part in tip.way.parts if not part.label)
            graph.select(tip)
            graph.expand(tip)  # 5. Expand it.
            arcs_revised += revise(graph, [tip])  # 6, 7. Revise costs and best ways upwards.
        else:
            revise(graph, expand_many(graph))  # A very large search revises less often.


def revise(graph: SearchGraph, expanded: list[Subproblem]) -> int:
    """Work out afresh the cost and best way of these nodes and of their undecided ancestors.

    They are settled cheapest first, as in uniform-cost search, and a way is priced only when
    all its parts are settled. So no node can lean on itself, even round a cycle that costs
    nothing, and one that is never settled is unsolvable. Returns the number of arcs read.
    """
    before = {node: (node.cost, node.way) for node in expanded}
    stale = list(expanded)
    for node in stale:
        for way in node.uses:
            if not way.owner.label and way.owner not in before:
                before[way.owner] = way.owner.cost, way.owner.way
                stale.append(way.owner)

    offers: list[tuple[float, bool, int, int, float, Way]] = []
    places = {way: i for i, way in enumerate(way for node in stale for way in node.ways or [])}

    def offer(way: Way) -> None:
        # Of equal ways, one that is solved comes first, and then the one listed first.
        cost, unsolved = graph.cost_of(way), any(not part.label for part in way.parts)
        if cost < inf:
            heappush(offers, (sortable(cost), unsolved, -way.owner.depth, places[way], cost, way))

    for way in places:
        way.waiting = sum(part in before for part in way.parts)
        if not way.waiting:
            offer(way)
    while offers:
        _, unsolved, _, _, cost, best = heappop(offers)
        node = best.owner
        if node in before:
            node.cost, node.way = cost, best
            if before.pop(node) != (cost, best):
                graph.note("revise", node, cost)
            if not unsolved:
                node.label = "solvable"
                graph.note("solvable", node)
            for way in node.uses:
                way.waiting -= 1
                if not way.waiting and way.owner in before:
                    offer(way)
    for node in before:
        node.cost, node.way, node.label = inf, None, "unsolvable"
        graph.note("revise", node, inf)
        graph.note("unsolvable", node)
    return sum(len(way.parts) for way in places) + sum(len(node.uses) for node in stale)


def expand_many(graph: SearchGraph) -> list[Subproblem]:
    """One round of a large search: a quarter more nodes, the most promising first.

    To revise after every expansion would take n² steps on a chain of n reductions. Expanding a
    node too many never makes the answer wrong, since only `revise` gives labels.
    """
    graph.recording = False
    wanted = graph.generated * 1.25
    expanded: list[Subproblem] = []
    seen, newest_first = set(), count(0, -1)
    queue = [(0.0, 0, graph.root)]  # by how much dearer than the hope tree it is to use the node
    while queue and graph.generated <= wanted:
        extra, _, node = heappop(queue)
        if node.label or node in seen:
            continue
        seen.add(node)
        if node.ways is None:
            graph.select(node)
            graph.expand(node)
            expanded.append(node)
        for way in reversed(node.ways or []):
            dearer = extra + float(graph.cost_of(way)) - float(node.cost)
            for part in reversed(way.parts) if dearer < inf else ():
                heappush(queue, (dearer, next(newest_first), part))
    return expanded
