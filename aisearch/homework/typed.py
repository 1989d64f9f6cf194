"""Read a hand trace as students type it: "s→a→b", "S，A₁，B", "A(1) D(5)", a table's rows."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from aisearch.search.problem import Node, Problem

_NUMBER = r"\d+(?:\.\d+)?"
_SUM = rf"{_NUMBER}(?:\s*\+\s*{_NUMBER})*"
_EQUATION = rf"{_SUM}(?:\s*=\s*{_SUM})*"
_COPY = rf"(?:(?:(?<!\d)|_\{{?)(?P<copy>{_NUMBER})\}}?|['′]+)?"
_HEADINGS = re.compile(
    r"(?:steps?|select(?:ed|ion)?|open|order|after(?:wards)?|then|and|nodes?|empty|none|nil|null"
    r"|answer|the|is|expanded|goal|start|round|iteration|depth|limit|bound"
    r"|[第步骤表空无选中择出取节点的顺序之后答案为是扩展轮次深度界限目标])+",
    re.IGNORECASE,
)
_ROUND = r"(?i)^\s*(?:\w+\s*=|limit|depth|bound|深度|界限)\s*[\d.]+\s*:"
_ROW_END = r"(?i)[\n;]|(?<=[\]}])\W*?(?=[\[{]|open)"
_CLOSED = r"(?im)closed\s*?表? *(?:[=:]|(?=[\[{(]))(.*?)(?=open|;|$)"


class Note(NamedTuple):
    """Something written beside a node, which must be true of it."""

    kind: str  # "value", "f", "g", "h", "parent", or "copy" for digits that touch the name
    text: str


class Entry(NamedTuple):
    name: str  # a state's label, or else whatever was typed
    notes: tuple[Note, ...] = ()


class Reading(NamedTuple):
    rows: list[list[Entry]]  # the entries on each line, or in each item of a list; none is empty
    closed: list[set[str]]  # the CLOSED tables, if any were written
    guessed: list[str]  # what may mean something else: "ABD" a path, "C D | A B" two tables


class Reader:
    """Knows the labels of a problem's states, so that it can find them in any punctuation.

    A word or number that it cannot account for becomes an entry, and so is never passed over.
    """

    def __init__(self, problem: Problem, labels: Iterable[str], cost: float | None) -> None:
        self.problem, self.labels, self.cost = problem, sorted(set(labels)), cost
        cased = len({label.casefold() for label in self.labels}) < len(self.labels)
        self._fold = str if cased else str.casefold
        self._by_key = {self._key(label): label for label in self.labels}
        self._numbered = any(re.fullmatch(r"-?\d{1,3}", label) for label in self.labels)
        self._tuples = all(label.startswith("(") for label in self.labels)
        known = "|".join(map(_spellings, sorted(self.labels, key=len, reverse=True)))
        # A value follows in brackets or after a sign; after a space only if no state is a number.
        bracketed = r"\s*[(\[](?P<note>[^()\[\]]*)[)\]]"
        sign = "[:=]" if self._numbered else "[:=]?"
        beside = rf"\s*{sign}\s*(?P<sum>{_EQUATION})(?![\w)]|\.\s*\S)"
        self._value = re.compile(f"{bracketed}|{beside}")
        flags = 0 if cased else re.IGNORECASE
        self._state = re.compile(rf"(?P<known>{known}){_COPY}", flags)
        self._name = re.compile(
            rf"{self._state.pattern}(?![^\W\u4e00-\u9fff])"
            r"|(?P<other>\(\s*-?\d+(?:\s*,\s*-?\d+)+\s*\)|[\u4e00-\u9fff]+|\w+)",
            flags,
        )

    def _key(self, text: str) -> str:
        return self._fold("".join(_plain(text).split()))

    def _known(self, text: str) -> str:
        return self._by_key.get(key := self._key(text)) or self._by_key[key.replace("_", "")]

    def read(self, answer: Any, parents: bool) -> Reading:
        """Take "(B, A)" for B with its parent if `parents`, and else for a row of two nodes."""
        self._parents, self._step = parents, 0
        self._closed: list[set[str]] = []
        self._guessed: list[str] = []
        if isinstance(answer, str):
            brackets = "" if parents else r"|(?<=\))\W*?(?=\([^\W\d])"
            answer = re.split(_ROW_END + brackets, _plain(answer))
        elif not isinstance(answer, Iterable) or self._label(answer) in self.labels:
            answer = [answer]
        rows = [row for row in map(self._entries, answer) if row]
        return Reading(rows, self._closed, self._guessed)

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
            return self._scan(self._tidy(_plain(item)))
        if (label := self._label(item)) in self.labels or not isinstance(item, Iterable):
            return [Entry(label)]
        parts: list[Any] = list(item.items() if isinstance(item, Mapping) else item)
        if parts and all(isinstance(part, int) for part in parts) and not self._numbered:
            return [Entry(label)]  # a state, though not one that this search meets
        paired = len(parts) == 2 and isinstance(parts[1], int | float)
        if paired and (isinstance(item, tuple) or not self._numbered):
            return [x for e in self._entries(parts[0]) for x in self._noted(e, f"{parts[1]:f}")]
        return [entry for part in parts for entry in self._entries(part)]

    def _tidy(self, text: str) -> str:
        """A line without its captions and CLOSED table, and with notes after their nodes."""
        self._closed += [{e.name for e in self._scan(x)} for x in re.findall(_CLOSED, text)]
        text = re.sub(_ROUND, "", re.sub(_CLOSED, "", text))
        cost = rf"(?i)(?:total )?(?:cost|总?代价为?)\W*({_NUMBER})"
        text = re.sub(cost, lambda x: "" if float(x[1]) == self.cost else x[0], text)
        if sum(len(self._state.findall(cell)) > 1 for cell in re.split(r"[|\t]", text)) > 1:
            self._guessed.append(text)
        if self._tuples:
            return text
        if self._numbered:
            text = re.sub(r"^\s*\d+[.):]\s+(?=\S)(?!\d+[.)]\s)", "", text)
        else:
            marker = r"(?<![\w.])\(?(\d{1,2})\b[.):]?\s*(?=[^\W\d])"
            marks = [int(mark) for mark in re.findall(marker, text)]
            count = len(re.findall(r"\b\d+", text))
            if count > 1 and re.match(marker, text.strip()) and marks == [*range(1, count + 1)]:
                text = re.sub(marker, " ", text)
        if not {"f", "g", "h"} & {*self.labels} and text != text.lower():
            text = re.sub(rf"(?<=\w) ([fgh] ?= ?{_EQUATION})(?![^()]*\))", r"(\1)", text)
        return re.sub(r"(?<![\w'′])\(([^(),]+),([^()]+)\)", self._node_first, text)

    def _node_first(self, pair: re.Match[str]) -> str:
        """Rewrite "(B, 6)", "(6, B)" and "(B, A)" as "B(6)" and "B(A)"."""
        name, rest = (part.strip(" '\"") for part in pair.groups())
        valued = not self._numbered and bool(re.search(r"(?:^|,)\s*(?:[fgh]\s*=\s*)?\d", rest))
        if not self._numbered and re.fullmatch(_EQUATION, name):
            name, rest, valued = rest, name, True
        is_node = self._state.fullmatch(name) and (valued or self._parents)
        return f" {name}({rest}) " if is_node else pair[0]

    def _scan(self, text: str) -> list[Entry]:
        entries: list[Entry] = []
        place = 0
        while found := self._name.search(text, place):
            word, place = found["other"], found.end()
            states = [found] if word is None else list(self._state.finditer(word))
            if word is None or (not word.isdecimal() and "".join(x[0] for x in states) == word):
                if len(states) > 1 and word != text.strip():
                    self._guessed.append(found[0])
                for state in states:
                    copy = (Note("copy", state["copy"]),) if state["copy"] else ()
                    entries.append(Entry(self._known(state["known"]), copy))
            elif _HEADINGS.fullmatch(re.sub(r"\d", "", word)):
                continue
            elif word in ("0", "1", str(self._step + 1)) and not self._numbered:
                self._step = int(word)
                continue
            else:
                entries.append(Entry(word))
            while (value := self._value.match(text, place)) and not self._is_state(value[0]):
                if value["sum"] and place > found.end() and text[place - 1].isdigit():
                    break
                entries[-1:] = self._noted(entries[-1], value["sum"] or value["note"])
                place = value.end()
        return entries

    def _noted(self, entry: Entry, text: str) -> list[Entry]:
        """The entry with notes such as "5", "f=2+3=5" or a parent, then what cannot be read."""
        notes, unread = list(entry.notes), []
        for part in (part.strip(" '\"").rstrip("-–—∅") for part in text.split(",")):
            value = re.fullmatch(rf"(?:([a-zA-Z])\s*=\s*)?({_EQUATION})", part)
            if value and not (self._numbered and self._parents and part in self.labels):
                kind = value[1] if value[1] in ("f", "g", "h") else "value"
                notes += [Note(kind, side) for side in value[2].split("=")]
            elif parent := self._state.fullmatch(part):
                notes.append(Note("parent", self._known(parent["known"])))
            elif part and not _HEADINGS.fullmatch(part):
                unread.append(Entry(f"({part})"))
        bare = [note for note in notes if note.kind == "value"]
        if len(bare) > 1 and "," in text and "=" not in text:
            return [entry, Entry(f"({text})")]  # there is no telling which is g, h or f
        return [Entry(entry.name, tuple(notes)), *unread]

    def _is_state(self, text: str) -> bool:
        """Whether what looks like a value is the next state: a tuple, a board, or a whole row."""
        if text.lstrip()[0] == "[" or re.fullmatch(r"\s*\d{6,}", text):
            return not re.fullmatch(rf"\s*\[{_EQUATION}\]", text)
        return self._key(text) in self._by_key or ("," in text and self._tuples)


def _plain(text: str) -> str:
    """Full-width forms and subscripts as ordinary characters; a subscript stays one."""
    text = re.sub("[①-⑳]", r" \g<0>. ", re.sub("[₀-₉]+", r"_\g<0>", text))
    return unicodedata.normalize("NFKC", text)


def _spellings(label: str) -> str:
    """A pattern for a label in any spacing; that of S0 also finds S₀ and S_0."""
    words = map(re.escape, re.findall(r"\w+|\S", _plain(label)))
    pattern = r"\s*".join(words)
    return pattern if "_" in pattern else re.sub(r"^[A-Za-z](?=\w)", r"\g<0>_?", pattern)
