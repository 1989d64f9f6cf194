"""The 8-puzzle, the 15-puzzle and their kin."""

from bisect import bisect_left
from collections.abc import Callable
from functools import cache
from itertools import product
from operator import ne
from typing import Any

from aisearch.problems.board import MOST_SQUARES, Board, read_board, square_width
from aisearch.problems.manhattan import manhattan_to
from aisearch.problems.ready_made import OneGoal, while_rules_hold
from aisearch.search.books.parts import shortcut
from aisearch.search.node import Node
from aisearch.search.problem import Heuristic, Move, Successors
from aisearch.wording import say

STEPS = {"L": (-1, 0), "U": (0, -1), "R": (1, 0), "D": (0, 1)}
OPPOSITE = {"L": "R", "U": "D", "R": "L", "D": "U"}
Slide = tuple[str, str, Callable[[bytes], bytes]]


class SlidingPuzzle(OneGoal):
    """Slide tiles until `start` is `goal`. A move names where the blank goes.

    A board is "283104765", a flat sequence, or rows; if not square, rows or with a `width`.
    `moves` is the order in which moves are tried. The default h is `manhattan`.

    >>> puzzle = SlidingPuzzle("283104765", "123804765")
    >>> puzzle.successors(puzzle.start)[0], puzzle.misplaced(puzzle.start)
    (('L', 283014765, 1), 3)
    """

    goal: Board
    fixed = ("moves", "width", "height")

    def __init__(
        self, start: Any, goal: Any, moves: str = "LURD", *, width: int | None = None
    ) -> None:
        (start, start_width), (goal, goal_width) = read_board(start), read_board(goal)
        self.width = start_width or goal_width or width or square_width(start)
        if (
            len(start) != len(goal)
            or len(start) % self.width
            or self.width != (goal_width or self.width)
        ):
            raise ValueError(say("problems.different_shapes"))
        self.height = len(start) // self.width
        self.moves = "".join(moves).upper()
        if sorted(self.moves) != sorted(STEPS):
            raise ValueError(say("problems.bad_moves", given=repr(moves)))
        self._slides = _slides(self.width, self.height, self.moves)
        self._padding = bytes(MOST_SQUARES - len(start))
        super().__init__([start], [goal])

    @shortcut("_moves_of_node")
    def successors(self, board: Board) -> list[Move]:
        tile_on = self._state(board, "board") + self._padding  # `translate` takes 256 bytes
        slides = self._slides[tile_on.index(0)]
        return [(move, Board(rearrange(tile_on)), 1) for move, _, rearrange in slides]

    def _moves_of_node(self, node: Node) -> list[Move]:
        """The same moves. Making a board is slow, so the move back reuses the parent's."""
        tile_on, parent, last = node.state + self._padding, node.parent, node.action
        moves: list[Move] = []
        for move, undoes, rearrange in self._slides[tile_on.index(0)]:
            board = parent.state if undoes == last and parent else Board(rearrange(tile_on))
            moves.append((move, board, 1))
        return moves

    @shortcut("_is_goal")
    def is_goal(self, board: Any) -> bool:
        return (board if type(board) is Board else read_board(board)[0]) == self.goal

    @while_rules_hold
    def predecessors(self) -> Successors:
        return self._moves_into

    @while_rules_hold
    def h(self) -> Heuristic:
        return self.manhattan

    def misplaced(self, board: Board) -> int:
        """How many tiles are not on their goal squares."""
        return sum(map(ne, board, self.goal)) - (list(board)[self._blank_home] != 0)

    def misplaced_with_blank(self, board: Board) -> int:
        """How many squares differ from the goal. Counting the blank can overestimate."""
        return sum(map(ne, board, self.goal))

    @shortcut("_manhattan")
    def manhattan(self, board: Board) -> int:
        """The rows and columns that each tile has yet to cross, summed."""
        return self._manhattan(board if type(board) is Board else Board(list(board)))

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
        if type(self) is not SlidingPuzzle or not self.has_rules_of(SlidingPuzzle):
            return False  # a subclass may have changed any of the heuristics
        own = h in (self.misplaced, self.manhattan, self.linear_conflict)
        return own or getattr(h, "tables_built_for", None) == (self.goal, self.width)

    def why_unsolvable(self) -> str | None:
        if not self.has_rules_of(SlidingPuzzle):
            return None
        reasons = [self._why_stuck(start) for start in self.starts]
        return reasons[0] if all(reasons) else None

    def _why_stuck(self, start: Board) -> str | None:
        tiles, wanted = ([tile for tile in board if tile] for board in (start, self.goal))
        if self.width == 1 or self.height == 1:
            return say("problems.cannot_pass") if tiles != wanted else None
        places = list(map(wanted.index, tiles))
        swaps = sum(later < place for i, place in enumerate(places) for later in places[i:])
        rows_to_go = start.index(0) // self.width - self.goal.index(0) // self.width
        # A move up or down carries a tile past width - 1 others; one sideways, past none.
        if (swaps + rows_to_go * (self.width - 1)) % 2:
            return say("problems.wrong_parity", start=start, goal=self.goal)
        return None

    def _moves_into(self, board: Board) -> list[Move]:
        moves = SlidingPuzzle.successors(self, board)
        return [(OPPOSITE[move], before, 1) for move, before, _ in moves]

    def _state(self, written: Any, role: str) -> Board:
        board, width = (written, None) if type(written) is Board else read_board(written)
        if len(board) != len(self._slides) or width not in (None, self.width):
            shape = {"width": self.width, "height": self.height}
            raise ValueError(say("problems.other_size", board=board, **shape))
        return board

    def _aim_at(self, goals: list[Board]) -> None:
        super()._aim_at(goals)
        self._is_goal = frozenset(goals).__contains__
        self._blank_home = self.goal.index(0)
        self._manhattan = manhattan_to(self.goal, self.width)


@cache
def _slides(width: int, height: int, moves: str) -> list[list[Slide]]:
    """For each square of the blank, its moves. Each has the move that it undoes, and a function
    that makes the new board: it holds the square that each tile comes from, and looks that up.
    """
    slides: list[list[Slide]] = [[] for _ in range(width * height)]
    for blank, move in product(range(width * height), moves):
        x, y = blank % width + STEPS[move][0], blank // width + STEPS[move][1]
        if 0 <= x < width and 0 <= y < height:
            squares = bytearray(range(width * height))
            squares[blank], squares[y * width + x] = y * width + x, blank
            slides[blank].append((move, OPPOSITE[move], bytes(squares).translate))
    return slides


@cache
def _must_leave(line: bytes, goal_line: bytes) -> int:
    """Of the tiles that belong in this line, all but the longest run already in order."""
    places = [goal_line.index(tile) for tile in line if tile and tile in goal_line]
    run: list[int] = []
    for place in places:
        at = bisect_left(run, place)
        run[at : at + 1] = [place]
    return len(places) - len(run)
