"""What the browser is given: stories, as JSON."""

import json
from collections.abc import Sequence
from typing import Any

from aisearch.problems.grid import Grid
from aisearch.reduction import Reduction
from aisearch.view.algorithm import flowchart
from aisearch.view.grid_picture import MARGIN, cell_size, grid_picture, insets
from aisearch.view.legend import legend_entries, legend_picture
from aisearch.view.map_picture import Map, is_a_small_graph
from aisearch.view.portraits import dressed, portrait_of
from aisearch.view.scene import Part, extent, framed
from aisearch.view.story import EVERY_STEP, Beat, Story, merged_changes
from aisearch.view.svg import to_kit, to_live_svg
from aisearch.view.telling import is_on_a_grid, story_of
from aisearch.view.theme import LOOKS
from aisearch.wording import current_language, phrases

PANES = ("tree", "problem", "open", "closed", "steps", "flowchart")
MOST_NODES_LAID_OUT_AT_EACH_STEP = 64
PORTRAIT_MARGIN = 8

Json = dict[str, Any]


def stories_of(runs: Sequence[Any]) -> list[Story]:
    """On a grid the story goes on after the tree is full, because cells are cheap to draw."""
    most_steps = EVERY_STEP if all(map(is_on_a_grid, runs)) else None
    return [story_of(run, most_steps=most_steps) for run in runs]


def usual_panes(stories: Sequence[Story]) -> list[str]:
    problem, race = stories[0].problem, len(stories) > 1
    if isinstance(problem, Grid):
        return ["problem"] if race else ["problem", "open", "closed", "steps"]
    if race:
        return ["tree", "open", "closed"]
    if isinstance(problem, Reduction) and not problem.picture:
        return ["tree", "open", "closed", "steps"]
    return ["tree", "problem", "open", "closed", "steps"]


def as_json(runs: Sequence[Any], stories: Sequence[Story]) -> str:
    words = {key: texts[current_language()] for key, texts in phrases("stepper").items()}
    lanes = [_lane(run, story) for run, story in zip(runs, stories, strict=True)]
    return json.dumps({"words": words, "lanes": lanes}, ensure_ascii=False, separators=(",", ":"))


def _lane(run: Any, story: Story) -> Json:
    legend = story.legend
    if isinstance(story.problem, Grid):
        cells = {f"cell:{status}" for status in LOOKS["cell"]}
        legend = legend_entries({"start", "goal", "edge:path", *cells})
    return {
        "title": story.title,
        "conventions": story.conventions,
        "notice": story.notice,
        "problem": getattr(story.problem, "name", ""),
        "end": story.end,
        "columns": story.columns,
        "rows": story.rows,
        "legend": [to_live_svg(legend_picture({k: v}, 0)) for k, v in legend.items()],
        "steps": [step.text for step in story.algorithm.steps],
        "flowchart": to_live_svg(flowchart(story.algorithm)),
        "moves": [text for text, _ in story.solution],
        "world": _world(run, story),
        **_timeline(story),
        **_trees(story),
    }


def _timeline(story: Story) -> Json:
    beats: list[Beat] = []
    frames = []
    reasons: dict[tuple[Any, ...], int] = {}  # sent once each, since most frames have the same
    for number, frame in enumerate(story.frames):
        own = story.beats_of(number)
        if frame.selected is not None and story.rows[frame.selected].node >= story.drawn:
            own = [own[-1]._replace(text="", changes=merged_changes(own))]  # no fine steps here
        beats += own
        why_not = reasons.setdefault(tuple(frame.why_not.items()), len(reasons))
        frames.append([frame.summary, len(beats) - 1, frame.selected, why_not, frame.bound])
    return {"beats": beats, "frames": frames, "reasons": list(map(dict, reasons))}


def _trees(story: Story) -> Json:
    """The whole tree; and for predict mode, where its gaps would be hints, the tree so far."""
    if len(story.nodes) > MOST_NODES_LAID_OUT_AT_EACH_STEP:
        return {"tree": to_kit([story.tree]), "tree_so_far": []}
    sizes = [frame.nodes_so_far for frame in story.frames]
    distinct = sorted({len(story.nodes), *sizes}, reverse=True)
    smaller = [story.first_nodes(size) for size in distinct[1:]]
    return {"tree": to_kit([story.tree, *smaller]), "tree_so_far": list(map(distinct.index, sizes))}


def _world(run: Any, story: Story) -> Json:
    """The problem's own pane. `places` says where each tree node is in it."""
    if isinstance(story.problem, Grid):
        return _grid_world(run, story)
    return _map_world(run, story) if is_a_small_graph(story.problem) else _portrait_world(story)


def _grid_world(run: Any, story: Story) -> Json:
    grid, inset = story.problem, insets(story.problem)
    return {
        "kind": "grid",
        "svg": to_live_svg(grid_picture(grid, {}, [])),
        "places": [node.state for node in story.nodes],
        "solution": run.path or [],
        "rows": grid.rows,
        "size": [grid.width, grid.height],
        "start": grid.start,
        "goal": grid.goal,
        "side": cell_size(grid),
        "margin": MARGIN,
        "cell_looks": {s: (look.fill, look.opacity, inset[s]) for s, look in LOOKS["cell"].items()},
    }


def _map_world(run: Any, story: Story) -> Json:
    chart = Map(story.problem, run.h)
    return {
        "kind": "map",
        "svg": to_live_svg(chart.picture),
        "places": [chart.place[node.state] for node in story.nodes],
        "solution": [chart.place[state] for _, state in story.solution],
    }


def _portrait_world(story: Story) -> Json:
    """The browser copies a state from the tree, into a frame that has room for any: `reach`."""
    solution = [Part(dressed(portrait_of(story.problem, s), [])) for _, s in story.solution]
    *_, right, bottom = extent({part.shapes[0] for part in story.tree.parts if part.key[0] == "n"})
    return {
        "kind": "portrait",
        "solution": [to_live_svg(framed([part], {}, PORTRAIT_MARGIN)) for part in solution],
        "reach": [right + PORTRAIT_MARGIN, bottom + PORTRAIT_MARGIN],
    }
