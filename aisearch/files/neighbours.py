"""The neighbours that follow a typed link, with their costs: `B(3), C(4)`, `B 3`, `B, C`."""

import re

from aisearch.files.numbers import NUMBER

COMMA = "[,;，；、]"

_NAME = r'(?P<name>"[^"]{1,200}"|[^,;，；、:：=()（）\[\]]{1,200}?)'
_COST = rf"(?P<cost>{NUMBER})"
_OPEN, _CLOSE = r"[(（\[] ?", r" ?[)）\]]"
_GAP = rf"(?: ?{COMMA} ?| |$)"
# One neighbour with its cost, and the gap before the next. Marked is B(3), B: 3, B = 3 or B - 3.
_MARK = rf"(?:{_OPEN}(?=[^)）\]]{{1,40}}{_CLOSE})|[:：=] ?| - )"
_MARKED = re.compile(rf"{_NAME} ?{_MARK}{_COST}(?:{_CLOSE}{_GAP}?|{_GAP})")
_BRACKETED = re.compile(rf"{_OPEN}{_NAME} ?[,， ] ?{_COST}{_CLOSE}{_GAP}?")  # (B, 3)
_BARE = re.compile(rf"{_NAME}(?: ?[,，] ?| ){_COST}(?: ?{COMMA} ?| (?=\D)|$)")  # B 3 or B,3
# Among numbered nodes, only a change of separator shows where a pair ends: 2,5 3,7 or 2 5, 3 7.
_NUMBERED = re.compile(rf"(?P<name>\d+)(?:,(?=[^ ]+(?: \d+,|$))| (?=[\d.]+(?:,|$))){_COST}{_GAP}")
_NUMBERED_PAIRS = re.compile(r"\d+,[\d.]+;? \d+,[\d.]|\d+ [\d.]+, ?\d+ \d")
_NOTHING = {"", "-", "None", "none", "无", "∅"}
_NUMBERED_NAME = re.compile(r"(.+) \d+")

Pairs = list[tuple[str, str]]  # each name with its cost, or with ""


class Neighbours:
    """The file's sources and lists tell the node `Room 2` from a room at a cost of 2."""

    def __init__(self, sources: set[str], lists: list[str]) -> None:
        self._sources = sources
        numbered = filter(None, map(_NUMBERED_NAME.fullmatch, sources))
        self._stems = {found[1] for found in numbered} - sources  # such as `Room`
        self._has_numbered_pairs = any(map(_NUMBERED_PAIRS.match, lists))
        self._spaces_separate = not (
            any(re.search(COMMA, text) for text in lists) or any(" " in name for name in sources)
        )

    def read(self, text: str, in_list: bool) -> Pairs | None:
        """The neighbours, or None if they cannot be read. `in_list`: they follow a colon."""
        if text.startswith(("[", "{")) and text.endswith(("]", "}")):
            text = text[1:-1].strip()
        if text in _NOTHING:
            return []
        if text in self._sources:
            return [(text, "")]
        return self._with_costs(text, in_list) or self._without_costs(text, in_list) or None

    def _with_costs(self, text: str, in_list: bool) -> Pairs:
        if pairs := _pairs(_MARKED, text) or _pairs(_BRACKETED, text):
            return pairs
        for pattern in (_NUMBERED, _BARE):
            pairs = _pairs(pattern, text)
            if pairs and all(self._takes_bare_cost(name, in_list) for name, _ in pairs):
                return pairs
        # One neighbour, whose name may hold anything, or whose cost is mistyped.
        name, _, cost = text.replace("：", ":").rpartition(":")
        return [(name.strip(' "'), cost.strip())] if name.strip(' "') and not in_list else []

    def _takes_bare_cost(self, name: str, in_list: bool) -> bool:
        """Not in `Room 2`, nor in `1: 2 3`, which lists two neighbours."""
        lists_numbers = in_list and name[0].isdigit() and not self._has_numbered_pairs
        return name not in self._stems and not lists_numbers

    def _without_costs(self, text: str, in_list: bool) -> Pairs:
        name = r'"[^"]+"|\S+' if in_list and self._spaces_separate else r'"[^"]+"|[^,;，；、]+'
        names = [found.strip(' "') for found in re.findall(rf" ?({name})", text)]
        for name in set(names) - self._sources:  # a name with a cost, among names without
            if (found := re.match(r"(.*?)( \d|[(（\[] ?\d)", name)) and found[1] not in self._stems:
                return []
        return [(name, "") for name in names if name]


def _pairs(pattern: re.Pattern[str], text: str) -> Pairs:
    """The pairs, if the whole text is made of this pattern."""
    pairs, at = [], 0
    while at < len(text):
        found = pattern.match(text, at)
        if not found or not (name := found["name"].strip(' "')):
            return []
        pairs.append((name, found["cost"]))
        at = found.end()
    return pairs
