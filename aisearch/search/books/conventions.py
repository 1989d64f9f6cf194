"""The choices on which textbooks differ."""

from collections.abc import Mapping
from typing import Any

from aisearch.search import duplicates
from aisearch.search.beyond.redirect import Redirect
from aisearch.search.books.checks import whole_number
from aisearch.search.books.limits import DEFAULT_MAX_NODES
from aisearch.search.books.ties import alphabetical
from aisearch.search.loop import MovesFrom
from aisearch.search.node import Node
from aisearch.search.problem import Move, Problem
from aisearch.wording import one_of, say, suggestion

RULES: dict[str, type[duplicates.Rule]] = {
    "keep": duplicates.Rule,
    "ancestors": duplicates.DropAncestors,
    "lazy": duplicates.Lazy,
    "closed": duplicates.DropClosed,
    "drop": duplicates.Drop,
    "replace": duplicates.Replace,
    "reopen": duplicates.Reopen,
    "redirect": Redirect,
}
RULE_NAMES = {rule: name for name, rule in RULES.items()}

CHOICES = {
    "goal_test": ("select", "generate"),
    "children": ("listed", "reversed", "alphabetical"),
    "ties": ("oldest", "newest", "alphabetical", "low_h", "path"),
    "duplicates": tuple(RULES),
}
USUAL = {name: values[0] for name, values in CHOICES.items()} | {"max_nodes": DEFAULT_MAX_NODES}


def checked_conventions(given: Mapping[str, Any]) -> dict[str, Any]:
    checked: dict[str, Any] = {}
    for name, value in given.items():
        if name not in USUAL:
            message = say("search.unknown_keyword", given=name, choices=", ".join(USUAL))
            raise TypeError(message + suggestion(name, USUAL))
        if name == "max_nodes":
            checked[name] = None if value is None else whole_number(name, value, least=1)
        elif name == "ties":
            checked[name] = _checked_ties(value)
        else:
            checked[name] = one_of(name, value, CHOICES[name])
    return checked


def _checked_ties(given: Any) -> Any:
    """One rule, or a tuple of several. No two nodes have the same age, so a rule of age is last."""
    rules = []
    for rule in given if given and isinstance(given, tuple | list) else [given]:
        rules.append(rule if callable(rule) else one_of("ties", rule, CHOICES["ties"]))
    ages = [place for place, rule in enumerate(rules) if rule in ("oldest", "newest")]
    rules = rules[: ages[0] + 1] if ages else rules
    return tuple(rules) if len(rules) > 1 else rules[0]


def a_queue_will_do(conventions: Mapping[str, Any]) -> bool:
    """A queue cannot follow other ties, or depths that change: OPEN must be sorted by depth."""
    return bool(conventions["ties"] == "oldest" and conventions.get("duplicates") != "redirect")


def in_child_order(children: str, moves_from: Any, problem: Problem) -> MovesFrom:
    """`moves_from`, which gives some kind of list, made to give that list in another order."""
    label = problem.label

    def by_label(move: Move) -> Any:
        return alphabetical(str(label(move[1])))

    def reordered(node: Node) -> list[Move]:
        moves: list[Move] = moves_from(node)
        ordered = moves[::-1] if children == "reversed" else sorted(moves[:], key=by_label)
        return ordered if type(moves) is list else type(moves)(ordered)

    return reordered
