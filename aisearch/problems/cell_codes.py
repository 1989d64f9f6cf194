"""How one moves on a grid. A cell's code counts down each column in turn."""

from collections.abc import Mapping
from math import sqrt
from typing import Any

from aisearch.problems.board_codes import OPPOSITE, STEPS
from aisearch.search.problem import Heuristic, Move
from aisearch.wording import say

Cell = tuple[int, int]

ROOT_2 = sqrt(2)
DIAGONALS = {"UL": (-1, -1), "UR": (1, -1), "DR": (1, 1), "DL": (-1, 1)}


class CellCodes:
    def __init__(self, rows: list[str], costs: Mapping[str, float], diagonal: bool) -> None:
        text, width = "".join(rows), len(rows[0])
        self._last = width - 1, len(rows) - 1
        # One more wall ends each column, and one more column of wall ends them all. At negative
        # codes that also comes before them, so no move needs to look for the edge.
        self._column = column = len(rows) + 1
        walled = "#".join(text[x::width] for x in range(width)) + "#" * (column + 2)
        self.cost_at: list[Any] = list(map(costs.get, walled))
        self._least_cost = min((cost for char, cost in costs.items() if char in text), default=1)
        self._straight = [(name, dx * column + dy) for name, (dx, dy) in STEPS.items()]
        self._diagonal = [
            (name, dx * column, dy) for name, (dx, dy) in DIAGONALS.items() if diagonal
        ]

    def encode(self, cell: Cell, role: str = "cell") -> int:
        (x, y), (last_x, last_y) = cell, self._last
        if not (0 <= x <= last_x and 0 <= y <= last_y):  # its code would be another cell's
            raise ValueError(
                say("problems.outside", role=say(f"problems.{role}"), given=cell, last=self._last)
            )
        return x * self._column + y

    def decode(self, code: int) -> Cell:
        return divmod(code, self._column)

    def moves_from(self, code: int) -> list[Move]:
        cost_at, moves = self.cost_at, []
        for name, step in self._straight:
            if cost := cost_at[to := code + step]:
                moves.append((name, to, cost))
        for name, across, down in self._diagonal:
            beside = code + across
            if cost_at[beside] and cost_at[code + down] and (cost := cost_at[to := beside + down]):
                moves.append((name, to, ROOT_2 * cost))
        return moves

    def moves_into(self, code: int) -> list[Move]:
        cost = self.cost_at[code]
        return [
            (name.translate(OPPOSITE), source, ROOT_2 * cost if name in DIAGONALS else cost)
            for name, source, _ in self.moves_from(code)
        ]

    def distance_to(self, goal: Cell, diagonal_step: float) -> Heuristic:
        """The cost from a code to `goal` with no walls, on the cheapest ground."""
        (goal_x, goal_y), column, least = goal, self._column, self._least_cost

        def distance(code: int) -> float:
            far, near = abs(code // column - goal_x), abs(code % column - goal_y)
            if far < near:
                far, near = near, far
            return least * (far - near + diagonal_step * near)

        return distance
