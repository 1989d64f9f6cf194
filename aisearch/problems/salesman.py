"""The shortest tour that visits every city once and comes home."""

from collections.abc import Iterable, Mapping
from decimal import Decimal
from math import dist, inf, isfinite
from numbers import Number
from random import Random
from string import ascii_uppercase
from typing import Any, NamedTuple, Self

from aisearch.problems.adjacency import moves_of, without_view
from aisearch.problems.edge_costs import Weight
from aisearch.problems.graph import Positions, node_named
from aisearch.problems.ready_made import ReadyMade, while_rules_hold
from aisearch.search.books.checks import whole_number
from aisearch.search.books.parts import ReadOnlyList
from aisearch.search.problem import Heuristic, Move, Successors
from aisearch.wording import say

City = Any


class Stop(NamedTuple):
    """Where the salesman is, and the cities still to visit. It prints as C|BD."""

    city: City
    unvisited: tuple[City, ...]

    def __repr__(self) -> str:
        names = list(map(str, self.unvisited))
        return f"{self.city}|" + ("" if len("".join(names)) == len(names) else "/").join(names)


class TravellingSalesman(ReadyMade):
    """A tour from `start`, which is the first city unless given. An action is the next city.

    `cities` gives coordinates, as {name: (x, y)} or a list of points; or distances, as a square
    table or as any graph that `GraphProblem` takes. The default h is `spanning_tree`.

    >>> square = TravellingSalesman({"A": (0, 0), "B": (3, 0), "C": (3, 4), "D": (0, 4)})
    >>> square.start, square.successors(square.start)[0], square.h(square.start)
    (A|BCD, ('B', B|CD, 3.0), 13.0)
    """

    fixed = (
        "cities",
        "directed",
        "distance",
        "positions",
        "home",
        "start",
        "other_starts",
        "goals",
    )

    def __init__(
        self, cities: Any, start: City = None, directed: bool = False, *, weight: Weight = None
    ) -> None:
        if not isinstance(cities, Iterable) or isinstance(cities, str):
            raise TypeError(say("problems.not_cities", given=repr(cities)))
        cities, directed = without_view(cities, directed)
        if not isinstance(cities, Mapping) and not hasattr(cities, "is_directed"):
            cities = [tuple(row) if isinstance(row, Iterable) else (row,) for row in cities]
        if not cities:
            raise ValueError(say("problems.not_cities", given=repr(cities)))
        self.positions = points = _points_in(cities)
        if points:
            cities = {u: {v: dist(points[u], points[v]) for v in points} for u in points}
        elif _is_table(cities):
            cities, directed = {u: dict(enumerate(row)) for u, row in enumerate(cities)}, True
        roads, _ = moves_of(cities, directed, weight)
        self.cities = ReadOnlyList(roads)
        self.home = self.cities[0] if start is None else node_named(start, self.cities, "start")
        # Python will not add a float, even an infinite one, to a Decimal.
        kinds: set[type] = {type(cost) for moves in roads.values() for _, _, cost in moves}
        no_road: Any = Decimal(inf) if Decimal in kinds else inf
        self.distance = {u: dict.fromkeys(self.cities, no_road) | {u: 0} for u in self.cities}
        for city, row in self.distance.items():
            for _, to, cost in roads[city]:
                row[to] = min(row[to], cost)
        self._either_way = {
            u: {v: min(cost, self.distance[v][u]) for v, cost in row.items()}
            for u, row in self.distance.items()
        }
        self._spans: dict[tuple[City, ...], float] = {}  # each is worked out once
        others = tuple(city for city in self.cities if city != self.home)
        super().__init__([Stop(self.home, others)], [Stop(self.home, ())])

    @classmethod
    def random(cls, n: int, seed: int = 0) -> Self:
        """`n` cities, A, B, C and so on, scattered over a square of side 100."""
        n = whole_number("n", n, least=1)
        names, random = ascii_uppercase[:n] if n <= 26 else range(n), Random(seed)
        return cls({name: (random.randint(0, 100), random.randint(0, 100)) for name in names})

    def successors(self, stop: Stop) -> list[Move]:
        city, unvisited = stop
        from_here = self.distance[city]
        return [
            (to, Stop(to, unvisited[:i] + unvisited[i + 1 :]), from_here[to])
            for i, to in enumerate(unvisited or [self.home])
            if from_here[to] < inf and to != city
        ]

    @while_rules_hold
    def predecessors(self) -> Successors:
        return self._moves_into

    @while_rules_hold
    def h(self) -> Heuristic:
        return self.spanning_tree

    def tour(self, path: Iterable[Stop] | None) -> list[City]:
        """The cities along a run's `path`, from home to home; none if the run found no path."""
        return [stop.city for stop in path or ()]

    def spanning_tree(self, stop: Stop) -> float:
        """The least tree that joins the unvisited cities, with the least roads to it and home."""
        city, unvisited = stop
        from_here = self.distance[city]
        if not unvisited:
            return from_here[self.home]
        if (span := self._spans.get(unvisited)) is None:
            span = self._spans[unvisited] = self._span(unvisited)
        return min(map(from_here.__getitem__, unvisited)) + span

    def _span(self, cities: tuple[City, ...]) -> float:
        total = min(self.distance[city][self.home] for city in cities)
        joined, *apart = cities
        gaps = [inf] * len(apart)  # Prim's algorithm: how far each city is from the tree
        while apart:
            roads = map(self._either_way[joined].__getitem__, apart)
            gaps = [gap if gap < road else road for gap, road in zip(gaps, roads, strict=True)]
            nearest = gaps.index(min(gaps))
            joined = apart.pop(nearest)
            total += gaps.pop(nearest)
        return total

    def _moves_into(self, stop: Stop) -> list[Move]:
        if stop == self.start:
            return []
        city, others = stop.city, self.start.unvisited
        before = tuple(other for other in others if other == city or other in stop.unvisited)
        visited = [other for other in others if other not in before] or [self.home]
        costs = {source: self.distance[source][city] for source in visited}
        return [(city, Stop(source, before), cost) for source, cost in costs.items() if cost < inf]


def _points_in(cities: Any) -> Positions | None:
    """The coordinates, if that is what was given: by name, in a list, or as (name, x, y) rows."""
    if isinstance(cities, list):
        named = all(len(row) == 3 and isinstance(row[0], str) for row in cities)
        names = [row[0] for row in cities] if named else list(range(len(cities)))
        points = [row[-2:] if named else row for row in cities]
        cities = dict(zip(names, points, strict=True))
        if len(cities) < len(names) and all(map(_is_point, points)):
            raise ValueError(say("problems.city_twice", name=max(names, key=names.count)))
    if not isinstance(cities, Mapping) or not all(map(_is_point, cities.values())):
        return None
    for name, point in cities.items():
        if not all(map(isfinite, point)):
            raise ValueError(say("problems.bad_point", name=name, given=point))
    return {name: (x, y) for name, (x, y) in cities.items()}


def _is_point(given: Any) -> bool:
    parts = list(given) if isinstance(given, Iterable) and not isinstance(given, Mapping) else []
    is_pair = len(parts) == 2 and not isinstance(given, set | frozenset)
    return is_pair and all(isinstance(part, Number) for part in parts)


def _is_table(rows: Any) -> bool:
    """Three edges (u, v, cost) are square too, but have no diagonal of zeros."""
    if not isinstance(rows, list) or any(len(row) != len(rows) for row in rows):
        return False
    return len(rows) > 3 or all(row[i] in (0, inf) for i, row in enumerate(rows))
