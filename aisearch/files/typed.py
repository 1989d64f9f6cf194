"""Lines as people type them: `A - B: 6`, `A -> B 6`, `A: B(3), C(4)`."""

import re
from typing import NamedTuple

from aisearch.files.edges import (
    ONE_WAY,
    TWO_WAY,
    Edge,
    Listing,
    check_first_edge,
    check_titles,
    is_count,
    names_in,
    refuse_names,
)
from aisearch.files.errors import FileError, quoted
from aisearch.files.numbers import NUMBER, is_number
from aisearch.files.rows import Row
from aisearch.progress import Progress
from aisearch.wording import say

ARROW = r"<-{1,3}>|<=>|[↔⇄]|[-—=]{1,3}>|[→⇒]|<-{1,3}|←"
DASH = r"-{2,3}|[–—－]{1,2}| - "
_HYPHEN = re.compile(r"(?P<link>-)")
_LINK = re.compile(
    rf"(?:(?: -|--)\(?(?P<cost>\d[\d.,]{{0,20}})\)?(?=-[-> ]))?(?P<link>{ARROW}|{DASH}|[:：])"
)
_COMMA = "[,;，；、]"
_NAME = r'(?P<name>"[^"]{1,200}"|[^,;，；、:：=()（）\[\]]{1,200}?)'
_COST = rf"(?P<cost>{NUMBER})"
_GAP = rf"(?: ?{_COMMA} ?| |$)"
# The ways to write a neighbour with its cost: B(3) or B: 3, then (B, 3), then B 3 or B,3.
_MARKED = re.compile(
    rf"{_NAME} ?(?:[(（\[] ?(?=[^)）\]]{{1,40}}[)）\]])|[:：=] ?| - )"
    rf"{_COST}(?: ?[)）\]]{_GAP}?|{_GAP})"
)
_BRACKETED = re.compile(rf"[(（\[] ?{_NAME} ?[,， ] ?{_COST} ?[)）\]]{_GAP}?")
_BARE = re.compile(rf"{_NAME}(?: ?[,，] ?| ){_COST}(?: ?{_COMMA} ?| (?=\D)|$)")
# Among numbered nodes, only a change of separator shows where a pair ends: 2,5 3,7 or 2 5, 3 7.
_NUMBERED = re.compile(rf"(?P<name>\d+)(?:,(?=[^ ]+(?: \d+,|$))| (?=[\d.]+(?:,|$))){_COST}{_GAP}")
_NUMBERED_PAIRS = re.compile(r"\d+,[\d.]+;? \d+,[\d.]|\d+ [\d.]+, ?\d+ \d")
# Where no separator bounds a name, these are a second link, a label or a word for the cost.
_LEFT_OVER = re.compile(
    rf"{DASH}|[|<>]| & | -\.|\w ?\[|\(\(|^[(（]?\d+[.)）、] ?[^\W\d]"
    r"|[ ,(（，](?i:costs?|weight|distance|length)\b| [wcd]$|.(代价|距离|权重|权值|费用)"
)
_GOAL = re.compile(r"goals?|目标(节点|状态)?|终点", re.IGNORECASE)
_HEADING = re.compile(r"graph|edges|roads|adjacency|[图表边]$", re.IGNORECASE)


class Cut(NamedTuple):
    """A line, cut at its first arrow, dash or colon."""

    source: str
    link: str
    rest: str


def read_typed(rows: list[Row]) -> Listing:
    """The edges of rows that each hold one whole line."""
    cuts = [_cuts(" ".join(row.cells[0].split())) for row in rows]
    reader = _Neighbours([cut for line in cuts for cut in line])
    read = []
    with Progress("files.reading", len(rows)) as progress:
        for row, line in zip(rows, cuts, strict=True):
            pieces = [reader.edges(row.line, *cut) for cut in line]
            read.append([edge for piece in pieces for edge in piece] if all(pieces) else [])
            progress.reach(len(read))
    first = _end_of_titles(cuts, read)
    edges = [edge for found in read[first:] for edge in found]
    names = names_in(edges)
    for at, (row, line) in enumerate(zip(rows, cuts, strict=True)):
        if at < first:  # a title may have a colon or a dash, but no node
            words = [word for cut in line for word in (cut.source, *re.findall(r"\w+", cut.rest))]
        if not (read[at] if at >= first else names.isdisjoint(words)):
            raise FileError(say("files.not_an_edge", text=quoted(*row.cells)), row.line)
    check_titles([row for row in rows[:first] if not is_count(row, edges)], names)
    check_first_edge(edges)
    _check_left_overs(rows, edges, names)
    targets = {edge.target for edge in edges}
    for edge in edges:  # `Goal: G` is not an edge from a node that nothing leads to
        if (
            edge.target
            and not edge.cost
            and _GOAL.fullmatch(edge.source)
            and edge.source not in targets
        ):
            raise FileError(say("files.not_an_edge", text=quoted(*edge[1:3])), edge.line)
    if any(edge.way == ONE_WAY for edge in edges):  # beside arrows, a plain dash goes both ways
        edges = [edge if edge.way else edge._replace(way=TWO_WAY) for edge in edges]
    return Listing(
        edges, by_node=any(line[0].link == ":" and line[0].rest for line in cuts[first:])
    )


def _check_left_overs(rows: list[Row], edges: list[Edge], names: set[str]) -> None:
    """Refuse a name that has taken in more of its line, unless it is in quotes."""
    bad = {name for name in names if _LEFT_OVER.search(name)}
    bad |= {name for name in names if "(" in name and name.partition("(")[0] in names}
    # In `A -> B takes 6`, `B -> C takes 2`, one word follows every target and no source.
    targets = {edge.target for edge in edges if edge.target}
    stems = {target.rpartition(" ")[0] for target in targets}
    endings = {target.rpartition(" ")[2] for target in targets}
    if len(endings) == 1 < len(stems) and "" not in stems and stems & names:
        bad |= targets
    if bad:
        bad -= {name for row in rows for name in re.findall(r'"([^"]*)"', row.cells[0])}
    refuse_names(bad, edges)


def _end_of_titles(cuts: list[list[Cut]], read: list[list[Edge]]) -> int:
    """The first line that is written like the rest: with costs or not, as a list or not."""
    has_costs = any(edge.cost for found in read for edge in found)
    lists = 2 * sum(line[0].link == ":" for line in cuts if line) > sum(map(bool, cuts))
    for at, found in enumerate(read):
        if not found or (cuts[at][0].link == ":" and not lists):
            continue
        edge = found[0]
        if (edge.cost or not has_costs) if edge.target else not _HEADING.search(edge.source):
            return at
    return 0


def _cuts(line: str) -> list[Cut]:
    """`A-B 6, A-C 3` is two edges; `A: B 6, C 3` is one list."""
    line = line.rstrip(",;，；。")
    pieces = re.split(r"(?:[;；，、]|,(?!\d+(?:[,;)]|$))) ?", line)
    cuts = [cut for piece in pieces if (cut := _cut(piece)) and cut.link != ":"]
    if len(cuts) == len(pieces):
        return cuts
    return [whole] if (whole := _cut(line)) else []


def _cut(line: str) -> Cut | None:
    masked = re.sub(r'"[^"]*"', lambda m: "x" * len(m[0]), line)
    link = _LINK.search(masked)
    head = masked[: link.start()] if link else masked
    if head.count("-") == 1 and (not link or _ends_in_cost(link)):
        link = _HYPHEN.search(masked)
    if not link or not (source := line[: link.start()].strip(' "')):
        return None
    rest = line[link.end() :].strip()
    cost = link.groupdict().get("cost")
    return Cut(source, link["link"].strip().replace("：", ":"), f"{rest}: {cost}" if cost else rest)


def _ends_in_cost(link: re.Match[str]) -> bool:
    return link["link"] in ":：" and is_number(link.string[link.end() :].strip())


class _Neighbours:
    """Reads what follows the link. The file's sources tell `Room 2` from a room at a cost of 2."""

    def __init__(self, parts: list[Cut]) -> None:
        self._sources = {source for source, _, _ in parts}
        numbered = (re.fullmatch(r"(.+) \d+", source) for source in self._sources)
        self._stems = {found[1] for found in numbered if found} - self._sources
        lists = [rest for _, link, rest in parts if link == ":"]
        self._numbered_pairs = any(map(_NUMBERED_PAIRS.match, lists))
        self._commas = any(re.search(_COMMA, rest) for rest in lists)
        self._commas |= any(" " in source for source in self._sources)

    def edges(self, line: int, source: str, link: str, rest: str) -> list[Edge]:
        """The edges of one cut; none if it cannot be read."""
        forward, back = link[-1] in ">→⇒↔⇄", link[0] in "<←↔⇄"
        way = TWO_WAY if forward and back else ONE_WAY if forward or back else ""
        rest = re.sub(r"^[\[{](.*)[\]}]$|^(-|[Nn]one|无|∅)$", r"\1", rest).strip()
        if not rest:
            return [Edge(line, source)] if link == ":" or forward else []
        found = self._with_costs(rest, link) or self._without_costs(rest, link)
        if back and not forward:
            return [Edge(line, target, source, cost, way) for target, cost in found]
        return [Edge(line, source, target, cost, way) for target, cost in found]

    def _with_costs(self, rest: str, link: str) -> list[tuple[str, str]]:
        if rest in self._sources:
            return []
        for pattern in (_MARKED, _BRACKETED, _NUMBERED, _BARE):
            found, at = [], 0
            while item := pattern.match(rest, at):
                found.append((item["name"].strip(' "'), item["cost"]))
                at = item.end()
            if at < len(rest) or not all(name for name, _ in found):
                continue
            if pattern in (_NUMBERED, _BARE) and any(
                name in self._stems
                or (link == ":" and name[0].isdigit() and not self._numbered_pairs)
                for name, _ in found
            ):
                continue
            return found
        # One neighbour, whose name may hold anything, or whose cost is mistyped.
        target, _, cost = rest.replace("：", ":").rpartition(":")
        return [(target.strip(' "'), cost.strip())] if target.strip(' "') and link != ":" else []

    def _without_costs(self, rest: str, link: str) -> list[tuple[str, str]]:
        if rest in self._sources:
            return [(rest, "")]
        name = r'"[^"]+"|[^,;，；、]+' if self._commas or link != ":" else r'"[^"]+"|\S+'
        names = [found.strip(' "') for found in re.findall(rf" ?({name})", rest)]
        for name in set(names) - self._sources:  # a name with a cost, among names without
            if (found := re.match(r"(.*?)( \d|[(（\[] ?\d)", name)) and found[1] not in self._stems:
                return []
        return [(name, "") for name in names if name]
