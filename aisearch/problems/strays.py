"""Count the tiles that are away from home, on all of a board's squares at once."""

from aisearch.problems.board import Board

from_bytes = int.from_bytes


class Strays:
    """For each of some regions of squares, the tiles that belong in it and are outside it.

    A region is one bit of a byte, so eight are counted together. `translate` sets a tile's bit
    if its home is in the region, and a mask keeps that bit only on the squares outside.

    >>> Strays(Board([1, 2, 3, 0]), regions=[{0, 1}]).on(Board([0, 3, 1, 2]))
    2
    """

    def __init__(self, goal: Board, regions: list[set[int]]) -> None:
        eight = list(enumerate(regions[:8]))
        inside = bytes(sum((at in r) << bit for bit, r in eight) for at in range(len(goal)))
        self.homes = b"\0" + bytes.maketrans(goal, inside)[1:]  # the blank has none
        self.outside = from_bytes(255 - bits for bits in inside)
        self.rest = Strays(goal, regions[8:]) if len(regions) > 8 else None

    def on(self, board: Board) -> int:
        count = (from_bytes(board.translate(self.homes)) & self.outside).bit_count()
        return count + self.rest.on(board) if self.rest else count
