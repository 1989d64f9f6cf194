"""Choose the teller for a run."""

from typing import Any

from aisearch.problems.grid import Grid
from aisearch.reduction import ReductionRun
from aisearch.search.run import Run
from aisearch.view.and_or_story import AndOrTeller
from aisearch.view.ao_star_story import AoStarTeller
from aisearch.view.search_story import SearchTeller
from aisearch.view.story import MOST_NODES, Story
from aisearch.wording import say


def require_run(run: object) -> Run | ReductionRun:
    if not isinstance(run, Run | ReductionRun):
        raise TypeError(say("view.not_a_run", given=type(run).__name__))
    return run


def story_of(run: Any, most_nodes: int = MOST_NODES, most_steps: int | None = None) -> Story:
    story = Story(require_run(run).problem, most_nodes, most_steps)
    if isinstance(run, Run):
        SearchTeller(run, story).tell()
    else:
        (AoStarTeller if run.informed else AndOrTeller)(run, story).tell()
    return story


def is_on_a_grid(run: Any) -> bool:
    return isinstance(require_run(run).problem, Grid)
