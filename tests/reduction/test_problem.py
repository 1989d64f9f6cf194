from math import inf, nan

import pytest

import aisearch as ai
from aisearch.reduction import examples


@pytest.mark.parametrize(
    ("ways", "arcs"),
    [
        (["a", "b"], [[("a", 1)], [("b", 1)]]),
        ([["a", "b"]], [[("a", 1), ("b", 1)]]),
        ([("a", "b")], [[("a", 1), ("b", 1)]]),
        ([{"b", "a"}], [[("a", 1), ("b", 1)]]),
        ([{"b": 2, "a": 0}], [[("b", 2), ("a", 0)]]),
        ([("a", 2), ("b", 3)], [[("a", 2)], [("b", 3)]]),
        ([[("a", 2), ("a", 3)]], [[("a", 2), ("a", 3)]]),
        ([(0, 1)], [[((0, 1), 1)]]),
    ],
)
def test_the_forms_of_a_way(ways, arcs):
    graph = ai.AndOrGraph({"P": ways}, "P", ["a", "b", (0, 1)])
    assert [way for _, way in graph.reductions("P")] == arcs


@pytest.mark.parametrize(
    ("graph", "error", "words"),
    [
        ([("P", "a")], TypeError, "is a dict"),
        ({"P": {"a": 1}}, TypeError, "must be a list"),
        ({"P": ["aa1"]}, ValueError, r"add 'aa1': \[\]. Did you mean 'aa'"),
        ({"Q": []}, ValueError, "'P' has no entry"),
        ({"P": [], "Q": [{"aa": -1}]}, ValueError, "from Q to 'aa' costs -1"),
        ({"P": [("aa", 2)], 2: []}, ValueError, "could be two subproblems"),
    ],
)
def test_a_mistake_in_a_graph_is_named(graph, error, words):
    with pytest.raises(error, match=words):
        ai.AndOrGraph(graph, "P", "aa")


@pytest.mark.parametrize(
    ("ways", "error", "words"),
    [
        (None, TypeError, r"return \[\] for a dead end"),
        ([("go", "a", 1)], TypeError, "as a way"),
        ([[("a", 1), ("b", 1)]], TypeError, "pair belongs"),
        ([("go", ["a", "b"])], TypeError, "pair belongs"),
        ([("go", [(["a"], 1)])], TypeError, "not hashable"),
        ([("go", [(1, "a")])], TypeError, "costs 'a'"),
        ([("go", [("a", nan)])], ValueError, "costs nan"),
        ([("go", [("a", inf)])], ValueError, "finite"),
    ],
)
def test_a_mistake_in_reductions_is_named(ways, error, words):
    with pytest.raises(error, match=words):
        ai.and_or_breadth_first(ai.Reduction("P", lambda _: ways, set()))


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"cost": "maximum"}, "sum, max"),
        ({"h": {"P": 1}}, "no value for A"),
        ({"h": lambda _: -1}, r"h\(P\) is -1"),
        ({"max_nodes": 0}, "max_nodes"),
    ],
)
def test_a_mistake_in_the_options_is_named(options, words):
    with pytest.raises(ValueError, match=words):
        ai.ao_star(examples.sum_or_max_tree(), **options)


def test_a_state_space_is_not_a_reduction():
    with pytest.raises(TypeError, match="needs a Reduction"):
        ai.ao_star(ai.Hanoi(2))


def test_the_users_own_error_is_kept_and_says_where():
    with pytest.raises(ZeroDivisionError, match="was reducing 0"):
        ai.ao_star(ai.Reduction(1, lambda n: [("less", [(n - 1, 1 / n)])], set()))
