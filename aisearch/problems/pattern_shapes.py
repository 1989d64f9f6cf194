"""The layout of a pattern database's tables, which depends only on how many tiles a pattern has.

A table has a row for each shape (the squares that the pattern covers, and the region between
them that the blank is in) and a column for each order in which its tiles can stand there.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import combinations, permutations
from math import factorial

import numpy as np
from numpy.typing import NDArray

BLANK, IN_PATTERN, OTHER = range(3)  # what a shape holds on each square


class Shapes:
    """The rows of a table for `size` tiles, and the slides that lead from row to row.

    Write the tiles' squares as the digits of a hexadecimal number. `place[number]` counts through
    each set of covered squares, and within it each order. Add `shift[blank][place // orders]`,
    and that is the entry's place in the table, row after row.
    """

    def __init__(self, size: int, width: int, squares: int) -> None:
        places = [divmod(square, width) for square in range(squares)]
        self.beside = [
            [square for square, (v, u) in enumerate(places) if abs(x - u) + abs(y - v) == 1]
            for y, x in places
        ]
        self.rows, self.orders, self._row_of = 0, factorial(size), dict[bytes, int]()
        covers = list(combinations(range(squares), size))
        self.shift = [[0] * len(covers) for _ in range(squares)]
        for number, covered in enumerate(covers):
            shape = bytearray(IN_PATTERN if s in covered else OTHER for s in range(squares))
            for region in self._regions(shape):
                shift = (self.rows - number) * self.orders
                for blank in region:
                    self.shift[blank][number] = shift
                    self._row_of[bytes([*shape[:blank], BLANK, *shape[blank + 1 :]])] = self.rows
                self.rows += 1
        self.place = _places(covers).data
        self.slides = [
            (*np.transpose(rows), _columns_before(size, old_place, new_place))
            for (_, _, old_place, new_place), rows in sorted(self._like_slides().items())
        ]

    def _regions(self, shape: bytearray) -> Iterator[list[int]]:
        """The blank moves within a region for free, so a whole region shares one row."""
        free = {square for square, held in enumerate(shape) if held == OTHER}
        while free:
            region = [free.pop()]
            for square in region:
                region += free.intersection(self.beside[square])
                free.difference_update(self.beside[square])
            yield region

    def _like_slides(self) -> dict[tuple[int, int, int, int], list[tuple[int, int]]]:
        """Rows (before, after), by the two squares and the tile's two places in the order."""
        slides = defaultdict(list)
        for shape, row in self._row_of.items():
            blank = shape.index(BLANK)
            for square in self.beside[blank]:
                if shape[square] == IN_PATTERN:
                    after = bytearray(shape)
                    after[blank], after[square] = IN_PATTERN, BLANK
                    places = shape.count(IN_PATTERN, 0, square), after.count(IN_PATTERN, 0, blank)
                    slides[blank, square, *places].append((row, self._row_of[bytes(after)]))
        return slides


def _places(covers: list[tuple[int, ...]]) -> NDArray[np.uint32]:
    size = len(covers[0])
    # An order lists the tiles as they stand; each gives its square the weight of its own digit.
    weights = 16 ** (size - 1 - np.array(list(permutations(range(size))), np.int32))
    numbers = np.array(covers, np.int32) @ weights.T
    places = np.zeros(16**size, np.uint32)
    places[numbers.ravel()] = np.arange(numbers.size, dtype=np.uint32)
    return places


@cache
def _columns_before(size: int, old_place: int, new_place: int) -> NDArray[np.int_] | None:
    """For each order, the column that it was in before one of its tiles slid past others."""
    if old_place == new_place:
        return None
    column_of = {order: column for column, order in enumerate(permutations(range(size)))}
    places = list(range(size))
    places.insert(old_place, places.pop(new_place))
    return np.array([column_of[tuple(order[place] for place in places)] for order in column_of])
