"""Keep a Chinese notebook in step with the English one: the same code, its own prose.

Each Chinese text cell records, in its metadata, a digest of the English cell that it translates.
"""

import re
from copy import deepcopy
from difflib import SequenceMatcher
from hashlib import sha256

from nbformat import NotebookNode

from aisearch.wording import say

TRANSLATES = "translates"
LANGUAGE_LINE = 'ai.set_language("zh")'
_IMPORT = re.compile(r"^(?:import .*|from \S+ import (?:\([^)]*\)|.*))$", re.MULTILINE)
_PROSE = re.compile(r"[A-Za-z]{2,} [a-z]{2,}|^#+ [A-Za-z]", re.MULTILINE)


def digest(cell: NotebookNode) -> str:
    """Changes with the words of a cell, but not with where its lines break."""
    return sha256(" ".join(cell.source.split()).encode()).hexdigest()[:12]


def carried_over(
    english: NotebookNode, chinese: NotebookNode | None, *, accept: bool = False
) -> NotebookNode:
    """The English notebook, speaking Chinese, with the prose that `chinese` has so far.

    Prose with no translation stays in English. A translation whose English cell has gone moves
    to the end, for the translator to delete. `accept` marks the translations as up to date.
    """
    old_cells = chinese.cells if chinese else []
    partners = _partners(english.cells, old_cells)
    notebook = deepcopy(english)
    for place, cell in enumerate(notebook.cells):
        if cell.cell_type != "markdown":
            continue
        original = digest(cell)
        if place in partners:
            partner = old_cells[partners[place]]
            cell.source = partner.source
            cell.metadata[TRANSLATES] = partner.metadata.get(TRANSLATES, "")
            if "attachments" in partner:
                cell.attachments = cell.get("attachments", {}) | partner.attachments
        if accept and (digest(cell) != original or not _PROSE.search(cell.source)):
            cell.metadata[TRANSLATES] = original
        elif place not in partners:
            cell.metadata[TRANSLATES] = ""
    for place, cell in enumerate(old_cells):
        if _is_translation(cell) and place not in partners.values():
            notebook.cells.append(NotebookNode(cell, id=f"left-over-{len(notebook.cells)}"))
    _set_language(notebook)
    return notebook


def drift(english: NotebookNode, chinese: NotebookNode) -> list[str]:
    """A sentence for each way in which the Chinese notebook has fallen behind."""
    expected = carried_over(english, chinese)
    faults = [] if _skeleton(expected) == _skeleton(chinese) else [say("course.code_differs")]
    for place, cell in enumerate(expected.cells):
        where = {"number": place + 1, "start": cell.source.strip().partition("\n")[0][:40]}
        if place >= len(english.cells):
            faults.append(say("course.left_over", **where))
        elif cell.cell_type != "markdown":
            continue
        elif not cell.metadata[TRANSLATES]:
            faults.append(say("course.untranslated", **where))
        elif cell.metadata[TRANSLATES] != digest(english.cells[place]):
            faults.append(say("course.outdated", **where))
    return faults


def _is_translation(cell: NotebookNode) -> bool:
    has_chinese = re.search("[\u3000-\u9fff\uff00-\uffef]", cell.source)
    return cell.cell_type == "markdown" and bool(has_chinese or cell.metadata.get(TRANSLATES))


def _partners(english: list[NotebookNode], chinese: list[NotebookNode]) -> dict[int, int]:
    """For each English text cell that has a translation, the translation's place."""
    wanted = [digest(cell) for cell in english]
    held = [cell.metadata.get(TRANSLATES) or digest(cell) for cell in chinese]
    prose = [place for place, cell in enumerate(english) if cell.cell_type == "markdown"]
    spare = [place for place, cell in enumerate(chinese) if _is_translation(cell)]
    partners: dict[int, int] = {}

    def pair(place: int, candidates: list[int]) -> None:
        if candidates and place in prose and place not in partners:
            partners[place] = candidates[0]
            spare.remove(candidates[0])

    for place in prose:  # the same words, wherever they have moved
        pair(place, [other for other in spare if held[other] == wanted[place]])
    for place in prose:  # the same cell, edited
        identity = english[place].get("id", place)
        pair(place, [other for other in spare if chinese[other].get("id") == identity])
    for _, start, end, low, high in SequenceMatcher(None, wanted, held, False).get_opcodes():
        for place in range(start, end):  # a new cell between the same neighbours
            pair(place, [other for other in spare if low <= other < high])
    return partners


def _set_language(notebook: NotebookNode) -> None:
    for cell in notebook.cells:
        if cell.cell_type == "code" and "import aisearch as ai" in cell.source.splitlines():
            *_, last = _IMPORT.finditer(cell.source)
            imports, rest = cell.source[: last.end()], cell.source[last.end() :]
            cell.source = f"{imports}\n\n{LANGUAGE_LINE}{rest}"
            return


def _skeleton(notebook: NotebookNode) -> list[object]:
    """All that the editions must share: the code, and the order, tags and marks of the cells."""
    return [
        (
            None if cell.cell_type == "markdown" else cell.source,
            cell.metadata.get("tags", []),
            cell.metadata.get("nbgrader"),
        )
        for cell in notebook.cells
    ]
