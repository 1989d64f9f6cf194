"""Tell which form a graph is written in, and hand it to that form's reader."""

import re
from typing import Any

import networkx as nx

from aisearch.files.edge_lists import read_under_header, read_without_header
from aisearch.files.edges import (
    ONE_WAY,
    Listing,
    build_graph,
    check_names,
    check_spellings,
    check_symmetric,
)
from aisearch.files.errors import FileError, naming, quoted
from aisearch.files.exchange import parse_graphml, parse_node_link
from aisearch.files.matrices import read_half_named_matrix, read_matrix
from aisearch.files.numbers import NUMBER, is_number
from aisearch.files.rows import (
    SEPARATORS,
    SPACES,
    Row,
    commonest,
    lines_of,
    separator_in,
    split_rows,
    without_markers,
)
from aisearch.files.text import FilePath, check_size, read_with
from aisearch.files.typed import ARROW, DASH, read_typed
from aisearch.wording import say

TYPED = "typed"

_LINK_FIRST = re.compile(rf"[^,;|，]*?({ARROW})|[^,;|，\t]*[:：](?!\d\d[,;\t])")
_ABOVE_NESTED = re.compile(r"^([ \t]*+)(\w.*)[:：](?: *\r?\n)++\1(?:[ \t]|[-*] )", re.MULTILINE)
_PAIR = r"\w+ ?[-–—]{1,2} ?\w+"
_SEVERAL_PAIRS = re.compile(
    rf"({_PAIR}[ (=]+{NUMBER}\)?[,;，；] ?){{2,}}+,?|({_PAIR}[,;，；、] ?){{3,}}+,?"
)


def read_graph(
    path: FilePath, directed: bool = False, *, sheet: str | None = None
) -> "nx.Graph[Any]":
    """Read an edge list, adjacency list or matrix (text, CSV, xlsx), GraphML or node-link JSON.

    Nodes are strings and each edge has a `weight`. `directed` says how to read a file that does
    not say so itself, by arrows or a field. `sheet` picks one of a workbook's graphs.
    """
    return read_with(lambda text: _parse(text, directed), path, sheet)


def parse_graph(text: str, directed: bool = False) -> "nx.Graph[Any]":
    """Read a graph from pasted text, in any form that `read_graph` takes.

    >>> list(parse_graph("A: B(3), C(4.5)").edges(data="weight"))
    [('A', 'B', 3), ('A', 'C', 4.5)]
    """
    if not isinstance(text, str) or re.fullmatch(r".*\.(csv|tsv|txt|xlsx|json|graphml)", text):
        raise TypeError(say("files.path_for_text"))
    with naming(say("files.pasted")):
        check_size(len(text))
        return _parse(text, directed)


def _parse(text: str, directed: bool) -> "nx.Graph[Any]":
    start = text.lstrip("\ufeff \t\r\n")
    if re.match(r"<[?!a-z]", start):
        return parse_graphml(start)
    if re.match(r"\{|\[\s*\{", start):
        return parse_node_link(text.lstrip("\ufeff"), directed)
    _check_flat(text)
    listing, separator = _listing(text, directed)
    check_names(listing.edges)
    check_spellings(listing.edges)
    return build_graph(listing, directed, separator)


def _check_flat(text: str) -> None:
    """Refuse neighbours listed under their node, as in YAML. One heading is only a title."""
    heads = list(_ABOVE_NESTED.finditer(text.lstrip("\ufeff")))
    if heads and (heads[1:] or re.fullmatch(r"[A-Za-z]?\d*", heads[0][2])):
        line = heads[0].string.count("\n", 0, heads[0].start()) + 1
        raise FileError(say("files.nested", text=quoted(heads[0][2])), line)


def _listing(text: str, directed: bool) -> tuple[Listing, str]:
    lines, declared = lines_of(text)
    lines = without_markers(lines)
    form = declared or commonest(_form_of, lines) or SPACES
    if form == TYPED:
        listing = read_typed([Row(n, [line]) for n, line in enumerate(lines, 1) if line.strip()])
    else:
        rows = split_rows(lines, form)
        if matrix := read_matrix(rows, directed):
            return matrix, form
        table = read_under_header(rows)
        if not table and (matrix := read_half_named_matrix(rows, directed)):
            return matrix, form
        listing = table or read_without_header(rows)
    if listing.by_node and not directed and all(edge.way != ONE_WAY for edge in listing.edges):
        # An adjacency list gives every edge once, or every edge from both ends.
        pairs = {edge[1:3] for edge in listing.edges}
        if any(source != target and (target, source) in pairs for source, target in pairs):
            check_symmetric(listing.edges)
    return listing, form


def _form_of(line: str) -> str:
    """The separator of a line's cells, or TYPED for a line with an arrow, a dash or a colon."""
    if line.endswith((":", "：")):
        return ""  # a heading, or a node without edges
    if _LINK_FIRST.match(line) or _SEVERAL_PAIRS.fullmatch(line + ","):
        return TYPED
    separator = separator_in(line)
    *ends, last = line.split() or [""]
    if is_number(last) and not re.search(rf"[,;|，；、]|{DASH}", " ".join(ends)):
        tabs = line.count("\t")
        if (len(ends) >= 2 and not tabs) or (len(ends) == 2 and tabs == 1):
            return SPACES
    cells = re.split(f"[{separator}{SEPARATORS[separator]}]", line) if separator else [line]
    if len(cells) > 2:
        return separator
    # `A-B`, `A-B 6` and `A-B,6` are edges; in `Saint-Denis Paris` the hyphen is part of a name.
    rest = cells[1:] or line.split()[1:]
    hyphen = cells[0].count("-") == 1 and (not rest or not rest[-1].strip()[:1].isalpha())
    if hyphen or re.search(DASH, cells[0]):
        return TYPED
    return separator or (SPACES if ends else "")
