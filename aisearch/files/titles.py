"""The top of a file: no edge may be passed over as a title, and no title read as an edge."""

import re

from aisearch.files.edges import Edge, names_in
from aisearch.files.names import check_not_a_heuristic
from aisearch.files.numbers import is_number
from aisearch.files.rows import Row

_WORDY = re.compile(r"[^\W\d]{3}|[一-鿿]{2}")
_TITLE_WORD = re.compile(
    r"\b(assignment|exercise|figure|graph|homework|lab|map|problem|question)\b|作业|题|实验|图$",
    re.IGNORECASE,
)


def check_titles(titles: list[Row], edges: list[Edge]) -> None:
    """Refuse a row above the edges that may be a mistyped edge, or that counts them wrongly."""
    if not titles:
        return
    names, count = names_in(edges), sum(bool(edge.target) for edge in edges)
    for row in titles:
        # Programming contests begin a graph with `nodes edges`.
        if stated := re.fullmatch(r"\d+\s+(\d+)", " ".join(row.filled)):
            if stated[1] != str(count):
                raise row.error("files.wrong_count", count=count)
        elif _may_be_an_edge(row.filled, names):
            raise row.error("files.not_an_edge")


def _may_be_an_edge(cells: list[str], names: set[str]) -> bool:
    in_cells = len(cells) > 1
    parts = cells if in_cells else re.split(r"[\s,，;:：>→-]+", cells[0])
    if len(parts) < 2:
        return False
    first, second, *rest = parts
    if any(map(is_number, rest)) and not names.isdisjoint(parts[:3]):  # a node and a cost
        return True
    if re.fullmatch(r"\w+(-\w+){2,}", cells[0]) and not names.isdisjoint(parts):  # A-B-C
        return True
    like_a_target = in_cells and second in names and is_number(first) == is_number(second)
    return len(parts) <= 3 and (first in names or like_a_target)


def is_count(first: Edge, rest: list[Edge]) -> bool:
    """Whether the first of some edges without costs is in fact `nodes edges`."""
    if first.cost or first.target != str(len(rest)) or not re.fullmatch(r"\d{1,9}", first.source):
        return False
    names, stated = names_in(rest), int(first.source)
    if not names or stated < len(names):
        return False
    counts_the_nodes, joins_two_nodes = stated == len(names), names.issuperset(first.ends)
    if not any(map(is_number, names)):
        return True
    if counts_the_nodes == joins_two_nodes:
        raise first.error("files.edge_or_title")
    return counts_the_nodes


def check_first_edge(edges: list[Edge]) -> None:
    """Refuse a first edge that touches no other and looks like a title or an unknown header."""
    if len(edges) < 3 or not edges[0].target:
        return
    first, rest = edges[0], edges[1:]
    ends = set(first.ends)
    if any(edge.source in ends or edge.target in ends for edge in rest):
        return
    names = names_in(rest)
    set_apart = rest[0].line > first.line + 1 and rest[-1].line - rest[0].line < len(rest)
    unlike_the_rest = not first.cost or set_apart or not any(map(_WORDY.search, names))
    if (
        (_WORDY.search(first.source) and unlike_the_rest)
        or (all(map(is_number, names)) and not is_number(first.source))
        or _TITLE_WORD.search(" ".join(first.ends))
    ):
        check_not_a_heuristic(edges)
        raise first.error("files.edge_or_title")
