"""Adjacency matrices: whole or triangular, with names above, at the left, or both."""

import re
from collections import Counter

from aisearch.files.edges import Edge, Listing, check_symmetric, say_of
from aisearch.files.errors import FileError, quoted
from aisearch.files.numbers import INFINITE, looks_numeric
from aisearch.files.rows import TITLE_ROWS, Row
from aisearch.wording import say

_NO_EDGE = INFINITE | {"-", "--", "–", "—", "－", "/", "\\", ".", "na", "n/a", "nan", "none", "无"}
_MINUS_ONE = re.compile(r"[-−－]1([.,]0+)?")
_ZERO = re.compile(r"0([.,]0+)?([eE][-+]?0+)?")
# What programs use for infinity.
_LARGE = re.compile(r"9{3,}|32767|65535|2147483647|1061109567")


def _no_edge(cell: str) -> bool:
    return not cell or cell.casefold() in _NO_EDGE or bool(_MINUS_ONE.fullmatch(cell))


def _is_value(cell: str) -> bool:
    return _no_edge(cell) or looks_numeric(cell)


def _hollow(grid: list[list[str]]) -> bool:
    """Whether the diagonal is empty, which tells a small matrix from a list of numbered edges."""
    diagonal = (cell for at, cells in enumerate(grid) for cell in cells[at : at + 1])
    return all(_no_edge(cell) or _ZERO.fullmatch(cell) for cell in diagonal)


def read_matrix(rows: list[Row], directed: bool) -> Listing | None:
    """The edges, if the rows are a matrix with names both above and at the left."""
    for at, header in enumerate(rows[:TITLE_ROWS]):
        body = rows[at + 1 :]
        labels = {row.cells[0] for row in body[: 2 * len(header.cells)]}
        names = header.filled
        has_corner = bool(header.cells[0]) and header.cells[0] not in labels
        names = names[1:] if has_corner else names
        shared = len(labels.intersection(names))
        if len(names) < 2 or 2 * shared < len(names) or not 0 < len(body) <= len(names) + 2:
            continue
        grid = [row.cells[1:] for row in body]
        sample = [cell for cells in grid[:20] for cell in cells]
        if not sample or sum(map(_is_value, sample)) < 0.7 * len(sample):
            continue
        if header.cells[0] and any(map(looks_numeric, header.filled)):
            # It could as well be numbered edges, so nothing may be amiss.
            whole = [row.cells[0] for row in body] == names and _hollow(grid)
            whole &= all(len(row.cells) > len(names) for row in body)
            if not whole or (has_corner and len(names) < 3 and looks_numeric(header.cells[0])):
                continue
        return _edges(header.line, names, body, directed)
    return None


def read_half_named_matrix(rows: list[Row], directed: bool) -> Listing | None:
    """The edges, if the rows end in a square of values with names only above or at the left."""
    size = len(rows[-1].cells) if rows else 0
    for left in (0, 1):
        count = size - left
        body, above = rows[-count:], rows[: -count or None]
        grid = [row.cells[left:] for row in body]
        square = count > 1 and len(body) == count and all(len(cells) == count for cells in grid)
        if not (square and all(all(map(_is_value, cells)) for cells in grid)):
            continue
        top = above[-1] if above and len(above[-1].filled) == count and not left else None
        if any(all(map(looks_numeric, row.filled[2:] or ["x"])) for row in above if row is not top):
            continue  # the square is only the end of a longer list
        if size <= 3 and not _hollow(grid):
            continue
        names = top.filled if top else [row.cells[0] for row in body]
        if count == 2 and (any(map(looks_numeric, names)) or len(set(names)) < 2):
            continue
        if not (left or top):
            raise FileError(say("files.unnamed_matrix", count=count), body[0].line)
        named = zip(names, body, grid, strict=True)
        body = [Row(row.line, [name, *cells]) for name, row, cells in named]
        return _edges((top or body[0]).line, names, body, directed)
    return None


def _edges(line: int, names: list[str], body: list[Row], directed: bool) -> Listing:
    _check_names(line, names, body)
    column_of = {name: at for at, name in enumerate(names)}
    edges: list[Edge] = []
    zeros: list[Edge] = []
    filled: set[int] = set()  # the halves with such cells: 1 above the diagonal, -1 below
    blank: set[int] = set()
    marked = False  # whether "no edge" is written out anywhere
    for row, cells in zip(body, _aligned(names, body), strict=True):
        source = row.cells[0]
        own = column_of[source]
        edges.append(Edge(row.line, source))
        for at, cell in enumerate(cells):
            half = (at > own) - (at < own)
            (filled if cell else blank).add(half)
            if _no_edge(cell) or (not half and cell in ("x", "X", "×")):
                marked |= bool(cell and half)
            elif not _ZERO.fullmatch(cell):
                edges.append(Edge(row.line, source, names[at], cell))
            elif half and not zeros:
                zeros.append(Edge(row.line, source, names[at]))
    if zeros and (marked or (filled & blank) - {0}):
        owner = say_of("files.cost_of", zeros[0])
        raise FileError(say("files.matrix_zero", owner=owner), zeros[0].line)
    large = Counter(edge.cost for edge in edges if _LARGE.fullmatch(edge.cost))
    for edge in edges if large else ():
        if large[edge.cost] > (2 if edge.cost == "999" else 0):
            raise FileError(say("files.matrix_large", text=quoted(edge.cost)), edge.line)
    if not directed and {1, -1} <= filled:
        check_symmetric(edges)
    return Listing(edges, by_node=True)


def _check_names(line: int, names: list[str], body: list[Row]) -> None:
    unused = set(names)
    for row in body:
        if row.cells[0] not in unused:
            raise FileError(say("files.matrix_names", text=quoted(row.filled[0])), row.line)
        unused.remove(row.cells[0])
    for name, count in Counter(names).items():
        if name in unused or count > 1:
            raise FileError(say("files.matrix_names", text=quoted(name)), line)


def _aligned(names: list[str], body: list[Row]) -> list[list[str]]:
    """Each row's values, from the first column on. Only a triangle's rows may be short."""
    size, grid = len(names), [row.cells[1:] for row in body]
    lengths = [len(cells) for cells in grid]
    blanks = any("" in cells[:size] for cells in grid)
    if not blanks and lengths in ([*range(size, 0, -1)], [*range(size - 1, -1, -1)]):
        return [[""] * (size - len(cells)) + cells for cells in grid]
    may_be_short = blanks or lengths in ([*range(size)], [*range(1, size + 1)])
    for row, cells in zip(body, grid, strict=True):
        if any(cells[size:]) or (len(cells) < size and not may_be_short):
            node = quoted(row.cells[0])
            cause = say("files.matrix_row", node=node, count=len(cells), expected=size)
            raise FileError(cause, row.line)
    return [cells[:size] for cells in grid]
