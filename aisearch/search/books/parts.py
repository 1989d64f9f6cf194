"""How a problem holds its parts, checks them, and keeps them in agreement when one changes."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from types import MethodType
from typing import Any, NoReturn, Self, TypeVar

from aisearch.search.books.checks import brief, hashable, require_function
from aisearch.wording import phrases, say

NOT_GIVEN: Any = object()  # None cannot mean this, since None may be a state
RULES = ("successors", "is_goal")

Method = TypeVar("Method")
_SHORTCUTS: dict[object, str] = {}


class _Given:
    def __init__(self, default: object) -> None:
        self.default = default

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, problem: "CommonParts | None", owner: type) -> Any:
        return self if problem is None else problem._given.get(self.name, self.default)


def given(default: object = None) -> Any:
    """An attribute that is what the constructor was given.

    An ordinary attribute would hide a subclass's method of the same name. This one gives way
    to the method, which can still reach it through `super()`, and to an assignment.
    """
    return _Given(default)


def shortcut(name: str) -> Callable[[Method], Method]:
    """Marks a built-in method for which a search may call the problem's attribute `name`.

    That gives the same answers, but only for states that the problem itself made, and they are
    not checked. The shortcut for `successors` takes a node. An override has no mark.
    """

    def mark(method: Method) -> Method:
        _SHORTCUTS[method] = name
        return method

    return mark


def shortcut_of(function: Any, problem: object) -> Any:
    """What a search may call in place of `function`, if that is a marked method of `problem`."""
    if type(function) is MethodType and function.__self__ is problem:
        name = _SHORTCUTS.get(function.__func__)
        return name and getattr(problem, name)
    return None


class ReadOnlyList(list[Any]):
    """A list that refuses a change in place, which its problem would not hear of."""

    def _refuse(self, *arguments: object) -> NoReturn:
        raise TypeError(say("problems.changed_in_place"))

    append = extend = insert = remove = pop = clear = __setitem__ = __delitem__ = _refuse

    def __iadd__(self, more: Iterable[Any]) -> Self:  # type: ignore[misc]
        return type(self)([*self, *more])

    def __reduce__(self) -> tuple[type, tuple[list[Any]]]:
        return type(self), (list(self),)


def plain_label(state: Any) -> str:
    if isinstance(state, int) and state.bit_length() > 1000:  # Python refuses to print the longest
        return f"~2^{state.bit_length() - 1}…{state % 10**6:06}"
    return str(state)


class CommonParts:
    """What `Problem`, `Reduction` and `Game` all have."""

    start: Any
    other_starts: tuple[Any, ...] = ()
    h: Callable[[Any], float] | None = given()
    label: Callable[[Any], str] = given(default=plain_label)
    picture: Callable[[Any], Any] | None = given()
    _rules: tuple[str, ...]  # the names of the functions that a search cannot do without
    _given: Mapping[str, Any] = {}  # replaced and never changed, since copies share it

    @property
    def starts(self) -> list[Any]:
        return ReadOnlyList([self.start, *self.other_starts])

    @starts.setter
    def starts(self, starts: Iterable[Any]) -> None:
        if not (states := several_states(starts)):
            raise ValueError(say("problems.no_start"))
        self.start, self.other_starts = states[0], tuple(states[1:])

    @property
    def name(self) -> str:
        """The kind of problem in the current language, unless a name was assigned."""
        kind = type(self).__name__
        usual = say(f"problems.name_{kind}") if f"name_{kind}" in phrases("problems") else kind
        return str(vars(self).get("name", usual))

    @name.setter
    def name(self, name: str) -> None:
        vars(self)["name"] = name

    def heuristic(self, h: Any = None) -> Callable[[Any], float] | None:
        """`h` as a function of the state, or the problem's own if none is given."""
        h = self.h if h is None else h
        return h if h is None or callable(h) else _from_dict(h, self.label)

    def __repr__(self) -> str:
        return say("search.problem", kind=self.name, start=self.label(self.start))

    def __copy__(self) -> Self:
        """After `puzzle.h = puzzle.misplaced`, a copy's h must look at the copy's own goal."""
        twin = object.__new__(type(self))

        def for_twin(part: Any) -> Any:
            is_own_method = isinstance(part, MethodType) and part.__self__ is self
            return MethodType(part.__func__, twin) if is_own_method else part

        vars(twin).update({name: for_twin(part) for name, part in vars(self).items()})
        vars(twin)["_given"] = {name: for_twin(part) for name, part in self._given.items()}
        return twin

    def __setattr__(self, name: str, value: Any) -> None:
        object.__setattr__(self, name, self._checked(name, value))

    def _give(self, **parts: Any) -> None:
        for name, part in parts.items():
            if part is not None:
                self._given = {**self._given, name: self._checked(name, part)}

    def _checked(self, name: str, value: Any) -> Any:
        if name == "start":
            return hashable(value)
        if name == "h" and value is not None:
            return self.heuristic(value)
        is_optional = name in ("predecessors", "picture")
        if name in self._rules or name == "label" or (is_optional and value is not None):
            require_function(name, value)
        return value


class Parts(CommonParts):
    """The base of `Problem`, whose goals and predecessors have to agree with its rules."""

    successors: Any
    is_goal: Any
    _rules = RULES

    def __setattr__(self, name: str, value: Any) -> None:
        if name == "goal" and _is_built_in(type(self)):
            raise AttributeError(say("problems.no_goal_attribute", kind=type(self).__name__))
        if name == "goals" and not self._defines("is_goal"):
            self._aim_at(several_states(value))
            return
        value = self._checked(name, value)
        # What was listed for the old rule need not hold for the new one.
        if name == "is_goal" and self.is_goal is not None:
            vars(self)["goals"] = ReadOnlyList()
        if name == "successors" and self.successors is not None:
            vars(self)["predecessors"] = None
        object.__setattr__(self, name, value)

    def _defines(self, name: str) -> bool:
        """Whether a subclass has its own method of this name."""
        return not isinstance(getattr(type(self), name), _Given)

    def _give(self, **parts: Any) -> None:
        overridden = [name for name in RULES if parts.get(name) and self._defines(name)]
        if overridden and not self._defines("predecessors"):
            parts["predecessors"] = None  # they came with rules that the subclass replaces
        super()._give(**parts)

    def _aim_at(self, goals: list[Any]) -> None:
        """Make these the goals, and the goal test a test for them."""
        self._given = {**self._given, "is_goal": frozenset(goals).__contains__}
        vars(self).pop("is_goal", None)
        vars(self)["goals"] = ReadOnlyList(goals)


def require_parts(problem: CommonParts) -> None:
    kind = type(problem)
    if not hasattr(problem, "start"):
        raise TypeError(say("problems.needs_start", kind=kind.__name__))
    for name in (*problem._rules, "label"):
        if not callable(getattr(problem, name)):
            raise TypeError(say("problems.needs_function", kind=kind.__name__, name=name))
    if not _is_built_in(kind.heuristic):
        raise TypeError(say("problems.heuristic_is_h", kind=kind.__name__))


def _is_built_in(definition: object) -> bool:
    return getattr(definition, "__module__", "").startswith("aisearch.")


def several_states(states: Any) -> list[Any]:
    """The states of a collection, each once."""
    if isinstance(states, str | bytes) or not isinstance(states, Iterable):
        raise TypeError(say("problems.not_states", given=brief(states)))
    if isinstance(states, set | frozenset):
        return sorted(states, key=str)  # a set's own order changes from one run to the next
    return list(dict.fromkeys(map(hashable, states)))


def _from_dict(h: Any, label: Callable[[Any], str]) -> Callable[[Any], float]:
    if not isinstance(h, Mapping):
        raise TypeError(say("search.not_a_heuristic", given=brief(h)))
    return partial(_look_up, h, label)


def _look_up(h: Mapping[Any, float], label: Callable[[Any], str], state: Any) -> float:
    try:
        return h[state]
    except KeyError:
        raise ValueError(say("search.missing_from_h", states=label(state))) from None
