"""Compare a trace with a run, and say why its first wrong step is wrong."""

import sys
from collections import Counter, deque
from dataclasses import replace
from functools import cached_property
from itertools import zip_longest
from typing import Any, NamedTuple

from aisearch.homework.typed import Entry, Note, Reading
from aisearch.homework.verdict import Verdict, wrong
from aisearch.search.costs import show_number, sortable
from aisearch.search.open_orders import Priority, Queue, SortedStack, Stack
from aisearch.search.problem import Node
from aisearch.search.run import Run
from aisearch.wording import say

ROUNDING = 0.051  # a value may be written to one decimal place
_SORTED_BY = {
    "uniform_cost": "g",
    "bidirectional": "g",
    "greedy": "h",
    "hill_climbing": "h",
    "cost_depth_first": "g",
}


class Mismatch(NamedTuple):
    agreed: int  # entries before the mistake
    verdict: Verdict


class Key:
    """The answer key: a run, or its first `steps` selections."""

    def __init__(self, run: Run, steps: int | None) -> None:
        self.run, self.order = run, [step[0] for step in run.journal.steps[:steps]]
        self.to_the_goal = bool(run.goal) and len(self.order) == run.selections

    def label(self, state: Any) -> str:
        return str(self.run.problem.label(state))

    @cached_property
    def labels(self) -> set[str]:
        steps = self.run.journal.steps[: len(self.order)]
        states = [*self.run.problem.starts, *getattr(self.run.problem, "nodes", ())[:2000]]
        states += [node.state for node in self.order]
        states += [move[1] for step in steps for move in step[1] or ()]
        return set(map(self.label, states))

    def mismatch(self, reading: Reading, forms: list[str]) -> Mismatch | None:
        return self._rows_mismatch(reading.rows, forms) or self._closed_mismatch(reading.closed)

    def _closed_mismatch(self, tables: list[set[str]]) -> Mismatch | None:
        """The tables may begin at step 0 or 1, and may leave out the goal or a reopened node."""
        names = [self.label(node.state) for node in self.order]
        for step, table in enumerate(tables, 1 if tables and tables[0] else 0):
            closed = self.run.frames[min(step, len(names))].closed
            accepted = [{self.label(node.state) for node in closed}, set(names[:step])]
            if step == len(names) and self._ends_on_a_goal():
                accepted.append(set(names[:-1]))
            if table not in accepted and (len(tables) > 1 or table != set(names)):
                return _at(step, sys.maxsize, wrong("wrong_closed"))
        return None

    def _rows_mismatch(self, rows: list[list[Entry]], forms: list[str]) -> Mismatch | None:
        """None if the rows are right in some form; else the fault of the nearest form."""
        entries = [entry for row in rows for entry in row]
        valued = any(note.kind != "copy" for entry in entries for note in entry.notes)
        signs_of_a_table = [len(rows) < len(entries), valued]
        tabular = "open" in forms and len(rows) > 1 and any(signs_of_a_table)
        found = []
        # Rows of bare names may be an order that runs over several lines.
        if "order" in forms and not (tabular and all(signs_of_a_table)):
            found.append(self._order_mismatch(entries))
        if tabular or forms == ["open"]:
            found += [
                self._table_mismatch(rows, first, named)
                for named in (False, True)
                for first in (0, 1)
            ]
        return None if None in found else max(filter(None, found), key=lambda m: m.agreed)

    def _order_mismatch(self, entries: list[Entry]) -> Mismatch | None:
        given, wanted = [e.name for e in entries], [self.label(n.state) for n in self.order]
        accepted = [wanted]
        if self.run.goal and self.to_the_goal:
            goal = self.label(self.run.goal.state)
            accepted.append(wanted[:-1] if self._ends_on_a_goal() else [*wanted, goal])
        nodes = [*self.order, *filter(None, [self.run.goal])]
        for step, (entry, node) in enumerate(zip(entries, nodes, strict=False), 1):
            if entry.name != self.label(node.state):
                break
            if (untrue := self._untrue(entry, node)) is not None:
                return _at(step, step - 1, untrue)
        if given in accepted:
            return None
        step = next(i for i, (a, b) in enumerate(zip_longest(given, wanted), 1) if a != b)
        fault = (
            self._why_not_next(given[step - 1], step) if given[step - 1 :] else wrong("unfinished")
        )
        return _at(step, step - 1, fault)

    def _ends_on_a_goal(self) -> bool:
        return bool(self.order) and self.run.problem.is_goal(self.order[-1].state)

    def _why_not_next(self, name: str, step: int) -> Verdict:
        if step > len(self.order):
            return wrong("overrun")
        frame, chosen = self.run.frames[step - 1], self.order[step - 1]
        if name not in self.labels:
            return wrong("unknown_state", name=name)
        if step == 1:
            return wrong("begin_at_start")
        if chosen.parent is None and self.run.in_rounds:
            return wrong("new_round")
        node = next((node for node in frame.open if self.label(node.state) == name), None)
        is_closed = name in [self.label(node.state) for node in frame.closed]
        if is_closed and (node is None or self.run.conventions["duplicates"] == "closed"):
            return wrong("already_closed", name=name)
        if node is None:
            return wrong(self._why_absent(name, step - 1), name=name)
        return self._why_behind(node, chosen)

    def _why_absent(self, name: str, frame: int) -> str:
        made = [move[1] for step in self.run.journal.steps[:frame] for move in step[1] or ()]
        return "not_kept" if name in map(self.label, made) else "not_generated"

    def _why_behind(self, node: Node, first: Node) -> Verdict:
        """Why `first` is ahead of `node` on OPEN, without naming it."""
        run, name = self.run, self.label(node.state)
        kind = type(run.journal.rounds[0].new_open())
        if run.frames.round_of[node].backwards != run.frames.round_of[first].backwards:
            return wrong("other_side", name=name)
        differ = sortable(node.f) != sortable(first.f)
        if node.parent is not first.parent and kind is not Priority:
            return wrong("behind_in_queue" if kind is Queue else "behind_in_stack", name=name)
        if kind in (Queue, Stack) and run.conventions["ties"] == "oldest":
            rule = say(f"homework.rule_children_{run.conventions['children']}")
            return wrong("behind_sibling", name=name, rule=rule)
        if differ and run.strategy == "breadth_first":
            return wrong("behind_in_queue", name=name)
        if differ and kind in (Priority, SortedStack):
            letter = _SORTED_BY.get(run.strategy, "f")
            fault = "behind_by_value" if kind is Priority else "behind_better_sibling"
            return wrong(fault, name=name, f=letter, value=show_number(node.f, 6))
        ties = run.conventions["ties"]
        rule = say(f"homework.rule_ties_{'own' if callable(ties) else ties}")
        return wrong("behind_in_tie", name=name, rule=rule)

    def _table_mismatch(self, rows: list[list[Entry]], first: int, named: bool) -> Mismatch | None:
        """Read the rows as beginning at step `first`, each led by the selected node if `named`."""
        agreed, waiting, last = 0, deque(rows), len(self.order)
        for step in range(first, last + 1):
            open_, led = self.run.frames[step].open, named and step > 0
            if not open_ and not led:
                if (
                    waiting
                    and step < last
                    and waiting[0][0].name == self.label(self.order[0].state)
                ):
                    waiting.popleft()  # a new round's step 0
                continue
            if not waiting:
                at_goal = step == last and self.to_the_goal and self._ends_on_a_goal()
                return None if at_goal else _at(step, agreed, wrong("unfinished"))
            row = waiting.popleft()
            if led and row[0].name != self.label(self.order[step - 1].state):
                return _at(step, agreed, self._why_not_next(row[0].name, step))
            if led and (untrue := self._untrue(row[0], self.order[step - 1])) is not None:
                return _at(step, agreed, untrue)
            row = row[1:] if led else row
            if (fault := self._row_fault(row, open_, step)) is not None:
                on_open = {self.label(node.state) for node in open_}
                return _at(step, agreed + led + len(on_open & {e.name for e in row}), fault)
            agreed += led + len(row)
        return _at(last + 1, agreed, wrong("overrun")) if waiting else None

    def _row_fault(self, row: list[Entry], open_: list[Node], step: int) -> Verdict | None:
        given, wanted = [entry.name for entry in row], [self.label(n.state) for n in open_]
        for name in given:
            if name not in self.labels:
                return wrong("unknown_state", name=name)
            if given.count(name) > wanted.count(name):
                closed = [self.label(node.state) for node in self.run.frames[step].closed]
                absent = "already_closed" if name in closed else self._why_absent(name, step)
                return wrong("extra_copy" if name in wanted else absent, name=name)
        if len(given) < len(wanted):
            return wrong("open_too_short")
        for entry in row:
            faults = [self._untrue(entry, n) for n in open_ if self.label(n.state) == entry.name]
            if None not in faults:
                return faults[0]
        for place, (entry, node) in enumerate(zip(row, open_, strict=True)):
            if entry.name != wanted[place]:
                verdict = self._why_behind(open_[wanted.index(entry.name, place)], node)
                return verdict.after(say("homework.open_out_of_order"))
            if (untrue := self._untrue(entry, node)) is not None:
                return untrue
        return None

    def _untrue(self, entry: Entry, node: Node) -> Verdict | None:
        for note in entry.notes:
            if not self._holds(note, node):
                fault = "wrong_parent" if note.kind == "parent" else "wrong_value"
                return wrong(fault, name=entry.name, value=note.text.strip())
        return None

    def _holds(self, note: Note, node: Node) -> bool:
        if note.kind == "parent":
            return node.parent is not None and self.label(node.parent.state) == note.text
        terms = [float(term) for term in note.text.split("+")]
        copies = range(node.parent is not None, self._copies[self.label(node.state)] + 1)
        if note.kind == "copy" and terms[0] in copies:
            return True
        h = getattr(node, "h", 0)
        named = {"g": [node.g], "h": [h]}.get(note.kind)
        if len(terms) == 2 and not any(_near(x, [node.g, node.step_cost, h]) for x in terms):
            return False  # the total may be right, but it is not g + h
        return _near(sum(terms), named or self._values(node))

    @cached_property
    def _copies(self) -> Counter[str]:
        """How often each state is generated, which is the highest number a copy can have."""
        steps = self.run.journal.steps
        states = [move[1] for step in steps[: len(self.order)] for move in step[1] or ()]
        roots = [node.state for node in self.order if node.parent is None]
        return Counter(map(self.label, [*self.run.problem.starts, *roots, *states]))

    def _values(self, node: Node) -> list[float]:
        """What may be written beside a node: its f, or its g or depth where OPEN has no f."""
        if self.run.strategy == "cost_depth_first":
            return [node.step_cost, node.g]
        blind = self.run.strategy.endswith(("th_first", "limited", "deepening"))
        return [node.g, node.depth] if blind else [node.f]


def _near(value: float, accepted: list[float]) -> bool:
    return any(abs(value - other) <= ROUNDING for other in accepted)


def _at(step: int, agreed: int, fault: Verdict) -> Mismatch:
    message = say("homework.at_step", step=step, fault=fault.message)
    return Mismatch(agreed, replace(fault, message=message, first_wrong=max(step, 1)))
