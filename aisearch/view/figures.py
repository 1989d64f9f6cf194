"""Static figures. Each is drawn with matplotlib, on `ax` or a new figure, and returns the axes."""

from collections.abc import Sequence
from typing import Any

from matplotlib.axes import Axes

from aisearch.search.catalogue import STRATEGIES
from aisearch.search.problem import State
from aisearch.search.run import Run
from aisearch.view.algorithm import flowchart, nine_steps
from aisearch.view.and_or import and_or_steps
from aisearch.view.legend import caption, explained
from aisearch.view.painter import paint
from aisearch.view.portraits import dressed, portrait_of
from aisearch.view.scene import Line, Part, Text, arrowhead, framed, one_line, stacked, text_width
from aisearch.view.search_story import edge_label
from aisearch.view.space import space_picture
from aisearch.view.story import MOST_NODES
from aisearch.view.telling import story_of
from aisearch.view.tree_graph import picture_of_tree
from aisearch.wording import one_of, say

MOST_STATES_IN_A_PATH = 120
ROW_WIDTH = 760
REDUCTION_STRATEGIES = ("and_or_breadth_first", "and_or_depth_first", "ao_star")


def draw_tree(
    run: Any, ax: Axes | None = None, *, step: int | None = None, most_nodes: int = MOST_NODES
) -> Axes:
    """A run's search tree after `step` (the last by default), or a networkx tree."""
    if hasattr(run, "is_directed"):
        return paint(picture_of_tree(run, most_nodes), ax)
    return paint(story_of(run, most_nodes).figure(step), ax)


def draw_space(
    problem: Any,
    ax: Axes | None = None,
    *,
    run: Run | None = None,
    path: Sequence[State] | None = None,
    step: int | None = None,
) -> Axes:
    """The problem's states and moves. A `run` colours what it visited; a `path` is drawn bold."""
    if isinstance(problem, Run):
        problem, run = problem.problem, problem
    return paint(space_picture(problem, path, run, step), ax)


def draw_path(run: Any, ax: Axes | None = None, *, states: Sequence[State] | None = None) -> Axes:
    """A run's solution, state by state. Or a problem's `states`, by default its start and goals."""
    problem = getattr(run, "problem", run)
    moves: list[str] = []
    if states is None and isinstance(run, Run):
        if run.goal is None:
            raise ValueError(say("view.no_path", reason=run.reason))
        states, nodes = run.path, run.goal.lineage()[1 : MOST_STATES_IN_A_PATH + 1]
        costs_vary = any(node.step_cost != 1 for node in nodes)
        moves = [edge_label(node.action, node.state, node.step_cost, costs_vary) for node in nodes]
    states = [problem.start, *problem.goals] if states is None else list(states)
    shown = states[:MOST_STATES_IN_A_PATH]
    portraits = [portrait_of(problem, s, one_line(problem.label(s), 80)) for s in shown]
    row_height = max((portrait.height for portrait in portraits), default=0) + 24
    parts, statuses, x, y = [], {}, 0.0, 0.0
    for i, (state, portrait) in enumerate(zip(shown, portraits, strict=True)):
        gap = max(38, text_width(moves[i - 1], 12) + 22) if moves and i else 22 * bool(i)
        if x + gap + portrait.width > ROW_WIDTH:
            x, y = 0, y + row_height
        if moves and i:
            arrow = [(x + 6, y), (x + gap - 8, y)]
            label = Text(x + gap / 2, y - 12, moves[i - 1], 12, role="faint")
            parts.append(Part([Line(arrow, role="edge"), arrowhead(arrow), label]))
        status = (
            "goal" if problem.is_goal(state) else "start" if state in problem.starts else "plain"
        )
        parts.append(Part(dressed(portrait, [status]), x + gap + portrait.width / 2, y, f"n{i}"))
        statuses[f"n{i}"] = status
        x += gap + portrait.width
    picture = framed(parts, statuses)
    if len(shown) < len(states):
        picture = explained(picture, {}, say("view.first_nodes", shown=len(shown)))
    return paint(picture, ax, zoom=min(1.8, max(1, 600 / picture.width)))


def draw_flowchart(strategy: Any, ax: Axes | None = None) -> Axes:
    """The flowchart of a strategy, or of a run, with the step that sets it apart lit."""
    if hasattr(strategy, "frames"):
        story = story_of(strategy, most_nodes=1)
        return paint(flowchart(story.algorithm, story.repeat_from), ax)
    name = getattr(strategy, "__name__", strategy)
    if name in REDUCTION_STRATEGIES:
        return paint(flowchart(and_or_steps(name), repeat_from=2), ax)
    one_of("strategy", name, STRATEGIES)
    chart = flowchart(nine_steps(name), repeat_from=3)
    chart.statuses["step8"] = "current"
    return paint(stacked(caption(say(f"story.name_{name}"), 400, 14, "ink"), chart), ax)
