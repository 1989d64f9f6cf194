"""Take a run out of the notebook."""

from io import BytesIO
from os import PathLike
from pathlib import Path
from typing import Any

from aisearch.search.journal import REPLAYABLE
from aisearch.view.legend import caption
from aisearch.view.scene import Picture, stacked
from aisearch.view.sheets import as_csv, as_latex, as_markdown
from aisearch.view.space import space_picture
from aisearch.view.stepper_data import page
from aisearch.view.svg import to_svg
from aisearch.view.tables import table
from aisearch.view.telling import is_on_a_grid, story_of
from aisearch.wording import one_of, say

TABLE_WRITERS = {".md": as_markdown, ".tex": as_latex, ".csv": as_csv}
FORMATS = (".html", ".svg", ".png", ".pdf", ".gif", *TABLE_WRITERS)
MOST_NODES_ANIMATED = 100
MOST_GIF_FRAMES = 80


def export(run: Any, path: str | PathLike[str], step: int | None = None) -> Path:
    """Write the run in the format that the file's ending names.

    .html is the stepper, open at `step`; a list of runs makes a race. .svg, .png and .pdf are the
    figure, and .md, .tex and .csv the tables, at `step` or at the end. .gif is the animation.
    """
    if isinstance(run, str | PathLike):  # the arguments are the wrong way round
        raise TypeError(say("view.not_a_run", given=type(run).__name__))
    path = Path(path)
    ending = one_of(say("view.file_ending"), path.suffix.lower(), FORMATS)
    content: str | bytes
    if ending == ".html":
        content = page(run if isinstance(run, list | tuple) else [run], step or 0)
    elif ending in TABLE_WRITERS:
        content = TABLE_WRITERS[ending](table(run, step, rows=REPLAYABLE).blocks)
    elif ending == ".svg":
        content = to_svg(_figure(run, step))
    elif ending == ".gif":
        content = _animation(run)
    else:
        from aisearch.view.painter import to_bytes

        content = to_bytes(_figure(run, step), ending[1:], dpi=200)
    if isinstance(content, str):  # Excel reads a CSV as UTF-8 only if it begins with a BOM
        content = content.encode("utf-8-sig" if ending == ".csv" else "utf-8")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    return path


def _figure(run: Any, step: int | None) -> Picture:
    if is_on_a_grid(run):
        return space_picture(run.problem, run=run, step=step)
    return story_of(run).figure(step)


def _animation(run: Any) -> bytes:
    from PIL.Image import Quantize

    from aisearch.view.painter import to_image

    if is_on_a_grid(run):
        last = len(run.frames) - 1
        steps = sorted({last * i // 30 for i in range(31)})
        pictures = [_figure(run, step) for step in steps]
    else:
        story, pictures = story_of(run, MOST_NODES_ANIMATED), []
        every = 1 + len(story.scenes) // MOST_GIF_FRAMES
        for step in [*range(0, len(story.scenes) - 1, every), len(story.scenes) - 1]:
            figure = story.figure(step, crop=False)
            pictures.append(
                stacked(figure, caption(story.scenes[step].summary, figure.width - 20, 13, "ink"))
            )
    width, height = max(p.width for p in pictures), max(p.height for p in pictures)
    dpi = min(100, 85 * 1600 / max(width, height))
    same_size = (
        stacked(picture, Picture([], width, height - picture.height, {})) for picture in pictures
    )
    first, *rest = (to_image(p, dpi).quantize(method=Quantize.FASTOCTREE) for p in same_size)
    pause, file = 150 if is_on_a_grid(run) else 1200, BytesIO()
    first.save(
        file,
        "GIF",
        save_all=True,
        append_images=rest,
        duration=[pause] * len(rest) + [4000],
        loop=0,
    )
    return file.getvalue()
