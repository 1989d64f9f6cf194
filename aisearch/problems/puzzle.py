"""The 8-puzzle, the 15-puzzle and their kin."""

from bisect import bisect_left
from functools import cache
from operator import getitem, ne
from typing import Any

from aisearch.problems.board import Board, read_board, square_width
from aisearch.search.problem import Heuristic, Move, Problem, Successors
from aisearch.wording import say

STEPS = {"L": (-1, 0), "U": (0, -1), "R": (1, 0), "D": (0, 1)}
OPPOSITE = {"L": "R", "U": "D", "R": "L", "D": "U"}
OWN_HEURISTICS = (__name__, "aisearch.problems.pattern_database")


class SlidingPuzzle(Problem):
    """Slide tiles until `start` is `goal`. A move names where the blank goes.

    A board is "283104765", a flat sequence, or rows; if not square, rows or with a `width`.
    `moves` is the order in which moves are tried. The default h is `manhattan`.

    >>> puzzle = SlidingPuzzle("283104765", "123804765")
    >>> puzzle.successors(puzzle.start)[0], puzzle.misplaced(puzzle.start)
    (('L', 283014765, 1), 3)
    """

    def __init__(
        self, start: Any, goal: Any, moves: str = "LURD", *, width: int | None = None
    ) -> None:
        (start, start_width), (self.goal, goal_width) = read_board(start), read_board(goal)
        self.width = start_width or goal_width or width or square_width(start)
        if (
            len(start) != len(self.goal)
            or len(start) % self.width
            or self.width != (goal_width or self.width)
        ):
            raise ValueError(say("problems.different_shapes"))
        self.height = len(start) // self.width
        self.moves = "".join(moves).upper()
        if sorted(self.moves) != sorted(STEPS):
            raise ValueError(say("problems.bad_moves", given=repr(moves)))
        self._slides = _slides(self.width, self.height, self.moves)
        self._swap_blank_with = _swaps(len(start))
        self._distances = _distances(self.goal, self.width)
        super().__init__(
            start,
            self._boards_after,
            self.goal.__eq__,
            self.manhattan,
            goals=[self.goal],
            predecessors=lambda board: [
                (OPPOSITE[m], b, 1) for m, b, _ in self._boards_after(board)
            ],
        )

    def _slide(self, tiles: bytes) -> list[Move]:
        moves: list[Move] = []
        swap = self._swap_blank_with
        for move, square in self._slides[tiles.index(0)]:
            moves.append((move, tiles.translate(swap[tiles[square]]), 1))
        return moves

    def _boards_after(self, board: Board) -> list[Move]:
        return [(move, Board(tiles), cost) for move, tiles, cost in self._slide(bytes(board))]

    def bare_successors(self, h: Heuristic | None) -> Successors | None:
        """Plain bytes are quicker to make, and will do while no code of a user's sees them."""
        unchanged = (self.successors, self.is_goal) == (self._boards_after, self.goal.__eq__)
        own_h = h is None or getattr(h, "__module__", None) in OWN_HEURISTICS
        return self._slide if unchanged and own_h else None

    def dress(self, state: bytes) -> Board:
        return Board(state)

    def misplaced(self, board: Board) -> int:
        """How many tiles are not on their goal squares."""
        return self.misplaced_with_blank(board) - (board.index(0) != self.goal.index(0))

    def misplaced_with_blank(self, board: Board) -> int:
        """How many squares differ from the goal. Counting the blank can overestimate."""
        return sum(map(ne, board, self.goal))

    def manhattan(self, board: Board) -> int:
        """The rows and columns that each tile has yet to cross, summed."""
        return sum(map(getitem, self._distances, board))

    def linear_conflict(self, board: Board) -> int:
        """Manhattan, plus 2 for each tile that must leave its goal line to let others pass."""
        tiles, goal, width = bytes(board), bytes(self.goal), self.width
        lines = [slice(row * width, (row + 1) * width) for row in range(self.height)]
        lines += [slice(column, None, width) for column in range(width)]
        return self.manhattan(board) + 2 * sum([_must_leave(tiles[i], goal[i]) for i in lines])

    def pattern_database(self) -> Heuristic:
        """An additive pattern-database heuristic, built once for each goal and kept in memory."""
        from aisearch.problems.pattern_database import pattern_database

        return pattern_database(self.goal, self.width)

    def is_known_admissible(self, h: Heuristic | None) -> bool:
        own = h in (self.misplaced, self.manhattan, self.linear_conflict)
        return own or getattr(h, "goal", None) == (self.goal, self.width)

    def why_unsolvable(self) -> str | None:
        tiles, wanted = ([tile for tile in board if tile] for board in (self.start, self.goal))
        if self.width == 1 or self.height == 1:
            return say("problems.cannot_pass") if tiles != wanted else None
        places = list(map(wanted.index, tiles))
        swaps = sum(later < place for i, place in enumerate(places) for later in places[i:])
        rows_to_go = self.start.index(0) // self.width - self.goal.index(0) // self.width
        # A move up or down carries a tile past width - 1 others; one sideways, past none.
        if (swaps + rows_to_go * (self.width - 1)) % 2:
            return say("problems.wrong_parity", start=self.start, goal=self.goal)
        return None


@cache
def _slides(width: int, height: int, moves: str) -> list[list[tuple[str, int]]]:
    """For each square of the blank, its moves and the squares that they lead to."""
    return [
        [
            (move, (y + dy) * width + x + dx)
            for move, (dx, dy) in zip(moves, map(STEPS.__getitem__, moves), strict=True)
            if 0 <= x + dx < width and 0 <= y + dy < height
        ]
        for y in range(height)
        for x in range(width)
    ]


@cache
def _swaps(squares: int) -> list[bytes]:
    """For each tile, the table with which `translate` swaps it and the blank."""
    return [bytes.maketrans(bytes([0, tile]), bytes([tile, 0])) for tile in range(squares)]


@cache
def _distances(goal: Board, width: int) -> list[list[int]]:
    """For each square, how far from home each tile would be on it. The blank counts 0."""
    homes = [divmod(goal.index(tile), width) for tile in range(1, len(goal))]
    squares = [divmod(square, width) for square in range(len(goal))]
    return [[0] + [abs(y - row) + abs(x - column) for row, column in homes] for y, x in squares]


@cache
def _must_leave(line: bytes, goal_line: bytes) -> int:
    """Of the tiles that belong in this line, all but the longest run already in order."""
    places = [goal_line.index(tile) for tile in line if tile and tile in goal_line]
    run: list[int] = []
    for place in places:
        at = bisect_left(run, place)
        run[at : at + 1] = [place]
    return len(places) - len(run)
