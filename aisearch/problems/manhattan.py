"""The Manhattan distance of all of a board's tiles at once.

It is the number of lines, between rows and between columns, that the tiles have yet to cross.
Each line is a bit of a byte, `translate` gives each tile the byte of its home, and the whole
board is then one number.
"""

from collections.abc import Callable
from functools import lru_cache

from aisearch.problems.board import Board

BLANK = b"\x80"
from_bytes = int.from_bytes


@lru_cache(maxsize=16)
def manhattan_to(goal: Board, width: int) -> Callable[[Board], int]:
    """The distance to this goal, as a function of the board.

    >>> manhattan_to(Board([1, 2, 3, 0]), width=2)(Board([0, 3, 1, 2]))
    4
    """
    squares = set(range(len(goal)))
    before = [set(range(row * width)) for row in range(1, len(goal) // width)]
    before += [{at for at in squares if at % width < column} for column in range(1, width)]
    if len(before) <= 4:
        return FewLines(goal, before + [squares - side for side in before]).to_cross
    return ManyLines(goal, before).to_cross


class FewLines:
    """A bit for each side of each line. Count those that a tile's home has and its square lacks."""

    def __init__(self, goal: Board, sides: list[set[int]]) -> None:
        codes = _codes(len(goal), sides)
        self.home_of_tile = b"\0" + bytes.maketrans(goal, codes)[1:]  # the blank has no home
        self.lacking = from_bytes(255 - code for code in codes)

    def to_cross(self, board: Board) -> int:
        return (from_bytes(board.translate(self.home_of_tile)) & self.lacking).bit_count()


class ManyLines:
    """A bit for each of seven lines. Count those in which a tile's home and its square differ.

    The eighth bit finds the blank, which then counts as at home wherever it is.
    """

    def __init__(self, goal: Board, sides: list[set[int]]) -> None:
        codes = _codes(len(goal), sides[:7])
        self.home_of_tile = BLANK + bytes.maketrans(goal, codes)[1:]
        self.blank_bits = from_bytes(BLANK * len(goal))
        with_blank = [from_bytes(codes[:at] + BLANK + codes[at + 1 :]) for at in range(len(goal))]
        self.squares_for = {squares & self.blank_bits: squares for squares in with_blank}
        self.rest = ManyLines(goal, sides[7:]) if len(sides) > 7 else None

    def to_cross(self, board: Board) -> int:
        homes = from_bytes(board.translate(self.home_of_tile))
        count = (homes ^ self.squares_for[homes & self.blank_bits]).bit_count()
        return count + self.rest.to_cross(board) if self.rest else count


def _codes(squares: int, sides: list[set[int]]) -> bytes:
    """For each square, a byte that says on which of these sides it is."""
    return bytes(sum((at in s) << bit for bit, s in enumerate(sides)) for at in range(squares))
