"""Which of an edge's attributes is its cost."""

from collections.abc import Callable, Iterable, Mapping
from numbers import Number
from typing import Any

from aisearch.search.books.checks import checked_amount
from aisearch.search.problem import State
from aisearch.wording import say, suggestion

Attributes = Mapping[str, Any]
CostOf = Callable[[State, State, Attributes], float]
Weight = str | CostOf | None


def checked_cost(node: State, to: State, cost: Any) -> float:
    return checked_amount(cost, "search.bad_cost", state=node, to=to)


def cost_reader(edges: Iterable[Attributes], weight: Weight) -> CostOf:
    """The function that gives the checked cost of any of these edges."""
    if callable(weight):
        return lambda node, to, edge: checked_cost(node, to, weight(node, to, edge))
    name = _cost_name(filter(None, edges), weight)

    def cost_of(node: State, to: State, edge: Attributes) -> float:
        if name in edge:
            cost = edge[name]
            is_plain = (type(cost) is int or type(cost) is float) and cost >= 0
            return cost if is_plain else checked_cost(node, to, cost)
        if edge and any(map(_is_number, edge.values())):
            raise ValueError(say("problems.no_cost_on_edge", u=node, v=to, name=name))
        return 1

    return cost_of


def _cost_name(edges: Iterable[Attributes], weight: str | None) -> str:
    """`weight` if it is given; else "weight" if an edge has it; else the only numeric attribute."""
    wanted = "weight" if weight is None else weight
    names, numeric, written_out = set[str](), set[str](), set[str]()
    for edge in edges:
        if wanted in edge:
            return wanted
        for name, value in edge.items():
            names.add(name)
            if _is_number(value):
                numeric.add(name)
            elif isinstance(value, str) and value[:1].isdigit():
                written_out.add(name)  # such as "5 km": to be refused, and not to cost 1
            elif isinstance(value, Mapping) and _is_number(name):
                written_out.add(name)  # likewise the numbered edges in a multigraph's `adj`
    if weight is not None:
        raise ValueError(say("problems.no_such_weight", name=weight) + suggestion(weight, names))
    first, *others = sorted(numeric or written_out or {wanted}, key=str)
    if others:
        listed = ", ".join(map(repr, [first, *others]))
        raise ValueError(say("problems.which_weight", names=listed, first=first))
    return first


def _is_number(value: object) -> bool:
    return isinstance(value, Number) and not isinstance(value, bool)
