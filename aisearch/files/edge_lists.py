"""Tables with an edge on each row, under a header or not."""

import re

from aisearch.files.edges import (
    ONE_WAY,
    TWO_WAY,
    WITH_COST,
    Edge,
    Listing,
    check_first_edge,
    check_titles,
    is_count,
    names_in,
    say_of,
)
from aisearch.files.errors import FileError, quoted
from aisearch.files.headers import role_of, value_column
from aisearch.files.numbers import is_number, looks_numeric
from aisearch.files.rows import TITLE_ROWS, Row
from aisearch.files.typed import read_typed
from aisearch.wording import say

_WAYS = dict.fromkeys(["directed", "one-way", "one way", "oneway", "单向", "有向"], ONE_WAY)
_WAYS |= dict.fromkeys(["undirected", "two-way", "two way", "both", "双向", "无向"], TWO_WAY)


def read_under_header(rows: list[Row]) -> Listing | None:
    """The edges, if a row near the top has titles that are known words."""
    for at, header in reversed(list(enumerate(rows[:TITLE_ROWS]))):
        if _is_header(header, rows[at + 1 :]):
            at = next(i for i, row in enumerate(rows) if row.cells == header.cells)
            body = [row for row in rows[at:] if row.cells != header.cells]
            if role_of(header.filled[1]) == "neighbours" and len(header.filled) == 2:
                listing = _adjacency(body)
            else:
                listing = Listing(_by_column(rows[at], body))
            check_titles(rows[:at], names_in(listing.edges))
            return listing
    return None


def _is_header(row: Row, below: list[Row]) -> bool:
    titles = row.filled
    if len(titles) < 2 or any(map(looks_numeric, titles)):
        return False
    roles = [role_of(title) for title in row.cells]
    width = max((len(other.cells) for other in below[:TITLE_ROWS]), default=len(roles))
    has_ends = {"from", "to"} <= {*roles[:width]} or roles[:width].count("node") == 2
    costs = [at for at, role in enumerate(roles) if role in ("cost", "measure")]
    if has_ends and costs:
        return True
    if len(titles) == 2:
        fits = roles[1] == "neighbours" or (has_ends and not _has_costs(below))
    else:
        under = [cell for other in below[:3] for at in costs for cell in other.cells[at : at + 1]]
        fits = has_ends or (len(titles) <= width and any(map(looks_numeric, under)))
    # `start, end` and `u, v` are edges where those are nodes.
    return fits and not any(
        title in other.cells for other in below if other.cells != row.cells for title in titles[:2]
    )


def _has_costs(rows: list[Row]) -> bool:
    """Whether rows without a header have a third column."""
    last_have = any(len(row.filled) > 2 and looks_numeric(row.filled[-1]) for row in rows[-2:])
    return last_have or 2 * sum(len(row.filled) > 2 for row in rows) > len(rows)


def _by_column(header: Row, body: list[Row]) -> list[Edge]:
    titles = header.cells
    if titles[0] and "" in titles[: titles.index(header.filled[-1])]:  # aligned by several tabs
        count = len(header.filled)
        if all(len(row.filled) == count for row in body):
            titles = header.filled
    elif not titles[-1]:
        titles = titles[: titles.index(header.filled[-1]) + 1]
    width = len(titles)
    table = []
    values: dict[int, list[str]] = {at: [] for at in range(width)}
    for row in body:
        cells = row.cells
        if any(cells[width:]):
            cells = row.filled
            if len(cells) != width or not all(titles):
                raise _too_many(row, width)
        table.append(cells)
        for column, cell in zip(values.values(), cells, strict=False):
            column.append(cell)

    roles = [role_of(title) for title in titles]
    source, target = _end_columns(header, roles)
    rest = {i: title for i, title in enumerate(titles) if i not in (source, target)}
    cost = value_column(rest, values, "cost", header.line)
    ways = [
        i for i in rest if roles[i] == "direction" or "".join(values[i][:1]).casefold() in _WAYS
    ]
    edges = []
    needed = max(source, target, cost or 0, *ways) + 1
    for row, cells in zip(body, table, strict=True):
        cells = cells + [""] * (needed - len(cells))
        if not (cells[source] and cells[target]):
            edges.append(_lone_node(row))
            continue
        way = _WAYS.get(cells[ways[0]].casefold()) if ways else ""
        if way is None:
            text = quoted(titles[ways[0]], cells[ways[0]])
            raise FileError(say("files.direction", text=text), row.line)
        text = "" if cost is None else cells[cost]
        edges.append(Edge(row.line, cells[source], cells[target], text, way))
        if cost is not None and not text:
            raise FileError(say_of("files.no_cost", edges[-1]), row.line)
    return edges


def _end_columns(header: Row, roles: list[str]) -> tuple[int, int]:
    """The columns named from and to; one that is not named is taken from those left over."""
    named = [[i for i, role in enumerate(roles) if role == end] for end in ("from", "to")]
    spare = [i for i, role in enumerate(roles) if role == "node"]
    if len(spare) < named.count([]):
        spare = [i for i, role in enumerate(roles) if role in ("node", "neighbours", "")]
    if max(map(len, named)) > 1 or ([] in named and len(spare) != named.count([])):
        raise FileError(say("files.which_ends", text=quoted(*header.cells)), header.line)
    source, target = (columns[0] if columns else spare.pop(0) for columns in named)
    return source, target


def _adjacency(rows: list[Row]) -> Listing:
    """Rows that hold a node and then its neighbours, in one cell or in many."""
    lines = []
    for row in rows:
        gap = "; " if all(map(WITH_COST.fullmatch, row.filled[1:])) else ", "
        lines.append(Row(row.line, [f"{row.cells[0].rstrip(':')}: {gap.join(row.filled[1:])}"]))
    return read_typed(lines)


def read_without_header(rows: list[Row]) -> Listing:
    """The edges, from rows of `node, node` or `node, node, cost`."""
    if _is_adjacency(rows):
        return _adjacency(rows)
    width = 3 if _has_costs(rows) else 2

    def fits(row: Row) -> bool:
        cells = row.filled
        return len(cells) == 2 if width == 2 else any(map(looks_numeric, cells[2:][-1:]))

    first = next((at for at, row in enumerate(rows) if fits(row)), None)
    if first is None:
        first = next((at for at, row in enumerate(rows) if len(row.filled) > 1), len(rows))
    edges = []
    for row in rows[first:]:
        cells = row.filled
        if len(cells) > 3:
            raise _too_many(row, width)
        if len(cells) == 1 or (len(cells) == 2 and not all(row.cells[:2])):
            edges.append(_lone_node(row))
        else:
            edges.append(Edge(row.line, *cells))
    titles = rows[:first]
    if _begins_with_count(edges):
        titles, edges = rows[: first + 1], edges[1:]
    check_first_edge(edges)
    check_titles([row for row in titles if not is_count(row, edges)], names_in(edges))
    return Listing(edges)


def _is_adjacency(rows: list[Row]) -> bool:
    """Whether the rows are `A, B:3, C:4`, `A, B, 3, C, 4`, or `A, B, C` with a row for each."""
    longest = max((row.filled for row in rows[-TITLE_ROWS:]), key=len, default=[])
    if longest[1:] and [bool(WITH_COST.fullmatch(cell)) for cell in longest[:2]] == [False, True]:
        return len(longest) == 2 or bool(WITH_COST.fullmatch(longest[2]))
    sources = {row.cells[0] for row in rows}
    widths = {len(row.filled) for row in rows}
    if len(sources) < len(rows) or max(widths, default=0) < 3 or any(map(is_number, sources)):
        return False
    return all(sources.issuperset(row.filled) for row in rows) or (
        max(widths) > 3
        and all(width % 2 for width in widths)
        and all(is_number(c) == (i % 2 == 1) for r in rows for i, c in enumerate(r.filled[1:]))
    )


def _begins_with_count(edges: list[Edge]) -> bool:
    """Whether the first of some edges without costs is in fact `nodes edges`."""
    if len(edges) < 2 or edges[0].cost or edges[0].target != str(len(edges) - 1):
        return False
    first, names = edges[0], names_in(edges[1:])
    if not re.fullmatch(r"\d{1,9}", first.source) or int(first.source) < len(names):
        return False
    exact, are_nodes = int(first.source) == len(names), names.issuperset(first[1:3])
    if (exact and not are_nodes) or not any(map(is_number, names)):
        return True
    if are_nodes and not exact:
        return False
    raise FileError(say("files.edge_or_title", text=quoted(*first[1:3])), first.line)


def _lone_node(row: Row) -> Edge:
    """A node without edges: `Z:`, or one word with empty cells beside it."""
    name = row.filled[0]
    if len(row.filled) == 1 and name[:-1] and name.endswith((":", "：")):
        return Edge(row.line, name[:-1].strip())
    if len(row.filled) == 1 and row.cells[0] and row.cells[1:] and re.fullmatch(r"\w+", name):
        return Edge(row.line, name)
    raise FileError(say("files.not_an_edge", text=quoted(*row.cells)), row.line)


def _too_many(row: Row, expected: int) -> FileError:
    text, count = quoted(*row.cells), len(row.filled)
    return FileError(
        say("files.too_many_cells", text=text, count=count, expected=expected), row.line
    )
