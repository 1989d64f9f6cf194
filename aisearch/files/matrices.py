"""Adjacency matrices: whole or triangular, with names above, at the left, or both."""

import re
from collections import Counter

from aisearch.files.edges import Edge, Listing
from aisearch.files.errors import FileError, quoted
from aisearch.files.limits import TITLE_ROWS
from aisearch.files.numbers import INFINITE, looks_numeric, owner
from aisearch.files.rows import Row, column
from aisearch.wording import say

_NO_EDGE = INFINITE | {"-", "--", "–", "—", "－", "/", "\\", ".", "na", "n/a", "nan", "none", "无"}
_MINUS_ONE = re.compile(r"[-−－]1([.,]0+)?")
_ZERO = re.compile(r"0([.,]0+)?([eE][-+]?0+)?")
_LARGE = re.compile(r"9{3,}|32767|65535|2147483647|1061109567")


def _no_edge(cell: str) -> bool:
    return not cell or cell.casefold() in _NO_EDGE or bool(_MINUS_ONE.fullmatch(cell))


def _is_value(cell: str) -> bool:
    return _no_edge(cell) or looks_numeric(cell)


def _hollow(grid: list[list[str]]) -> bool:
    """Whether the diagonal is empty, which tells a small matrix from a list of numbered edges."""
    diagonal = (cell for at, cells in enumerate(grid) for cell in cells[at : at + 1])
    return all(_no_edge(cell) or _ZERO.fullmatch(cell) for cell in diagonal)


def read_matrix(rows: list[Row]) -> Listing | None:
    """The edges, if the rows are a matrix with names both above and at the left."""
    for at, header in enumerate(rows[:TITLE_ROWS]):
        # A matrix has about as many rows as columns; a row too many is a mistake to report.
        if 0 < len(rows) - at - 1 <= len(header.cells) + 2:
            body = rows[at + 1 :]
            if names := _names_above(header, body):
                return _edges(header.line, names, body)
    return None


def _names_above(header: Row, body: list[Row]) -> list[str]:
    """The header's names, if most of them also begin a row, and the rows are mostly values."""
    labels, corner = column(body, 0), header.cells[0]
    has_corner = bool(corner) and corner not in labels
    names = header.filled[1:] if has_corner else header.filled
    shared = set(labels) & set(names)
    if len(names) < 2 or 2 * len(shared) < len(names) or len(body) > len(names) + 2:
        return []
    grid = [row.cells[1:] for row in body]
    sample = [cell for cells in grid[:20] for cell in cells]
    if not sample or sum(map(_is_value, sample)) < 0.7 * len(sample):
        return []
    if not corner or not any(map(looks_numeric, header.filled)):
        return names
    # It could as well be numbered edges, so nothing may be amiss.
    is_whole = labels == names and _hollow(grid) and all(len(row) >= len(names) for row in grid)
    like_an_edge = has_corner and len(names) == 2 and looks_numeric(corner)
    return names if is_whole and not like_an_edge else []


def read_half_named_matrix(rows: list[Row]) -> Listing | None:
    """The edges, if the rows end in a square of values with names only above or at the left."""
    width = len(rows[-1].cells) if rows else 0
    for margin in (0, 1):
        size = width - margin
        if not 1 < size <= len(rows):
            continue
        body = rows[-size:]
        grid = [row.cells[margin:] for row in body]
        if not all(len(cells) == size and all(map(_is_value, cells)) for cells in grid):
            continue
        if width <= 3 and not _hollow(grid):
            continue
        above = rows[:-size]
        header = above.pop() if above and not margin and len(above[-1].filled) == size else None
        if any(row.filled[2:] and all(map(looks_numeric, row.filled[2:])) for row in above):
            continue  # the square is only the end of a longer list
        names = header.filled if header else column(body, 0)
        if size == 2 and (any(map(looks_numeric, names)) or names[0] == names[1]):
            continue
        if not (margin or header):
            raise FileError(say("files.unnamed_matrix", count=size), body[0].line)
        named = zip(names, body, grid, strict=True)
        body = [Row(row.line, [name, *cells]) for name, row, cells in named]
        return _edges((header or body[0]).line, names, body)
    return None


def _edges(line: int, names: list[str], body: list[Row]) -> Listing:
    _check_names(line, names, body)
    edges: list[Edge] = []
    first_zero = None
    above: set[str] = set()  # the cells on each side of the diagonal
    below: set[str] = set()
    for row, cells in zip(body, _aligned(names, body), strict=True):
        source = row.cells[0]
        own = names.index(source)
        below.update(cells[:own])
        above.update(cells[own + 1 :])
        edges.append(Edge(row.line, source))
        for target, cell in zip(names, cells, strict=False):
            if _no_edge(cell) or (target == source and cell in ("x", "X", "×")):
                continue
            if not _ZERO.fullmatch(cell):
                edges.append(Edge(row.line, source, target, cell))
            elif target != source:
                first_zero = first_zero or Edge(row.line, source, target)
    halves = [half for half in (above, below) if any(half)]  # a triangle has only one
    if first_zero and any(_no_edge(cell) for half in halves for cell in half):
        raise first_zero.error("files.matrix_zero", owner=owner(*first_zero.ends))
    _check_no_stand_in(edges)
    return Listing(edges, by_node=True, from_both_ends=len(halves) == 2)


def _check_no_stand_in(edges: list[Edge]) -> None:
    """Refuse a number that programs write for infinity. One road, both ways, may cost 999."""
    counts = Counter(edge.cost for edge in edges)
    for cost, count in counts.items():
        if _LARGE.fullmatch(cost) and (cost != "999" or count > 2):
            line = next(edge.line for edge in edges if edge.cost == cost)
            raise FileError(say("files.matrix_large", text=quoted(cost)), line)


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
