"""Costs and estimates as people write them: 680.5, 680,5, 1 200, 120 km."""

import math
import re
import unicodedata
from collections.abc import Iterable

from aisearch.files.errors import FileError, quoted
from aisearch.wording import say

UNIT = r"(?:km|mi|miles|min|m|公里|千米|米|分钟|小时|元|€)"
# Loose, to find a number in a line. `Numbers` is the judge of it.
NUMBER = rf"[-+−]?(?:\d+(?:[.,]\d+)*|\.\d+)(?:[eE][-+]?\d+)?(?: ?{UNIT}(?!\w))?"
INFINITE = {"∞", "+∞", "inf", "+inf", "infinity", "oo", "无穷", "无穷大"}

_LOOKS_NUMERIC = re.compile(r"[-+−－$€¥￥£]?\.?\d")
_NUMBER = re.compile(NUMBER)
_AMOUNT_AND_UNIT = re.compile(rf"(.*?) ?({UNIT})?", re.DOTALL)
_SPELLINGS = {
    point: re.compile(
        rf"[-+]?(\d*|[1-9]\d{{0,2}}([{group} '’]\d{{3}})+)([{point}]\d*)?([eE][-+]?\d+)?"
    )
    for point, group in (".,", ",.")
}


def is_number(text: str) -> bool:
    return _NUMBER.fullmatch(text) is not None


def looks_numeric(text: str) -> bool:
    """Whether a number was meant, even if it is mistyped."""
    return _LOOKS_NUMERIC.match(text) is not None


class Numbers:
    """Reads one file's numbers. Whether 1,200 is 1200 or 1.2 is learnt from the others."""

    def __init__(self, texts: Iterable[str], separator: str = "") -> None:
        self._readings = {text: _readings(text) for text in texts}
        self._points = {
            point
            for readings, _ in self._readings.values()
            if len(readings) == 1
            for point in readings
        }
        # Semicolons are the mark of countries where 1.200 is a thousand and more.
        self._point_is_usual = separator != ";"
        self._unit = next((unit for _, unit in self._readings.values() if unit), None)

    def value(self, text: str, line: int, owner: str) -> float:
        """The number, an int if it is whole. `owner` is the edge or node, for a message."""
        readings, unit = self._readings[text]
        values = set(readings.values())
        if len(values) > 1 and len(self._points) == 1:
            values = {readings[point] for point in self._points}
        elif len(values) > 1 and not self._points and self._point_is_usual and "." in text:
            values = {readings["."]}
        if not values:
            cause = "files.not_a_number"
        elif len(values) > 1:
            cause = "files.two_readings"
        elif unit and unit != self._unit:
            cause = "files.two_units"
        elif min(values) < 0:
            cause = "files.negative"
        else:
            return values.pop()
        either = " / ".join(map(str, sorted(values)))
        raise FileError(say(cause, text=quoted(text), owner=owner, either=either), line)


def _readings(text: str) -> tuple[dict[str, float], str | None]:
    """The value under each decimal mark that the text can be read with, and its unit."""
    parts = _AMOUNT_AND_UNIT.fullmatch(unicodedata.normalize("NFKC", text).replace("−", "-"))
    assert parts
    amount, readings = parts[1], {}
    for point, spelling in _SPELLINGS.items():
        if looks_numeric(amount) and spelling.fullmatch(amount):
            digits = re.sub(rf"[^-+\deE{point}]", "", amount).replace(",", ".")
            if math.isfinite(value := float(digits)):
                readings[point] = int(value) if value.is_integer() else value
    return readings, parts[2]
