"""Mark any other function of a student's on examples."""

from collections.abc import Callable, Iterable, Sequence
from copy import deepcopy
from typing import Any

from aisearch.homework.answers import check_answer
from aisearch.homework.supervisor import Allow, blame, supervised
from aisearch.homework.verdict import Verdict, is_blank, right, short, unanswered, wrong

SECONDS_A_CALL = 3


def check_function(
    function: Callable[..., Any], examples: Iterable[Sequence[Any]], tolerance: float = 0
) -> Verdict:
    """Each example is the arguments and then the result, which `check_answer` compares.

    >>> check_function(lambda b, d: b * d, [(2, 2, 4), (2, 3, 8)])
    ✗ Given (2, 3), your function returns 6, not 8.
    """
    if is_blank(function):
        return unanswered()
    if not callable(function):
        return wrong("not_a_function", given=short(function))
    return supervised(_examine, function, list(examples), tolerance)


def _examine(
    allow: Allow, function: Callable[..., Any], examples: list[Sequence[Any]], tolerance: float
) -> Verdict:
    for *arguments, expected in examples:
        allow(SECONDS_A_CALL, None)
        try:
            result = function(*deepcopy(arguments))
            same = result == expected or check_answer(result, expected, tolerance=tolerance)
        except BaseException as error:
            return blame(error)
        if not same:
            given = ", ".join(map(short, arguments))
            return wrong("wrong_result", given=given, result=short(result), wanted=short(expected))
    return right("passes_examples", examples=len(examples))
