"""Tell the story of a search of an AND/OR graph, from the events that it noted."""

from itertools import islice
from math import inf

from aisearch.reduction.blind import is_cut_off
from aisearch.reduction.graph import Event, Subproblem, Way, reachable
from aisearch.reduction.run import ReductionRun, hope_tree
from aisearch.view.and_or_tree import AndOrTree, and_or_picture
from aisearch.view.scene import one_line
from aisearch.view.sentences import listed, number
from aisearch.view.story import MOST_MOVES_PLAYED, Instruction, Row, Story, event_allowance
from aisearch.wording import say

__all__ = ["and_or_picture", "and_or_story"]

START, SUCCEED, FAIL, SELECT, EXPAND, UPWARDS, DOWNWARDS = range(1, 8)  # the algorithm's steps
MOST_NAMED = 8  # in a sentence
MOST_PRIMITIVES_NAMED = 40


def and_or_story(run: ReductionRun, most_nodes: float, most_steps: int | None) -> Story:
    return (_HopeTeller if run.informed else _Teller)(run, most_nodes, most_steps).tell()


def and_or_steps(strategy: str) -> list[Instruction]:
    keys = ["start", "succeed", "fail", "select", f"expand_{strategy}", "label", "prune"]
    if strategy == "ao_star":
        keys = ["estimate", "succeed", "hopeless", "tip", "expand_ao_star", "revise", "hope"]
    return [Instruction(*say(f"reduction.step_{key}").split("|")) for key in [*keys, "again"]]


class _Teller:
    """Blind search: labels rise, and OPEN is pruned."""

    def __init__(self, run: ReductionRun, most_nodes: float, most_steps: int | None) -> None:
        self.run, self.root = run, run.graph.root
        cost = say(f"reduction.cost_{run.conventions['cost']}")
        conventions = say(f"reduction.conventions_{'hope' if run.informed else 'blind'}", cost=cost)
        measure = say("reduction.estimate" if run.informed else "story.depth")
        columns = [
            say("reduction.subproblem"),
            say("story.parent"),
            measure,
            say("reduction.label"),
        ]
        title = say(f"reduction.name_{run.strategy}", **run.settings)
        self.story = Story(run.problem, title, conventions, columns)
        self.story.trace_tells = True  # OPEN alone would not show labels or revised costs
        self.tree = AndOrTree(self.story, self.root)
        self.name = self.tree.name
        self.last = self.plant(most_nodes, most_steps)
        self.status: dict[Subproblem, str] = {}
        self.shown: dict[Subproblem, list[int]] = {}  # its places so far
        self.row: dict[Subproblem, int] = {}
        self.said: list[str] = []  # in this scene
        self.joins: list[str] = []  # arrows from repeats to where they are reduced

    def plant(self, most_nodes: float, most_steps: int | None) -> int:
        """Give each node its place in the tree. Return the last frame told."""
        story, last, drawn = self.story, 0, 0
        events_left = event_allowance(most_steps)
        for events in self.run.graph.steps[1:][:most_steps]:
            node = events[0].node
            arcs = sum(len(way.parts) for way in node.ways or [])
            events_left -= len(events) + arcs
            if last and events_left < 0:
                break
            if last and len(story.nodes) + arcs > most_nodes:
                if most_steps is None:
                    break
                drawn = drawn or len(story.nodes)
            self.tree.grow(node)
            last += 1
        story.drawn = min(drawn or inf, most_nodes)
        self.tree.label_edges()
        return last

    def tell(self) -> Story:
        run, story = self.run, self.story
        story.algorithm, story.repeat_from = and_or_steps(run.strategy), SUCCEED
        why_not: dict[int | str, str] = {
            "other": say("story.not_first", node="{node}", why=self.why_first())
        }
        self.tell_start()
        for step in range(self.last + 1):
            selected = self.tell_step(step, run.graph.steps[step]) if step else None
            if step == self.last:
                self.tell_ending()
            if len(self.said) > 10:
                self.said[5:-4] = ["…"]
            row = self.row[selected] if selected else None
            story.end_scene(say("story.space").join(self.said), row, why_not)
            self.said = []
        statuses = ["open", "closed", "current", "solvable", "unsolvable", "gone"]
        story.legend = self.tree.legend({status: status for status in statuses})
        story.legend["badge"] = say("reduction.legend_badge")
        if run.informed:
            story.legend["edge:current"] = say("reduction.legend_hope")
            story.legend["note"] = say("reduction.legend_costs")
        if run.status == "solved":
            story.legend["edge:path"] = say("reduction.legend_solution")
        if any(node.arrows for node in story.nodes):
            story.legend["edge:gone"] = say("reduction.legend_join")
        self.sum_up()
        return story

    def why_first(self) -> str:
        return say(f"reduction.first_{self.run.strategy}")

    def beat(self, phrase: str, line: int, about: Subproblem, **fields: object) -> None:
        text = say(f"reduction.{phrase}", node=self.name(about), **fields)
        self.story.end_beat(text, line, self.row.get(about))
        self.said.append(text)

    def tell_start(self) -> None:
        self.appear(self.root, 0)
        if self.status[self.root] == "open":
            self.file(self.root, "open", 0)
        self.beat("start" if self.root in self.row else "start_decided", START, self.root)

    def tell_step(self, step: int, events: list[Event]) -> Subproblem:
        node = events[0].node
        self.rest(step - 1)
        self.file(node, "closed", step)
        self.show(node, "current")
        self.story.badge(self.tree.places[node][0], str(step))
        self.story.nodes[self.tree.places[node][0]].attributes["order"] = step
        self.beat("select", SELECT, node, why=self.why_first())
        if node.ways is not None:
            self.tell_expansion(node, events)
        self.tell_consequences(events)
        return node

    def rest(self, step: int) -> None:
        if step and self.status[node := self.run.graph.steps[step][0].node] == "current":
            self.show(node, "closed")

    def tell_expansion(self, node: Subproblem, events: list[Event]) -> None:
        ways = node.ways or []
        for way in ways:
            for part, place in zip(way.parts, self.tree.ends[way], strict=True):
                self.appear(part, place)
            self.tree.reveal(way)
        self.admit(node, events)
        if ways:
            options = [self.needs(way) for way in ways[:4]] + ["…"] * (len(ways) > 4)
            self.beat("expand", EXPAND, node, ways=say("reduction.or").join(options))

    def needs(self, way: Way) -> str:
        names = [self.name(part) for part in way.parts[:MOST_NAMED]]
        names += ["…"] * (len(way.parts) > MOST_NAMED)
        return say("reduction.and").join(names) or say("reduction.nothing")

    def admit(self, expanded: Subproblem, events: list[Event]) -> None:
        """Put nodes on OPEN. A new one that stays off it belongs to a way that has failed."""
        for kind, node, place, _ in events:
            if kind == "open":
                self.file(node, "open", place)
                self.show(node, "open")
        for way in expanded.ways or []:
            for part in way.parts:
                if self.status[part] == "open" and part not in self.row:
                    self.show(part, "gone")

    def tell_consequences(self, events: list[Event]) -> None:
        for event in events:
            if event.kind in ("solvable", "unsolvable"):
                self.tell_label(event)
        if pruned := [event.node for event in events if event.kind == "prune"]:
            for node in pruned:
                self.story.file(self.row[node], "")
                self.show(node, "gone")
            self.beat("prune", DOWNWARDS, events[0].node, nodes=listed(map(self.name, pruned)))

    def tell_label(self, event: Event) -> None:
        node, way = event.node, event.way
        failed = [
            any(self.status.get(part) == "unsolvable" for part in option.parts)
            for option in node.ways or []
        ]
        if node.twin:
            why = "solved_before" if way else "failed_before"
            why = "under_itself" if self.status[node.twin] == "closed" else why
        elif node.ways is None:
            why = "at_limit"
        elif way:
            why = "solvable"
        else:
            why = "dead_end" if not failed else "all_fail" if all(failed) else "in_circles"
        self.show(node, event.kind)
        self.refile(node)
        parts = self.needs(way) if way else ""
        self.beat(why, UPWARDS, node, parts=parts, limit=node.depth)

    def tell_ending(self) -> None:
        run, story = self.run, self.story
        self.rest(self.last)
        if self.last < len(run.order):
            story.notice = say("story.part_only", shown=self.last, selections=len(run.order))
            self.said.append(say("story.later", selections=len(run.order)).strip())
        elif run.status == "solved":
            nodes = reachable(self.root, lambda node: node.way.parts if node.way else [])
            self.light({node: node.way for node in nodes}, "path")
        self.said.append(say(f"story.end_{run.status}", reason=run.reason, cost=number(run.cost)))
        story.end_beat(self.said[-1], SUCCEED if run.status == "solved" else FAIL, None)

    def sum_up(self) -> None:
        run, story = self.run, self.story
        nodes = islice(run.solution_nodes(), 3 * MOST_MOVES_PLAYED)
        leaves = [node.state for node in nodes if node.primitive][:MOST_MOVES_PLAYED]
        names = [one_line(run.problem.label(state), 80) for state in leaves]
        captions = (say("reduction.play", number=i, node=n) for i, n in enumerate(names, start=1))
        story.solution = list(zip(captions, leaves, strict=True))
        story.outcome = say(f"story.end_{run.status}", reason=run.reason, cost=number(run.cost))
        if names:
            story.outcome += say("reduction.leaves", nodes=listed(names, MOST_PRIMITIVES_NAMED))
        story.outcome += say("reduction.counts", expanded=run.expanded, generated=run.generated)

    def light(self, ways: dict[Subproblem, Way | None], status: str) -> list[int]:
        """Mark the edges of a tree. Where it goes on from a repeat, an arrow shows the way."""
        ends = {
            place: part
            for way in filter(None, ways.values())
            for part, place in zip(way.parts, self.tree.ends[way], strict=True)
        }
        edges = [place for way in filter(None, ways.values()) for place in self.tree.edges(way)]
        for place in edges:
            self.story.mark(place, edge=status)
        for place, part in ends.items():
            way = ways.get(part)
            if way and (home := self.tree.places[way.owner][0]) not in ends:
                self.joins.append(self.story.arrow(place, home, "gone"))
        return edges

    def appear(self, node: Subproblem, place: int) -> None:
        self.shown.setdefault(node, []).append(place)
        born = "solvable" if node.primitive else "unsolvable" if node.h == inf else "open"
        self.tree.show(node, place, self.status.setdefault(node, born), self.note(node))

    def show(self, node: Subproblem, status: str) -> None:
        self.status[node] = status
        for place in self.shown[node]:
            self.tree.show(node, place, status, self.note(node))

    def note(self, node: Subproblem) -> str:
        if node.twin and self.status[node] in ("solvable", "unsolvable"):
            return say("reduction.repeat")
        return (
            say("reduction.limit") if self.status[node] == "unsolvable" and is_cut_off(node) else ""
        )

    def measure(self, node: Subproblem) -> str:
        return str(node.depth)

    def refile(self, node: Subproblem) -> None:
        self.file(node, "closed", self.story.rows[self.row[node]].number)

    def file(self, node: Subproblem, table: str, rank: float) -> None:
        """Write the node's line afresh. On CLOSED, `rank` is its number."""
        if node in self.row:
            self.story.file(self.row[node], "")
        cells = [self.name(node), self.name(node.parent) if node.parent else "", self.measure(node)]
        cells.append({"solvable": "✓", "unsolvable": "✗"}.get(self.status[node], ""))
        parent = self.row.get(node.parent) if node.parent else None
        closed_as = int(rank) if table == "closed" else 0
        row = Row(cells, self.tree.places[node][0], rank, closed_as, parent=parent)
        self.row[node] = self.story.add_row(row, table)


class _HopeTeller(_Teller):
    """AO*: costs are revised, and the hope tree moves."""

    def tell(self) -> Story:
        self.costs: dict[Subproblem, list[float]] = {}  # each value that a revised node has had
        self.now: dict[Subproblem, float] = {}  # and its cost when this step is over
        self.best: dict[Subproblem, Way | None] = {}
        self.lit: list[int] = []
        self.tips: list[Subproblem] = []
        return super().tell()

    def admit(self, expanded: Subproblem, events: list[Event]) -> None:
        for way in expanded.ways or []:
            for part in way.parts:
                if self.status[part] == "open" and part not in self.row:
                    self.file(part, "open", self.tree.places[part][0])

    def tell_consequences(self, events: list[Event]) -> None:
        revisions = [event for event in events if event.kind == "revise"]
        self.now |= {event.node: event.value for event in revisions}
        self.best |= {event.node: event.way for event in revisions}
        # Failures are told first, since the revised costs may rest on them.
        for event in sorted(events, key=lambda event: event.way is not None):
            node = event.node
            if event.kind == "revise":
                values = self.costs.setdefault(node, [node.h])
                values += [event.value] if event.value != values[-1] else []
                self.show(node, self.status[node])
                self.refile(node)
                if event.way:
                    self.beat("revise", UPWARDS, node, working=self.working(node))
            elif event.kind in ("solvable", "unsolvable"):
                self.tell_label(event)
        self.move_hope()

    def working(self, node: Subproblem) -> str:
        """The sum that a student would write: min(1+6, (1+2)+(1+2)) = 6."""
        ways, value = node.ways or [], number(self.now[node])
        if sum(len(way.parts) for way in ways) > MOST_NAMED:
            return value
        prices = []
        for way in ways:
            arcs = zip(way.costs, way.parts, strict=True)
            terms = [
                f"{number(cost)}+{number(self.now.get(part, part.h))}" for cost, part in arcs
            ] or ["0"]
            both = f"({')+('.join(terms)})"
            both = f"max({', '.join(terms)})" if self.run.conventions["cost"] == "max" else both
            prices.append(both if len(terms) > 1 else terms[0])
        return f"min({', '.join(prices)}) = {value}" if ways[1:] else f"{prices[0]} = {value}"

    def move_hope(self) -> None:
        for place in self.lit:
            self.story.mark(place, edge="plain")
        while self.joins:
            self.story.change(self.joins.pop(), "")
        hope = hope_tree(self.root, self.best)
        before, self.tips = self.tips, [node for node in hope if self.status[node] == "open"]
        ranks = {node: self.tree.places[node][0] for node in before if self.status[node] == "open"}
        ranks |= {node: place - len(self.tips) for place, node in enumerate(self.tips)}
        for node, rank in ranks.items():  # The hope tree's tips go to the front of OPEN.
            if self.story.rows[self.row[node]].rank != rank:
                self.file(node, "open", rank)
        if self.tips:
            self.lit = self.light({node: self.best.get(node) for node in hope}, "current")
            self.beat("hope", DOWNWARDS, self.tips[0], nodes=listed(map(self.name, self.tips)))

    def note(self, node: Subproblem) -> str:
        if node not in self.costs:
            return "" if node.primitive else f"h={number(node.h)}"
        values = self.costs[node]
        return "→".join(map(number, values if len(values) <= 4 else [values[0], "…", *values[-2:]]))

    def measure(self, node: Subproblem) -> str:
        return number(self.costs.get(node, [node.h])[-1])
