"""Mark a short answer: a number, yes or no, a choice, a set or a sequence."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from fractions import Fraction
from numbers import Real
from typing import Any

from aisearch.homework.verdict import Verdict, is_blank, right, short, unanswered, wrong
from aisearch.wording import current_language, say

Words = str | Mapping[str, str]  # one text, or one for each language
_YES = {"yes", "y", "true", "t", "是", "是的", "对", "正确", "能", "会", "✓", "√"}
_NO = {"no", "n", "false", "f", "否", "不", "不是", "错", "错误", "不能", "不会", "✗", "×"}
_INFINITE = {"∞", "inf", "infinity", "无穷", "无穷大"}


def check_answer(
    answer: Any,
    expected: Any = ...,
    hint: Words = "",
    *,
    because: Words = "",
    mistakes: Mapping[Any, Words] | None = None,
    tolerance: float = 0,
) -> Verdict:
    """Mark a short answer. The type of `expected` says how it is read.

    True or False takes "yes", "no", "是" and the like; a number takes "12" or "3/4"; text is a
    choice, in any case; a set takes its items in any order, and a list or tuple in that order,
    also typed as "a, c". With no `expected` the answer is only noted, to be marked later.

    A wrong answer gets its own entry in `mistakes`, or else `hint`; a right one gets `because`.
    Each of these is text, or {"en": ..., "zh": ...}. The expected answer is never shown.

    >>> check_answer("C, a", {"a", "c"})
    ✓ Correct.
    >>> check_answer(8, 9, hint="Each disk can be on any of three pegs.")
    ✗ 8 is not right. Each disk can be on any of three pegs.
    >>> check_answer(..., 9)
    ○ Not answered yet.
    """
    if is_blank(answer) or _has_gaps(answer):
        return unanswered()
    if expected is ...:
        return Verdict("noted", "noted", say("homework.noted", given=short(answer)))
    verdict = _compare(answer, expected, tolerance)
    words = because if verdict else hint
    for mistake, its_hint in (mistakes or {}).items():
        if not verdict and _compare(answer, mistake, tolerance):
            words = its_hint
    if isinstance(words, Mapping):
        words = words.get(current_language()) or next(iter(words.values()))
    return replace(verdict, message=words).after(verdict.message)


def _has_gaps(answer: Any) -> bool:
    return isinstance(answer, list | tuple | set) and any(item is ... for item in answer)


def _compare(answer: Any, expected: Any, tolerance: float) -> Verdict:
    if isinstance(expected, bool):
        if _word(answer) not in _YES | _NO:
            return wrong("not_yes_or_no", given=short(answer))
        same = (_word(answer) in _YES) == expected
    elif isinstance(expected, Real):
        if (number := _number(answer)) is None:
            return wrong("not_a_number", given=short(answer))
        same = math.isclose(number, expected, rel_tol=1e-12, abs_tol=tolerance)
    elif isinstance(expected, set | frozenset):
        given, wanted = set(_items(answer, expected)), set(map(_word, expected))
        if given != wanted:
            fault = "too_few" if given < wanted else "too_many" if given > wanted else "not_right"
            return wrong(fault, given=short(answer))
        same = True
    elif isinstance(expected, list | tuple):
        items, words = _items(answer, expected), list(map(_word, expected))
        if items != words and Counter(items) == Counter(words):
            return wrong("wrong_order", given=short(answer))
        same = items == words
    else:
        same = _word(answer) == _word(expected)
    return right("correct") if same else wrong("not_right", given=short(answer))


def _word(item: Any) -> str:
    """An item without what does not matter: case, spaces, quotes, brackets, a last full stop."""
    if isinstance(item, float) and item.is_integer():
        item = int(item)
    text = re.sub(r"[\s_'\"“”‘’]|(?<=[^\W\d])-", "", unicodedata.normalize("NFKC", str(item)))
    return text.casefold().lstrip("([{").rstrip(")]}.,。")


def _number(answer: Any) -> float | None:
    text = re.sub(r"(?<=\d),(?=\d{3}\b)", "", _word(answer)).replace("−", "-")
    try:
        return math.inf if text in _INFINITE else float(Fraction(text))
    except (ValueError, ArithmeticError):
        return None


def _items(answer: Any, expected: Iterable[Any]) -> list[str]:
    if not isinstance(answer, str):
        return list(map(_word, answer if isinstance(answer, Iterable) else [answer]))
    text, words = unicodedata.normalize("NFKC", answer), list(map(_word, expected))
    if any("," in word for word in words):  # states such as (1, 2)
        return list(map(_word, re.findall(r"\([^()]*\)", text)))
    spaces = "" if any(" " in str(item) for item in expected) else r"|\s"
    items = [_word(part) for part in re.split(rf"[,;、→和\n]|-+>|\band\b{spaces}", text)]
    if all(len(word) == 1 and word.isalpha() for word in words):  # "ac"
        return list("".join(items))
    return [item for item in items if item]
