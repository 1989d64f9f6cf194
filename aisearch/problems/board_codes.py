"""How tiles slide.

A board says which tile is on each square. Its code says which square each tile is on, the blank
first. A slide then swaps two values wherever they stand, and `bytes.translate` does that at once.
"""

from itertools import chain, product
from operator import add
from typing import Any

from aisearch.problems.board import Board, read_board
from aisearch.problems.coded import Coding
from aisearch.search.problem import Move
from aisearch.wording import say

STEPS = {"L": (-1, 0), "U": (0, -1), "R": (1, 0), "D": (0, 1)}
OPPOSITE = str.maketrans("LURD", "RDLU")
MOST_SQUARES_TAGGED = 16  # so that a tile and its square fit in one byte


class BoardCodes:
    """The codes of all boards of one shape.

    >>> codes = BoardCodes(3, 2, "LURD")
    >>> list(codes.encode(Board([1, 2, 3, 4, 0, 5])))
    [4, 0, 1, 2, 3, 5]
    """

    def __init__(self, width: int, height: int, moves: str) -> None:
        squares = width * height
        self._squares = bytes(range(squares))
        self._tags = range(0, 257 - squares, squares)  # see `summing`
        self._untag = bytes(byte % squares for byte in range(256))
        self._slides: list[list[tuple[str, bytes]]] = [[] for _ in range(squares)]
        for blank, move in product(range(squares), moves):
            x, y = blank % width + STEPS[move][0], blank // width + STEPS[move][1]
            if 0 <= x < width and 0 <= y < height:
                self._slides[blank].append((move, self._swap(blank, y * width + x)))

    def _swap(self, *squares: int) -> bytes:
        here, there = (bytes(tag + square for tag in self._tags) for square in squares)
        return bytes.maketrans(here + there, there + here)

    def _inverse(self, numbers: bytes) -> bytes:
        """Where 0, 1, 2, ... stand in `numbers`: a board's code, or a code's tiles."""
        return bytes.maketrans(numbers, self._squares)[: len(numbers)]

    def encode(self, board: Any) -> bytes:
        if type(board) is not Board:
            board, _ = read_board(board)
        if len(board) != len(self._squares):
            raise ValueError(say("problems.other_size", board=board, squares=len(self._squares)))
        return self._inverse(board)

    def decode(self, code: bytes) -> Board:
        return Board(self._inverse(code.translate(self._untag)))

    def moves_from(self, code: bytes) -> list[Move]:
        moves: list[Move] = []
        for move, swap in self._slides[code[0]]:
            moves.append((move, code.translate(swap), 1))
        return moves

    def moves_into(self, code: bytes) -> list[Move]:
        return [(move.translate(OPPOSITE), before, 1) for move, before, _ in self.moves_from(code)]

    def summing(self, amounts: list[list[int]]) -> Coding:
        """Codes for an h that adds up `amounts[square][tile]`.

        Each tile adds a tag of its own to its square, so one `translate` finds all the amounts.
        """
        amount_of = bytes(chain(*zip(*amounts, strict=True))).ljust(256)
        return (
            lambda board: bytes(map(add, self._tags, self.encode(board))),
            lambda code: sum(code.translate(amount_of)),
        )
