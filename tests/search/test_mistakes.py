import subprocess
import sys
from fractions import Fraction
from math import inf, nan

import pytest

import aisearch as ai

ROMANIA = ai.examples.romania()


def problem(successors, h=None):
    """Sound at the start, so that the mistake shows up only once the search is under way."""
    return ai.Problem("S", lambda s: [("go", "A", 1)] if s == "S" else successors(s), "G".__eq__, h)


@pytest.mark.parametrize("children", ["listed", "reversed", "alphabetical"])
@pytest.mark.parametrize(
    ("moves", "error", "words"),
    [
        (None, TypeError, r"successors\(A\) gave None"),
        (7, TypeError, r"successors\(A\) gave 7"),
        (["B"], TypeError, "not an .action, state, cost. triple"),
        ([("B", 1)], TypeError, "not an .action, state, cost. triple"),
        ([("go", [1, 2], 1)], TypeError, "Use a tuple"),
        ([("go", "B", -1)], ValueError, "from A to 'B' is -1"),
        ([("go", "B", nan)], ValueError, "from A to 'B' is nan"),
        ([("go", "B", "3")], TypeError, "from A to 'B' is '3'"),
        ([("go", "B", None)], TypeError, "from A to 'B' is None"),
    ],
)
def test_bad_successors(moves, error, words, children):
    with pytest.raises(error, match=words):
        ai.uniform_cost(problem(lambda state: moves), children=children)


@pytest.mark.parametrize("where", ["S", "A"])
@pytest.mark.parametrize("value", [-1, nan, None, "far"])
def test_bad_h(where, value):
    with pytest.raises((TypeError, ValueError), match=rf"h\({where}\) is"):
        ai.astar(problem(lambda state: [], lambda state: value if state == where else 0))


@pytest.mark.parametrize("culprit", ["successors", "h", "is_goal"])
def test_a_users_exception_keeps_its_traceback_and_names_the_state(culprit):
    functions = {
        "successors": lambda n: [("+", n + 1, 1)],
        "h": lambda n: 0,
        "is_goal": lambda n: False,
    }
    sound = functions[culprit]

    def mine(n):
        return 1 / 0 if n == 3 else sound(n)

    with pytest.raises(ZeroDivisionError) as caught:
        ai.astar(ai.Problem(0, **functions | {culprit: mine}))
    assert caught.traceback[-1].name == "mine"
    assert caught.value.__notes__ == ["The search was working on the state 3."]


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: ai.examples.romania("Arda"), "start 'Arda'.*Did you mean 'Arad'"),
        (lambda: ai.examples.romania(goal="bucharest"), "goal.*Did you mean 'Bucharest'"),
        (lambda: ai.astar(ROMANIA, ties="newst"), "Did you mean 'newest'"),
        (lambda: ai.astar(ROMANIA, duplicate="keep"), "Did you mean 'duplicates'"),
        (lambda: ai.compare(ROMANIA, ["a_star"]), "Did you mean 'astar'"),
        (lambda: ai.astar(ROMANIA, h={"Arad": 3}), "h has no value for Zerind"),
        (lambda: ai.astar(ROMANIA, weight=-1), "weight must be"),
        (lambda: ai.depth_limited(ROMANIA, 2.5), "limit must be a whole number"),
        (lambda: ai.best_first(ROMANIA, lambda node: None), "f gave None"),
        (lambda: ai.best_first(ROMANIA, lambda board: len(board)), "f is given a node"),
        (lambda: ai.compare(ROMANIA, ["depth_limited"]), "Give a finished run"),
        (lambda: ai.export("run.html", ai.astar(ROMANIA)), "needs a run"),
        (lambda: ai.astar([("A", "B")]), "use GraphProblem"),
        (lambda: ai.Problem([1], print, print), "Use a tuple"),
        (lambda: ai.bidirectional(problem(print)), "can run backwards"),
        (lambda: ai.SlidingPuzzle("283104766", "123804765"), "Missing: 5. Repeated.*: 6"),
    ],
)
def test_the_message_names_the_cause(call, words):
    with pytest.raises((TypeError, ValueError), match=words):
        call()


def test_rounding_causes_no_reopening_and_breaks_no_tie():
    edges = [("S", "A", 0.1), ("A", "C", 0.2), ("S", "B", 0.3), ("B", "C", 0), ("C", "G", 2)]
    graph = ai.GraphProblem(edges, "S", "G", directed=True)
    run = ai.astar(graph, h={"S": 0, "A": 0, "B": 1, "C": 0, "G": 0})
    assert run.order == list("SACBG")
    assert ai.uniform_cost(graph, ties="newest").order[:3] == list("SAC")


def test_costs_read_as_a_person_would_write_them():
    run = ai.uniform_cost(ai.GraphProblem([("S", "A", 0.1), ("A", "G", 0.2)], "S", "G"))
    assert run.cost == 0.3
    assert "0000" not in repr(run) + repr(ai.table(run)) + repr(run.frames[2].open)


@pytest.mark.parametrize("unit", [1e-15, 10**20, Fraction(1, 3)])
def test_small_differences_are_real_at_any_scale(unit):
    edges = [("S", "G", 1001 * unit), ("S", "A", 500 * unit), ("A", "G", 500 * unit)]
    assert ai.uniform_cost(ai.GraphProblem(edges, "S", "G")).path == list("SAG")


@pytest.mark.parametrize("search", [ai.astar, ai.ida_star, ai.greedy, ai.branch_and_bound])
def test_h_may_be_infinite_at_a_dead_end(search):
    graph = ai.GraphProblem([("S", "D"), ("S", "G")], "S", "G", {"S": 1, "D": inf, "G": 0}, True)
    assert search(graph).path == ["S", "G"]


def test_a_search_loads_no_heavy_library():
    program = (
        "import sys, aisearch as ai; ai.astar(ai.examples.astar_puzzle());"
        "print(*{'matplotlib', 'networkx', 'numpy', 'ipywidgets', 'tqdm'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == ""
