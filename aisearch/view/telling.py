"""Choose the teller for a run."""

from typing import Any

from aisearch.problems.grid import Grid
from aisearch.reduction import ReductionRun
from aisearch.search.run import Run
from aisearch.view.and_or import and_or_story
from aisearch.view.search_story import search_story
from aisearch.view.story import MOST_NODES, Story
from aisearch.wording import say


def story_of(run: Any, most_nodes: float = MOST_NODES, most_steps: int | None = None) -> Story:
    """The story of a run's first part: until its tree has `most_nodes` nodes.

    Given `most_steps`, it goes on to that step, and the further nodes are only in the tables.
    """
    if isinstance(run, Run):
        return search_story(run, most_nodes, most_steps)
    if isinstance(run, ReductionRun):
        return and_or_story(run, most_nodes, most_steps)
    raise TypeError(say("view.not_a_run", given=type(run).__name__))


def is_on_a_grid(run: Any) -> bool:
    return isinstance(getattr(run, "problem", None), Grid)
