"""Finding a way across a grid of free cells, rough ground and walls."""

from collections.abc import Iterable, Mapping
from math import inf, sqrt
from os import PathLike
from typing import Any, Self

from aisearch.problems.maze import maze_rows
from aisearch.search.mistakes import is_amount, whole_number
from aisearch.search.problem import Move, Problem
from aisearch.wording import say

Cell = tuple[int, int]
Costs = Mapping[str, float | None]

USUAL_COSTS = {".": 1, "#": None} | {str(digit): digit for digit in range(1, 10)}
ROOT_2 = sqrt(2)
STRAIGHT = [("L", -1, 0), ("U", 0, -1), ("R", 1, 0), ("D", 0, 1)]
DIAGONAL = [("UL", -1, -1), ("UR", 1, -1), ("DR", 1, 1), ("DL", -1, 1)]
NAME_OF_STEP = {(dx, dy): name for name, dx, dy in STRAIGHT + DIAGONAL}


class Grid(Problem):
    """From the cell `start` to the cell `goal`. A cell is (x, y), from (0, 0) at the top left.

    `rows` is a list or one text. "." costs 1 to enter, a digit costs that much, and "#" is a
    wall. `costs` adds other characters, with None for a wall. "S" and "G" can stand in for
    `start` and `goal`. A diagonal move costs √2 times as much and cuts no corner.

    >>> grid = Grid(["S#G", ".3."])
    >>> grid.goal, grid.successors((0, 1)), grid.h((0, 1))
    ((2, 0), [('U', (0, 0), 1), ('R', (1, 1), 3)], 3)
    """

    def __init__(
        self,
        rows: str | Iterable[Any],
        start: Cell | None = None,
        goal: Cell | None = None,
        diagonal: bool = False,
        *,
        costs: Costs | None = None,
    ) -> None:
        terrain = _checked_terrain(costs or {})
        self.costs = {char: cost for char, cost in terrain.items() if cost and cost < inf}
        drawn = _checked_rows(rows, terrain)
        plain = dict.fromkeys("SG", ".") | {c: c if c in self.costs else "#" for c in terrain}
        self.rows = [row.translate(str.maketrans(plain)) for row in drawn]
        self.width, self.height, self.diagonal = len(drawn[0]), len(drawn), diagonal
        # One more wall ends each row and column. As index -1, it also comes before them.
        walled = [*self.rows, "#" * self.width]
        self._cost_at: list[list[Any]] = [[*map(self.costs.get, row), None] for row in walled]
        start = self._free_cell("start", _marked("S", drawn) if start is None else start)
        self.goal = self._free_cell("goal", _marked("G", drawn) if goal is None else goal)
        text = "".join(self.rows)
        self._least_cost = min(cost for char, cost in self.costs.items() if char in text)
        super().__init__(
            start,
            self._moves_from,
            {self.goal}.__contains__,
            self.octile if diagonal else self.manhattan,
            goals=[self.goal],
            predecessors=self._moves_into,
        )

    @classmethod
    def read(
        cls,
        path: str | PathLike[str],
        start: Cell | None = None,
        goal: Cell | None = None,
        diagonal: bool | None = None,
        *,
        costs: Costs | None = None,
    ) -> Self:
        """A text file of rows, or a Moving AI map, whose moves are diagonal unless you say not."""
        from aisearch.files.moving_ai import read_map

        rows, octile = read_map(path)
        return cls(rows, start, goal, octile if diagonal is None else diagonal, costs=costs)

    @classmethod
    def maze(
        cls, width: int, height: int, seed: int = 0, diagonal: bool = False, *, loops: float = 0.1
    ) -> Self:
        """A random maze from the top left to the bottom right. With `loops=0` it has no loop.

        `loops` is the share of the walls between corridors that are knocked through.
        """
        width, height = whole_number("width", width, 1), whole_number("height", height, 1)
        if not is_amount(loops) or loops > 1:
            raise ValueError(say("grid.bad_loops", given=repr(loops)))
        return cls(maze_rows(width, height, seed, loops), (0, 0), (width - 1, height - 1), diagonal)

    def manhattan(self, cell: Cell) -> float:
        """The cost with no walls, on the cheapest ground, by straight moves only."""
        (x, y), (goal_x, goal_y) = cell, self.goal
        return self._least_cost * (abs(x - goal_x) + abs(y - goal_y))

    def octile(self, cell: Cell) -> float:
        """The cost with no walls, on the cheapest ground, with diagonal moves."""
        (x, y), (goal_x, goal_y) = cell, self.goal
        dx, dy = abs(x - goal_x), abs(y - goal_y)
        return self._least_cost * (dx - dy + ROOT_2 * dy if dx > dy else dy - dx + ROOT_2 * dx)

    def _moves_from(self, cell: Cell) -> list[Move]:
        (x, y), cost_at, moves = cell, self._cost_at, []
        for name, dx, dy in STRAIGHT:
            if cost := cost_at[y + dy][x + dx]:
                moves.append((name, (x + dx, y + dy), cost))
        if self.diagonal:
            for name, dx, dy in DIAGONAL:
                row, column = cost_at[y + dy], x + dx
                if row[column] and row[x] and cost_at[y][column]:
                    moves.append((name, (column, y + dy), ROOT_2 * row[column]))
        return moves

    def _moves_into(self, cell: Cell) -> list[Move]:
        (x, y), moves = cell, []
        for _, source, _ in self._moves_from(cell):
            dx, dy = x - source[0], y - source[1]
            length = ROOT_2 if dx and dy else 1
            moves.append((NAME_OF_STEP[dx, dy], source, length * self._cost_at[y][x]))
        return moves

    def _free_cell(self, role: str, given: Any) -> Cell:
        fields = {"role": say(f"grid.{role}"), "given": given}
        try:
            x, y = map(int, given)
            if (x, y) != tuple(given):
                raise ValueError
        except (TypeError, ValueError, OverflowError):
            raise TypeError(say("grid.not_a_cell", **fields)) from None
        if not (0 <= x < self.width and 0 <= y < self.height):
            raise ValueError(say("grid.outside", **fields, last=(self.width - 1, self.height - 1)))
        if not self._cost_at[y][x]:
            raise ValueError(say("grid.on_a_wall", **fields))
        return x, y


def _checked_terrain(costs: Costs) -> Costs:
    if not isinstance(costs, Mapping):
        raise TypeError(say("grid.bad_terrain", given=repr(costs)))
    for char, cost in costs.items():
        if len(str(char)) != 1 or not (cost is None or (is_amount(cost) and cost)):
            raise ValueError(say("grid.bad_terrain", given=repr({char: cost})))
        if char == "#" and cost not in (None, inf):
            raise ValueError(say("grid.wall_with_cost"))
    return {**USUAL_COSTS, **{str(char): cost for char, cost in costs.items()}}


def _checked_rows(given: Any, terrain: Costs) -> list[str]:
    if not isinstance(given, Iterable):
        raise TypeError(say("grid.not_rows"))
    margin = "\r\n" if " " in terrain else None
    lines = given.splitlines() if isinstance(given, str) else map(_row_text, given)
    rows = "\n".join(line.strip(margin) for line in lines).strip("\n").split("\n")
    if not rows[0]:
        raise ValueError(say("grid.not_rows"))
    without_known = str.maketrans("", "", "".join(terrain) + "SG")
    for y, row in enumerate(rows):
        if unknown := row.translate(without_known):
            cell = row.index(unknown[0]), y
            raise ValueError(say("grid.unknown_character", char=repr(unknown[0]), cell=cell))
        if len(row) != len(rows[0]):
            raise ValueError(say("grid.ragged", y=y, cells=len(row), width=len(rows[0])))
    return rows


def _row_text(row: Any) -> str:
    if isinstance(row, str):
        return row
    if not isinstance(row, Iterable) or {len(str(cell)) for cell in row} != {1}:
        raise TypeError(say("grid.not_rows"))
    return "".join(map(str, row))


def _marked(letter: str, rows: list[str]) -> Cell:
    text = "".join(rows)
    if text.count(letter) != 1:
        raise ValueError(say("grid.not_marked", letter=letter, count=text.count(letter)))
    y, x = divmod(text.index(letter), len(rows[0]))
    return x, y
