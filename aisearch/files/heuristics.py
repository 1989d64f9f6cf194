"""A value of h for each node: two columns, two rows, `A: 6`, `h(A) = 6`, or a JSON object.

Each form is turned into rows of two cells, which `_estimates` reads.
"""

import math
import re
from collections import Counter
from collections.abc import Iterator

from aisearch.files.errors import FileError, WrongKindError, quoted
from aisearch.files.exchange import load_json
from aisearch.files.headers import role_of, value_column
from aisearch.files.lines import NOT_A_NAME, commonest, lines_of, without_markers
from aisearch.files.numbers import INFINITE, NUMBER, Numbers, looks_numeric
from aisearch.files.rows import SPACES, Row, column, separator_in, split_rows
from aisearch.files.text import FilePath, read_with
from aisearch.wording import say

ASSIGNED = ":"

_ASSIGNMENT = re.compile(rf"([^:：=]{{1,200}}?) ?[:：=] ?({NUMBER}(?!\w)|[^\s,;，；]+)[ ,;，；、]*")
_H_OF = re.compile(r"h ?[(（](.+)[)）]")
_NUMBERED = re.compile(rf"(.+) {NUMBER}")
_TOTALS = {"total", "合计", "总计"}


def read_heuristic(path: FilePath, *, sheet: str | None = None) -> dict[str, float]:
    """Read a dict from each node's name to its h. `sheet` picks one of a workbook's tables."""
    return read_with(_parse, path, sheet)


def _parse(text: str) -> dict[str, float]:
    if text.lstrip().startswith("{"):
        return _estimates([Row(0, [node, str(h)]) for node, h in load_json(text).items()], "")
    lines, declared = lines_of(text)
    lines = without_markers(lines)
    form = declared or commonest(_form_of, lines) or SPACES
    if form == ASSIGNED:
        pairs = _below_titles(
            [row for n, line in enumerate(lines, 1) for row in _assigned(n, line)]
        )
    elif form == SPACES:
        pairs = _in_words(split_rows(lines, form))
    else:
        rows = split_rows(lines, form)
        pairs = _across(rows) or _by_column(rows) or _below_titles(rows)
    return _estimates(pairs, form)


def _form_of(line: str) -> str:
    if re.match(r"[^,;|\t]*[:：=]", line):
        return ASSIGNED
    if re.fullmatch(r"[^,;|，\t]*[^,;|，\s] +\d+,\d+", line):  # Arad 2,5
        return SPACES
    return separator_in(line) or SPACES


def _estimates(pairs: list[Row], separator: str) -> dict[str, float]:
    numbers = Numbers([row.filled[-1] for row in pairs if row.filled], separator)
    h: dict[str, float] = {}
    line_of: dict[str, int] = {}
    for row in pairs:
        if len(row.filled) != 2:
            raise row.error("files.not_an_estimate")
        node, written = row.filled
        # JSON, which has no lines, cannot have been cut in the wrong place.
        if row.line and (NOT_A_NAME.search(node) or node.casefold() in _TOTALS):
            raise row.error("files.not_an_estimate")
        if inside := _H_OF.fullmatch(node):
            node = inside[1]
        is_dead_end = written.casefold() in INFINITE
        value = math.inf if is_dead_end else numbers.value(written, row.line, node)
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
    like_a_value = re.search(r"\d|^(#|nan?$|n/a$|[-?]$)", value, re.IGNORECASE)
    like_a_node = re.fullmatch(r"[A-Z]\d?", name)
    return bool(like_a_value or like_a_node) and not role_of(value)


def _assigned(n: int, line: str) -> Iterator[Row]:
    """The pairs of `A: 6, B = 2`, and then whatever is left of the line."""
    line, at = " ".join(line.split()), 0
    while found := _ASSIGNMENT.match(line, at):
        yield Row(n, [found[1].strip("\"' "), found[2]])
        at = found.end()
    if at < len(line):
        yield Row(n, [line[at:]])


def _in_words(rows: list[Row]) -> list[Row]:
    """The pairs of lines that have only spaces to separate them."""
    # Above a header, `Homework 3` is a title and not an estimate.
    roles = [[role_of(word) for word in row.cells] for row in rows[:3]]
    if ["node", "h"] in roles:
        rows = rows[roles.index(["node", "h"]) :]
    in_columns = len({len(row.cells) for row in rows}) == 1
    if pairs := _across(rows) or (_by_column(rows) if in_columns else []):
        return pairs
    pairs = _below_titles([_name_and_value(row) for row in rows])
    # `Room 1 6`, `Room 2 4` are numbered names. `Arad 366 380`, `Sibiu 253 260` are two columns,
    # and `Arad 1 200` may be one number.
    numbered = [(row, found[1]) for row in pairs if (found := _NUMBERED.fullmatch(row.cells[0]))]
    stems = Counter(stem for _, stem in numbered)
    for row, stem in numbered:
        may_be_thousands = stems[stem] == 1 and re.match(r"\d{3}\b", row.cells[-1])
        if may_be_thousands or len(stems) == len(pairs) > 1:
            raise row.error("files.several_values")
    return pairs


def _name_and_value(row: Row) -> Row:
    """`Rimnicu Vilcea 193`: all but the last word is the name."""
    *words, last = row.cells
    if len(words) < 2:
        return row
    whole = Row(row.line, [" ".join(row.cells)])
    if not _is_value(last):
        return whole
    if re.fullmatch(NUMBER, words[0]):  # numbered edges
        return row
    name = " ".join(words)
    if any(map(_is_value, name.split()[1:-1])):
        raise whole.error("files.several_values")
    return Row(row.line, [name.removesuffix(" -"), last])


def _across(rows: list[Row]) -> list[Row]:
    """The pairs, if the last row has the values and the row above it their nodes."""
    if len(rows) < 2 or len(rows[-1].filled) < 3:
        return []
    names, values = rows[-2].filled, rows[-1].filled
    if role_of(values[0]) == "h" and values[0] != "H":  # the rows have titles, or this one has
        values = values[1:]
        names = names[1:] if len(names) > len(values) else names
    elif any(map(_is_value, names)) and (len(rows) > 2 or len(names) < 4):
        return []  # numbered edges
    if len(names) != len(values) or not all(map(_is_value, values)):
        return []
    return [Row(rows[-1].line, [*pair]) for pair in zip(names, values, strict=True)]


def _by_column(rows: list[Row]) -> list[Row]:
    """Under a header, the column of nodes and the column of h; nothing without one."""
    first_value = next((at for at, row in enumerate(rows) if any(map(_is_value, row.cells))), 0)
    above = [row for row in rows[:first_value] if len(row.filled) > 1]
    if not above:
        return []
    header = next((row for row in above if {"h", "node"} & {*map(role_of, row.cells)}), above[-1])
    titles, roles = header.cells, [role_of(title) for title in header.cells]
    if {"from", "to"} <= {*roles}:
        raise WrongKindError(say("files.no_estimates"), header.line)
    body = [row for row in rows if row.line > header.line and row.cells != titles]
    columns = {at: column(body, at) for at in range(len(titles))}
    node = roles.index("node") if "node" in roles else None
    # The first column holds the nodes or an index, unless it is called h.
    others = {at: titles[at] for at in columns if at != node and (at > 0 or roles[at] == "h")}
    h = value_column(others, columns, "h", header.line)
    if h is None or not any(map(_is_value, columns[h])) or not any(roles):
        return []
    if node is None:
        spare = [at for at in columns if at != h]
        node = next((at for at in spare if not any(map(_is_value, columns[at][:1000]))), spare[0])
    pairs = []
    for row, *pair in zip(body, columns[node], columns[h], strict=True):
        if any(row.cells[len(titles) :]) or not any(pair):
            raise row.error("files.not_an_estimate")
        pairs.append(Row(row.line, pair))
    return pairs
