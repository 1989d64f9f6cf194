"""The blackboard's OPEN and CLOSED tables."""

from itertools import islice
from typing import Any

from aisearch.view.sheets import Blocks, Document, Sheet
from aisearch.view.story import Story, step_number
from aisearch.view.telling import story_of
from aisearch.wording import say


def table(run: Any, step: int | None = None, *, rows: int = 60) -> Document:
    """OPEN after each selection, then CLOSED and OPEN in full; or only those two, at `step`.

    At most `rows` lines of each are shown.

    >>> from aisearch import astar, examples
    >>> print(table(astar(examples.goal_on_selection()), step=1))  # doctest: +ELLIPSIS
    A*: after step 1...
    OPEN
    State  Parent  g  h  f
    -----  ------  -  -  -
    B      S       2  1  3
    A      S       2  2  4
    """
    if step is not None:
        step = step_number(step, len(run.frames))
    # Going on past the step gives each copy the subscript that it has in the other views.
    story = story_of(run, most_nodes=0, most_steps=rows if step is None else max(step, rows))
    last = story.scene_number(step)
    trace = []
    for number, tables in enumerate(islice(story.tables(), last + 1)):
        if step is None:
            trace.append(_trace_line(story, number, tables["open"]))
    closed, waiting = ([story.rows[row] for row in tables[name]] for name in ("closed", "open"))
    numbered = [[str(row.number), *row.cells] for row in closed]
    sheets = [
        Sheet(say("view.closed"), [say("view.number"), *story.columns], _first(numbered, rows)),
        Sheet(say("view.open"), story.columns, _first([row.cells for row in waiting], rows)),
    ]
    if step is not None:
        title = say("view.after_step", title=story.title, step=step)
        return Document([title, story.conventions, *sheets])
    header = [say("view.step"), say("view.selected"), say("view.open_afterwards")]
    header += [say("view.what_happened")] * story.trace_tells
    blocks: Blocks = [story.conventions, Sheet(story.title, header, trace), *sheets]
    notice = say("view.first_steps", shown=last) if story.notice else ""
    return Document(blocks + [text for text in (notice, story.outcome) if text])


def _trace_line(story: Story, number: int, waiting: list[int], most: int = 24) -> list[str]:
    selected = story.scenes[number].selected
    first = (story.rows[row] for row in waiting[:most])
    entries = [f"{row.cells[0]} {row.score}".rstrip() for row in first]
    if len(waiting) > most:
        entries.append(say("view.more", count=len(waiting) - most))
    name = "" if selected is None else story.rows[selected].cells[0]
    return [str(number), name, ", ".join(entries)] + [
        story.scenes[number].summary
    ] * story.trace_tells


def _first(rows: list[list[str]], most: int) -> list[list[str]]:
    if len(rows) <= most:
        return rows
    return [*rows[:most], [say("view.more", count=len(rows) - most)] + [""] * (len(rows[0]) - 1)]
