import gc
from itertools import count

import pytest

import aisearch as ai
from aisearch.collector import fewer_collections
from aisearch.search.books import limits
from aisearch.search.books.conventions import CHOICES
from tests.search.blackboard import every_strategy


def line(is_goal=lambda n: False):
    def steps(n):
        return [("+", n + 1, 1), ("-", n - 1, 1)]

    return ai.Problem(
        0, steps, is_goal, lambda n: 1 / (1 + abs(n)), goals=[0.5], predecessors=steps
    )


@pytest.mark.parametrize("name", [name for name in every_strategy() if name != "depth_limited"])
def test_an_infinite_space_ends_in_limit(name):
    run = every_strategy()[name](line(), max_nodes=3000)
    assert (run.status, run.path) == ("limit", None)
    assert "max_nodes" in repr(run)


@pytest.mark.parametrize("duplicates", CHOICES["duplicates"])
@pytest.mark.parametrize("search", [ai.depth_first, ai.breadth_first])
def test_long_branches_stay_quick_under_every_rule(search, duplicates):
    assert search(line(), duplicates=duplicates, max_nodes=40_000).status == "limit"


def test_endless_successors_end_in_limit():
    problem = ai.Problem(0, lambda n: ((k, k, 1) for k in count()), lambda n: False)
    assert ai.breadth_first(problem).status == "limit"


@pytest.mark.parametrize("grow", [lambda n: 2 * n, lambda n: n << 5000])
def test_growing_states_end_in_limit_before_memory_does(monkeypatch, grow):
    monkeypatch.setattr(limits, "BYTES_ALLOWED_PER_NODE", 2)
    problem = ai.Problem(1, lambda n: [("", grow(n), 1), ("", grow(n) + 1, 1)], lambda n: False)
    run = ai.depth_first(problem)
    assert run.status == "limit"
    assert "MB; raise max_nodes" in run.reason
    assert sum(state.bit_length() / 8 for state in run.order) < 4e6


@pytest.mark.parametrize("times", [2, 3, 5])
def test_states_that_multiply_at_every_step_are_caught_in_time(monkeypatch, times):
    monkeypatch.setattr(limits, "BYTES_ALLOWED_PER_NODE", 2)
    run = ai.breadth_first(
        ai.Problem("x", lambda text: [("", text * times, 1)], lambda text: len(text) > 10**8)
    )
    assert run.status == "limit"


def test_what_states_share_is_not_counted():
    shared = frozenset(range(10_000))
    assert limits.own_bytes((shared, 1000), (shared, 999)) < 200


@pytest.mark.parametrize("search", [ai.depth_first, ai.astar, ai.ida_star])
def test_a_path_of_200_000_steps(search):
    end = 200_000
    run = search(ai.Problem(0, lambda n: [("+", n + 1, 1)], end.__eq__, lambda n: end - n))
    assert (run.cost, run.path[-1], run.expanded) == (end, end, end)
    assert run.truncated
    assert len(run.frames) == 10_001
    assert len(run.order) == (10_000 if search is ai.ida_star else end + 1)
    assert [node.state for node in run.frames[-1].open] == [10_000]


def binary_tree(goal):
    return ai.Problem(1, lambda n: [("", 2 * n, 1), ("", 2 * n + 1, 1)], goal.__eq__)


@pytest.mark.parametrize("goal", [9_999, 10_000, 10_001, 25_000])
def test_the_counters_run_on_past_the_last_frame(goal):
    run = ai.breadth_first(binary_tree(goal))
    assert run.order == list(range(1, goal + 1))
    assert (run.expanded, run.generated, run.max_open) == (goal - 1, 2 * (goal - 1), goal)
    last = run.frames[-1]
    assert last.number == min(goal, 10_000)
    assert ("goal" in [event.kind for event in last.events]) == (goal <= 10_000)
    assert last.open[-1].state == min(2 * goal - 1, 20_001)


def test_the_counters_run_on_from_round_to_round():
    depth = 14
    run = ai.iterative_deepening(binary_tree(2 ** (depth + 1) - 1))  # the last leaf
    inner_nodes = sum(2**limit - 1 for limit in range(depth + 1))
    assert (run.expanded, run.generated) == (inner_nodes, 2 * inner_nodes)
    assert len(run.order) == len(run.record.selected) == 10_000
    assert len(run.record.children) < 13_000


@pytest.mark.parametrize("max_nodes", [1, 7, 8, 9, 10, 2_049, 30_001])
def test_a_search_stops_at_the_first_step_that_passes_max_nodes(max_nodes):
    run = ai.breadth_first(binary_tree(0), max_nodes=max_nodes)
    assert (run.status, run.expanded) == ("limit", (max_nodes + 1) // 2)


@pytest.mark.parametrize("name", every_strategy())
@pytest.mark.parametrize("duplicates", ["reopen", "redirect", "closed"])
def test_a_run_is_freed_without_the_cycle_collector(name, duplicates):
    def nodes():
        return sum(type(thing) is ai.Node for thing in gc.get_objects(generation=0))

    search, problem = every_strategy()[name], ai.examples.romania()
    gc.collect(generation=0)
    with fewer_collections():
        search(problem, duplicates=duplicates, max_nodes=100)
        assert nodes() == 0


def test_max_nodes_counts_the_nodes_put_on_open():
    chain = ai.GraphProblem([(n, n + 1) for n in range(9)], 0, 9)
    assert ai.breadth_first(chain, max_nodes=10).status == "solved"
    assert ai.breadth_first(chain, max_nodes=9).status == "limit"


@pytest.mark.parametrize("name", every_strategy())
def test_an_unsolvable_board_is_refused_at_once(name):
    run = every_strategy()[name](ai.examples.unsolvable_puzzle())
    assert (run.status, run.expanded) == ("no_solution", 0)
    assert "parity" in repr(run)


@pytest.mark.parametrize("name", every_strategy())
@pytest.mark.parametrize("goal_test", CHOICES["goal_test"])
def test_the_start_may_be_a_goal(name, goal_test):
    run = every_strategy()[name](ai.examples.romania("Bucharest"), goal_test=goal_test)
    assert (run.path, run.actions, run.cost, run.expanded) == (["Bucharest"], [], 0, 0)


@pytest.mark.parametrize("ties", CHOICES["ties"])
def test_ties_never_compare_states(ties):
    states = [object() for _ in range(5)]
    problem = ai.Problem(
        states[0], lambda _: [(i, s, 1) for i, s in enumerate(states)], lambda s: s is states[4]
    )
    assert ai.astar(problem, ties=ties).cost == 1


def test_an_interrupt_leaves_nothing_behind():
    def interrupt(state):
        if state == 500:  # by when the collector is held back
            raise KeyboardInterrupt

    before = gc.get_threshold()
    with pytest.raises(KeyboardInterrupt):
        ai.breadth_first(line(interrupt))
    assert gc.get_threshold() == before


def test_a_long_search_shows_progress(monkeypatch):
    shown = []
    monkeypatch.setattr("aisearch.progress.PATIENCE_SECONDS", 0)
    monkeypatch.setattr("aisearch.progress.Progress._show", lambda self, done: shown.append(done))
    ai.breadth_first(line(), max_nodes=5000)
    assert shown == sorted(shown)
    assert shown[-1] > 2500
