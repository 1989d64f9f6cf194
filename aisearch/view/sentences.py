"""What to say about a search: its name, its conventions, and why each thing happened."""

from collections.abc import Callable, Iterable
from itertools import islice
from typing import Any

from aisearch.search.costs import cheaper, show_number, sortable
from aisearch.search.problem import Node
from aisearch.search.replay import Event
from aisearch.search.run import Run
from aisearch.view.scene import one_line
from aisearch.wording import say

# What the whole of OPEN is sorted by. The other strategies use a queue or a stack.
SORTED_BY = {
    **{"uniform_cost": "g", "bidirectional": "g", "greedy": "h"},
    **{"best_first": "f", "astar": "f", "beam": "f"},
}
MOST_STATES_SPELT_OUT = 40


def number(value: Any) -> str:
    """Short for 2√2, whole for 1234.56."""
    exact = show_number(value)
    return exact if len(exact) <= 9 else show_number(value, digits=5)


def edge_label(action: object, state: object, cost: float, show_cost: bool) -> str:
    """The action, unless it only names the state, and the cost, unless all cost 1."""
    name = "" if action is None or action == state else one_line(action, 18)
    return say("story.comma").join(filter(None, [name, number(cost) if show_cost else ""]))


def listed(names: Iterable[str], most: int = 6) -> str:
    first = list(islice(names, most + 1))
    return say("story.comma").join(first[:most] + ["…"] * (len(first) > most))


def title_of(run: Run) -> str:
    settings = [say(f"story.setting_{k}", value=number(v)) for k, v in run.settings.items()]
    return say("story.comma").join([say(f"story.name_{run.strategy}"), *settings])


def tie_rule(run: Run) -> str:
    ties = run.conventions["ties"]
    return say(f"story.ties_{'function' if callable(ties) else ties}")


def conventions_of(run: Run) -> str:
    children = say(f"story.children_{run.conventions['children']}")
    if moves := getattr(run.problem, "moves", None):
        children += f" ({moves})" if isinstance(moves, str) else ""
    return say(
        "story.conventions",
        goal_test=say(f"story.goal_test_{run.conventions['goal_test']}"),
        children=children,
        ties=tie_rule(run),
        duplicates=say(f"story.duplicates_{run.conventions['duplicates']}"),
    )


def outcome_of(run: Run) -> str:
    counts = say("story.counts", expanded=run.expanded, generated=run.generated, open=run.max_open)
    if run.path is None:
        return say(f"story.end_{run.status}", reason=run.reason) + counts
    half = MOST_STATES_SPELT_OUT // 2
    long = len(run.path) > 2 * half
    states = run.path[:half] + run.path[-half:] if long else run.path
    labels = [one_line(run.problem.label(state), 80) for state in states]
    path = " → ".join([*labels[:half], "…", *labels[half:]] if long else labels)
    return (
        say("story.end_path", path=path, cost=show_number(run.cost), steps=len(run.path) - 1)
        + counts
    )


class Narrator:
    def __init__(self, run: Run, name: Callable[[Node], str]) -> None:
        self.run, self.name = run, name
        self.sorted_by = SORTED_BY.get(run.strategy)

    def score(self, node: Node) -> str:
        return show_number(sortable(node.f), digits=11) if self.sorted_by else ""

    def selection(self, node: Node, rivals: list[Node]) -> str:
        """`rivals` are the nodes next in line."""
        fields = {"node": self.name(node), "by": self.sorted_by, "value": number(node.f)}
        if not rivals:
            return say("story.select_only", **fields)
        if not self.sorted_by:
            return say("story.select", why=say(f"story.first_{self.run.strategy}"), **fields)
        if tied := [self.name(rival) for rival in rivals if self.score(rival) == self.score(node)]:
            others = listed(tied, 3)
            return say("story.select_tied", others=others, rule=tie_rule(self.run), **fields)
        return say("story.select_lowest", **fields)

    def why_not(self) -> dict[int | str, str]:
        """Templates that the stepper fills in with the node picked."""
        fields = {"node": "{node}", "value": "{value}", "by": self.sorted_by}
        if not self.sorted_by:
            return {
                "other": say(
                    "story.not_first", why=say(f"story.first_{self.run.strategy}"), **fields
                )
            }
        return {
            "other": say("story.not_lowest", **fields),
            "tie": say("story.not_by_tie", rule=tie_rule(self.run), **fields),
        }

    def child(self, event: Event) -> str:
        kind, node, old, move = event
        if move:
            return self._dropped(node, old, move[1], node.g + move[2])
        assert node.parent
        fields = {"node": self.name(node), "parent": self.name(node.parent), "g": number(node.g)}
        if kind == "new":
            score = f"{self.sorted_by} = {number(node.f)}"
            key = "child_scored" if self.sorted_by not in (None, "g") else "child_new"
            return say(f"story.{key}", score=score, **fields)
        assert old
        return say(f"story.child_{kind}", old=self.name(old), old_g=number(old.g), **fields)

    def _dropped(self, parent: Node, old: Node | None, state: Any, g: float) -> str:
        rule = self.run.conventions["duplicates"]
        if old is None:
            why = say("story.because_endless")
        elif rule in ("ancestors", "closed"):
            why = say(f"story.because_{rule}")
        elif cheaper(g, old.g):
            why = say(f"story.because_{rule}", old_g=number(old.g))
        else:
            why = say("story.because_no_cheaper", old_g=number(old.g))
        label = one_line(self.run.problem.label(state), 80)
        return say(
            "story.child_dropped", node=label, parent=self.name(parent), g=number(g), why=why
        )

    def cut(self, nodes: list[Node], bound: float | None) -> str:
        names = listed(map(self.name, nodes))
        return say(f"story.cut_{self.run.strategy}", nodes=names, bound=number(bound))
