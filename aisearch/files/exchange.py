"""GraphML and node-link JSON, checked like any other file."""

import json
import re
import warnings
from collections import defaultdict
from itertools import accumulate
from typing import Any
from xml.parsers import expat

import networkx as nx

from aisearch.files.edges import Edge, Listing, build_graph
from aisearch.files.errors import FileError, WrongKindError, quoted
from aisearch.files.headers import value_column
from aisearch.files.limits import check_nesting
from aisearch.wording import say

Attributes = dict[str, Any]

# The next bracket that is not in a string, or the end.
_NEXT_BRACKET = re.compile(r'(?:[^"\[\]{}]++|"(?:[^"\\]++|\\.?)*+"?)*+(.?)', re.DOTALL)


def load_json(text: str) -> Any:
    steps = (1 if bracket in "[{" else -1 for bracket in _NEXT_BRACKET.findall(text) if bracket)
    check_nesting(max(accumulate(steps), default=0))
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except FileError:
        raise
    except ValueError as error:
        cause = say("files.malformed", format="JSON", reason=getattr(error, "msg", error))
        raise FileError(cause, getattr(error, "lineno", 0)) from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    kept = dict(pairs)
    for key, value in pairs if len(kept) < len(pairs) else ():
        if kept[key] != value:
            raise FileError(say("files.repeated_key", text=quoted(key)))
    return kept


def parse_node_link(text: str, directed: bool) -> "nx.Graph[Any]":
    # Not by networkx's reader, in which an edge that is given twice loses one of its costs.
    data = load_json(text)
    try:
        nodes = {_name(node.get("id", at)): node for at, node in enumerate(data["nodes"])}
        links = data["links"] if "links" in data else data["edges"]
        edges = [Edge(0, _name(link.pop("source")), _name(link.pop("target"))) for link in links]
    except (AttributeError, KeyError, TypeError):
        raise WrongKindError(say("files.not_node_link")) from None
    directed = data.get("directed", directed)
    if not isinstance(directed, bool):
        raise FileError(say("files.not_node_link"))
    unlisted = (name for edge in edges for name in edge.ends if name not in nodes)
    if nodes and (name := next(unlisted, None)):
        raise FileError(say("files.unlisted_node", node=quoted(name)))
    _set_costs(edges, links)
    if not any("id" in node for node in nodes.values()):
        nodes = _by_label(nodes, edges)
    return build_graph(Listing([Edge(0, node) for node in nodes] + edges), directed)


def _name(node_id: object) -> str:
    if node_id is None or node_id == "":
        raise TypeError
    return str(tuple(node_id) if isinstance(node_id, list) else node_id)  # JSON has no tuples


def parse_graphml(text: str) -> "nx.Graph[Any]":
    _check_xml(text)
    try:
        with warnings.catch_warnings(action="ignore"):  # about ports and untyped keys
            read: Any = nx.parse_graphml(text, edge_key_type=_UniqueKey, force_multigraph=True)
    except (
        nx.NetworkXError,
        AttributeError,
        KeyError,
        SyntaxError,
        TypeError,
        ValueError,
    ) as error:
        raise FileError(say("files.malformed", format="GraphML", reason=error)) from None
    edges, links, defaults = [], [], read.graph["edge_default"]
    for source, neighbours in read.adjacency():
        for target, parallel in neighbours.items():
            for attributes in parallel.values():
                edges.append(Edge(0, source, target))
                links.append(defaults | attributes if defaults else attributes)
    _set_costs(edges, links)
    nodes = dict(read.nodes)
    if all(re.fullmatch(r"n\d+", node) for node in nodes):
        nodes = _by_label(nodes, edges)
    listing = Listing([Edge(0, node) for node in nodes] + edges, by_node=True)
    return build_graph(listing, read.is_directed())


class _UniqueKey:
    """Stands for an edge's id, so that no edge overwrites another."""

    def __init__(self, edge_id: str) -> None:
        pass


def _check_xml(text: str) -> None:
    """Refuse what networkx would drop in silence, or would take too long over."""
    parser = expat.ParserCreate()
    open_tags: list[str] = []
    graphs = 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal graphs
        open_tags.append(tag)
        check_nesting(len(open_tags))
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


def _set_costs(edges: list[Edge], links: list[Attributes]) -> None:
    """The cost is the attribute `weight`, or else is chosen like a table's column."""
    key: str | None = "weight"
    if not any(key in link for link in links):
        values = defaultdict(list)
        for link in links:
            for name, value in link.items():
                values[name].append(str(value))
        key = value_column({name: name for name in values}, values, "cost")
    for edge, link in zip(edges, links, strict=True):
        edge.cost = str(link[key]) if key in link else ""


def _by_label(nodes: dict[str, Attributes], edges: list[Edge]) -> dict[str, Attributes]:
    """Rename the nodes that an editor numbered, if each has a label of its own."""
    labels = {node: str(data.get("label", data.get("name", ""))) for node, data in nodes.items()}
    if not nodes or len(set(labels.values()) - {""}) < len(nodes):
        return nodes
    for edge in edges:
        edge.source, edge.target = labels[edge.source], labels[edge.target]
    return {labels[node]: data for node, data in nodes.items()}
