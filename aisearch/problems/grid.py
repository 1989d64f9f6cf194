"""Finding a way across a grid of free cells, rough ground and walls."""

from collections.abc import Iterable
from decimal import Decimal
from math import sqrt
from os import PathLike
from typing import Any, Self

from aisearch.problems.grid_rows import Costs, read_rows
from aisearch.problems.maze import maze_rows
from aisearch.problems.ready_made import OneGoal, while_rules_hold
from aisearch.search.books.checks import is_amount, whole_number
from aisearch.search.books.parts import ReadOnlyList, shortcut
from aisearch.search.node import Node
from aisearch.search.problem import Heuristic, Move, Successors
from aisearch.wording import say

Cell = tuple[int, int]

ROOT_2 = sqrt(2)
OPPOSITE = {"L": "R", "U": "D", "UL": "DR", "UR": "DL"}
OPPOSITE |= {back: move for move, back in OPPOSITE.items()}


class Grid(OneGoal):
    """From the cell `start` to the cell `goal`. A cell is (x, y), from (0, 0) at the top left.

    `rows` is a list or one text. "." costs 1 to enter, a digit costs that much, and "#" is a
    wall. If `walls` names the characters that are walls, every other cell costs 1. `costs` gives
    any character a cost. "S" and "G" can stand in for `start` and `goal`. A diagonal move costs
    √2 times as much and cuts no corner.

    >>> grid = Grid(["S#G", ".3."])
    >>> grid.goal, grid.successors((0, 1)), grid.h((0, 1))
    ((2, 0), [('U', (0, 0), 1), ('R', (1, 1), 3)], 3)
    """

    fixed = ("rows", "walls", "costs", "width", "height", "diagonal")

    def __init__(
        self,
        rows: str | Iterable[Any],
        start: Cell | None = None,
        goal: Cell | None = None,
        diagonal: bool = False,
        *,
        walls: Iterable[Any] | int | None = None,
        costs: Costs | None = None,
    ) -> None:
        drawn, plain, self.costs = read_rows(rows, walls, costs)
        if diagonal:  # Python will not multiply a Decimal by √2
            self.costs = {
                c: float(x) if isinstance(x, Decimal) else x for c, x in self.costs.items()
            }
        self.rows: list[str] = ReadOnlyList(plain)
        self.width, self.height, self.diagonal = len(plain[0]), len(plain), diagonal
        # One more wall ends each row, and one more row of wall ends them all. At index -1 they
        # also come before them, so no move needs to look for the edge.
        walled = [row + "#" for row in [*plain, "#" * self.width]]
        self._cost_at: list[list[Any]] = [list(map(self.costs.get, row)) for row in walled]
        text = "".join(plain)
        self._least_cost = min((cost for c, cost in self.costs.items() if c in text), default=1)
        start = _marked("S", drawn) if start is None else start
        super().__init__([start], [_marked("G", drawn) if goal is None else goal])

    @classmethod
    def read(
        cls,
        path: str | PathLike[str],
        start: Cell | None = None,
        goal: Cell | None = None,
        diagonal: bool | None = None,
        *,
        walls: Iterable[Any] | int | None = None,
        costs: Costs | None = None,
    ) -> Self:
        """A text file of rows, or a Moving AI map, whose moves are diagonal unless you say not."""
        from aisearch.files.moving_ai import read_map

        rows, octile = read_map(path, as_written=walls is not None)
        diagonal = octile if diagonal is None else diagonal
        return cls(rows, start, goal, diagonal, walls=walls, costs=costs)

    @classmethod
    def maze(
        cls, width: int, height: int, seed: int = 0, diagonal: bool = False, *, loops: float = 0.1
    ) -> Self:
        """A random maze from the top left to the bottom right. With `loops=0` it has no loop.

        `loops` is the share of the walls between corridors that are knocked through.
        """
        width, height = whole_number("width", width, 1), whole_number("height", height, 1)
        if not is_amount(loops) or loops > 1:
            raise ValueError(say("problems.bad_loops", given=repr(loops)))
        return cls(maze_rows(width, height, seed, loops), (0, 0), (width - 1, height - 1), diagonal)

    @shortcut("_moves_of_node")
    def successors(self, cell: Cell) -> list[Move]:
        x, y = cell
        if not (0 <= x < self.width and 0 <= y < self.height):
            raise self._outside("cell", cell)
        return self._moves_from(cell)

    def _moves_of_node(self, node: Node) -> list[Move]:
        return self._moves_from(node.state)

    def _moves_from(self, cell: Cell) -> list[Move]:
        x, y = cell
        west, north, east, south = x - 1, y - 1, x + 1, y + 1
        above, row, below = self._cost_at[north], self._cost_at[y], self._cost_at[south]
        moves: list[Move] = []
        if left := row[west]:
            moves.append(("L", (west, y), left))
        if up := above[x]:
            moves.append(("U", (x, north), up))
        if right := row[east]:
            moves.append(("R", (east, y), right))
        if down := below[x]:
            moves.append(("D", (x, south), down))
        if self.diagonal:
            if up and left and above[west]:
                moves.append(("UL", (west, north), ROOT_2 * above[west]))
            if up and right and above[east]:
                moves.append(("UR", (east, north), ROOT_2 * above[east]))
            if down and right and below[east]:
                moves.append(("DR", (east, south), ROOT_2 * below[east]))
            if down and left and below[west]:
                moves.append(("DL", (west, south), ROOT_2 * below[west]))
        return moves

    @while_rules_hold
    def predecessors(self) -> Successors:
        return self._moves_into

    @while_rules_hold
    def h(self) -> Heuristic:
        return self.octile if self.diagonal else self.manhattan

    def manhattan(self, cell: Cell) -> float:
        """The cost with no walls, on the cheapest ground, by straight moves only."""
        x, y = cell
        goal_x, goal_y = self.goal
        steps: int = abs(x - goal_x) + abs(y - goal_y)
        return self._least_cost * steps

    def octile(self, cell: Cell) -> float:
        """The cost with no walls, on the cheapest ground, with diagonal moves."""
        x, y = cell
        goal_x, goal_y = self.goal
        far: int = abs(x - goal_x)
        near: int = abs(y - goal_y)
        if far < near:
            far, near = near, far
        return self._least_cost * (far - near + ROOT_2 * near)

    def _moves_into(self, cell: Cell) -> list[Move]:
        moves, cost = Grid.successors(self, cell), self._cost_at[cell[1]][cell[0]]
        return [
            (OPPOSITE[move], source, cost if len(move) == 1 else ROOT_2 * cost)
            for move, source, _ in moves
        ]

    def _state(self, written: Any, role: str) -> Cell:
        fields = {"role": say(f"problems.{role}"), "given": written}
        try:
            x, y = map(int, written)
            if (x, y) != tuple(written):
                raise ValueError
        except (TypeError, ValueError, OverflowError):
            raise TypeError(say("problems.not_a_cell", **fields)) from None
        if not (0 <= x < self.width and 0 <= y < self.height):
            raise self._outside(role, (x, y))
        if not self._cost_at[y][x]:
            raise ValueError(say("problems.on_a_wall", **fields))
        return x, y

    def _outside(self, role: str, cell: Cell) -> ValueError:
        last = self.width - 1, self.height - 1
        return ValueError(
            say("problems.outside", role=say(f"problems.{role}"), given=cell, last=last)
        )


def _marked(letter: str, rows: list[str]) -> Cell:
    text = "".join(rows)
    if text.count(letter) != 1:
        raise ValueError(say("problems.not_marked", letter=letter, count=text.count(letter)))
    y, x = divmod(text.index(letter), len(rows[0]))
    return x, y
