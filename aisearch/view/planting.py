"""Give each node of a run its place and its name in a story's tree."""

from collections import Counter
from math import inf

from aisearch.analysis.copies import subscripted
from aisearch.search.problem import Node, State
from aisearch.search.replay import Event
from aisearch.search.run import Run
from aisearch.view.scene import one_line
from aisearch.view.sentences import edge_label
from aisearch.view.story import Story, event_allowance
from aisearch.view.tree_picture import TreeNode

ARRIVALS = ("start", "new", "replace", "reopen", "move")
MOST_SOLUTION_NODES = 80  # added to a tree that stops short of the goal

Spot = tuple[int | None, State, bool]  # the parent's place, the state, and whether backwards


class Planting:
    """`place` is each node's index in `story.nodes`, up to the frame `last`."""

    def __init__(self, run: Run, story: Story, most_nodes: float, most_steps: int | None) -> None:
        self.run, self.story = run, story
        self.place: dict[Node, int] = {}
        # Each round grows its tree in the same places as the round before.
        self._planted: dict[tuple[Spot, int], int] = {}
        self._copies = Counter[tuple[Spot, int]]()
        self.last = self._plant_frames(most_nodes, most_steps)
        self.whole = self.last == run.selections
        if run.goal and not self.whole and most_steps is None:
            for side, end in enumerate(run.meeting or [run.goal]):
                self._plant_path(end, backwards=bool(side))
        self.costs_vary = any(node.step_cost != 1 for node in self.place if node.parent)
        for node, place in reversed(self.place.items()):
            story.nodes[place].edge_label = self.label_of_edge_to(node)
        if not run.in_rounds:
            names = subscripted([node.label for node in story.nodes])
            for tree_node, name in zip(story.nodes, names, strict=True):
                tree_node.label = name

    def name(self, node: Node) -> str:
        return self.story.nodes[self.place[node]].label

    def label_of_edge_to(self, node: Node) -> str:
        backwards = node.parent and node.action == node.parent.state  # and so names the parent
        action = None if backwards else node.action
        return edge_label(action, node.state, node.step_cost, self.costs_vary)

    def _plant_frames(self, most_nodes: float, most_steps: int | None) -> int:
        replay, nodes = self.run.frames, self.story.nodes
        last, drawn, events_left = 0, None, event_allowance(most_steps)
        for frame in range(len(replay))[: None if most_steps is None else most_steps + 1]:
            replay.read_to(frame)
            arrivals = [event for event in replay.events[frame] if event.kind in ARRIVALS]
            events_left -= len(replay.events[frame])
            full = frame > 1 and len(nodes) + len(arrivals) > most_nodes
            if (frame and events_left < 0) or (full and most_steps is None):
                break
            if full:
                drawn = drawn or len(nodes)
            for arrival in arrivals:
                self._plant(arrival)
            last = frame
        self.story.drawn = drawn or (most_nodes if len(nodes) > most_nodes else inf)
        return last

    def _plant(self, arrival: Event) -> None:
        kind, node, old, _ = arrival
        if old and kind != "new" and self.run.conventions["duplicates"] == "redirect":
            self.place[node] = self.place[old]  # only its pointer moves
            return
        round_ = self.run.frames.round_of[node]
        spot = self._spot(node, round_.backwards)
        self._copies[spot, round_.after] += 1
        key = spot, self._copies[spot, round_.after]
        if key not in self._planted:
            self._planted[key] = self._sprout(node, spot)
        self.place[node] = self._planted[key]

    def _plant_path(self, end: Node, backwards: bool) -> None:
        room = MOST_SOLUTION_NODES
        for node in end.lineage():
            if node not in self.place:
                spot = self._spot(node, backwards)
                if self.run.in_rounds and (spot, 1) in self._planted:
                    self.place[node] = self._planted[spot, 1]
                elif (room := room - 1) >= 0:
                    self.place[node] = self._sprout(node, spot)
                else:
                    return

    def _spot(self, node: Node, backwards: bool) -> Spot:
        return self.place[node.parent] if node.parent else None, node.state, backwards

    def _sprout(self, node: Node, spot: Spot) -> int:
        label = one_line(self.run.problem.label(node.state), 80)
        return self.story.add_node(TreeNode(spot[0], node.state, label))
