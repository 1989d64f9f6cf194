"""Each folded answer in the lesson passes its exercise's check, and a likely slip does not."""

import re
from pathlib import Path

import nbformat
import pytest

import aisearch as ai

NOTEBOOKS = Path(__file__).parents[2] / "notebooks"


@pytest.mark.parametrize("edition", ["", "zh"])
@pytest.mark.parametrize(
    ("name", "slip"), [("solvable", "P A B C D"), ("order", "P A B F D E"), ("fewest", 12_000)]
)
def test_the_folded_answer_is_right(edition, name, slip):
    notebook = nbformat.read(NOTEBOOKS / edition / "06_problem_reduction.ipynb", as_version=4)
    sources = [cell.source for cell in notebook.cells]
    check, answer = sources[sources.index(f"{name} = ...") + 1 :][:2]
    names = {"ai": ai, "graph": ai.examples.hope_tree_graph()}
    program = re.search(r"```python\n(.*?)```", answer, re.DOTALL)
    exec(program[1] if program else f"{name} = {answer.split('`')[1]}", names)
    assert eval(check, names).correct
    assert not eval(check, names | {name: slip}).correct
