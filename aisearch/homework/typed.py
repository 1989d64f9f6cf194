"""Read a hand trace as students type it: "s→a→b", "S，A₁，B", "A(1) D(5)", a table's rows."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from aisearch.search.problem import Node, Problem

_NUMBER = r"\d+(?:\.\d+)?"
_SUM = rf"{_NUMBER}(?:\s*\+\s*{_NUMBER})*"
_HEADINGS = re.compile(
    r"(?:steps?|select(?:ed|ion)?|open|closed|order|after(?:wards)?|then|and|nodes?|empty|none|cost"
    r"|[第步骤表空选中择出取节点的顺序之后代价])+",
    re.IGNORECASE,
)


class Entry(NamedTuple):
    name: str  # a state's label, or else whatever was typed
    value: float | None = None  # the number written beside it


class Reader:
    """Knows the labels of a problem's states, so that it can find them in any punctuation."""

    def __init__(self, problem: Problem, labels: Iterable[str]) -> None:
        self.problem, self.labels = problem, sorted(set(labels))
        cased = len({label.casefold() for label in self.labels}) < len(self.labels)
        self._fold = str if cased else str.casefold
        self._by_key = {self._key(label): label for label in self.labels}
        self._numbered = any(re.fullmatch(r"-?\d{1,3}", label) for label in self.labels)
        known = "|".join(
            r"\s*".join(map(re.escape, re.findall(r"\w+|\S", _plain(label))))
            for label in sorted(self.labels, key=len, reverse=True)
        )
        # A value follows in brackets or after a sign; after a space only if no state is a number.
        bracketed = r"\s*[(\[](?P<note>[^()\[\]]*)[)\]]"
        sign = "[:=]" if self._numbered else "[:=]?"
        beside = rf"\s*{sign}\s*(?P<sum>{_SUM}(?:\s*=\s*{_NUMBER})?)"
        self._value = re.compile(rf"{bracketed}|{beside}(?![\w.)])")
        self._name = re.compile(
            rf"(?P<known>{known})(?:(?<!\d)\d+|_\{{?\d+\}}?|['′]+)?(?![^\W\u4e00-\u9fff])"
            r"|(?P<other>\(\s*-?\d+(?:\s*,\s*-?\d+)+\s*\)|\w+)",
            0 if cased else re.IGNORECASE,
        )

    def _key(self, text: str) -> str:
        return self._fold("".join(_plain(text).split()))

    def rows(self, answer: Any) -> list[list[Entry]]:
        """The entries on each line, or in each item of a list. Empty rows are left out."""
        if isinstance(answer, str):
            answer = re.split(r"[\n;；]|(?<=\])\s*,?\s*(?=\[)", answer)
        elif not isinstance(answer, Iterable) or self._label(answer) in self.labels:
            answer = [answer]
        return [row for row in map(self._entries, answer) if row]

    def _label(self, item: Any) -> str:
        state = item.state if isinstance(item, Node) else item
        kind = type(self.problem.start)
        try:
            if isinstance(state, list | tuple) and issubclass(kind, tuple | bytes):
                state = kind(state) if all(isinstance(x, int) for x in state) else state
            return str(self.problem.label(state))
        except Exception:  # it is no state, and the problem's label function is not made for it
            return str(state)

    def _entries(self, item: Any) -> list[Entry]:
        if isinstance(item, str):
            return self._scan(_plain(item))
        if (label := self._label(item)) in self.labels or not isinstance(item, Iterable):
            return [Entry(label)]
        parts: list[Any] = list(item.items() if isinstance(item, Mapping) else item)
        if parts and all(isinstance(part, int) for part in parts) and not self._numbered:
            return [Entry(label)]  # a state, though not one that this search meets
        paired = len(parts) == 2 and isinstance(parts[1], int | float)
        if paired and (isinstance(item, tuple) or not self._numbered):
            return [entry._replace(value=parts[1]) for entry in self._entries(parts[0])]
        return [entry for part in parts for entry in self._entries(part)]

    def _scan(self, text: str) -> list[Entry]:
        entries: list[Entry] = []
        text, place = re.sub(r"^\s*\d+[.):]\s", "", text), 0
        while found := self._name.search(text, place):
            word, place = found["other"], found.end()
            if word is None:
                entries.append(Entry(self._by_key[self._key(found["known"])]))
            elif _HEADINGS.fullmatch(re.sub(r"\d", "", word)):
                continue
            elif word.isdecimal() and len(word) <= 3 and not self._numbered:
                continue  # the number of a step
            elif all(
                self._key(letter) in self._by_key for letter in re.findall(r"\D", word) or [""]
            ):
                entries += [Entry(self._by_key[self._key(x)]) for x in re.findall(r"\D", word)]
            else:
                entries.append(Entry(word))
            if (value := self._value.match(text, place)) and not self._is_state(value[0]):
                entries[-1] = entries[-1]._replace(value=_total(value["sum"] or value["note"]))
                place = value.end()
        return entries

    def _is_state(self, text: str) -> bool:
        """Whether what looks like a value is the next state: a tuple, a board, or a whole row."""
        if text.lstrip()[0] == "[" or re.fullmatch(r"\s*\d{6,}", text):
            return not re.fullmatch(rf"\s*\[{_SUM}\]", text)
        return self._key(text) in self._by_key or (
            "," in text and all(label.startswith("(") for label in self.labels)
        )


def _plain(text: str) -> str:
    """Full-width forms and subscripts as ordinary characters; a subscript stays one."""
    return unicodedata.normalize("NFKC", re.sub("[₀-₉]+", r"_\g<0>", text))


def _total(note: str) -> float | None:
    """The value in "5", "2+3" or "f=2+3=5". A note such as a parent's name has none."""
    found = re.fullmatch(rf"\s*(?:[a-zA-Z]\s*=\s*)?(?:{_SUM}\s*=\s*)?({_SUM})\s*", note)
    return sum(map(float, found[1].split("+"))) if found else None
