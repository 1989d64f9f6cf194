"""Tell which form a graph is written in, and hand it to that form's reader.

A file goes from `text` to `lines` to `rows`, and from there to `edges` through `edge_lists`,
`matrices` or `typed`. What could be read in two ways is refused, there or in `titles` and `names`.
"""

import re
from typing import Any

import networkx as nx

from aisearch.collector import fewer_collections
from aisearch.files.edge_lists import read_under_header, read_without_header
from aisearch.files.edges import Listing, build_graph
from aisearch.files.errors import FileError, naming, quoted
from aisearch.files.exchange import parse_graphml, parse_node_link
from aisearch.files.limits import check_size
from aisearch.files.lines import commonest, lines_of, without_markers
from aisearch.files.matrices import read_half_named_matrix, read_matrix
from aisearch.files.names import check_names
from aisearch.files.numbers import NUMBER, is_number
from aisearch.files.rows import SEPARATORS, SPACES, separator_in, split_rows
from aisearch.files.text import FilePath, read_with
from aisearch.files.typed import ARROW, DASH, read_typed
from aisearch.wording import say

TYPED = "typed"

# An arrow, or a colon that is not a time's, before any separator.
_LINK_FIRST = re.compile(rf"[^,;|，]*?({ARROW})|[^,;|，\t]*[:：](?!\d\d[,;\t])")
_PAIR = r"\w+ ?[-–—]{1,2} ?\w+"
_SEVERAL_PAIRS = re.compile(  # `A-B 6, A-C 3,` or `A-B, A-C, B-C,`
    rf"({_PAIR}[ (=]+{NUMBER}\)?[,;，；] ?){{2,}}+,?|({_PAIR}[,;，；、] ?){{3,}}+,?"
)
# A line that ends in a colon, above one that is indented further or has a bullet.
_ABOVE_NESTED = re.compile(r"^([ \t]*+)(\w.*)[:：](?: *\r?\n)++\1(?:[ \t]|[-*] )", re.MULTILINE)


def read_graph(
    path: FilePath, directed: bool = False, *, sheet: str | None = None
) -> "nx.Graph[Any]":
    """Read an edge list, adjacency list or matrix (text, CSV, xlsx), GraphML or node-link JSON.

    Nodes are strings and each edge has a `weight`. `directed` says how to read a file that does
    not say so itself, by arrows or a field. `sheet` picks one of a workbook's graphs.
    """
    with fewer_collections():
        return read_with(lambda text: _parse(text, directed), path, sheet)


def parse_graph(text: str, directed: bool = False) -> "nx.Graph[Any]":
    """Read a graph from pasted text, in any form that `read_graph` takes.

    >>> list(parse_graph("A: B(3), C(4.5)").edges(data="weight"))
    [('A', 'B', 3), ('A', 'C', 4.5)]
    """
    if not isinstance(text, str) or re.fullmatch(r".*\.(csv|tsv|txt|xlsx|json|graphml)", text):
        raise TypeError(say("files.path_for_text"))
    with naming(say("files.pasted")), fewer_collections():
        check_size(len(text))
        return _parse(text, directed)


def _parse(text: str, directed: bool) -> "nx.Graph[Any]":
    text = text.lstrip("\ufeff")
    if re.match(r"\s*<[?!a-z]", text):
        return parse_graphml(text.lstrip())
    if re.match(r"\s*(\{|\[\s*\{)", text):
        return parse_node_link(text, directed)
    _check_flat(text)
    listing, form = _listing(text)
    check_names(listing.edges)
    return build_graph(listing, directed, form)


def _check_flat(text: str) -> None:
    """Refuse neighbours listed under their node, as in YAML. One heading is only a title."""
    heads = list(_ABOVE_NESTED.finditer(text)) if re.search(r"[:：] *\r?\n", text) else []
    if heads and (heads[1:] or re.fullmatch(r"[A-Za-z]?\d*", heads[0][2])):
        line = text.count("\n", 0, heads[0].start()) + 1
        raise FileError(say("files.nested", text=quoted(heads[0][2])), line)


def _listing(text: str) -> tuple[Listing, str]:
    """The edges as they are written, and the form of the lines."""
    lines, declared = lines_of(text)
    lines = without_markers(lines)
    form = declared or commonest(_form_of, lines) or SPACES
    if form == TYPED:
        return read_typed({n: line for n, line in enumerate(lines, 1) if line.strip()}), form
    rows = split_rows(lines, form)
    del lines  # or a large file would be held once more
    found = read_matrix(rows) or read_under_header(rows) or read_half_named_matrix(rows)
    return found or read_without_header(rows), form


def _form_of(line: str) -> str:
    """The separator of a line's cells, TYPED for a line with a link, or "" if it shows neither."""
    if line.endswith((":", "：")):
        return ""  # a heading, or a node without edges
    if _LINK_FIRST.match(line) or _SEVERAL_PAIRS.fullmatch(line + ","):
        return TYPED
    if _is_words_and_cost(line):
        return SPACES
    separator = separator_in(line)
    cells = re.split(f"[{separator}{SEPARATORS[separator]}]", line) if separator else [line]
    if len(cells) > 2:
        return separator
    # `A-B`, `A-B 6` and `A-B,6` are edges; in `Saint-Denis Paris` the hyphen is part of a name.
    rest = cells[1:] or line.split()[1:]
    name_follows = rest and rest[-1].strip()[:1].isalpha()
    if (cells[0].count("-") == 1 and not name_follows) or re.search(DASH, cells[0]):
        return TYPED
    return separator or (SPACES if rest else "")


def _is_words_and_cost(line: str) -> bool:
    """`A B 6`, even with a tab for one of its spaces, or with a decimal comma."""
    *names, last = line.split() or [""]
    if not is_number(last) or re.search(rf"[,;|，；、]|{DASH}", " ".join(names)):
        return False
    tabs = line.count("\t")
    return (len(names) >= 2 and not tabs) or (len(names) == 2 and tabs == 1)
