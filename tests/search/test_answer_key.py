"""The figures of the chapter, and of other published worked examples."""

from collections import Counter

import pytest

import aisearch as ai
from aisearch import examples


def texts(states):
    return [str(state) for state in states]


def test_two_disk_hanoi():
    hanoi = examples.two_disk_hanoi()
    assert (len(ai.explore(hanoi)), len(hanoi.operators)) == (9, 12)
    assert ai.breadth_first(hanoi).cost == 3
    assert hanoi.goals == [(2, 2), (3, 3)]


def test_monkey_and_bananas():
    run = ai.breadth_first(examples.monkey_and_bananas())
    assert run.actions == ["go to b", "push to c", "climb", "grasp"]


@pytest.mark.parametrize(("moves", "last"), [("LURD", 26), ("LUDR", 27)])
def test_breadth_first_numbering(moves, last):
    run = ai.breadth_first(examples.breadth_first_puzzle(moves))
    assert [run.order.index(state) + 1 for state in run.path] == [1, 3, 8, 16, last]


def test_depth_first_runs_away():
    run = ai.depth_first(examples.depth_first_puzzle(), max_nodes=50)
    key = "283104765 283164705 283164750 283160754 280163754 208163754"
    assert texts(run.order[:6]) == key.split()


def test_depth_limited():
    run = ai.depth_limited(examples.depth_limited_puzzle(), 5)
    assert (run.expanded, len(run.frames[-1].closed)) == (18, 31)
    key = "283164705 283104765 203184765 023184765 123084765 123804765"
    assert texts(run.path) == key.split()
    assert ai.depth_limited(examples.depth_limited_puzzle(), 4).status == "cutoff"


def test_five_cities():
    cities = examples.five_cities()
    assert len(ai.unfold(cities)) == 11
    run = ai.uniform_cost(cities, duplicates="ancestors")
    tree = ai.search_tree(run)
    solution = [name for name, status in tree.nodes(data="status") if status in ("path", "goal")]
    assert (solution, run.cost) == (["A", "B₁", "D₁", "E₂"], 17)
    lucky = ai.cost_depth_first(cities)
    assert (lucky.order, lucky.cost) == (list("ABDE"), 17)
    assert ai.cost_depth_first(examples.cost_depth_first_trap()).cost == 1 + 10


def test_open_table():
    run = ai.uniform_cost(examples.open_table(), duplicates="keep", ties="alphabetical")
    assert run.order == list("SABCDG")
    shown = [" ".join(f"{node.state}{node.g}" for node in frame.open) for frame in run.frames]
    assert shown == ["S0", "A1 D5", "B4 D5", "C5 D5 G5", "D5 G5 G6", "G5 G6 G6", "G6 G6"]


def test_global_best_first():
    run = ai.best_first(examples.best_first_puzzle(), lambda node: node.depth + node.h)
    assert texts(run.order) == ["203184765", "023184765", "123084765", "123804765"]
    assert [frame.selected.f for frame in run.frames[1:]] == [4, 4, 4, 3]
    left = run.frames[-1].open
    assert (str(left[0].state), [node.f for node in left]) == ("283104765", [4, 6, 6])


def test_goal_is_tested_on_selection():
    problem = examples.goal_on_selection()
    run = ai.astar(problem, duplicates="keep")
    shown = [" ".join(f"{n.state}{n.g}+{n.h}" for n in frame.open) for frame in run.frames[1:4]]
    assert shown == ["B2+1 A2+2", "A2+2 G5+0", "G4+0 G5+0"]
    assert (run.path, run.cost) == (list("SAG"), 4)
    assert ai.astar(problem, duplicates="keep", goal_test="generate").cost == 5


def test_astar_on_the_puzzle():
    run = ai.astar(examples.astar_puzzle())
    assert [frame.selected.f for frame in run.frames[1:]] == [4, 4, 5, 5, 5, 5, 5]


def test_a_closed_check_can_hide_a_goal_within_the_limit():
    trap = examples.depth_limit_trap()
    assert ai.depth_limited(trap, 3).path == list("SBCG")
    assert ai.depth_limited(trap, 3, duplicates="closed").status == "cutoff"


def test_romania():
    """Russell and Norvig, Artificial Intelligence: A Modern Approach, chapter 3."""
    tree_search = {"duplicates": "keep", "ties": "oldest"}
    run = ai.astar(examples.romania(), **tree_search)
    assert run.order == ["Arad", "Sibiu", "Rimnicu", "Fagaras", "Pitesti", "Bucharest"]
    assert (run.path, run.cost) == (["Arad", "Sibiu", "Rimnicu", "Pitesti", "Bucharest"], 418)
    run = ai.greedy(examples.romania(), **tree_search)
    assert (run.order, run.cost) == (["Arad", "Sibiu", "Fagaras", "Bucharest"], 450)
    from_sibiu = examples.romania("Sibiu")
    assert ai.uniform_cost(from_sibiu, duplicates="closed").cost == 278
    assert ai.uniform_cost(from_sibiu, duplicates="closed", goal_test="generate").cost == 310


def test_another_course_breaks_ties_to_the_newest():
    edges = [("A", "B", 4), ("A", "C", 3), ("B", "D", 4), ("B", "E", 5), ("C", "D", 2)]
    problem = ai.GraphProblem([*edges, ("D", "E", 3)], "A", "E")
    run = ai.uniform_cost(problem, duplicates="ancestors", ties="newest")
    assert (run.order, run.path, run.cost) == (list("ACBDE"), list("ACDE"), 8)


def test_reopening():
    run = ai.astar(examples.reopening(), ties="oldest")
    assert run.path == list("SCBAT")
    assert ai.astar(examples.reopening(), duplicates="replace").cost == 14
    assert ai.astar(examples.reopening(), duplicates="redirect").order == list("SABCT")


def test_boards_at_each_depth():
    puzzle = ai.SlidingPuzzle("123456780", "123456780")
    with pytest.warns(UserWarning, match="Only the 1,102 states"):
        space = ai.explore(puzzle, max_states=1102)
    counts = Counter(depth for _, depth in space.nodes(data="depth"))
    assert list(counts.values()) == [1, 2, 4, 8, 16, 20, 39, 62, 116, 152, 286, 396]
