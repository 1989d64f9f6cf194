"""Tables with an edge on each row, under a header or not."""

import re

from aisearch.files.edges import ONE_WAY, TWO_WAY, Edge, Listing
from aisearch.files.headers import role_of, value_column
from aisearch.files.limits import TITLE_ROWS
from aisearch.files.names import NAME_WITH_COST
from aisearch.files.numbers import is_number, looks_numeric
from aisearch.files.rows import Row, column
from aisearch.files.titles import check_first_edge, check_titles, is_count
from aisearch.files.typed import read_typed

_WAYS = dict.fromkeys(["directed", "one-way", "one way", "oneway", "单向", "有向"], ONE_WAY)
_WAYS |= dict.fromkeys(["undirected", "two-way", "two way", "both", "双向", "无向"], TWO_WAY)


def read_under_header(rows: list[Row]) -> Listing | None:
    """The edges, if a row near the top has titles that are known words."""
    # From below, since a title above the header may have such words too.
    near_top = reversed(range(len(rows[:TITLE_ROWS])))
    titles = next((rows[at].cells for at in near_top if _is_header(rows, at)), None)
    if titles is None:
        return None
    at = next(at for at, row in enumerate(rows) if row.cells == titles)
    header, body = rows[at], [row for row in rows[at:] if row.cells != titles]
    if len(header.filled) == 2 and role_of(header.filled[1]) == "neighbours":
        listing = _adjacency(body)
    else:
        listing = Listing(_by_column(header, body))
    check_titles(rows[:at], listing.edges)
    return listing


def _is_header(rows: list[Row], at: int) -> bool:
    row, titles = rows[at], rows[at].filled
    if len(titles) < 2 or any(map(looks_numeric, titles)):
        return False
    below = rows[at + 1 : at + 1 + TITLE_ROWS]
    roles = [role_of(title) for title in row.cells]
    width = max((len(other.cells) for other in below), default=len(roles))
    has_ends = {"from", "to"} <= {*roles[:width]} or roles[:width].count("node") == 2
    cost_columns = [i for i, role in enumerate(roles) if role in ("cost", "measure")]
    if has_ends and cost_columns:
        return True
    if len(titles) == 2:
        fits = roles[1] == "neighbours" or (has_ends and not _has_costs(rows[at + 1 :]))
    else:
        costs = [cell for i in cost_columns for cell in column(below[:3], i)]
        fits = has_ends or (len(titles) <= width and any(map(looks_numeric, costs)))
    # `start, end` and `u, v` are edges where those are nodes.
    others = (other.cells for other in rows[at + 1 :] if other.cells != row.cells)
    return fits and not any(titles[0] in cells or titles[1] in cells for cells in others)


def _has_costs(rows: list[Row]) -> bool:
    """Whether rows without a header have a third column."""
    last_have = any(len(row.filled) > 2 and looks_numeric(row.filled[-1]) for row in rows[-2:])
    return last_have or 2 * sum(len(row.filled) > 2 for row in rows) > len(rows)


def _by_column(header: Row, body: list[Row]) -> list[Edge]:
    titles, table = _squared(header, body)
    columns = {at: column(table, at) for at in range(len(titles))}
    source, target = _end_columns(header, titles)
    others = {at: title for at, title in enumerate(titles) if at not in (source, target)}
    cost = value_column(others, columns, "cost", header.line)
    lines = [row.line for row in body]
    costs = [""] * len(body) if cost is None else columns[cost]
    edges = list(map(Edge, lines, columns[source], columns[target], costs))
    for at, edge in enumerate(edges):
        if not (edge.source and edge.target):
            edges[at] = _lone_node(body[at])
        elif cost is not None and not edge.cost:
            raise edge.error("files.no_cost")
    for at, title in others.items():
        if role_of(title) == "direction" or (body and columns[at][0].casefold() in _WAYS):
            _set_ways(edges, title, columns[at])
            break
    return edges


def _squared(header: Row, body: list[Row]) -> tuple[list[str], list[Row]]:
    """The titles, and the rows with each cell under its title, even if several tabs align them."""
    titles = header.cells.copy()
    while not titles[-1]:
        titles.pop()
    if titles[0] and "" in titles and all(len(row.filled) == len(header.filled) for row in body):
        titles = header.filled
    width = len(titles)

    def closed_up(row: Row) -> Row:
        if not any(row.cells[width:]):
            return row
        if len(row.filled) != width or not all(titles):
            raise row.error("files.too_many_cells", count=len(row.filled), expected=width)
        return Row(row.line, row.filled)

    return titles, [closed_up(row) if len(row.cells) > width else row for row in body]


def _end_columns(header: Row, titles: list[str]) -> tuple[int, int]:
    """The columns named from and to; one that is not named is taken from those left over."""

    def columns(*roles: str) -> list[int]:
        return [at for at, title in enumerate(titles) if role_of(title) in roles]

    sources, targets, spare = columns("from"), columns("to"), columns("node")
    unnamed = (not sources) + (not targets)
    if len(spare) < unnamed:
        spare = columns("node", "neighbours", "")
    if sources[1:] or targets[1:] or (unnamed and len(spare) != unnamed):
        raise header.error("files.which_ends")
    return (sources or spare)[0], (targets or spare)[-1]


def _set_ways(edges: list[Edge], title: str, cells: list[str]) -> None:
    for edge, cell in zip(edges, cells, strict=True):
        edge.way = _WAYS.get(cell.casefold(), "")
        if edge.target and not edge.way:
            raise Row(edge.line, [title, cell]).error("files.direction")


def read_without_header(rows: list[Row]) -> Listing:
    """The edges, from rows of `node, node` or `node, node, cost`."""
    if _is_adjacency(rows):
        return _adjacency(rows)
    width = 3 if _has_costs(rows) else 2

    def is_edge(cells: list[str]) -> bool:
        return len(cells) == 2 if width == 2 else len(cells) > 2 and looks_numeric(cells[-1])

    first = next((at for at, row in enumerate(rows) if is_edge(row.filled)), None)
    if first is None:  # then the first row of several cells is the one to complain about
        first = next((at for at, row in enumerate(rows) if len(row.filled) > 1), len(rows))
    edges = []
    for row in rows[first:]:
        cells = row.filled
        if len(cells) > 3:
            raise row.error("files.too_many_cells", count=len(cells), expected=width)
        if len(cells) == 1 or (len(cells) == 2 and not all(row.cells[:2])):
            edges.append(_lone_node(row))
        else:
            edges.append(Edge(row.line, *cells))
    if edges and is_count(edges[0], edges[1:]):
        first, edges = first + 1, edges[1:]
    check_first_edge(edges)
    check_titles(rows[:first], edges)
    return Listing(edges)


def _lone_node(row: Row) -> Edge:
    """A node without edges: `Z:`, or one word with empty cells beside it."""
    name, *others = row.filled
    if not others and name[:-1] and name.endswith((":", "：")):
        return Edge(row.line, name[:-1].strip())
    if not others and row.cells[0] and row.cells[1:] and re.fullmatch(r"\w+", name):
        return Edge(row.line, name)
    raise row.error("files.not_an_edge")


def _is_adjacency(rows: list[Row]) -> bool:
    """Whether the rows are `A, B:3, C:4`, `A, B, 3, C, 4`, or `A, B, C` with a row for each."""
    longest = max((row.filled for row in rows[-TITLE_ROWS:]), key=len, default=[])
    with_cost = [bool(NAME_WITH_COST.fullmatch(cell)) for cell in longest[:3]]
    if with_cost[:2] == [False, True]:
        return all(with_cost[1:])
    sources = {row.cells[0] for row in rows}
    if len(sources) < len(rows) or any(map(is_number, sources)):
        return False
    lists = [row.filled for row in rows]
    width = max(map(len, lists), default=0)
    if width > 2 and all(map(sources.issuperset, lists)):
        return True
    return width > 3 and all(map(_has_pairs, lists))


def _has_pairs(cells: list[str]) -> bool:
    """Whether a node is followed by neighbours and costs in turn."""
    names, costs = cells[1::2], cells[2::2]
    return (
        len(names) == len(costs) and all(map(is_number, costs)) and not any(map(is_number, names))
    )


def _adjacency(rows: list[Row]) -> Listing:
    """Rows that hold a node and then its neighbours are read as if typed, `A: B, C`."""
    lines = {}
    for row in rows:
        neighbours = row.filled[1:]
        gap = "; " if all(map(NAME_WITH_COST.fullmatch, neighbours)) else ", "
        lines[row.line] = f"{row.cells[0].rstrip(':')}: {gap.join(neighbours)}"
    return read_typed(lines)
