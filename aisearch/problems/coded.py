"""Problems whose rules are written for numbers or bytes, which Python handles quickest."""

from collections.abc import Callable
from typing import Any, Protocol

from aisearch.search.problem import Heuristic, Move, Problem, State

Code = Any  # an int or plain bytes, which the problem's states never are
Coding = tuple[Callable[[State], Code], Heuristic]  # a way to encode, and h for those codes


class Codes(Protocol):
    def encode(self, state: State, /) -> Code: ...
    def decode(self, code: Code, /) -> State: ...
    def moves_from(self, code: Code, /) -> list[Move]: ...
    def moves_into(self, code: Code, /) -> list[Move]: ...


class CodedProblem(Problem):
    """Each state has a code. A search works on the codes, and a user sees only the states."""

    def __init__(self, codes: Codes, start: State, goal: State, h: Heuristic) -> None:
        self._codes, self.goal = codes, goal
        self._as_made = self._successors, self._is_goal, self._predecessors
        super().__init__(
            start, self._successors, self._is_goal, h, goals=[goal], predecessors=self._predecessors
        )

    def coded(self, h: Heuristic | None) -> tuple[Problem, Heuristic | None]:
        if (self.successors, self.is_goal, self.predecessors) != self._as_made:
            return self, h  # a user has changed the rules
        encode, h = self._coding_for(h) if h else (self._codes.encode, None)
        return _OnCodes(self, self._codes, encode), h

    def _coding_for(self, h: Heuristic) -> Coding:
        """This suits any h. A problem may know a quicker way for one of its own."""
        decode = self._codes.decode
        return self._codes.encode, lambda code: h(decode(code))

    def _is_goal(self, state: State) -> bool:
        return bool(state == self.goal)

    def _successors(self, state: State) -> list[Move]:
        return self._with_states(self._codes.moves_from(self._codes.encode(state)))

    def _predecessors(self, state: State) -> list[Move]:
        return self._with_states(self._codes.moves_into(self._codes.encode(state)))

    def _with_states(self, moves: list[Move]) -> list[Move]:
        return [(action, self._codes.decode(code), cost) for action, code, cost in moves]


class _OnCodes(Problem):
    def __init__(self, shown: CodedProblem, codes: Codes, encode: Callable[[State], Code]) -> None:
        self._shown, self._codes = shown, codes
        self.other_starts = tuple(map(encode, shown.other_starts))
        super().__init__(
            encode(shown.start),
            codes.moves_from,
            {encode(shown.goal)}.__contains__,
            label=self._label,
            goals=map(encode, shown.goals),
            predecessors=codes.moves_into,
        )

    def decoded(self, state: State) -> State:
        return self._codes.decode(state) if type(state) in (int, bytes) else state

    def _label(self, code: Code) -> str:
        return self._shown.label(self.decoded(code))
