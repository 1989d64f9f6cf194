"""GraphML and node-link JSON, read by networkx and then checked like any other file."""

import json
import re
import warnings
from typing import Any
from xml.parsers import expat

import networkx as nx

from aisearch.files.edges import Edge, Listing, build_graph
from aisearch.files.errors import FileError, WrongKindError, quoted
from aisearch.files.headers import value_column
from aisearch.wording import say

MAX_NESTING = 100


def load_json(text: str) -> Any:
    depth = 0
    for bracket in re.findall(r"[\[\]{}]", re.sub(r'"(?:[^"\\]|\\.?)*+"?', "", text)):
        depth += 1 if bracket in "[{" else -1
        _check_depth(depth)
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except FileError:
        raise
    except ValueError as error:
        cause = say("files.malformed", format="JSON", reason=getattr(error, "msg", error))
        raise FileError(cause, getattr(error, "lineno", 0)) from None


def _check_depth(depth: int) -> None:
    if depth > MAX_NESTING:
        raise FileError(say("files.too_deep", limit=MAX_NESTING))


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    kept: dict[str, Any] = {}
    for key, value in pairs:
        if kept.setdefault(key, value) is not value and kept[key] != value:
            raise FileError(say("files.repeated_key", text=quoted(key)))
    return kept


def parse_node_link(text: str, directed: bool) -> "nx.Graph[Any]":
    data = load_json(text)
    try:
        # As a multigraph without keys, so that no edge overwrites another.
        links = [link | {"key": None} for link in data.get("links", data.get("edges"))]
        graph = nx.node_link_graph(
            data | {"multigraph": True, "edges": links}, directed=directed, edges="edges"
        )
    except (AttributeError, KeyError, TypeError, ValueError):
        raise WrongKindError(say("files.not_node_link")) from None
    if not isinstance(data.get("directed", directed), bool):
        raise FileError(say("files.not_node_link"))
    for node in list(graph)[len(data["nodes"]) :] if data["nodes"] else ():
        raise FileError(say("files.unlisted_node", node=quoted(node)))
    unnamed = not any("id" in node for node in data["nodes"])
    del data, links  # a large file would be held three times over
    return _checked(graph, {}, unnamed)


class _UniqueKey:
    """Stands for an edge's id, so that no edge overwrites another."""

    def __init__(self, edge_id: str) -> None:
        pass


def parse_graphml(text: str) -> "nx.Graph[Any]":
    _check_xml(text)
    try:
        with warnings.catch_warnings(action="ignore"):  # about ports and untyped keys
            graph = nx.parse_graphml(text, edge_key_type=_UniqueKey, force_multigraph=True)
    except (
        nx.NetworkXError,
        AttributeError,
        KeyError,
        SyntaxError,
        TypeError,
        ValueError,
    ) as error:
        raise FileError(say("files.malformed", format="GraphML", reason=error)) from None
    unnamed = all(re.fullmatch(r"n\d+", node) for node in graph)
    return _checked(graph, graph.graph["edge_default"], unnamed)


def _check_xml(text: str) -> None:
    """Refuse what networkx would drop in silence, or would take too long over."""
    parser = expat.ParserCreate()
    open_tags: list[str] = []
    graphs = 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal graphs
        open_tags.append(tag)
        _check_depth(len(open_tags))
        graphs += tag == "graph"
        if graphs > 1:
            raise FileError(say("files.several_graphs"), parser.CurrentLineNumber)
        if tag == "edge" and not (attributes.get("source") and attributes.get("target")):
            cause = say("files.malformed", format="GraphML", reason="<edge source=? target=?>")
            raise FileError(cause, parser.CurrentLineNumber)

    def entity(*declaration: object) -> None:
        raise FileError(say("files.entities"), parser.CurrentLineNumber)

    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _: open_tags.pop()
    parser.EntityDeclHandler = entity
    try:
        parser.Parse(text, True)
    except expat.ExpatError as error:
        cause = say("files.malformed", format="XML", reason=expat.ErrorString(error.code))
        raise FileError(cause, error.lineno) from None


def _checked(graph: Any, defaults: dict[str, Any], unnamed: bool) -> "nx.Graph[Any]":
    """The same graph with text for names, one edge for each pair, and `weight` for its cost."""
    name_of = {node: str(node) for node in graph}
    if unnamed:  # an editor numbered the nodes, and keeps their names as labels
        labels = {node: data.get("label", data.get("name")) for node, data in graph.nodes.items()}
        if None not in labels.values() and len(set(map(str, labels.values()))) == len(labels):
            name_of = {node: str(label) for node, label in labels.items()}
    links = [
        (name_of[source], name_of[target], defaults | data if defaults else data)
        for source, neighbours in graph.adjacency()
        for target, parallel in neighbours.items()
        for data in parallel.values()
    ]
    values: dict[str, list[str]] = {}
    for *_, data in links:
        for key, value in data.items():
            values.setdefault(key, []).append(str(value))
    cost = "weight" if "weight" in values else value_column({k: k for k in values}, values, "cost")
    edges = [Edge(0, name) for name in name_of.values()]
    edges += [Edge(0, source, target, str(data.get(cost, ""))) for source, target, data in links]
    return build_graph(Listing(edges, by_node=True), graph.is_directed())
