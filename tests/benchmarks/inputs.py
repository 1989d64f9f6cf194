"""Seeded inputs of any size."""

import json
from math import dist, isqrt
from random import Random

import networkx as nx
from openpyxl import Workbook

import aisearch as ai

GOAL = (1, 2, 3, 4, 5, 6, 7, 8, 0)
HARDEST = (8, 6, 7, 2, 5, 4, 3, 0, 1)  # 31 moves


def hardest_puzzle():
    return ai.SlidingPuzzle(HARDEST, GOAL)


def random_boards(count):
    random, boards = Random(0), []
    while len(boards) < count:
        board = tuple(random.sample(GOAL, 9))
        if not ai.SlidingPuzzle(board, GOAL).why_unsolvable():
            boards.append(board)
    return boards


def road_map(towns):
    """Towns near the points of a square lattice, with winding roads between neighbours."""
    random, side = Random(0), isqrt(towns - 1) + 1
    places = [(n % side + random.random(), n // side + random.random()) for n in range(towns)]
    graph = nx.Graph()
    for town in range(towns):
        for other in [town + 1] * (town % side < side - 1) + [town + side]:
            if other < towns:
                length = dist(places[town], places[other]) * random.uniform(1, 1.5)
                graph.add_edge(town, other, weight=length)
    return graph, places


def route(towns):
    """Across a road map, with the straight line as h."""
    graph, places = road_map(towns)
    h = {town: dist(place, places[-1]) for town, place in enumerate(places)}
    return ai.GraphProblem(graph, 0, towns - 1, h, positions=dict(enumerate(places)))


def and_or_graph(problems):
    """Twelve layers, in which a problem has two ways of two subproblems from the next."""
    random, width = Random(0), problems // 12

    def way(layer):
        return {(layer, n): random.randint(1, 9) for n in random.sample(range(width), 2)}

    ways = {(y, n): [way(y + 1), way(y + 1)] for y in range(11) for n in range(width)}
    ways["start"] = [[(0, n) for n in range(width)]]
    below = {part for listed in ways.values() for way in listed for part in way}
    return ai.AndOrGraph(ways, "start", primitives=sorted(below - ways.keys()))


def graph_file(graph, path):
    """Save a graph in the format that the ending names; .txt is an adjacency list."""
    rows = [("from", "to", "cost")] + [
        (u, v, round(w, 4)) for u, v, w in graph.edges(data="weight")
    ]
    if path.suffix == ".csv":
        path.write_text("".join(f"{u},{v},{cost}\n" for u, v, cost in rows))
    elif path.suffix == ".txt":
        listed = {u: [f"{v}({e['weight']:.4f})" for v, e in graph[u].items()] for u in graph}
        path.write_text("".join(f"{u}: {', '.join(roads)}\n" for u, roads in listed.items()))
    elif path.suffix == ".json":
        path.write_text(json.dumps(nx.node_link_data(graph, edges="edges")))
    elif path.suffix == ".graphml":
        nx.write_graphml(graph, path)
    else:
        workbook = Workbook()
        for row in rows:
            workbook.active.append(row)
        workbook.save(path)
    return path
