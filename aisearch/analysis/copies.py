"""Tell the copies of a state apart, as the blackboard does."""

from collections import Counter
from collections.abc import Sequence

_SUBSCRIPT = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


def subscripted(labels: Sequence[str]) -> list[str]:
    """Number the labels that occur more than once, so that all differ.

    >>> subscripted(["A", "B", "C", "B"])
    ['A', 'B₁', 'C', 'B₂']
    """
    occurrences, copies, names = Counter(labels), Counter[str](), []
    for label in labels:
        name = label
        while occurrences[label] > 1 and name in occurrences:
            copies[label] += 1
            name = label + str(copies[label]).translate(_SUBSCRIPT)
        names.append(name)
    return names
