"""A value of h for each node: two columns, two rows, `A: 6`, `h(A) = 6`, or a JSON object."""

import math
import re
from collections.abc import Iterator

from aisearch.files.edges import SYNTAX
from aisearch.files.errors import FileError, WrongKindError, quoted
from aisearch.files.exchange import load_json
from aisearch.files.headers import role_of, value_column
from aisearch.files.numbers import INFINITE, NUMBER, Numbers, looks_numeric
from aisearch.files.rows import (
    SPACES,
    Row,
    commonest,
    lines_of,
    separator_in,
    split_rows,
    without_markers,
)
from aisearch.files.text import FilePath, read_with
from aisearch.wording import say

_ASSIGNMENT = re.compile(rf"([^:：=]{{1,200}}?) ?[:：=] ?({NUMBER}(?!\w)|[^\s,;，；]+)[ ,;，；、]*")


def read_heuristic(path: FilePath, *, sheet: str | None = None) -> dict[str, float]:
    """Read a dict from each node's name to its h. `sheet` picks one of a workbook's tables."""
    return read_with(_parse, path, sheet)


def _parse(text: str) -> dict[str, float]:
    rows, separator = _rows(text)
    numbers = Numbers((cell for row in rows for cell in row.filled[1:2]), separator)
    h: dict[str, float] = {}
    line_of: dict[str, int] = {}
    for row in rows:
        if len(row.filled) != 2 or (row.line and SYNTAX.search(row.filled[0])):
            raise FileError(say("files.not_an_estimate", text=quoted(*row.cells)), row.line)
        node, written = row.filled
        if row.line and node.casefold() in ("total", "合计", "总计"):
            raise FileError(say("files.not_an_estimate", text=quoted(*row.cells)), row.line)
        node = re.sub(r"^h ?[(（](.+)[)）]$", r"\1", node)
        if written.casefold() in INFINITE:
            value = math.inf
        else:
            value = numbers.value(written, row.line, say("files.h_of", node=quoted(node)))
        if h.setdefault(node, value) != value:
            fields = {"node": quoted(node), "value": value, "other": h[node], "line": line_of[node]}
            raise FileError(say("files.two_estimates", **fields), row.line)
        line_of.setdefault(node, row.line)
    return h


def _is_value(cell: str) -> bool:
    return looks_numeric(cell) or cell.casefold() in INFINITE


def _below_titles(rows: list[Row]) -> list[Row]:
    rows = [row for row in rows if row.filled]
    first = next((at for at, row in enumerate(rows) if any(map(_is_value, row.filled[1:2]))), None)
    if first is None:
        raise WrongKindError(say("files.no_estimates"))
    while first and _may_be_mistyped(rows[first - 1].filled):
        first -= 1
    return rows[first:]


def _may_be_mistyped(cells: list[str]) -> bool:
    """Whether a row above the first estimate is more like another estimate than a title."""
    name, value = cells[0], " ".join(cells[1:])
    failed = re.search(r"\d|^(#|nan?$|n/a$|[-?]$)", value, re.IGNORECASE)
    return bool(failed or re.fullmatch(r"[A-Z]\d?", name)) and not role_of(value)


def _rows(text: str) -> tuple[list[Row], str]:
    """The rows that should each be a node and its h, and their separator."""
    if text.lstrip().startswith("{"):
        return [Row(0, [node, str(value)]) for node, value in load_json(text).items()], ""
    lines, declared = lines_of(text)
    lines = without_markers(lines)
    separator = declared or commonest(_form_of, lines) or SPACES
    if separator == ":":
        rows = [row for n, line in enumerate(lines, 1) for row in _assignments(n, line)]
        return _below_titles(rows), separator
    rows = split_rows(lines, separator)
    if separator == SPACES:  # above a header, `Homework 3` is a title and not an estimate
        headers = (
            at for at, row in enumerate(rows[:3]) if [*map(role_of, row.cells)] == ["node", "h"]
        )
        rows = rows[next(headers, 0) :]
    in_columns = separator != SPACES or len({len(row.cells) for row in rows}) == 1
    if pairs := _across(rows) or (in_columns and _by_column(rows)):
        return pairs, separator
    if separator != SPACES:
        return _below_titles(rows), separator
    pairs = _below_titles([*map(_name_and_value, rows)])
    # `Room 1 6`, `Room 2 4` are numbered names; `Arad 366 380`, `Sibiu 253 260` are two columns.
    stems = {found[1] for row in pairs if (found := re.fullmatch(rf"(.+) {NUMBER}", row.cells[0]))}
    if len(stems) == len(pairs) > 1:
        raise FileError(say("files.several_values", text=quoted(*pairs[0].cells)), pairs[0].line)
    return pairs, separator


def _form_of(line: str) -> str:
    if re.match(r"[^,;|\t]*[:：=]", line):
        return ":"
    if re.fullmatch(r"[^,;|，\t]*[^,;|，\s] +\d+,\d+", line):
        return SPACES
    return separator_in(line) or SPACES


def _assignments(n: int, line: str) -> Iterator[Row]:
    line, at = " ".join(line.split()), 0
    while found := _ASSIGNMENT.match(line, at):
        yield Row(n, [found[1].strip("\"' "), found[2]])
        at = found.end()
    if at < len(line):
        yield Row(n, [line[at:]])


def _across(rows: list[Row]) -> list[Row]:
    """The pairs, if the last row has the values and the row above it their nodes."""
    if len(rows) < 2 or len(rows[-1].filled) < 3:
        return []
    names, values = rows[-2].filled, rows[-1].filled
    if role_of(values[0]) == "h" and values[0] != "H":
        names, values = names[len(names) >= len(values) :], values[1:]
    elif any(map(_is_value, names)) and (len(rows) > 2 or len(names) < 4):
        return []
    if len(names) != len(values) or not all(map(_is_value, values)):
        return []
    return [Row(rows[-1].line, [*pair]) for pair in zip(names, values, strict=True)]


def _name_and_value(row: Row) -> Row:
    """`Rimnicu Vilcea 193`: all but the last word is the name."""
    *words, last = row.cells
    if words[1:] and not _is_value(last):
        return Row(row.line, [" ".join(row.cells)])
    if not words or not _is_value(last) or (words[1:] and looks_numeric(words[0])):
        return row
    if words[1:] and any(map(_is_value, " ".join(words).split()[1:-1])):
        raise FileError(say("files.several_values", text=quoted(" ".join(row.cells))), row.line)
    return Row(row.line, [" ".join(words).removesuffix(" -"), last])


def _by_column(rows: list[Row]) -> list[Row]:
    """Under a header, the column of nodes and the column of h; nothing without one."""
    first = next((at for at, row in enumerate(rows) if any(map(_is_value, row.cells))), 0)
    above = [at for at in range(first) if len(rows[at].filled) > 1]
    if not above:
        return []
    known = (at for at in above if {"h", "node"} & {*map(role_of, rows[at].cells)})
    first = next(known, above[-1]) + 1
    line, titles = rows[first - 1]
    roles = [role_of(title) for title in titles]
    if {"from", "to"} <= {*roles}:
        raise WrongKindError(say("files.no_estimates"), line)
    body = [row for row in rows[first:] if row.cells != titles]
    values = {
        i: [c for row in body[:1000] for c in row.cells[i : i + 1]] for i in range(len(titles))
    }
    node = roles.index("node") if "node" in roles else None
    named = {i: title for i, title in enumerate(titles) if i != node and (i or roles[i] == "h")}
    column = value_column(named, values, "h", line)
    if column is None or not any(map(_is_value, values[column])) or not any(roles):
        return []
    if node is None:
        others = [i for i in values if i != column]
        node = next((i for i in others if not any(map(_is_value, values[i]))), others[0])
    pairs = []
    for row in body:
        cells = row.cells + [""] * len(titles)
        pair = [cells[node], cells[column]]
        if any(cells[len(titles) :]) or not any(pair):
            raise FileError(say("files.not_an_estimate", text=quoted(*cells)), row.line)
        pairs.append(Row(row.line, pair))
    return pairs
