"""The exercises of lessons 0 to 3: each folded answer passes its check, and a slip does not."""

import re

import pytest

import aisearch as ai
from aisearch.course import folders
from aisearch.course.notebook import read

SLIPS = {
    "00_start_here": ["moves = 6"],
    "01_state_spaces": [
        "children = {(1, 1, 2), (2, 1, 2), (3, 3, 2)}",
        "solvable = 'a c'",
        "crossing = ai.StateSpace([0], {'row': lambda bank: 1 - bank}, [1])",
    ],
    "02_blind_search": [
        "breadth = 'S A C F G'",
        "limited = 'S A C F D B E G'",
        "def deepen(problem): return ai.depth_first(problem).path",
    ],
    "03_cost_trees": [
        "paid = 9",
        "rows = ['S 0', 'A 2, B 5', 'B 5, C 6', 'C 6, G 14', 'G 9']",
        "least = 278",
    ],
}


def cells_of(name):
    return read(folders.course_folder() / f"{name}.ipynb").cells


def folded_code(cell):
    return re.search(r"<details>.*```python\n(.*?)```", cell.source, re.DOTALL)[1]


@pytest.mark.parametrize("name", SLIPS)
def test_each_check_tells_the_folded_answer_from_a_slip_and_a_blank(name):
    cells, names = cells_of(name), {"ai": ai}
    for cell in cells:
        if cell.cell_type == "code" and "\nexercise = " in cell.source:
            exec(cell.source.partition("ai.draw_space")[0], names)
    checks = [i for i, cell in enumerate(cells) if cell.source.startswith("ai.check_")]
    for i, slip in zip(checks, SLIPS[name], strict=True):
        blank, check, answer = cells[i - 1 : i + 2]
        marks = []
        for attempt in blank.source, slip, folded_code(answer):
            exec(attempt, names)
            marks.append(repr(eval(check.source, names))[0])
        assert marks == ["○", "✗", "✓"], check.source


@pytest.mark.parametrize("name", SLIPS)
def test_the_chinese_answers_have_the_same_code(name):
    english, chinese = (
        [folded_code(cell) for cell in cells_of(edition) if "<details>" in cell.source]
        for edition in (name, f"zh/{name}")
    )
    assert chinese == english
