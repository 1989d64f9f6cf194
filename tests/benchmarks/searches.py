"""Searches that any checkout can run. `released` starts this as a script, once for each of two.

It prints their names. Then for each line "time NAME" or "memory NAME" it prints a number.
"""

import gc
import json
import sys
import tracemalloc
from functools import partial
from random import Random
from time import process_time

import networkx as nx

import aisearch as ai

GOAL, HARDEST = (1, 2, 3, 4, 5, 6, 7, 8, 0), (8, 6, 7, 2, 5, 4, 3, 0, 1)
SOME = {"max_nodes": 40_000}


def repeated(times, search, problem):
    for _ in range(times):
        search(problem)


def on_each(search, problems):
    for problem in problems:
        search(problem)


def puzzles():
    puzzle, nearer = ai.SlidingPuzzle(HARDEST, GOAL), ai.SlidingPuzzle("724506831", range(9))
    for search in ai.breadth_first, ai.depth_first, ai.iterative_deepening, ai.astar, ai.ida_star:
        yield f"8-puzzle, `{search.__name__}`", partial(search, puzzle, **SOME)
    for search in ai.breadth_first, ai.uniform_cost:
        yield f"8-puzzle, `{search.__name__}`, all of the space", partial(search, puzzle)
    yield "8-puzzle, `bidirectional`", partial(ai.bidirectional, puzzle)
    yield "8-puzzle, `branch_and_bound`", partial(ai.branch_and_bound, puzzle, bound=33)
    yield "8-puzzle, `beam`", partial(ai.beam, puzzle, 200)
    yield "8-puzzle, `greedy`", partial(repeated, 20, ai.greedy, puzzle)
    boards = (ai.SlidingPuzzle(Random(seed).sample(GOAL, 9), GOAL) for seed in range(80))
    yield "8-puzzle, `astar`, random boards", partial(on_each, ai.astar, list(boards))
    yield "8-puzzle, `astar`, misplaced tiles", partial(ai.astar, nearer, nearer.misplaced, **SOME)
    yield '8-puzzle, `astar`, "redirect"', partial(ai.astar, puzzle, duplicates="redirect")
    for convention in {"goal_test": "generate"}, {"duplicates": "ancestors"}:
        name = '8-puzzle, `breadth_first`, "{}"'.format(*convention.values())
        yield name, partial(ai.breadth_first, puzzle, **convention, **SOME)
    far = ai.SlidingPuzzle(range(15, -1, -1), range(16))
    yield "15-puzzle, `astar`", partial(ai.astar, far, **SOME)
    yield (
        "15-puzzle, `ida_star`, patterns",
        lambda: ai.ida_star(far, far.pattern_database(), **SOME),
    )
    yield "8-puzzle, `check_heuristic`", partial(ai.check_heuristic, puzzle)


def own_functions():
    def slides(board):
        blank = board.index(0)
        for square in blank - 1, blank - 3, blank + 1, blank + 3:
            if 0 <= square < 9 and (square // 3 == blank // 3 or square % 3 == blank % 3):
                tiles = list(board)
                tiles[blank], tiles[square] = tiles[square], 0
                yield square, tuple(tiles), 1

    def misplaced(board):
        return sum(tile not in (0, wanted) for tile, wanted in zip(board, GOAL, strict=True))

    def sums(n):
        return [("+1", n + 1, 1), ("*2", n * 2, 2), ("-3", n - 3, 3)]

    puzzle = ai.Problem(HARDEST, slides, lambda board: board == GOAL, misplaced)
    numbers = ai.Problem(1, sums, lambda n: n == 9001)
    for search in ai.breadth_first, ai.astar:
        yield f"Own 8-puzzle, `{search.__name__}`", partial(search, puzzle, max_nodes=20_000)
    for search in ai.breadth_first, ai.uniform_cost:
        yield f"Own numbers, `{search.__name__}`", partial(search, numbers)


def maps():
    random, side, towns = Random(1), 150, 15_000
    rows = [
        ["#" if random.random() < 0.2 and 2 < x + y < 2 * side - 5 else "." for x in range(side)]
        for y in range(side)
    ]
    grid = partial(ai.Grid, list(map("".join, rows)), (0, 0), (side - 1, side - 1))
    yield "Grid, `breadth_first`", partial(ai.breadth_first, grid())
    for search in ai.uniform_cost, ai.astar:
        yield f"Grid with diagonals, `{search.__name__}`", partial(search, grid(diagonal=True))
    graph = nx.gnm_random_graph(towns, 3 * towns, seed=1)
    for _, _, edge in graph.edges(data=True):
        edge["weight"] = random.randint(1, 20)
    route = partial(ai.GraphProblem, graph, 0, towns - 1)
    yield "networkx graph, `GraphProblem` and `uniform_cost`", lambda: ai.uniform_cost(route())
    everywhere = partial(ai.GraphProblem, graph, 0, next(nx.isolates(graph)))
    yield "The same, when all of the graph is searched", lambda: ai.uniform_cost(everywhere())
    yield "networkx graph, `uniform_cost` alone", partial(ai.uniform_cost, route())
    listed = ai.GraphProblem(list(graph.edges(data="weight")), 0, towns - 1)
    yield "List of edges, `uniform_cost` alone", partial(ai.uniform_cost, listed)
    for search in ai.breadth_first, ai.astar:
        yield f"Romania, `{search.__name__}`", partial(repeated, 300, search, ai.examples.romania())
    yield "Tour of 15 cities, `astar`", lambda: ai.astar(ai.TravellingSalesman.random(15, seed=1))


def seconds(work):
    began = process_time()
    work()
    return process_time() - began


def peak_bytes(work):
    tracemalloc.start()
    getattr(work(), "order", None)  # version 0.1.0 makes the order's states on demand
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


if __name__ == "__main__":
    searches = dict([*puzzles(), *own_functions(), *maps()])
    gc.freeze()
    print(json.dumps(list(searches)), flush=True)
    for line in sys.stdin:
        measure, name = line.strip().split(" ", 1)
        gc.collect()
        print({"time": seconds, "memory": peak_bytes}[measure](searches[name]), flush=True)
