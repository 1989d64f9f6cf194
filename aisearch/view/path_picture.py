"""States in a row, such as a solution."""

from collections.abc import Sequence
from typing import Any

from aisearch.search.problem import State
from aisearch.search.run import Run
from aisearch.view.legend import explained
from aisearch.view.lettering import text_width
from aisearch.view.portraits import dressed, portrait_of
from aisearch.view.scene import Line, Part, Picture, Text, arrowhead, framed
from aisearch.view.sentences import edge_label
from aisearch.wording import say

MOST_STATES_IN_A_PATH = 120
ROW_WIDTH = 760


def path_picture(run: Any, states: Sequence[State] | None = None) -> Picture:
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
    portraits = [portrait_of(problem, state) for state in shown]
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
    return picture
