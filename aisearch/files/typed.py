"""Lines as people type them: `A - B: 6`, `A -> B 6`, `A: B(3), C(4)`.

A line is cut at its link, which is an arrow, a dash or a colon. What follows are the neighbours.
"""

import re
from typing import NamedTuple

from aisearch.files.edges import ONE_WAY, TWO_WAY, Edge, Listing, names_in
from aisearch.files.limits import with_progress
from aisearch.files.lines import IN_QUOTES
from aisearch.files.names import refuse_names
from aisearch.files.neighbours import COMMA, Neighbours
from aisearch.files.numbers import is_number
from aisearch.files.rows import Row
from aisearch.files.titles import check_first_edge, check_titles

ARROW = r"<-{1,3}>|<=>|[↔⇄]|[-—=]{1,3}>|[→⇒]|<-{1,3}|←"
DASH = r"-{2,3}|[–—－]{1,2}| - "

_COST_ON_LINK = r"(?: -|--)\(?(?P<cost>\d[\d.,]{0,20})\)?(?=-[-> ])"  # A -6-> B
_LINK = re.compile(rf"(?:{_COST_ON_LINK})?(?P<link>{ARROW}|{DASH}|[:：])")
_BETWEEN_EDGES = re.compile(rf"(?!,\d+(?:[,;)]|$)){COMMA} ?")  # not the comma of 2,5 or B,3
# Where no separator bounds a name, these are a second link, a label or a word for the cost.
_LEFT_OVER = re.compile(
    rf"{DASH}|[|<>]| & | -\.|\w ?\[|\(\(|\"|[:：$€¥￥£] ?\d| ∞"
    r"|[ ,(（，](?i:costs?|weight|distance|length)\b| [wcd]$|.(代价|距离|权重|权值|费用)"
)
_SPLIT_NUMBER = re.compile(r"\b([^\W\d]\w*) [1-9]\d{0,2}(?: \d{3}|:\d\d)(?!\d)")  # B 1 200, B 1:30
_GOAL = re.compile(r"goals?|目标(节点|状态)?|终点", re.IGNORECASE)
_HEADING = re.compile(r"graph|edges|roads|adjacency|[图表边]$", re.IGNORECASE)


class Cut(NamedTuple):
    source: str
    link: str
    rest: str

    @property
    def is_list(self) -> bool:
        return self.link == ":"


class Line(NamedTuple):
    number: int
    text: str
    cuts: list[Cut]
    edges: list[Edge]  # none if it cannot be read

    @property
    def row(self) -> Row:
        return Row(self.number, [self.text])


def read_typed(texts: dict[int, str]) -> Listing:
    """The edges of these lines, which are given by their numbers."""
    lines = [Line(n, text, _cuts(text), []) for n, text in with_progress(list(texts.items()))]
    cuts = [cut for line in lines for cut in line.cuts]
    neighbours = Neighbours({cut.source for cut in cuts}, [cut.rest for cut in cuts if cut.is_list])
    for line in with_progress(lines):
        pieces = [_edges(line.number, cut, neighbours) for cut in line.cuts]
        if all(pieces):
            line.edges.extend(edge for piece in pieces for edge in piece)
    first = _end_of_titles(lines)
    titles, body = lines[:first], lines[first:]
    edges = [edge for line in body for edge in line.edges]
    names = names_in(edges)
    _check_all_read(titles, body, names)
    check_titles([line.row for line in titles], edges)
    check_first_edge(edges)
    refuse_names(_overgrown(names, edges, lines), edges)
    _check_no_split_number(body, edges)
    _check_no_goal_line(edges)
    if any(edge.way == ONE_WAY for edge in edges):  # beside arrows, a plain dash goes both ways
        for edge in edges:
            edge.way = edge.way or TWO_WAY
    if not any(line.cuts[0].is_list and line.cuts[0].rest for line in body):
        return Listing(edges)
    # An adjacency list gives every edge once, or every edge from both ends.
    pairs = {edge.ends for edge in edges}
    some_twice = any(source != target and (target, source) in pairs for source, target in pairs)
    return Listing(edges, by_node=True, from_both_ends=some_twice)


def _cuts(text: str) -> list[Cut]:
    """`A-B 6, A-C 3` is two edges; `A: B 6, C 3` is one list."""
    text = " ".join(text.split()).rstrip(",;，；。")
    pieces = _BETWEEN_EDGES.split(text)
    if pieces[1:]:
        cuts = [cut for piece in pieces if (cut := _cut(piece)) and not cut.is_list]
        if len(cuts) == len(pieces):
            return cuts
    return [whole] if (whole := _cut(text)) else []


def _cut(text: str) -> Cut | None:
    masked = IN_QUOTES.sub(lambda name: "x" * len(name[0]), text)
    found = _LINK.search(masked)
    before, link, after = text, "", ""
    if found:
        before, after = text[: found.start()], text[found.end() :].strip()
        link = found["link"].strip().replace("：", ":")
        after += f": {found['cost']}" if found["cost"] else ""
    # A lone hyphen is the link only for want of another, as in `A-B 6` and `A-B: 6`.
    if masked.count("-", 0, len(before)) == 1 and (not link or (link == ":" and is_number(after))):
        at = masked.index("-")
        before, link, after = text[:at], "-", text[at + 1 :].strip()
    source = before.strip(' "')
    return Cut(source, link, after) if source and link else None


def _edges(line: int, cut: Cut, neighbours: Neighbours) -> list[Edge]:
    """The edges of one cut; none if it cannot be read."""
    forward, back = cut.link[-1] in ">→⇒↔⇄", cut.link[0] in "<←↔⇄"
    way = TWO_WAY if forward and back else ONE_WAY if forward or back else ""
    found = neighbours.read(cut.rest, cut.is_list)
    if found is None:
        return []
    if not found:
        return [Edge(line, cut.source)] if cut.is_list or forward else []
    if back and not forward:
        return [Edge(line, name, cut.source, cost, way) for name, cost in found]
    return [Edge(line, cut.source, name, cost, way) for name, cost in found]


def _end_of_titles(lines: list[Line]) -> int:
    """The first line that is written like the rest: with costs or not, as a list or not."""
    has_costs = any(edge.cost for line in lines for edge in line.edges)
    are_lists = [line.cuts[0].is_list for line in lines if line.cuts]
    mostly_lists = 2 * sum(are_lists) > len(are_lists)
    for at, line in enumerate(lines):
        if not line.edges or (line.cuts[0].is_list and not mostly_lists):
            continue
        edge = line.edges[0]
        if (edge.cost or not has_costs) if edge.target else not _HEADING.search(edge.source):
            return at
    return 0


def _check_all_read(titles: list[Line], body: list[Line], names: set[str]) -> None:
    for line in titles:  # a title may have a colon or a dash, but no node
        for cut in line.cuts:
            if cut.source in names or not names.isdisjoint(re.findall(r"\w+", cut.rest)):
                raise line.row.error("files.not_an_edge")
    for line in body:
        if not line.edges:
            raise line.row.error("files.not_an_edge")


def _overgrown(names: set[str], edges: list[Edge], lines: list[Line]) -> set[str]:
    """The names that have taken in more of their line, unless they are in quotes."""
    bad = {name for name in names if _LEFT_OVER.search(name)}
    bad |= {name for name in names if "(" in name and name.partition("(")[0] in names}
    # In `A -> B takes 6`, `B -> C takes 2`, one word follows every target and no source.
    targets = {edge.target for edge in edges if edge.target}
    stems = {target.rpartition(" ")[0] for target in targets}
    endings = {target.rpartition(" ")[2] for target in targets}
    if len(endings) == 1 < len(stems) and "" not in stems and stems & names:
        bad |= targets
    if bad:
        bad -= {name.strip('"') for line in lines for name in IN_QUOTES.findall(line.text)}
    return bad


def _check_no_split_number(body: list[Line], edges: list[Edge]) -> None:
    """`B 1 200` may be B at a cost of 1200, unless the file has sources named like `B 1`."""
    numbered = {edge.source.split(" ")[-2] for edge in edges if " " in edge.source}
    for line in body:
        found = _SPLIT_NUMBER.search(line.text)
        if found and found[1] not in numbered:
            raise line.row.error("files.split_number")


def _check_no_goal_line(edges: list[Edge]) -> None:
    """`Goal: G` is not an edge from a node that nothing leads to."""
    names_led_to = {edge.target for edge in edges}
    for edge in edges:
        is_goal_line = not edge.cost and edge.target and _GOAL.fullmatch(edge.source)
        if is_goal_line and edge.source not in names_led_to:
            raise edge.error("files.not_an_edge")
