"""Costs and estimates as people write them: 680.5, 680,5, 1 200, 120 km."""

import math
import re
from collections.abc import Collection
from functools import cached_property

from aisearch.files.errors import FileError, quoted
from aisearch.wording import say

UNIT = r"(?:km|mi|miles|min|m|公里|千米|米|分钟|小时|元|€)"
# Loose, to find a number in a line. `Numbers` is the judge of it.
NUMBER = rf"[-+−]?(?:\d+(?:[.,]\d+)*|\.\d+)(?:[eE][-+]?\d+)?(?: ?{UNIT}(?!\w))?"
INFINITE = {"∞", "+∞", "inf", "+inf", "infinity", "oo", "无穷", "无穷大"}

_LOOKS_NUMERIC = re.compile(r"[-+−－$€¥￥£]?\.?\d")
_NUMBER = re.compile(NUMBER)
_PLAIN_SIGNS = str.maketrans("−－＋，", "--+,")
# For each decimal mark: the whole part, which may be in groups of three, what follows, the unit.
_SPELLINGS = {
    mark: re.compile(
        rf"(?P<whole>[-+]?(?=\.?\d)(?:\d*|[1-9]\d{{0,2}}(?:[{other} '’]\d{{3}})+))"
        rf"(?:[{mark}](?P<decimals>\d*))?(?P<exponent>[eE][-+]?\d+)? ?(?P<unit>{UNIT})?"
    )
    for mark, other in (".,", ",.")
}
_GROUPING = re.compile("[., '’]")


def is_number(text: str) -> bool:
    return _NUMBER.fullmatch(text) is not None


def looks_numeric(text: str) -> bool:
    """Whether a number was meant, even if it is mistyped."""
    return _LOOKS_NUMERIC.match(text) is not None


class Numbers:
    """Reads one file's numbers. Whether 1,200 is 1200 or 1.2 is learnt from the others."""

    def __init__(self, texts: Collection[str], separator: str) -> None:
        self._texts, self._separator = texts, separator
        self._unit = ""

    def value(self, text: str, line: int, *nodes: str) -> float:
        """The number, an int if it is whole. `nodes` are an edge's ends, or the node of an h."""
        readings, unit = _readings(text)
        self._unit = self._unit or unit
        values = set(readings.values())
        if len(values) > 1 and (mark := self._decimal_mark(text)):
            values = {readings[mark]}
        if not values:
            fault = "files.not_a_number"
        elif len(values) > 1:
            fault = "files.two_readings"
        elif unit and unit != self._unit:
            fault = "files.two_units"
        elif min(values) < 0:
            fault = "files.negative"
        else:
            return values.pop()
        either = " / ".join(map(str, sorted(values)))
        raise FileError(say(fault, text=quoted(text), owner=owner(*nodes), either=either), line)

    def _decimal_mark(self, text: str) -> str | None:
        if self._marks_shown:
            return self._marks_shown if len(self._marks_shown) == 1 else None
        # Semicolons are the sign of countries where 1.200 is a thousand and more.
        return "." if "." in text and self._separator != ";" else None

    @cached_property
    def _marks_shown(self) -> str:
        """The decimal marks of those numbers that can be read in only one way."""
        every = (_readings(text)[0] for text in self._texts)
        return "".join({mark for readings in every if len(readings) == 1 for mark in readings})


def owner(node: str, target: str = "") -> str:
    """What a message calls a node's h, or an edge's cost."""
    if target:
        return say("files.cost_of", source=quoted(node), target=quoted(target))
    return say("files.h_of", node=quoted(node))


def _readings(text: str) -> tuple[dict[str, float], str]:
    """The value under each decimal mark that the text can be read with, and its unit."""
    text = text.translate(_PLAIN_SIGNS)
    readings, unit = {}, ""
    for mark, spelling in _SPELLINGS.items():
        if found := spelling.fullmatch(text):
            whole, decimals, exponent, unit = found.groups("")
            value = float(f"{_GROUPING.sub('', whole)}.{decimals}{exponent}")
            if math.isfinite(value):
                readings[mark] = int(value) if value.is_integer() else value
    return readings, unit
