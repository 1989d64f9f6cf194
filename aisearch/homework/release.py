"""The students' version of an instructor's notebook. `aisearch refresh` makes it with this."""

from copy import deepcopy
from importlib.util import find_spec
from typing import Any

from nbformat import NotebookNode, ValidationError

from aisearch.wording import say

_NEED_A_COURSE = ("IncludeHeaderFooter", "InstantiateTests", "SaveCells")


def student_version(notebook: NotebookNode) -> NotebookNode:
    """A copy without solutions, hidden tests or outputs, as nbgrader would release it."""
    if not find_spec("nbgrader"):
        raise ValueError(say("homework.needs_nbgrader"))
    from aisearch.homework.grading import release_steps

    notebook = deepcopy(notebook)
    notebook.metadata.pop("widgets", None)  # whose state may hold what a solution showed
    resources: dict[str, Any] = {"nbgrader": {}}
    try:
        for step in release_steps():
            if step.__name__ not in _NEED_A_COURSE:
                notebook, resources = step().preprocess(notebook, resources)
    except (RuntimeError, ValidationError) as error:
        raise ValueError(say("homework.cannot_release", reason=error)) from error
    return notebook
