"""The Manhattan distance of all of a board's tiles at once."""

from aisearch.problems.board import Board

LINES_IN_A_BYTE = 7
BLANK = b"\x80"  # the eighth bit
from_bytes = int.from_bytes


class Manhattan:
    """Counts the lines, between rows and between columns, that the tiles have yet to cross.

    A square's code has a bit for each line, which is set if the square is before that line. So
    the lines between a tile and its home are the bits in which their two codes differ.

    >>> Manhattan(Board([1, 2, 3, 0]), width=2).on(Board([0, 3, 1, 2]))
    4
    """

    def __init__(self, goal: Board, width: int, lines_done: int = 0) -> None:
        squares = range(len(goal))
        before = [set(range(row * width)) for row in range(1, len(goal) // width)]
        before += [{at for at in squares if at % width < column} for column in range(1, width)]
        lines = list(enumerate(before[lines_done:][:LINES_IN_A_BYTE]))
        codes = bytes(sum((at in side) << bit for bit, side in lines) for at in squares)
        self.home_of_tile = BLANK + bytes.maketrans(goal, codes)[1:]
        self.blank_bits = from_bytes(BLANK * len(goal))
        # For each place of the blank, the squares' codes with the blank at home wherever it is.
        self.squares_for: dict[int, int] = {}
        for blank in squares:
            code = from_bytes(codes[:blank] + BLANK + codes[blank + 1 :])
            self.squares_for[code & self.blank_bits] = code
        lines_done += LINES_IN_A_BYTE
        self.rest = Manhattan(goal, width, lines_done) if lines_done < len(before) else None

    def on(self, board: Board) -> int:
        homes = from_bytes(board.translate(self.home_of_tile))
        count = (homes ^ self.squares_for[homes & self.blank_bits]).bit_count()
        return count + self.rest.on(board) if self.rest else count
