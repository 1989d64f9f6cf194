import random
from itertools import pairwise, product

import networkx as nx
import pytest

import aisearch as ai
from aisearch.search.books.conventions import CHOICES
from tests.search.blackboard import ORDERS, by_hand, every_strategy, random_problem, rows

RULES = CHOICES["duplicates"]


def assert_same_as_by_hand(problem, strategy, **conventions):
    tables, path, counters = by_hand(problem, strategy, **conventions)
    run = getattr(ai, strategy)(problem, max_nodes=400, **conventions)
    assert [(rows(f.open), rows(f.closed)) for f in run.frames[: len(tables)]] == tables
    if len(tables) <= 40:
        assert (run.path, len(run.frames)) == (path, len(tables))
        assert (run.expanded, run.generated) == counters
        assert run.max_open == max(len(open_) for open_, _ in tables)


@pytest.mark.parametrize("strategy", ORDERS)
@pytest.mark.parametrize("duplicates", [rule for rule in RULES if rule != "redirect"])
def test_frames_are_what_the_tables_held(strategy, duplicates):
    tie_rules = [
        *CHOICES["ties"],
        ("low_h", "alphabetical"),
        ("low_h", "newest"),
        ("low_h", "path"),
    ]
    others = product(CHOICES["goal_test"], CHOICES["children"], tie_rules, range(2))
    for seed, (goal_test, children, ties, _) in enumerate(others):
        conventions = {"goal_test": goal_test, "children": children, "ties": ties}
        assert_same_as_by_hand(
            random_problem(seed)[0], strategy, duplicates=duplicates, **conventions
        )


@pytest.mark.parametrize("strategy", ["astar", "greedy"])
def test_redirect_passes_savings_along_the_search_graph(strategy):
    conventions = {"goal_test": "select", "children": "listed", "ties": "alphabetical"}
    for seed in range(300):
        problem = random_problem(seed, costs=None, size=11)[0]
        assert_same_as_by_hand(problem, strategy, duplicates="redirect", **conventions)


@pytest.mark.parametrize(
    "search", [ai.uniform_cost, ai.astar, ai.ida_star, ai.bidirectional, ai.branch_and_bound]
)
@pytest.mark.parametrize("costs", [(0, 1, 2, 7), None])
def test_optimal_strategies_agree_with_networkx(search, costs):
    for seed in range(250):
        problem, graph, least = random_problem(seed, costs, size=10)
        run = search(problem)
        if least is None:
            assert (run.status, run.path) == ("no_solution", None)
        else:
            assert run.cost == pytest.approx(least)
            assert nx.path_weight(graph, run.path, "weight") == pytest.approx(least)
            assert (run.path[0], run.path[-1]) == (problem.start, problem.goals[0])
            assert run.actions == run.path[1:]


def test_the_random_heuristics_do_force_reopening():
    runs = [ai.astar(random_problem(seed, size=10)[0]) for seed in range(250)]
    assert sum(len(set(run.order)) < len(run.order) for run in runs) >= 3


def test_fewest_steps_and_depth_limits():
    for seed in range(150):
        problem, graph, least = random_problem(seed)
        if least is None:
            assert ai.iterative_deepening(problem).status == "no_solution"
            continue
        steps = nx.shortest_path_length(graph, problem.start, problem.goals[0])
        assert len(ai.breadth_first(problem).actions) == steps
        assert len(ai.iterative_deepening(problem).actions) == steps
        assert ai.depth_limited(problem, steps).status == "solved"
        assert ai.depth_limited(problem, steps - 1).status == "cutoff"


@pytest.mark.parametrize("duplicates", RULES)
@pytest.mark.parametrize(
    ("general", "field", "special"),
    [
        (ai.best_first, "depth", ai.breadth_first),
        (ai.best_first, "g", ai.uniform_cost),
        (ai.local_best_first, "depth", ai.depth_first),
        (ai.local_best_first, "g", ai.cost_depth_first),
    ],
)
def test_the_four_special_cases(general, field, special, duplicates):
    same = {"ties": "oldest", "duplicates": duplicates, "max_nodes": 200}
    for seed in range(120):
        problem = random_problem(seed, costs=(1, 2, 9, 20), size=11)[0]
        expected = special(problem, **same).order
        assert general(problem, lambda node: getattr(node, field), **same).order == expected


@pytest.mark.parametrize("name", every_strategy())
def test_every_strategy_under_every_convention(name):
    """What is selected was first on OPEN, paths are real, and failure is reported honestly."""
    search = every_strategy()[name]
    for seed in range(140):
        rng = random.Random(seed)
        problem, graph, least = random_problem(seed)
        conventions = {key: rng.choice(values) for key, values in CHOICES.items()}
        run = search(problem, max_nodes=300, **conventions)
        if run.status == "solved":
            assert nx.path_weight(graph, run.path, "weight") == run.cost >= least
        assert run.status != "no_solution" or least is None
        assert [frame.selected.state for frame in run.frames[1:]] == run.order
        if name != "branch_and_bound":  # which cuts OPEN after it has been counted
            assert run.max_open == max(len(frame.open) for frame in run.frames)
        if name != "bidirectional" and conventions["duplicates"] not in ("closed", "lazy"):
            for before, after in pairwise(run.frames):
                assert before.open[:1] in ([after.selected], [])
        assert search(problem, max_nodes=300, **conventions).order == run.order


@pytest.mark.parametrize("duplicates", RULES)
def test_frames_need_no_record_of_dropped_children(monkeypatch, duplicates):
    def tables():
        edges = [("S", "A", 3), ("S", "A", 2), ("S", "B", 1), ("B", "A", 0), ("A", "G", 1)]
        run = ai.breadth_first(ai.GraphProblem(edges, "S", "G"), duplicates=duplicates)
        return [(rows(frame.open), rows(frame.closed)) for frame in run.frames]

    expected = tables()
    monkeypatch.setattr("aisearch.search.books.record.MOST_MOVES_RECORDED", 0)
    assert tables() == expected


def test_a_beam_is_no_wider_than_its_width():
    puzzle = ai.SlidingPuzzle("867254301", "123456780")
    assert ai.beam(puzzle, 7, max_nodes=2000).max_open == 7


def test_hill_climbing_stops_on_a_foothill():
    edges, h = [("S", "A"), ("A", "B"), ("B", "G")], {"S": 2, "A": 1, "B": 3, "G": 0}
    run = ai.hill_climbing(ai.GraphProblem(edges, "S", "G", h))
    assert (run.status, run.order) == ("cutoff", ["S", "A"])


def test_a_bound_that_hides_the_goal_is_a_cutoff():
    assert ai.branch_and_bound(ai.examples.romania(), bound=418).status == "cutoff"
    assert ai.branch_and_bound(ai.examples.romania(), bound=419).cost == 418


def test_rounds_run_on():
    run = ai.iterative_deepening(ai.examples.depth_limit_trap())
    assert "".join(run.order) == "S" + "SAB" + "SABBC" + "SABCBCG"
    assert [node.state for node in run.frames[-1].closed] == list("SABCBCG")


def test_the_replay_does_not_ask_the_problem_again():
    rng = random.Random(1)
    problem = ai.Problem(
        0, lambda n: [(i, rng.randrange(60), 1) for i in range(3)], lambda n: False
    )
    run = ai.uniform_cost(problem, ties=lambda node: rng.random())
    assert [frame.open[0].state for frame in run.frames[:-1]] == run.order
