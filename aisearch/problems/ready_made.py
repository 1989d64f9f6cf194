"""What a ready-made problem does when a user assigns to it, or subclasses it."""

from collections.abc import Callable, Iterable
from typing import Any

from aisearch.search.books.checks import hashable
from aisearch.search.books.parts import RULES, several_states
from aisearch.search.problem import Problem, State
from aisearch.wording import say


class ReadyMade(Problem):
    """A new start or goal is read as the constructor reads it. `fixed` names cannot change.

    A subclass sets up its own attributes first, and calls `super().__init__` last.
    """

    fixed: tuple[str, ...] = ()
    _is_made = False

    def __init__(self, starts: list[Any], goals: list[Any], **parts: Any) -> None:
        start, *others = (self._state(start, "start") for start in starts)
        super().__init__(start, **parts)
        self.other_starts = tuple(others)
        if parts.get("is_goal") is None:
            self._aim_at(self._goal_states(goals))
        self._is_made = True
        # Once `vars` has been called, Python 3.11 reads attributes at half speed, until this.
        object.__setattr__(self, "__dict__", {**vars(self)})

    def _state(self, written: Any, role: str) -> State:
        """The state that a user means by `written`, as the "start" or the "goal"."""
        return hashable(written)

    def _goal_states(self, goals: Any) -> list[State]:
        return list(dict.fromkeys(self._state(goal, "goal") for goal in goals))

    def __setattr__(self, name: str, value: Any) -> None:
        if not self._is_made:
            object.__setattr__(self, name, value)
        elif name in self.fixed:
            raise AttributeError(say("problems.fixed", kind=type(self).__name__, name=name))
        elif name == "start":
            super().__setattr__(name, self._state(value, "start"))
        elif name == "other_starts":
            super().__setattr__(name, tuple(self._state(start, "start") for start in value))
        elif name == "goals":
            self._change_goals(self._goal_states(several_states(value)))
        elif name == "goal" and hasattr(self, "goal"):
            self._change_goals(self._goal_states(self._goals_meant(value)))
        else:
            super().__setattr__(name, value)

    def _goals_meant(self, goal: Any) -> list[Any]:
        return [goal]

    def _change_goals(self, goals: list[State]) -> None:
        old_goals = set(self.goals)
        self._aim_at(goals)
        self._drop_h_unless_zero_at(goal for goal in goals if goal not in old_goals)

    def _drop_h_unless_zero_at(self, new_goals: Iterable[State]) -> None:
        """An h that is not 0 at a new goal was made for another, and would mislead A*."""
        if self.h is not None and any(map(self.h, new_goals)):
            vars(self).pop("h", None)
            self._given = {**self._given, "h": None}

    def has_rules_of(self, kind: type) -> bool:
        """Whether `successors` and `is_goal` are neither assigned nor defined anew."""
        return all(
            rule not in vars(self) and getattr(type(self), rule) is getattr(kind, rule)
            for rule in RULES
        )


class OneGoal(ReadyMade):
    """A problem whose heuristics measure the way to a single `goal`."""

    goal: Any

    def _aim_at(self, goals: list[State]) -> None:
        if len(goals) != 1:
            raise ValueError(say("problems.one_goal", kind=type(self).__name__))
        super()._aim_at(goals)
        object.__setattr__(self, "goal", goals[0])


class _WhileRulesHold:
    def __init__(self, getter: Callable[[Any], Any]) -> None:
        self.getter = getter

    def __set_name__(self, owner: type, name: str) -> None:
        self.owner, self.name = owner, name

    def __get__(self, problem: ReadyMade | None, kind: type) -> Any:
        if problem is None:
            return self
        asked_through_super = getattr(type(problem), self.name) is not self
        if asked_through_super or problem.has_rules_of(self.owner):
            return self.getter(problem)
        return None


def while_rules_hold(getter: Callable[[Any], Any]) -> Any:
    """Like `property`, but None once the moves or the goal test are not the class's own."""
    return _WhileRulesHold(getter)
