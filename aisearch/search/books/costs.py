"""How costs are compared and shown, so that 0.1 + 0.2 is 0.3."""

from math import inf
from numbers import Integral
from typing import Any

TOLERANCE = 1e-10  # as a share of the cost: more than a million additions lose to rounding


def plain_number(value: Any) -> Any:
    """Python's own number for one of numpy's, whose sums could overflow unnoticed."""
    if type(value) is int or type(value) is float:
        return value
    if type(value).__module__ == "numpy" and value.size == 1:
        return value.item()
    return int(value) if isinstance(value, Integral) else value


def cheaper(cost: float, other: float) -> bool:
    """Whether `cost` is less than `other` by more than rounding could explain.

    >>> cheaper(0.3, 0.1 + 0.2), cheaper(10**15, 10**15 + 1), cheaper(1e12, 1e12 + 1)
    (False, True, True)
    """
    if cost >= other:
        return False
    if type(cost) is int is type(other) or other == inf:
        return True
    if not (isinstance(cost, float) or isinstance(other, float)):
        return True
    cost, other = float(cost), float(other)
    margin = TOLERANCE * abs(cost)
    return other - cost > margin or (margin >= 1 and _is_exact(cost) and _is_exact(other))


def _is_exact(cost: float) -> bool:
    return cost.is_integer() and cost < 2**53


def sortable(cost: float) -> float:
    """`cost` to within the tolerance, so that sums which ought to be equal do tie.

    >>> sortable(0.1 + 0.2) == sortable(0.3), sortable(1e12 + 1) == sortable(1e12)
    (True, False)
    """
    if type(cost) is int or not isinstance(cost, float):
        return cost
    if -1e9 < cost < 1e9 or (abs(cost) < 1e300 and not _is_exact(cost)):
        scaled = cost * 524_289.0  # Veltkamp's splitting keeps 34 bits, and is quicker than round()
        return scaled - (scaled - cost)
    return cost


def tidy(cost: float) -> float:
    """The short decimal that rounding has blurred, if there is one; otherwise the cost itself.

    >>> tidy(0.1 + 0.2), tidy(2**0.5) == 2**0.5
    (0.3, True)
    """
    if not isinstance(cost, float) or cost.is_integer():
        return cost
    short = float(f"{cost:.10g}")
    return short if short == float(f"{cost:.12g}") else cost


def show_number(value: object, digits: int = 12) -> str:
    """A number as text, to at most `digits` significant digits.

    >>> show_number(5.0), show_number(2**0.5, digits=4), show_number(12345.678, digits=4)
    ('5', '1.414', '12346')
    """
    if not isinstance(value, float):
        return str(value)
    if value == inf:
        return "∞"
    return f"{value:.0f}" if 10**digits - 1 < abs(value) < 1e16 else f"{value:.{digits}g}"
