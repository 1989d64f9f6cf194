"""What the browser is given: stories as JSON, and a page to hold them outside a notebook."""

import json
from collections.abc import Sequence
from functools import cache
from html import escape
from pathlib import Path
from typing import Any

from aisearch.problems.graph import GraphProblem
from aisearch.problems.grid import Grid
from aisearch.reduction import Reduction
from aisearch.search.journal import REPLAYABLE
from aisearch.view.algorithm import flowchart
from aisearch.view.grid_picture import CELL_STATUSES, MARGIN, cell_size, grid_picture, insets
from aisearch.view.legend import legend_entries, legend_picture
from aisearch.view.portraits import dressed, portrait_of
from aisearch.view.scene import Part, extent, framed, one_line
from aisearch.view.space import MOST_STATES_ON_A_MAP, Map
from aisearch.view.story import Beat, Story
from aisearch.view.svg import style_sheet, to_live_kit, to_live_svg
from aisearch.view.telling import is_on_a_grid, story_of
from aisearch.view.theme import LOOKS
from aisearch.wording import current_language, one_of, phrases, say

PANES = ("tree", "problem", "open", "closed", "steps", "flowchart")
ASSETS = Path(__file__).with_name("browser")


@cache
def script() -> str:
    """The files are joined into one module, since a widget and a page each take only one."""
    names = ("dom", "playhead", "camera", "tables", "worlds", "lane", "stepper")
    return "\n".join((ASSETS / f"{name}.js").read_text(encoding="utf-8") for name in names)


@cache
def styles() -> str:
    return style_sheet() + "\n" + (ASSETS / "stepper.css").read_text(encoding="utf-8")


def stories_of(runs: Sequence[Any]) -> list[Story]:
    """On a grid the story goes on after the tree is full, because cells are cheap to draw."""
    most_steps = REPLAYABLE if all(map(is_on_a_grid, runs)) else None
    return [story_of(run, most_steps=most_steps) for run in runs]


def usual_panes(stories: Sequence[Story]) -> list[str]:
    if isinstance(stories[0].problem, Grid):
        return ["problem"] if len(stories) > 1 else ["problem", "open", "closed", "steps"]
    if len(stories) > 1:
        return ["tree", "open", "closed"]
    only_names = isinstance(stories[0].problem, Reduction) and not stories[0].problem.picture
    return [pane for pane in PANES[:5] if not (only_names and pane == "problem")]


def checked_panes(panes: Sequence[str]) -> list[str]:
    return [one_of("panes", pane, PANES) for pane in ([panes] if isinstance(panes, str) else panes)]


def as_json(runs: Sequence[Any], stories: Sequence[Story]) -> str:
    words = {key: texts[current_language()] for key, texts in phrases("stepper").items()}
    lanes = [_lane(run, story) for run, story in zip(runs, stories, strict=True)]
    return json.dumps({"words": words, "lanes": lanes}, ensure_ascii=False, separators=(",", ":"))


def _lane(run: Any, story: Story) -> dict[str, Any]:
    beats: list[Beat] = []
    scenes, done = [], 0
    reasons: dict[str, int] = {}  # most scenes have the same ones
    for scene in story.scenes:
        own, done = story.beats[done : scene.last_beat + 1], scene.last_beat + 1
        if scene.selected is not None and story.rows[scene.selected].node >= story.drawn:
            changes = {key: status for beat in own for key, status in beat.changes.items()}
            own = [own[-1]._replace(text="", changes=changes)]  # past the tree, no fine steps
        beats += own
        why_not = reasons.setdefault(json.dumps(scene.why_not), len(reasons))
        scenes.append([scene.summary, len(beats) - 1, scene.selected, why_not])
    legend = story.legend
    if isinstance(story.problem, Grid):
        legend = legend_entries(
            {"start", "goal", "edge:path", *(f"cell:{s}" for s in CELL_STATUSES)}
        )
    return {
        "title": story.title,
        "conventions": story.conventions,
        "notice": story.notice,
        "problem": getattr(story.problem, "name", ""),
        "end": story.end,
        "columns": story.columns,
        "rows": story.rows,
        "beats": beats,
        "scenes": scenes,
        "reasons": [json.loads(reason) for reason in reasons],
        "tree": to_live_kit(story.tree),
        "legend": [to_live_svg(legend_picture({k: v}, 0)) for k, v in legend.items()],
        "steps": [step.text for step in story.algorithm],
        "flowchart": to_live_svg(flowchart(story.algorithm, story.repeat_from)),
        "moves": [text for text, _ in story.solution],
        "world": _world(run, story),
    }


def _world(run: Any, story: Story) -> dict[str, Any]:
    """The problem's own pane. `places` says where each tree node is in it."""
    problem, states = story.problem, [node.state for node in story.nodes]
    solution = [state for _, state in story.solution]
    if isinstance(problem, Grid):
        svg = to_live_svg(grid_picture(problem, {}, []))
        size = {
            "side": cell_size(problem),
            "margin": MARGIN,
            "size": [problem.width, problem.height],
        }
        looks = {
            s: (look.fill, look.opacity, insets(problem)[s]) for s, look in LOOKS["cell"].items()
        }
        ends = {
            "start": problem.start,
            "goal": problem.goal,
            "rows": problem.rows,
            "cell_looks": looks,
        }
        return {
            "kind": "grid",
            "svg": svg,
            "places": states,
            "solution": run.path or [],
            **size,
            **ends,
        }
    if isinstance(problem, GraphProblem) and len(problem.nodes) <= MOST_STATES_ON_A_MAP:
        chart = Map(problem, run.h)
        places, path = ([chart.place[state] for state in some] for some in (states, solution))
        return {
            "kind": "map",
            "svg": to_live_svg(chart.picture),
            "places": places,
            "solution": path,
        }
    portraits = [
        portrait_of(problem, state, one_line(problem.label(state), 80)) for state in solution
    ]
    pictures = [to_live_svg(framed([Part(dressed(p, []))], {}, margin=8)) for p in portraits]
    bodies = [extent(part.shapes[:1]) for part in story.tree.parts if part.key[:1] == "n"]
    reach = [max(body[side] for body in bodies) + 8 for side in (2, 3)]
    return {"kind": "portrait", "solution": pictures, "reach": reach}


def fragment(settings: dict[str, Any]) -> str:
    """A stepper that needs no kernel and no network, to put in a page."""
    data = json.dumps(settings, ensure_ascii=False).replace("<", "\\u003c")
    return (
        f'<div class="ais-host"><style>{styles()}</style>'
        f'<script type="application/json">{data}</script></div>'
        f'<script type="module">{script()}\nstandAlone();</script>'
    )


def page(runs: Sequence[Any], step: int) -> str:
    stories = stories_of(runs)
    step = max(stories, key=lambda story: len(story.scenes)).scene_number(step)
    settings = {"data": as_json(runs, stories), "step": step, "panes": usual_panes(stories)}
    title = escape(say("story.comma").join(story.title for story in stories))
    return (
        f'<!doctype html>\n<html lang="{current_language()}" class="ais-page"><head>'
        '<meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">'
        f'<link rel="icon" href="data:,"><title>{title}</title></head>'
        f"<body>{fragment(settings)}</body></html>\n"
    )
