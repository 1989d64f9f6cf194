"""Almost any text can pass for a node's name. These checks catch a line that was misread."""

import re

from aisearch.files.edges import Edge, names_in
from aisearch.files.errors import FileError, WrongKindError, quoted
from aisearch.files.lines import LIST_MARKER, NOT_A_NAME
from aisearch.files.numbers import NUMBER, is_number, looks_numeric
from aisearch.wording import say

NAME_WITH_COST = re.compile(rf"([^:=(（,]{{1,200}}?) ?[:=(（,] ?{NUMBER}[)）]?")  # B:3, B(3), B,3
_ENDS_IN_NUMBER = re.compile(rf"(.*?\D)[ ,:(-]+{NUMBER}\)?")


def check_names(edges: list[Edge]) -> None:
    """Refuse names that are what is left of a form that was not understood."""
    names = names_in(edges)
    links = [edge for edge in edges if edge.target]
    # Letters and digits alone hold nothing that could have been misread.
    doubtful = {name for name in names if not name.isalnum()}
    bad = {name for name in doubtful if _is_garbled(name, names)}
    if links[1:] and all(e.source == str(n) and "-" in e.target for n, e in enumerate(links, 1)):
        bad.add(links[0].target)  # `1 A-B 6` is a numbered line
    if links and not any(edge.cost for edge in links):
        # With no costs to go by, any two cells pass for an edge, so look harder.
        check_not_a_heuristic(links)
        bad |= {name for name in doubtful if _holds_other_names(name, names)}
        with_costs = set(filter(NAME_WITH_COST.fullmatch, doubtful))
        if with_costs != names:
            bad |= with_costs
    refuse_names(bad, edges)
    _check_spellings(names, edges)


def _is_garbled(name: str, names: set[str]) -> bool:
    """Whether the name holds syntax, or is another name with a cost or a list's number."""
    with_cost, marker = NAME_WITH_COST.fullmatch(name), LIST_MARKER.match(name)
    return bool(
        NOT_A_NAME.search(name)
        or name.count("(") != name.count(")")
        or name.count("[") != name.count("]")
        or (with_cost and with_cost[1] in names)
        or (marker and name[marker.end() :] in names)
    )


def _holds_other_names(name: str, names: set[str]) -> bool:
    """`B 6` beside B, or `B, C` beside B and C."""
    numbered = _ENDS_IN_NUMBER.fullmatch(name[:200])
    parts = re.split(r" ?[,;，、] ?", name)
    return bool((numbered and numbered[1] in names) or (parts[1:] and names.issuperset(parts)))


def refuse_names(bad: set[str], edges: list[Edge]) -> None:
    """Raise an error for the first of these names in the file, if there is one."""
    if bad:
        line, name = next((edge.line, name) for edge in edges for name in edge.ends if name in bad)
        raise FileError(say("files.bad_name", text=quoted(name)), line)


def _check_spellings(names: set[str], edges: list[Edge]) -> None:
    """Refuse `Arad` beside `arad` or `Arad.`. In `a` and `A`, or `FwGc`, case has a meaning."""
    spellings: dict[str, list[str]] = {}
    for name in names:
        spellings.setdefault(" ".join(name.casefold().rstrip(".").split()), []).append(name)
    for word, alike in spellings.items():
        if len(alike) < 2 or sum(map(str.isalpha, word)) < 3:
            continue
        if all(
            name in (name.lower(), name.upper(), name.title(), name.capitalize()) for name in alike
        ):
            line = max(next(edge.line for edge in edges if name in edge.ends) for name in alike)
            raise FileError(say("files.two_spellings", text=quoted(*sorted(alike))), line)


def check_not_a_heuristic(links: list[Edge]) -> None:
    """Refuse a name and a number on each line, under a header or not."""
    first, *rest = links
    body = rest if rest and names_in(rest).isdisjoint(first.ends) else links
    if all(looks_numeric(e.target) and not is_number(e.source) and not e.cost for e in body):
        raise WrongKindError(say("files.values_for_nodes"), first.line)
