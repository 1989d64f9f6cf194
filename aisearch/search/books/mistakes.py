"""Call a user's functions. Say what is wrong with what they return, and at which state."""

from collections.abc import Iterator
from copy import copy
from decimal import Decimal
from itertools import islice
from math import inf
from types import GeneratorType
from typing import Any

from aisearch.search.books.checks import brief, checked_amount, hashable, is_amount, is_series
from aisearch.search.books.costs import plain_number
from aisearch.search.books.parts import CommonParts, shortcut_of
from aisearch.search.loop import Score, Test
from aisearch.search.node import Evaluation, Node, g_alone, g_plus_h
from aisearch.search.problem import Heuristic, Move, Problem, State, Successors
from aisearch.wording import say

MOST_MOVES = 2_000_000  # from one state, so that an endless generator ends in "limit" too
PLAIN = (int, float)


def name_the_state(error: Exception, problem: CommonParts, state: State) -> None:
    error.add_note(say("search.while_at", state=problem.label(state)))


def checked_goal_test(problem: Problem, is_goal: Test) -> Test:
    if type(getattr(is_goal, "__self__", None)) is frozenset:
        return is_goal  # it looks among the goals, which cannot go wrong

    def test(state: State) -> bool:
        try:
            return is_goal(state)
        except Exception as error:
            name_the_state(error, problem, state)
            raise

    return test


class Passable(list[Move]):
    """A `for` skips the moves of infinite cost. They count as generated: `moves[:]` has them."""

    def __iter__(self) -> Iterator[Move]:
        return (move for move in self[:] if move[2] != inf)

    def __reduce__(self) -> tuple[type, tuple[list[Move]]]:
        return type(self), (self[:],)


class CheckedMoves:
    """Gives a user's moves as a list, with costs that are safe to add up."""

    def __init__(self, problem: Problem, successors: Successors) -> None:
        self.problem, self.successors = problem, successors
        self.latest: list[Move] = []

    def require_hashable(self) -> None:
        for _, state, _ in self.latest:
            hashable(state)

    def moves_from(self, node: Node) -> list[Move]:
        successors, state = self.successors, node.state
        try:
            moves: Any = successors(state)
            if type(moves) is not list and (type(moves) is GeneratorType or is_series(moves)):
                moves = list(islice(moves, MOST_MOVES))
        except Exception as error:
            name_the_state(error, self.problem, state)
            raise
        if type(moves) is not list:
            label = self.problem.label(state)
            raise TypeError(say("search.no_moves", state=label, given=brief(moves)))
        try:
            for _, _, cost in moves:  # nearly always all is well, so find that out quickly
                if type(cost) is int and cost >= 0:
                    continue
                if not (type(cost) is float and 0.0 <= cost < inf):
                    break
            else:
                self.latest = moves
                return moves
        except (TypeError, ValueError):
            pass  # a move is not a triple, as the next line will say
        return Passable([_checked_move(self.problem, state, move) for move in moves])


def checked_successors(problem: Problem) -> Successors:
    if shortcut_of(problem.successors, problem):
        return problem.successors
    checked = CheckedMoves(problem, problem.successors)
    return lambda state: checked.moves_from(Node(state))


def _checked_move(problem: Problem, state: State, move: Any) -> Move:
    if not isinstance(move, tuple | list) or len(move) != 3:
        raise TypeError(say("search.bad_move", state=problem.label(state), given=brief(move)))
    action, child, cost = move
    hashable(child)
    if not is_amount(cost):
        checked_amount(cost, "search.bad_cost", state=problem.label(state), to=brief(child))
    return action, child, plain_number(cost)


def estimate(problem: CommonParts, h: Heuristic, state: State) -> float:
    """h(state), checked."""
    try:
        value = h(state)
    except Exception as error:
        name_the_state(error, problem, state)
        raise
    return value if type(value) in PLAIN and value >= 0 else _checked_h(problem, state, value)


def _checked_h(problem: CommonParts, state: State, value: Any) -> float:
    label = None if is_amount(value) else problem.label(state)
    return checked_amount(value, "search.bad_h", state=label)


def evaluator(
    problem: Problem, h: Heuristic | None, f: Evaluation | None, h_is_safe: bool
) -> Score:
    """The function that gives each node in a list its h and its f, which is g + h unless given."""
    if not h and f in (None, g_alone):  # a new node's f is its g already
        return len  # type: ignore[return-value]  # the quickest way to do nothing to a list
    other_f = None if f is g_plus_h else f
    if h and h_is_safe:
        return _unchecked_evaluator(h, other_f)

    def evaluate(nodes: list[Node]) -> None:
        for node in nodes:
            if h:  # this is `estimate`, written out: a call for every node would cost 5%
                try:
                    node.h = value = h(node.state)
                except Exception as error:
                    name_the_state(error, problem, node.state)
                    raise
                if not ((type(value) is int or type(value) is float) and value >= 0):
                    node.h = _checked_h(problem, node.state, value)
            try:
                node.f = other_f(node) if other_f else node.g + node.h
            except TypeError:
                if not any(isinstance(number, Decimal) for number in (node.g, node.h)):
                    raise
                node.f = (f or g_plus_h)(_in_floats(node))  # a Decimal will not mix with a float

    return evaluate


def _unchecked_evaluator(h: Heuristic, f: Evaluation | None) -> Score:
    def evaluate(nodes: list[Node]) -> None:
        for node in nodes:
            node.h = h(node.state)
            node.f = f(node) if f else node.g + node.h

    return evaluate


def _in_floats(node: Node) -> Node:
    node = copy(node)
    node.g, node.h = float(node.g), float(node.h)
    return node


def checked_evaluation(problem: Problem, f: Evaluation) -> Evaluation:
    """A user's f, made to refuse the values that would silently scramble OPEN."""

    def evaluate(node: Node) -> Any:
        try:
            value = f(node)
        except Exception as error:
            error.add_note(say("search.f_takes_a_node"))
            name_the_state(error, problem, node.state)
            raise
        if value is None or value != value:
            raise ValueError(say("search.bad_f", state=problem.label(node.state), given=value))
        return plain_number(value)

    return evaluate
