"""A problem that is solved by reducing it to subproblems."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from math import inf
from reprlib import repr as short
from typing import Any

from aisearch.search.mistakes import checked_amount, is_amount
from aisearch.search.problem import GivenHeuristic, Heuristic, State, hashable
from aisearch.wording import say, suggestion

Arc = tuple[State, float]  # a subproblem, and the cost of the arc to it
Reductions = Callable[[State], Iterable[tuple[Any, Iterable[Arc]]]]


class Reduction:
    """`reductions(p)` yields one (label, [(subproblem, cost), ...]) for each way to reduce p.

    Any one way is enough (OR), and it needs all of its subproblems (AND). A primitive problem
    is solved as it stands. `h(p)` estimates the cost of solving p; `label(p)` is its text.

    >>> halving = Reduction(5, lambda n: [("halve", [(n // 2, 1), (n - n // 2, 1)])], {1})
    >>> halving.reductions(5), halving.is_primitive(1)
    ([('halve', [(2, 1), (3, 1)])], True)
    """

    def __init__(
        self,
        start: State,
        reductions: Reductions,
        is_primitive: Callable[[State], bool] | set[Any] | frozenset[Any],
        h: GivenHeuristic = None,
        *,
        label: Callable[[State], str] = str,
        picture: Callable[[State], Any] | None = None,
    ) -> None:
        if isinstance(is_primitive, set | frozenset):
            is_primitive = is_primitive.__contains__
        functions = {"reductions": reductions, "is_primitive": is_primitive, "label": label}
        for name, function in functions.items():
            if not callable(function):
                raise TypeError(say("search.not_a_function", name=name, given=short(function)))
        self.start, self.label, self.picture = hashable(start), label, picture
        self.reductions, self.is_primitive = reductions, is_primitive
        self.h = None if h is None else self.heuristic(h)

    def heuristic(self, h: Heuristic | Mapping[Any, float]) -> Heuristic:
        """`h` as a function that refuses a value which is no estimate."""
        if not callable(h) and not isinstance(h, Mapping):
            raise TypeError(say("search.not_a_heuristic", given=short(h)))

        def estimate(state: State) -> float:
            if isinstance(h, Mapping) and state not in h and not hasattr(h, "__missing__"):
                raise ValueError(say("reduction.missing_from_h", state=self.label(state)))
            value = h[state] if isinstance(h, Mapping) else h(state)
            if not is_amount(value):
                checked_amount(value, "search.bad_h", state=self.label(state))
            return value

        return estimate

    def ways(self, state: State) -> Iterator[tuple[Any, Iterator[Arc]]]:
        """`reductions(state)`, checked as it is read, since it may be endless."""
        ways = self.reductions(state)
        if not _is_series(ways):
            raise self._mistake("no_ways", state, ways)
        for way in ways:
            if not _is_pair(way) or not _is_series(way[1]):
                raise self._mistake("bad_way", state, way)
            yield way[0], (self._checked_arc(state, arc) for arc in way[1])

    def _checked_arc(self, state: State, arc: Any) -> Arc:
        if not _is_pair(arc):
            raise self._mistake("bad_arc", state, arc)
        if not is_amount(arc[1]) or arc[1] == inf:
            error = ValueError if hasattr(arc[1], "__float__") else TypeError
            fields = {"state": self.label(state), "to": short(arc[0]), "given": short(arc[1])}
            raise error(say("reduction.bad_cost", **fields))
        return hashable(arc[0]), arc[1]

    def _mistake(self, phrase: str, state: State, given: object) -> TypeError:
        return TypeError(say(f"reduction.{phrase}", state=self.label(state), given=short(given)))

    def __repr__(self) -> str:
        return say("search.problem", kind=say("reduction.kind"), start=self.label(self.start))


class AndOrGraph(Reduction):
    """An AND/OR graph given in full: each problem has a list of ways, and a dead end has [].

    A way is a dict from its subproblems to their costs, a list of subproblems, or just one.
    An arc costs 1 unless it is given a cost. Here P needs both A and B, or else C alone:

    >>> graph = AndOrGraph({"P": [{"A": 2, "B": 3}, "C"], "C": []}, "P", primitives=["A", "B"])
    >>> graph.reductions("P")
    [(1, [('A', 2), ('B', 3)]), (2, [('C', 1)])]
    """

    def __init__(
        self, graph: Mapping[Any, Any], start: State, primitives: Any, h: GivenHeuristic = None
    ) -> None:
        if not isinstance(graph, Mapping):
            raise TypeError(say("reduction.not_a_graph", given=short(graph)))
        self.primitives = frozenset(primitives if _is_series(primitives) else [primitives])
        self._names = self.primitives | graph.keys()
        self._ways = {}
        for name, ways in graph.items():
            if not isinstance(ways, list | tuple):
                raise TypeError(say("reduction.not_a_list", state=name, given=short(ways)))
            self._ways[name] = [(i, self._arcs(way)) for i, way in enumerate(ways, start=1)]
        super().__init__(self._known(start), self._listed_ways, self.primitives, h)
        for name in graph:  # a mistake shows now, and not only if a search happens to meet it
            for _, arcs in self.ways(name):
                list(arcs)

    def _listed_ways(self, name: State) -> list[tuple[int, list[Arc]]]:
        return self._ways.get(name, [])

    def _arcs(self, way: Any) -> list[Arc]:
        if isinstance(way, Mapping):
            return [(self._known(name), cost) for name, cost in way.items()]
        if self._is_name(way) or not _is_series(way) or self._has_cost(way):
            way = [way]
        elif isinstance(way, set | frozenset):
            way = sorted(way, key=str)
        arcs = (part if self._has_cost(part) else (part, 1) for part in way)
        return [(self._known(name), cost) for name, cost in arcs]

    def _has_cost(self, part: Any) -> bool:
        """Whether `part` is (name, cost), rather than a name or two names."""
        if not isinstance(part, tuple) or len(part) != 2 or self._is_name(part):
            return False
        if not hasattr(part[1], "__float__"):
            return False
        if self._is_name(part[1]):
            raise ValueError(say("reduction.ambiguous", first=part[0], second=part[1]))
        return True

    def _is_name(self, name: Any) -> bool:
        try:
            return name in self._names
        except TypeError:  # not hashable
            return False

    def _known(self, name: Any) -> State:
        if not self._is_name(name):
            message = say("reduction.unknown", name=short(name))
            raise ValueError(message + suggestion(name, sorted(self._names, key=str)))
        return name


def _is_pair(value: object) -> bool:
    return isinstance(value, tuple | list) and len(value) == 2


def _is_series(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str | dict)
