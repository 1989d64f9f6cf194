"""The nine steps in words, as a list and as a flowchart."""

from aisearch.view.scene import Box, Line, Part, Picture, Shape, Text, arrowhead, framed, wrapped
from aisearch.view.story import Instruction
from aisearch.wording import say

WIDTH, GAP, LINE_HEIGHT, SIZE = 250, 17, 15, 12


def nine_steps(strategy: str, test_early: bool = False) -> list[Instruction]:
    test = "meet" if strategy == "bidirectional" else "early" if test_early else "goal"
    keys = ["start", "closed", "empty", "select", test, "expand", "children"]
    if strategy in ("depth_limited", "iterative_deepening"):
        keys[5] = "expand_within"
    if test == "early":
        keys[6] = "children_tested"
    steps = [Instruction(*say(f"story.step_{key}").split("|")) for key in keys]
    order = say(f"story.order_{strategy}")
    return [*steps, Instruction(order, order), Instruction(*say("story.step_again").split("|"))]


def flowchart(steps: list[Instruction], repeat_from: int) -> Picture:
    """Step i's box has the key "step{i}". The last step is the arrow that goes back."""
    parts, tops, y, half = [], [], 0.0, WIDTH / 2
    for number, step in enumerate(steps[:-1], 1):
        lines = wrapped(f"{number}. {step.brief}", SIZE, WIDTH - (50 if step.leave else 16))
        height = LINE_HEIGHT * len(lines) + (18 if step.leave else 10)
        shapes: list[Shape] = [Box(-half, 0, WIDTH, height, role="body", radius=3)]
        if step.leave:
            side = [(half - 22, 0.0), (half, height / 2), (half - 22, height)]
            outline = side + [(-x, level) for x, level in reversed(side)]
            shapes = [Line([*outline, outline[0]], role="body")]
            way_out = [(half, height / 2), (half + 40, height / 2)]
            ending = [
                *_arrow(way_out),
                Text(half + 17, height / 2 - 9, say("story.yes"), 11, role="faint"),
                Text(8, height + 7, say("story.no"), 11, role="faint", anchor="start"),
                Box(half + 40, height / 2 - 12, 74, 24, role="body", radius=12),
                Text(half + 77, height / 2, step.leave, SIZE),
            ]
            parts.append(Part(ending, 0, y))
        first = (height - LINE_HEIGHT * (len(lines) - 1)) / 2
        shapes += [Text(0, first + LINE_HEIGHT * i, line, SIZE) for i, line in enumerate(lines)]
        parts.append(Part(shapes, 0, y, f"step{number}"))
        tops.append(y)
        y += height + GAP
        if number < len(steps) - 1:
            parts.append(Part(_arrow([(0, y - GAP), (0, y)])))
    top, middle = tops[repeat_from - 1], (tops[repeat_from - 1] + tops[repeat_from] - GAP) / 2
    back = [(0, y - GAP), (0, y - 4), (-half - 24, y - 4), (-half - 24, middle), (-half, middle)]
    number_at = Text(-half - 33, (top + y) / 2, str(len(steps)), SIZE)
    parts.append(Part([*_arrow(back), number_at], key=f"step{len(steps)}"))
    return framed(parts, {part.key: "plain" for part in parts if part.key})


def _arrow(points: list[tuple[float, float]]) -> list[Shape]:
    return [Line(points, role="edge"), arrowhead(points)]
