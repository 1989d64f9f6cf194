"""Additive pattern databases for sliding puzzles.

A pattern is a few tiles. Its table holds the fewest moves *of those tiles* that bring them home
from anywhere, while the other tiles slide for free. Patterns that share no tile never count the
same move, so their costs add up to an admissible h.

A table has a row for each shape (the squares that the pattern covers, and the region between
them that the blank is in) and a column for each order in which its tiles can stand there.
"""

from collections import defaultdict
from functools import cache, lru_cache
from itertools import combinations, permutations
from math import factorial

import numpy as np
from numpy.typing import NDArray

from aisearch.problems.board import Board
from aisearch.progress import Progress
from aisearch.search.problem import Heuristic
from aisearch.wording import say

MOST_SQUARES = 16
PATTERN_SIZE = 6  # tiles; a table for seven would be 12 times as large
BLANK, IN_PATTERN, OTHER = range(3)  # what a shape holds on each square
UNREACHED = 254  # so that one more still fits a byte

# The costs, row after row; where each shape's row begins, and the `translate` table that makes a
# board its shape; the column of each order, and the tiles to delete to make a board its order.
Table = tuple[bytes, dict[bytes, int], bytes, dict[bytes, int], bytes]


@lru_cache(maxsize=4)  # 50 MB each for the 15-puzzle
def pattern_database(goal: Board, width: int) -> Heuristic:
    """The larger of two sums: the tiles are divided into patterns by rows, and by columns."""
    if len(goal) > MOST_SQUARES:
        raise ValueError(say("problems.board_too_large", most=MOST_SQUARES))
    tiles = np.reshape(list(goal), (-1, width))
    divisions = _patterns(tiles), _patterns(tiles.T)
    patterns, shapes, tables = set().union(*divisions), cache(Shapes), {}
    with Progress("problems.building_tables", len(patterns)) as progress:
        for pattern in sorted(patterns):
            tables[pattern] = _table(pattern, goal, shapes(len(pattern), width, len(goal)))
            progress.reach(len(tables))
    sums = [[tables[pattern] for pattern in division] for division in divisions]

    def pattern_database(board: Board) -> int:
        best, translate = 0, board.translate
        for terms in sums:
            total = 0
            for costs, row_of, to_shape, column_of, others in terms:
                total += costs[row_of[translate(to_shape)] + column_of[translate(None, others)]]
            if total > best:
                best = total
        return best

    pattern_database.goal = goal, width  # type: ignore[attr-defined]
    return pattern_database


def _patterns(goal: NDArray[np.int_]) -> list[bytes]:
    """Compact blocks, beginning in the blank's corner; what is left over lies farthest from it.

    >>> [list(pattern) for pattern in _patterns(np.arange(16).reshape(4, 4))]
    [[4, 8, 12, 1, 5, 9], [2, 6, 10, 3, 7, 11], [13, 14, 15]]
    """
    blank = np.argwhere(goal == 0)[0]
    goal = np.flip(goal, tuple(axis for axis in (0, 1) if 2 * blank[axis] >= goal.shape[axis]))
    by_rows = [tile for tile in goal.flat if tile]
    in_blocks = len(by_rows) // PATTERN_SIZE * PATTERN_SIZE
    tiles = [tile for tile in goal.T.flat if tile in by_rows[:in_blocks]] + by_rows[in_blocks:]
    return [bytes(tiles[i : i + PATTERN_SIZE]) for i in range(0, len(tiles), PATTERN_SIZE)]


def _table(pattern: bytes, goal: Board, shapes: "Shapes") -> Table:
    """Spread the costs from the goal, a slide at a time and for all rows at once."""
    to_shape = bytes([BLANK] + [IN_PATTERN if tile in pattern else OTHER for tile in range(1, 256)])
    others = goal.translate(None, pattern)
    column_of = {bytes(order): column for column, order in enumerate(permutations(pattern))}
    costs = np.full((shapes.rows, len(column_of)), UNREACHED, np.uint8)
    costs[shapes.row_of[goal.translate(to_shape)], column_of[goal.translate(None, others)]] = 0
    before = None
    while before != (before := costs.tobytes()):
        for sources, targets, columns in shapes.slides:
            offered = costs[sources] if columns is None else costs[sources].take(columns, axis=1)
            costs[targets] = np.minimum(costs[targets], offered + 1)
    return before, shapes.row_begins, to_shape, column_of, others


class Shapes:
    """The rows of a table for `size` tiles, and the slides that lead from row to row."""

    def __init__(self, size: int, width: int, squares: int) -> None:
        places = [divmod(square, width) for square in range(squares)]
        self.beside = [
            [square for square, (v, u) in enumerate(places) if abs(x - u) + abs(y - v) == 1]
            for y, x in places
        ]
        self.rows, self.row_of = 0, dict[bytes, int]()
        for covered in combinations(range(squares), size):
            self._add_regions(
                bytearray(IN_PATTERN if s in covered else OTHER for s in range(squares))
            )
        orders = factorial(size)
        self.row_begins = {shape: row * orders for shape, row in self.row_of.items()}
        self.slides = [
            (*np.transpose(rows), _columns_before(size, old_place, new_place))
            for (_, _, old_place, new_place), rows in sorted(self._like_slides().items())
        ]

    def _add_regions(self, shape: bytearray) -> None:
        """The blank moves within a region for free, so a whole region shares one row."""
        free = {square for square, held in enumerate(shape) if held == OTHER}
        while free:
            region = [free.pop()]
            for square in region:
                shape[square] = BLANK
                self.row_of[bytes(shape)] = self.rows
                shape[square] = OTHER
                region += free.intersection(self.beside[square])
                free.difference_update(self.beside[square])
            self.rows += 1

    def _like_slides(self) -> dict[tuple[int, int, int, int], list[tuple[int, int]]]:
        """Rows (before, after), by the two squares and the tile's two places in the order."""
        slides = defaultdict(list)
        for shape, row in self.row_of.items():
            blank = shape.index(BLANK)
            for square in self.beside[blank]:
                if shape[square] == IN_PATTERN:
                    after = bytearray(shape)
                    after[blank], after[square] = IN_PATTERN, BLANK
                    places = shape.count(IN_PATTERN, 0, square), after.count(IN_PATTERN, 0, blank)
                    slides[blank, square, *places].append((row, self.row_of[bytes(after)]))
        return slides


@cache
def _columns_before(size: int, old_place: int, new_place: int) -> NDArray[np.int_] | None:
    """For each order, the column that it was in before one of its tiles slid past others."""
    if old_place == new_place:
        return None
    column_of = {order: column for column, order in enumerate(permutations(range(size)))}
    places = list(range(size))
    places.insert(old_place, places.pop(new_place))
    return np.array([column_of[tuple(order[place] for place in places)] for order in column_of])
