"""Read a record back, as events and as frames. Nothing is searched or decided here."""

from abc import abstractmethod
from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from functools import cached_property
from math import inf
from typing import Any, NamedTuple, TypeVar, overload

from aisearch.search.books.record import Beginning, Record
from aisearch.search.node import Node
from aisearch.search.open_orders import Open
from aisearch.search.problem import Move, State

AnyFrame = TypeVar("AnyFrame")

# The events that move a node, and the table on which they leave it.
TABLE_AFTER = {
    "started": "open",  # a round begins with this node; the tables of the last round are gone
    "added": "open",
    "replaced": "open",  # in place of `other`, which was on OPEN
    "reopened": "open",  # in place of `other`, which was on CLOSED
    "redirected": "closed",  # in place of `other`, which was on CLOSED too
    "selected": "closed",
    "thrown_away": None,
    "cut": None,
}
ARRIVALS = ("started", "added", "replaced", "reopened", "redirected")


class Event(NamedTuple):
    """One thing that happened to a node: one of `TABLE_AFTER`, or else

    expanded  it has so many `successors`
    at_limit  it is not expanded
    dropped   its `move` is dropped, because of `other` or, without one, for its infinite cost
    goal      it is a goal
    """

    kind: str
    node: Node
    other: Node | None = None
    move: Move | None = None
    successors: int = 0


class Frame:
    """The tables after one selection and its expansion, and the events that led to them."""

    def __init__(self, replay: "Replay", number: int) -> None:
        self._replay, self.number = replay, number
        self.selected = replay.record.selected[number - 1] if number else None

    @property
    def events(self) -> list[Event]:
        return self._replay.events_of(self.number)

    @cached_property
    def open(self) -> list[Node]:
        return self._replay.table("open", self.number)

    @cached_property
    def closed(self) -> list[Node]:
        return self._replay.table("closed", self.number)

    def __repr__(self) -> str:
        open_, closed = ([node.state for node in nodes] for nodes in (self.open, self.closed))
        return f"Frame({self.number}, open={open_}, closed={closed})"


class FrameSequence(Sequence[AnyFrame]):
    """Frames that are made only when they are asked for."""

    @abstractmethod
    def frame(self, number: int) -> AnyFrame: ...

    @overload
    def __getitem__(self, index: int) -> AnyFrame: ...
    @overload
    def __getitem__(self, index: slice) -> list[AnyFrame]: ...
    def __getitem__(self, index: Any) -> Any:
        chosen = range(len(self))[index]
        return self.frame(chosen) if isinstance(chosen, int) else list(map(self.frame, chosen))

    def __repr__(self) -> str:
        return f"<frames 0..{len(self) - 1}>"


class Replay(FrameSequence[Frame]):
    """The frames of a run. The record is read only as far as it is needed."""

    def __init__(self, record: Record, duplicates: str) -> None:
        self.record, self._duplicates = record, duplicates
        self.beginning_of: dict[Node, Beginning] = {}
        self.number: dict[Node, int] = {}  # on CLOSED
        self._notes = defaultdict[tuple[int, str], list[Node]](list)
        for frame, kind, nodes in record.notes:
            self._notes[frame, kind] += nodes
        self._at_limit = set(record.at_limit)
        self._children_of = defaultdict[Node | None, list[Node]](list)
        for child in record.children:
            self._children_of[child.parent].append(child)
        self._events: list[list[Event]] = []
        self._beginnings = deque(record.beginnings)
        # For each table, the frames at which each node came and went.
        self._stays: dict[str, dict[Node, list[float]]] = {"open": {}, "closed": {}}
        self._table_of: dict[Node, str] = {}
        self._latest: dict[tuple[bool, State], Node] = {}  # by side and state

    def __len__(self) -> int:
        return len(self.record.selected) + 1

    def frame(self, number: int) -> Frame:
        return Frame(self, number)

    def events_of(self, frame: int) -> list[Event]:
        while len(self._events) <= frame:
            self._events.append([])
            for event in self._read(len(self._events) - 1):
                self._apply(event)
        return self._events[frame]

    def thrown_away_at_the_end(self) -> list[Node]:
        """The copies that were still on OPEN in the last frame, and were then thrown away."""
        return self._notes[len(self), "thrown_away"]

    def table(self, name: str, frame: int) -> list[Node]:
        self.events_of(frame)
        nodes = [node for node, (came, went) in self._stays[name].items() if came <= frame < went]
        place = self._ranks if name == "open" else self.number
        return sorted(nodes, key=place.__getitem__)

    @cached_property
    def _ranks(self) -> dict[Node, int]:
        return self.ranks_on_open(len(self))

    def ranks_on_open(self, last_frame: int) -> dict[Node, int]:
        """A rank for every node so far: the order in which a fresh OPEN gives them all back."""
        opens = [beginning.order(beginning.ties) for beginning in self.record.beginnings]
        open_of: dict[Node, Open] = {}
        for beginning, open_ in zip(self.record.beginnings, opens, strict=True):
            open_.add(beginning.starts)
            open_of.update(dict.fromkeys(beginning.starts, open_))
        for frame, node in enumerate(self.record.selected[:last_frame], 1):
            children = self._made_in(frame)
            open_of[node].add(children)
            open_of.update(dict.fromkeys(children, open_of[node]))
        ranks: dict[Node, int] = {}
        for open_ in opens:
            while open_:
                ranks[open_.take()] = len(ranks)
        return ranks

    def _made_in(self, frame: int) -> list[Node]:
        children = self._children_of[self.record.selected[frame - 1]]
        return self._notes.get((frame, "improved"), children)

    def _read(self, frame: int) -> Iterator[Event]:
        """A frame's events. Each is applied to the tables before the next is read."""
        record, notes = self.record, self._notes
        while self._beginnings and self._beginnings[0].after <= max(0, frame - 1):
            yield from self._begin(self._beginnings.popleft())
        if not frame:
            return
        node = record.selected[frame - 1]
        yield from (Event("cut", start) for start in notes.get((frame, "cut_at_start"), ()))
        for copy in notes.get((frame, "thrown_away"), ()):
            if copy in self._table_of:  # and not left over from the last round
                yield Event("thrown_away", copy)
        self.number[node] = frame - self.beginning_of[node].after
        yield Event("selected", node)
        goals = notes.get((frame, "goal"), ())
        if node in self._at_limit:
            yield Event("at_limit", node)
        elif node not in goals:
            moves = record.moves[frame - 1][:] if frame <= len(record.moves) else []
            redirected = notes.get((frame, "redirected"), ())
            yield Event("expanded", node, successors=record.move_counts[frame - 1])
            yield from self._expansion(node, moves, self._made_in(frame), redirected)
        yield from (Event("goal", goal) for goal in goals)
        yield from (Event("cut", victim) for victim in notes.get((frame, "cut"), ()))

    def _begin(self, beginning: Beginning) -> Iterator[Event]:
        if not beginning.backwards:
            for node in list(self._table_of):
                self._leave(node)
            self._latest.clear()
        for node in beginning.starts:
            self.beginning_of[node] = beginning
            yield Event("started", node)

    def _expansion(
        self, node: Node, moves: Sequence[Move], children: list[Node], redirected: Sequence[Node]
    ) -> Iterator[Event]:
        """The children come in the order of the moves, each followed by what it improved."""
        self.beginning_of.update(dict.fromkeys(children, self.beginning_of[node]))
        to_come = deque(children)
        for move in moves:
            if to_come and (to_come[0].state, to_come[0].step_cost) == tuple(move[1:]):
                yield self._arrival(to_come.popleft(), redirected)
                while to_come and to_come[0].parent is not node:
                    yield self._arrival(to_come.popleft(), redirected)
            else:
                yield Event("dropped", node, self._rival(node, move), move)
        for child in to_come:  # the moves were not recorded
            yield self._arrival(child, redirected)

    def _arrival(self, child: Node, redirected: Sequence[Node]) -> Event:
        old = self._latest.get((self.beginning_of[child].backwards, child.state))
        if old not in self._table_of or self._duplicates not in ("replace", "reopen", "redirect"):
            return Event("added", child)
        if child in redirected:
            self.number[child] = self.number[old]
            return Event("redirected", child, old)
        return Event("replaced" if self._table_of[old] == "open" else "reopened", child, old)

    def _rival(self, parent: Node, move: Move) -> Node | None:
        _, state, cost = move
        if cost == inf:
            return None
        if self._duplicates != "ancestors":
            return self._latest[self.beginning_of[parent].backwards, state]
        while parent.state != state and parent.parent:
            parent = parent.parent
        return parent

    def _apply(self, event: Event) -> None:
        kind, node = event.kind, event.node
        self._events[-1].append(event)
        if kind in TABLE_AFTER:
            self._leave(event.other or node)
            if table := TABLE_AFTER[kind]:
                self._table_of[node] = table
                self._stays[table][node] = [len(self._events) - 1, inf]
                self._latest[self.beginning_of[node].backwards, node.state] = node

    def _leave(self, node: Node) -> None:
        if table := self._table_of.pop(node, None):
            self._stays[table][node][1] = len(self._events) - 1
