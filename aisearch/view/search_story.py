"""Tell the story of a run of the OPEN/CLOSED loop, from the events of its replay."""

from bisect import bisect_left, insort

from aisearch.search.problem import Node
from aisearch.search.replay import Event
from aisearch.search.run import Run
from aisearch.view.algorithm import nine_steps
from aisearch.view.legend import legend_entries
from aisearch.view.planting import ARRIVALS, Planting
from aisearch.view.scene import one_line
from aisearch.view.sentences import Narrator, conventions_of, listed, number, outcome_of, title_of
from aisearch.view.story import MOST_MOVES_PLAYED, Row, Story
from aisearch.wording import say


def search_story(run: Run, most_nodes: float, most_steps: int | None) -> Story:
    return _Teller(run, most_nodes, most_steps).tell()


class _Teller:
    def __init__(self, run: Run, most_nodes: float, most_steps: int | None) -> None:
        self.run, self.replay = run, run.frames
        self.story = Story(run.problem, title_of(run), conventions_of(run), [])
        self.tree = Planting(run, self.story, most_nodes, most_steps)
        self.place, self.name = self.tree.place, self.tree.name
        self.row: dict[Node, int] = {}
        self.narrator = Narrator(run, self.name)
        self.rank = self.replay.ranks_on_open(self.tree.last)
        self.open: list[Node] = []
        self.resting = "closed"  # what the selected node becomes when the next is selected
        self.selected: Node | None = None
        self.lit: list[Node] = []  # the path to it
        self.passing: list[str] = []  # arrows that last for one scene

    def tell(self) -> Story:
        run, story = self.run, self.story
        self.measures = ["g", "h", "f"] if run.h else ["g"]
        if not run.h and not self.narrator.sorted_by and run.strategy != "cost_depth_first":
            self.measures = ["depth", "g"] if self.tree.costs_vary else ["depth"]
        self.f_is_sum = all(node.f == node.g + node.h for node in self.place)
        story.columns = [say("story.state"), say("story.parent")]
        story.columns += [say("story.depth") if m == "depth" else m for m in self.measures]
        story.algorithm = nine_steps(run.strategy, run.conventions["goal_test"] == "generate")
        story.outcome = outcome_of(run)
        for frame in range(self.tree.last + 1):
            self.tell_frame(frame)
        seen = {s for node in story.nodes for s in node.statuses} | {"badge"}
        seen |= {"edge:path"} if run.goal else set()
        seen |= (
            {"edge:dropped"}
            if any(e.move for es in self.replay.events[: self.tree.last + 1] for e in es)
            else set()
        )
        story.legend = legend_entries(seen)
        if run.h and self.f_is_sum:
            story.legend["note"] = say("story.legend_sum")
        if run.goal:
            story.solution = self.solution(run.goal)
        return story

    def solution(self, goal: Node) -> list[tuple[str, object]]:
        moves: list[tuple[str, object]] = []
        for node in goal.lineage()[: MOST_MOVES_PLAYED + 1]:
            fields = {"move": node.depth, "moves": goal.depth, "g": number(node.g)}
            action = one_line(node.action, 80)
            text = (
                say("story.move", action=action, **fields)
                if node.parent
                else say("story.move_none", **fields)
            )
            moves.append((text, node.state))
        return moves

    def tell_frame(self, frame: int) -> None:
        story, events = self.story, self.replay.events[frame]
        self.put_down()
        summary, why_not = self.begin_round(events), self.narrator.why_not()
        for node in _of_kind(events, "discard"):
            self.remove(node, "gone")
            summary.append(say("story.discard", node=self.name(node)))
            why_not[self.row[node]] = say("story.not_discarded", node="{node}")
            story.end_beat(summary[-1], 4, self.row[node])
        if frame:
            summary += self.tell_selection(frame, events, why_not)
        if frame == self.tree.last:
            summary = [*(summary if self.tree.whole else []), self.tell_ending()]
        selected = self.row[self.selected] if self.selected else None
        story.end_scene(say("story.space").join(summary), selected, why_not)

    def put_down(self) -> None:
        """Undo what marked the selected node: its path, its arrows and its colour."""
        for key in self.passing:
            self.story.change(key, "")
        self.passing = []
        self.light([])
        if self.selected:
            self.story.mark(self.place[self.selected], self.resting)

    def begin_round(self, events: list[Event]) -> list[str]:
        story, starts = self.story, _of_kind(events, "start")
        if not starts:
            return []
        for key, status in list(story.now.items()) if self.selected else ():
            if status:
                story.change(key, "")
        for tree_node in story.nodes:
            tree_node.attributes.clear()
        self.open = []
        for node in starts:
            self.arrive(node, "open")
        text = say("story.start", nodes=listed(map(self.name, starts)))
        if self.run.in_rounds:
            bound = number(self.replay.round_of[starts[0]].bound)
            text = say(f"story.round_{self.run.strategy}", bound=bound) + text
        story.end_beat(text, 1, self.row[starts[0]])
        return [text]

    def tell_selection(
        self, frame: int, events: list[Event], why_not: dict[int | str, str]
    ) -> list[str]:
        story, run = self.story, self.run
        node, moves, _, goal = self.replay.journal.steps[frame - 1]
        name, row, round_ = self.name(node), self.row[node], self.replay.round_of[node]
        self.selected, self.resting = node, "closed"
        at = self.remove(node, None)
        rivals = [n for n in self.open[at : at + 4] if self.replay.round_of[n] is round_]
        summary = [self.narrator.selection(node, rivals)]
        if run.strategy == "bidirectional":
            side = "backwards" if round_.backwards else "forwards"
            summary[0] = say(f"story.turn_{side}") + summary[0]
            others = [n for n in self.open[:100] if self.replay.round_of[n] is not round_]
            why_not.update({self.row[n]: say("story.not_its_turn", node="{node}") for n in others})
        story.file(row, "closed", self.replay.number[node])
        story.mark(self.place[node], "current")
        story.nodes[self.place[node]].attributes["order"] = self.replay.number[node]
        story.badge(self.place[node], str(self.replay.number[node]))
        self.light(node.lineage() if self.place[node] < story.drawn else [])
        story.end_beat(summary[0], 4, row)
        if (
            goal is not node
            and run.conventions["goal_test"] == "select"
            and run.strategy != "bidirectional"
        ):
            story.end_beat(say("story.not_goal", node=name), 5, row)
        if moves is not None:
            story.end_beat(say("story.expand", node=name, count=len(moves)), 6, row)
            summary += self.tell_children(events, row)
        elif not goal:
            self.resting = "limit"
            summary.append(say("story.at_limit", node=name, limit=node.depth))
            story.end_beat(summary[-1], 6, row)
        if goal:
            self.resting = "goal" if goal is node else "closed"
            story.mark(self.place[goal], "goal")
            key = "goal" if goal is node else "goal_generated"
            summary.append(say(f"story.{key}", node=self.name(goal), g=number(goal.g)))
            story.end_beat(summary[-1], 5 if goal is node else 7, self.row.get(goal, row))
        if cut := _of_kind(events, "cut") + _of_kind(events, "overtaken"):
            for victim in cut:
                self.remove(victim, "gone")
            summary.append(self.narrator.cut(cut, round_.bound))
            story.end_beat(summary[-1], 8, row)
        if moves is not None and not goal and self.open:
            text = say("story.reorder", order=story.algorithm[7].text, node=self.name(self.open[0]))
            story.end_beat(text, 8, row)
        return summary

    def tell_children(self, events: list[Event], parent_row: int) -> list[str]:
        story, new, notable = self.story, [], []
        for event in events:
            kind, node, old, _ = event
            if kind == "drop":
                if self.place[node] >= story.drawn:
                    continue
                if old:
                    self.passing.append(story.arrow(self.place[node], self.place[old], "dropped"))
            elif kind in ARRIVALS[1:]:
                if old and kind != "new":
                    self.remove(old, "gone" if self.place[old] != self.place[node] else None)
                    if kind == "reopen":  # it keeps its children, and so its place in the tree
                        story.mark(self.place[old], edge="plain")
                    if node.parent and old.parent and self.place[old] == self.place[node]:
                        self.repoint(node, node.parent, old.parent)
                self.arrive(node, "closed" if kind == "move" else "open")
            else:
                continue
            text = self.narrator.child(event)
            story.end_beat(text, 7, parent_row if kind == "drop" else self.row[node])
            if kind == "new":
                new.append(self.name(node))
            else:
                notable.append((kind == "drop", text))
        summary = [say("story.children_new", nodes=listed(new))] if new else []
        summary += [text for _, text in sorted(notable, key=lambda item: item[0])[:2]]
        summary = summary or [say("story.children_none")]
        return summary + (
            [say("story.children_more", count=len(notable) - 2)] if len(notable) > 2 else []
        )

    def repoint(self, node: Node, parent: Node, old_parent: Node) -> None:
        if self.place[parent] != self.place[old_parent]:
            self.story.move_pointer(
                self.place[node], self.place[parent], self.tree.label_of_edge_to(node)
            )

    def tell_ending(self) -> str:
        run, story = self.run, self.story
        self.put_down()
        discarded = self.replay.discarded_at_the_end() if self.tree.whole else []
        for node in discarded:
            story.mark(self.place[node], "gone", "gone")
        ends = run.meeting or ([run.goal] if run.goal else [])
        for node in (node for end in ends for node in end.lineage() if node in self.place):
            story.mark(self.place[node], "goal" if node in ends else "path", "path")
            story.note(self.place[node], self.note_for(node))
            story.end = self.place[node]
        if not self.tree.whole:
            complete = all(end in self.place for end in ends)
            key = "part_only" if not ends else "part_and_solution" if complete else "part_and_some"
            story.notice = say(f"story.{key}", shown=self.tree.last, selections=run.selections)
        text = say(f"story.end_{run.status}", reason=run.reason, cost=number(run.cost))
        if discarded:
            text = say("story.discard_all", nodes=listed(map(self.name, discarded))) + text
        if run.meeting:
            text = (
                say("story.met", node=one_line(run.problem.label(run.meeting[0].state), 80)) + text
            )
        if not self.tree.whole:
            text = say("story.later", selections=run.selections) + text
        focus = (
            run.meeting[0] if run.meeting else run.goal if run.goal in self.row else self.selected
        )
        story.end_beat(text, 5 if run.goal else 3, self.row.get(focus) if focus else None)
        return text

    def arrive(self, node: Node, table: str) -> None:
        story, place = self.story, self.place[node]
        values = {measure: getattr(node, measure) for measure in ("depth", "g", "h", "f")}
        cells = [self.name(node), self.name(node.parent) if node.parent else ""]
        cells += [number(values[measure]) for measure in self.measures]
        parent = self.row[node.parent] if node.parent else None
        closed_as = self.replay.number[node] if table == "closed" else 0
        row = Row(
            cells, place, self.rank.get(node, 0), closed_as, self.narrator.score(node), parent
        )
        self.row[node] = story.add_row(row, table)
        story.nodes[place].attributes |= values | {"action": node.action, "weight": node.step_cost}
        story.mark(place, table, "plain")
        story.note(place, self.note_for(node))
        if table == "open":
            insort(self.open, node, key=self.rank.__getitem__)

    def remove(self, node: Node, status: str | None) -> int:
        """Take a node off its table; return where it stood on OPEN."""
        at = bisect_left(self.open, self.rank.get(node, -1), key=self.rank.__getitem__)
        if self.open[at : at + 1] == [node]:
            del self.open[at]
        self.story.file(self.row[node], "")
        self.story.mark(self.place[node], status, status)
        return at

    def light(self, path: list[Node]) -> None:
        for nodes, edge in ((self.lit, "plain"), (path, "current")):
            for node in nodes:
                self.story.mark(self.place[node], edge=edge)
        self.lit = path

    def note_for(self, node: Node) -> str:
        g, h, f = number(node.g), number(node.h), number(node.f)
        if not self.run.h:
            return f"g={g}" if "g" in self.measures else ""
        if self.f_is_sum:
            return f"{g}+{h}={f}"
        return (
            f"h={h}" if self.run.strategy in ("greedy", "hill_climbing") else f"g={g} h={h}\nf={f}"
        )


def _of_kind(events: list[Event], kind: str) -> list[Node]:
    return [event.node for event in events if event.kind == kind]
