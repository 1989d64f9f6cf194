"""Lessons 4, 5, 7 and 8: their exercises, and the experiment that lesson 7 repeats."""

import re
from statistics import mean

import pytest

import aisearch as ai
from aisearch.course import folders
from aisearch.course.notebook import read

WRONG_ANSWERS = {
    "04_heuristics": [
        "order = 'Timisoara Arad Sibiu Fagaras Bucharest'",
        "smallest = 6",
        "my_h = small.misplaced",
    ],
    "05_astar": [
        "order = 'A B C D E'",
        "mended = [7, 6, 2, 1]",
        "nasty = {'S': 0, 'A': 0, 'B': 4, 'C': 0, 'T': 0}",
    ],
    "07_beyond_astar": [
        "least = 72",
        "bounds = [366, 393, 413, 417, 418]",
        "def jumps(board): return sum(t not in (0, int(g)) for t, g in zip(board, '123804765'))",
    ],
    "08_your_own_problem": [
        "at_least = 2",
        "lift = ai.StateSpace([1], {'+5': lambda n: n + 5, '-3': lambda n: n - 3}, [2])",
        "minutes = 19",
    ],
}


def lesson(name):
    return read(folders.course_folder() / f"{name}.ipynb").cells


def verdict_of(check, names):
    """Run a cell and return its last expression, which begins at the margin with `ai.`."""
    start = check.rfind("\nai.") + 1
    exec(check[:start], names)
    return eval(check[start:], names)


@pytest.mark.parametrize("edition", ["", "zh/"])
@pytest.mark.parametrize("name", WRONG_ANSWERS)
def test_only_the_folded_answer_passes(name, edition):
    cells = lesson(edition + name)
    first = next(i for i, c in enumerate(cells) if re.search("## (Exercises|练习)", c.source))
    names, wrong, statuses = {"ai": ai}, iter(WRONG_ANSWERS[name]), []
    for i, cell in enumerate(cells[first:], first):
        if "jupyter" in cell.metadata:  # a folded check, with the answer below it
            for attempt in "", next(wrong), cells[i + 1].source.split("```")[1][len("python") :]:
                exec(attempt, names)
                statuses.append(verdict_of(cell.source, names).status)
        elif cell.cell_type == "code":
            exec(cell.source.partition("ai.draw_")[0], names)
    assert statuses == ["blank", "wrong", "right"] * 3


def test_search_costs_follow_the_published_trend():
    names = {"ai": ai, "mean": mean}
    for cell in lesson("07_beyond_astar"):
        if "experiment" in cell.metadata.get("tags", []):
            exec(cell.source, names)
    ours, published = names["ours"], names["published"]
    assert list(ours) == [6, 8, 10, 12, 14]
    assert {ai.astar(puzzle).cost for puzzle in names["puzzles"]} == {14}
    for depth, (blind, misplaced, manhattan) in ours.items():
        assert blind > misplaced > manhattan
        assert ours[depth] == pytest.approx(published[depth], rel=0.3)
    blind, misplaced, manhattan = (b / a for a, b in zip(ours[6], ours[14], strict=True))
    assert blind > misplaced > manhattan > 1
