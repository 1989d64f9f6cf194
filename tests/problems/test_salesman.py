from itertools import pairwise, permutations
from math import dist, inf, nan
from random import Random

import networkx as nx
import numpy as np
import pytest

import aisearch as ai


def least_cost(table, city, unvisited):
    routes = ([city, *order, 0] for order in permutations(unvisited))
    return min(sum(table[u][v] for u, v in pairwise(route)) for route in routes)


@pytest.mark.parametrize("seed", range(15))
def test_one_way_and_missing_roads_agree_with_brute_force(seed):
    random = Random(seed)
    costs = [*range(9), *[inf] * seed]
    table = [[0 if u == v else random.choice(costs) for v in range(6)] for u in range(6)]
    problem = ai.TravellingSalesman(table)
    best = least_cost(table, 0, range(1, 6))
    for strategy in ai.astar, ai.ida_star, ai.branch_and_bound, ai.bidirectional:
        run = strategy(problem)
        assert run.cost == (None if best == inf else best)
        assert sorted(problem.tour(run.path)) == ([] if best == inf else [0, *range(6)])
    for stop in ai.breadth_first(problem).order:
        assert problem.h(stop) <= least_cost(table, *stop)


def test_random_cities_agree_with_brute_force_and_h_saves_work():
    problem = ai.TravellingSalesman.random(8, seed=2)
    assert problem.positions == ai.TravellingSalesman.random(8, seed=2).positions
    assert problem.cities == list("ABCDEFGH")
    points = problem.positions.values()
    run = ai.astar(problem)
    table = [[dist(p, q) for q in points] for p in points]
    assert run.cost == pytest.approx(least_cost(table, 0, range(1, 8)))
    assert run.expanded < ai.uniform_cost(problem).expanded / 4


ROADS = [("A", "B", 3), ("B", "C", 4), ("C", "A", 5)]


@pytest.mark.parametrize(
    "cities",
    [
        {"A": (0, 0), "B": (3, 0), "C": (3, 4)},
        [(0, 0), (3, 0), (3, 4)],
        np.array([(0, 0), (3, 0), (3, 4)]),
        [("A", 0, 0), ("B", 3, 0), ("C", 3, 4)],
        [[0, 3, 5], [3, 0, 4], [5, 4, 0]],
        [(0, 1, 3), (1, 2, 4), (2, 0, 5)],
        ROADS,
        {"A": {"B": 3, "C": 5}, "B": {"C": 4}},
        nx.MultiGraph([(u, v, {"weight": cost}) for u, v, cost in [*ROADS, ("A", "B", 8)]]),
    ],
)
def test_ways_to_give_a_right_triangle(cities):
    assert ai.astar(ai.TravellingSalesman(cities)).cost == 12


def test_the_tour_and_its_labels():
    problem = ai.TravellingSalesman(ROADS, start="B", directed=True)
    path = ai.astar(problem).path
    assert problem.tour(path) == ["B", "C", "A", "B"]
    assert list(map(problem.label, path)) == ["B|AC", "C|A", "A|", "B|"]
    assert problem.positions is None


def test_one_city_and_two():
    assert ai.astar(ai.TravellingSalesman([(1, 1)])).cost == 0
    assert ai.astar(ai.TravellingSalesman([(0, 3), (4, 0)])).cost == 10


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([5], "Give the cities"),
        ([[]], "Give the cities"),
        ([{"A": (0, nan)}], "finite"),
        ([[("A", "B", -1)]], "-1"),
        ([[("A", 0, 0), ("B", 1, 1), ("A", 2, 2)]], "A is listed twice"),
        ([ROADS, "Z"], "'Z'"),
    ],
)
def test_bad_cities_are_explained(arguments, cause):
    with pytest.raises((ValueError, TypeError), match=cause):
        ai.TravellingSalesman(*arguments)
