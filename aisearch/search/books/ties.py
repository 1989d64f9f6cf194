"""The rules for ties, as keys by which OPEN can sort nodes."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from operator import attrgetter
from typing import Any

from aisearch.browser import free_without_recursion
from aisearch.search.books.costs import sortable
from aisearch.search.node import Node, h_alone
from aisearch.search.open_orders import Ties
from aisearch.search.problem import Problem

TieRule = str | Callable[[Node], Any]
PLAIN_TIES = {"oldest": Ties(), "newest": Ties(newest_first=True), "low_h": Ties(attrgetter("h"))}


def tie_rules(ties: TieRule | tuple[TieRule, ...]) -> tuple[TieRule, ...]:
    """The value of the keyword `ties`, as the rules that are tried in turn."""
    return ties if isinstance(ties, tuple) else (ties,)


def ties_of(ties: TieRule | tuple[TieRule, ...], problem: Problem) -> tuple[Ties, bool]:
    """How OPEN is to break ties, and whether that may look at h."""
    if isinstance(ties, str) and ties in PLAIN_TIES:
        return PLAIN_TIES[ties], ties == "low_h"
    rules = tie_rules(ties)
    keys = [_key(rule, problem) for rule in rules if rule not in ("oldest", "newest")]
    key = keys[0] if len(keys) == 1 else lambda node: [sortable(key(node)) for key in keys]
    return Ties(key, "newest" in rules), "low_h" in rules or any(map(callable, rules))


def _key(rule: TieRule, problem: Problem) -> Callable[[Node], Any]:
    label = problem.label

    def by_label(node: Node) -> Any:
        return alphabetical(str(label(node.state)))

    if callable(rule):
        return cache(rule)  # so that the replay sees what the search saw
    if rule == "low_h":
        return h_alone
    return Paths(by_label).path_to if rule == "path" else by_label


def alphabetical(label: str) -> tuple[int, int, str, str]:
    """Sort as a reader would: without regard to case, and 2 before 10."""
    return (0, len(label), label, "") if label.isdecimal() else (1, 0, label.casefold(), label)


class Path:
    """A sequence of labels that sorts as a tuple would, yet shares all but the last with another.

    Tuples would take quadratic time and memory in a deep search. `jump` leads to a shorter path,
    often far shorter (Myers's skew-binary pointers), so a comparison takes logarithmic time.
    """

    __slots__ = ("before", "jump", "label", "length")

    def __init__(self, before: Path | None = None, label: Any = None) -> None:
        self.before, self.label = before or self, label
        self.length: int = before.length + 1 if before else 0
        self.jump: Path = self.before
        if before and 2 * before.jump.length == before.length + before.jump.jump.length:
            self.jump = before.jump.jump

    def first(self, length: int) -> Path:
        path = self
        while path.length > length:
            path = path.jump if path.jump.length >= length else path.before
        return path

    def __lt__(self, other: Path) -> bool:
        mine, theirs = self.first(other.length), other.first(self.length)
        if mine is theirs:
            return self.length < other.length
        while mine.before is not theirs.before:
            if mine.jump is theirs.jump:
                mine, theirs = mine.before, theirs.before
            else:
                mine, theirs = mine.jump, theirs.jump
        return bool(mine.label < theirs.label)


free_without_recursion(Path, "before", "jump")


class Paths:
    """Makes the same `Path` object for nodes whose paths read alike."""

    def __init__(self, label: Callable[[Node], Any]) -> None:
        self.label, self.longer = label, cache(Path)
        self.known: dict[Node | None, Path] = {None: Path()}

    def path_to(self, node: Node) -> Path:
        missing: list[Node] = []
        ancestor: Node | None = node
        while ancestor and ancestor not in self.known:
            missing.append(ancestor)
            ancestor = ancestor.parent
        for step in reversed(missing):
            self.known[step] = self.longer(self.known[step.parent], self.label(step))
        return self.known[node]
