"""What every check returns, and how to tell that a question was left blank."""

import dis
import re
from base64 import b64encode
from collections.abc import Iterable
from dataclasses import dataclass, replace
from html import escape
from reprlib import Repr
from typing import Any, Literal

from aisearch.problems.graph import GraphProblem
from aisearch.search.problem import Problem, State
from aisearch.wording import say

Status = Literal["right", "wrong", "blank", "noted"]
_LOOKS = {
    "right": ("✓", "#009e73"),
    "wrong": ("✗", "#d55e00"),
    "blank": ("○", "#8a8a8a"),
    "noted": ("✎", "#0072b2"),
}
# What a body of `...` or `pass` compiles to in this version of Python.
_DOING_NOTHING = {"NOP", *(step.opname for step in dis.get_instructions(lambda: None))}

_short = Repr()
_short.maxother = _short.maxstring = 60
_short.maxlist = _short.maxtuple = 12


def short(value: Any) -> str:
    """A brief repr that is the same in every run: no address, and a set in order."""
    return re.sub(r" at 0x[0-9a-fA-F.]+", "", _short.repr(value))


@dataclass(frozen=True, repr=False)
class Verdict:
    """Whether an answer is `correct`, and a `message` that says why. It is true if correct."""

    status: Status
    diagnosis: str  # a name for the finding, the same in every language
    message: str
    first_wrong: int | None = None  # the step of a trace, counted from 1
    problem: GraphProblem | None = None  # the case on which a search failed,
    path: list[State] | None = None  # and the path that it gave

    @property
    def correct(self) -> bool:
        return self.status == "right"

    def __bool__(self) -> bool:
        return self.correct

    def require(self) -> None:
        """Raise an AssertionError unless correct. This is what a hidden test calls."""
        if not self.correct:
            raise AssertionError(repr(self))

    def after(self, facts: str) -> "Verdict":
        return replace(self, message=say("homework.and", first=facts, then=self.message).strip())

    def __repr__(self) -> str:
        text = f"{_LOOKS[self.status][0]} {self.message}"
        return f"{text}\n{graph_in_words(self.problem)}" if self.problem else text

    def _repr_html_(self) -> str:
        mark, colour = _LOOKS[self.status]
        body = f'<b style="color:{colour}">{mark}</b> {escape(self.message)}'
        return panel(
            body + (graph_as_image(self.problem, self.path) if self.problem else ""), colour
        )


def right(diagnosis: str, **fields: object) -> Verdict:
    return Verdict("right", diagnosis, say(f"homework.{diagnosis}", **fields))


def wrong(diagnosis: str, **fields: object) -> Verdict:
    return Verdict("wrong", diagnosis, say(f"homework.{diagnosis}", **fields))


def unanswered(diagnosis: str = "unanswered") -> Verdict:
    return Verdict("blank", diagnosis, say(f"homework.{diagnosis}"))


def is_blank(answer: Any) -> bool:
    """Whether this is None, `...`, empty text, or a function whose body is `...` or `pass`."""
    if hasattr(answer, "__code__"):
        return all(
            step.opname in _DOING_NOTHING and (step.opname == "RESUME" or step.argval is None)
            for step in dis.get_instructions(answer)
            if step.argval is not ...
        )
    return answer is None or answer is ... or (isinstance(answer, str) and not answer.strip())


def panel(html: str, colour: str = _LOOKS["noted"][1]) -> str:
    """A tinted box that suits light and dark themes. The classes keep MathJax off a user's $."""
    return (
        f'<div class="tex2jax_ignore mathjax_ignore" style="border-left:4px solid {colour};'
        f'background:{colour}14;padding:.5em .9em;max-width:52em;line-height:1.5">{html}</div>'
    )


def names(problem: Problem, states: Iterable[State], between: str = ", ") -> str:
    return between.join(str(problem.label(state)) for state in states)


def graph_in_words(problem: GraphProblem) -> str:
    nodes, link = sorted(problem.nodes, key=str), "→" if problem.directed else "–"
    edges = [
        f"{node}{link}{child} {cost}"
        for node in nodes
        for _, child, cost in problem.successors(node)
        if problem.directed or str(node) < str(child)
    ]
    goals = names(problem, problem.goals)
    text = say("homework.graph", start=problem.start, goal=goals, edges=", ".join(edges) or "∅")
    if problem.h and any(map(problem.h, nodes)):
        text += "\nh: " + ", ".join(f"{node} {problem.h(node)}" for node in nodes)
    return text


def graph_as_svg(problem: GraphProblem, path: list[State] | None = None) -> str:
    from aisearch.view.space import space_picture
    from aisearch.view.svg import to_svg

    return to_svg(space_picture(problem, path=path))


def graph_as_image(problem: GraphProblem, path: list[State] | None = None) -> str:
    """Jupyter strips an inline SVG from a notebook that has not been run, but shows an image."""
    source = "data:image/svg+xml;base64," + b64encode(graph_as_svg(problem, path).encode()).decode()
    words = escape(graph_in_words(problem))
    return f'<div style="margin:.5em 0"><img src="{source}" alt="{words}"></div>'
