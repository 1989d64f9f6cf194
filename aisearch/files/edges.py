"""What every form of file is boiled down to, and how that becomes a graph."""

import re
from collections.abc import Container
from typing import Any, NamedTuple

import networkx as nx

from aisearch.files.errors import FileError, WrongKindError, quoted
from aisearch.files.numbers import NUMBER, Numbers, is_number, looks_numeric
from aisearch.files.rows import Row
from aisearch.progress import Progress
from aisearch.wording import say

ONE_WAY, TWO_WAY = "one-way", "two-way"

WITH_COST = re.compile(rf"([^:=(（,]{{1,200}}?) ?[:=(（,] ?{NUMBER}[)）]?")  # B:3, B(3) or B,3

# Left in a name, these show that a line was cut in the wrong places.
SYNTAX = re.compile(
    r"[\x00-\x1f={}]|[-<]>|<-|[→←↔]|^#(N/A|[A-Z/0]+[!?])|^[-–—*•>]+( |$)|^[(（]?\d+[.)）、]$"
)
_TITLE = re.compile(
    r"\b(assignment|exercise|figure|graph|homework|lab|map|problem|question)\b|作业|题|实验|图$",
    re.IGNORECASE,
)


class Edge(NamedTuple):
    """An edge as it was written. Without a target, it only declares the source."""

    line: int
    source: str
    target: str = ""
    cost: str = ""
    way: str = ""


class Listing(NamedTuple):
    """`by_node`: each node lists its own edges, as in a matrix or an adjacency list."""

    edges: list[Edge]
    by_node: bool = False


def names_in(edges: list[Edge]) -> set[str]:
    return {name for edge in edges for name in edge[1:3] if name}


def check_titles(skipped: list[Row], names: Container[str]) -> None:
    """Refuse to pass over, as a title, a line that may be a mistyped edge."""
    for row in skipped:
        cells = row.filled
        parts = cells if len(cells) > 1 else re.split(r"[\s,，;:：>→-]+", cells[0])
        if len(parts) < 2:
            continue
        first, second = parts[:2]
        starts_like_edge = first in names or (
            second in names and len(cells) > 1 and is_number(first) == is_number(second)
        )
        has_cost = any(map(is_number, parts[2:])) and any(part in names for part in parts[:3])
        is_chain = re.fullmatch(r"\w+(-\w+){2,}", cells[0]) and any(part in names for part in parts)
        if has_cost or is_chain or (starts_like_edge and len(parts) <= 3):
            raise FileError(say("files.not_an_edge", text=quoted(*cells)), row.line)


def is_count(row: Row, edges: list[Edge]) -> bool:
    """Whether the row is `nodes edges`, as programming contests begin a graph."""
    words = " ".join(row.filled).split()
    if len(words) != 2 or not all(word.isdecimal() for word in words):
        return False
    count = sum(bool(edge.target) for edge in edges)
    if words[1] != str(count):
        raise FileError(say("files.wrong_count", text=quoted(*row.cells), count=count), row.line)
    return True


def check_first_edge(edges: list[Edge]) -> None:
    """Refuse a first edge that touches no other and looks like a title or an unknown header."""
    if len(edges) < 3 or not edges[0].target:
        return
    first, rest = edges[0], edges[1:]
    names = names_in(rest)
    if not names.isdisjoint(first[1:3]):
        return
    wordy = re.compile(r"[^\W\d]{3}|[一-鿿]{2}").search
    set_apart = rest[0].line > first.line + 1 and rest[-1].line - rest[0].line < len(rest)
    unlike = not first.cost or set_apart or not any(map(wordy, names))
    among_numbers = all(map(is_number, names)) and not is_number(first.source)
    if (wordy(first.source) and unlike) or among_numbers or _TITLE.search(" ".join(first[1:3])):
        _check_not_estimates(edges)
        raise FileError(say("files.edge_or_title", text=quoted(*first[1:4])), first.line)


def check_names(edges: list[Edge]) -> None:
    """Refuse names that are what is left of a form that was not understood."""
    names = names_in(edges)
    bad = {name for name in names if SYNTAX.search(name) or _unbalanced(name)}
    marked = {name: found[1] for name in names if (found := WITH_COST.fullmatch(name))}
    bad |= {name for name, stem in marked.items() if stem in names}
    links = [edge for edge in edges if edge.target]
    if links[1:] and all(e.source == str(n) and "-" in e.target for n, e in enumerate(links, 1)):
        bad.add(links[0].target)  # `1 A-B 6` is a numbered line
    if links and not any(edge.cost for edge in links):
        # With no costs to go by, any two cells pass for an edge, so look harder.
        _check_not_estimates(links)
        if len(marked) < len(names):
            bad |= marked.keys()
        for name in names:
            with_cost = re.fullmatch(rf"(.*?\D)[ ,:(-]+{NUMBER}\)?", name[:200])
            parts = re.split(r" ?[,;，、] ?", name)
            if (with_cost and with_cost[1] in names) or (parts[1:] and names.issuperset(parts)):
                bad.add(name)
    refuse_names(bad, edges)


def refuse_names(bad: set[str], edges: list[Edge]) -> None:
    for edge in edges if bad else ():
        for name in filter(bad.__contains__, edge[1:3]):
            raise FileError(say("files.bad_name", text=quoted(name)), edge.line)


def check_spellings(edges: list[Edge]) -> None:
    """Refuse `Arad` beside `arad` or `Arad.`. In `a` and `A`, or `FwGc`, case has a meaning."""
    spellings: dict[str, list[str]] = {}
    for name in names_in(edges):
        if sum(map(str.isalpha, name)) > 2:
            spellings.setdefault(" ".join(name.casefold().rstrip(".").split()), []).append(name)
    for names in spellings.values():
        if names[1:] and all(n in (n.lower(), n.upper(), n.title(), n.capitalize()) for n in names):
            line = max(next(edge.line for edge in edges if name in edge[1:3]) for name in names)
            raise FileError(say("files.two_spellings", text=quoted(*sorted(names))), line)


def _check_not_estimates(links: list[Edge]) -> None:
    """Refuse a name and a number on each line, under a header or not."""
    first, *rest = links
    body = rest if rest and names_in(rest).isdisjoint(first[1:3]) else links
    if all(looks_numeric(e.target) and not looks_numeric(e.source) and not e.cost for e in body):
        raise WrongKindError(say("files.values_for_nodes"), first.line)


def _unbalanced(name: str) -> bool:
    return name.count("(") != name.count(")") or name.count("[") != name.count("]")


def build_graph(listing: Listing, directed: bool, separator: str = "") -> "nx.Graph[Any]":
    edges = listing.edges
    if not any(edge.target for edge in edges):
        raise WrongKindError(say("files.no_edges"))
    directed = directed or any(edge.way == ONE_WAY for edge in edges)
    graph: nx.Graph[Any] = nx.DiGraph() if directed else nx.Graph()
    if listing.by_node:
        graph.add_nodes_from(edge.source for edge in edges)
    costs = _costs(edges, separator)
    with Progress("files.reading", len(edges)) as progress:
        for done, edge in enumerate(edges):
            _, source, target, cost, way = edge
            if not target:
                graph.add_node(source)
                continue
            for ends in [(source, target), (target, source)][: 2 if way == TWO_WAY else 1]:
                known = graph.get_edge_data(*ends)
                if known is None:
                    graph.add_edge(*ends, weight=costs[cost])
                elif known["weight"] != costs[cost]:
                    raise _two_costs(edge, edges, costs, directed)
            progress.reach(done)
    if listing.by_node and not directed:
        _keep_each_nodes_order(graph, edges)
    return graph


def _costs(edges: list[Edge], separator: str) -> dict[str, float]:
    """The value of each cost that is written. Where none is, every edge costs 1."""
    first_with: dict[str, Edge] = {}
    for edge in edges:
        if edge.target:
            first_with.setdefault(edge.cost, edge)
    if list(first_with) == [""]:
        return {"": 1}
    numbers, costs = Numbers(first_with, separator), {}
    for text, edge in first_with.items():
        if not text:
            raise FileError(say_of("files.no_cost", edge), edge.line)
        costs[text] = numbers.value(text, edge.line, say_of("files.cost_of", edge))
    return costs


def say_of(key: str, edge: Edge, **fields: object) -> str:
    return say(key, source=quoted(edge.source), target=quoted(edge.target), **fields)


def _two_costs(edge: Edge, edges: list[Edge], costs: dict[str, float], directed: bool) -> FileError:
    other = next(
        other
        for other in edges
        if {*other[1:3]} == {*edge[1:3]}
        and costs[other.cost] != costs[edge.cost]
        and (not directed or other.source == edge.source or TWO_WAY in (other.way, edge.way))
    )
    where = say("files.on_line", line=other.line) if other.line else say("files.elsewhere")
    cause = say_of("files.two_costs", edge, cost=edge.cost, other=other.cost, where=where)
    reverse = other.source != edge.source and not directed and edge.line
    return FileError(cause + (say("files.maybe_directed") if reverse else ""), edge.line)


def check_symmetric(edges: list[Edge]) -> None:
    """Refuse an edge that is missing from its target's own list."""
    pairs = {edge[1:3] for edge in edges}
    sources = {edge.source for edge in edges}
    for edge in edges:
        if edge.target in sources and (edge.target, edge.source) not in pairs:
            raise FileError(say_of("files.one_way", edge) + say("files.maybe_directed"), edge.line)


def _keep_each_nodes_order(graph: Any, edges: list[Edge]) -> None:
    """Put the neighbours that a node listed first, in its own order.

    No order of `add_edge` calls can do that for both ends of every undirected edge.
    """
    listed: dict[str, dict[str, None]] = {}
    for edge in edges:
        if edge.target:
            listed.setdefault(edge.source, {})[edge.target] = None
    for node, neighbours in listed.items():
        graph._adj[node] = neighbours | graph._adj[node]
