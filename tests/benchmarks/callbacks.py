"""The 8-puzzle on tuples, as a user would write it: plainly, and tuned with tables.

seekerkit takes (state, cost) pairs and aisearch takes (action, state, cost). Each style spells
out both, because a wrapper from one to the other would slow one side only.
"""

from collections.abc import Callable
from operator import getitem
from typing import NamedTuple

from tests.benchmarks.inputs import GOAL

STEPS = {"L": (0, -1), "U": (-1, 0), "R": (0, 1), "D": (1, 0)}
HOME = {tile: divmod(square, 3) for square, tile in enumerate(GOAL)}


def plain_manhattan(board, goal=GOAL):
    total = 0
    for square, tile in enumerate(board):
        if tile:
            (row, column), (home_row, home_column) = divmod(square, 3), HOME[tile]
            total += abs(row - home_row) + abs(column - home_column)
    return total


def plain_neighbours(board):
    blank, moves = board.index(0), []
    row, column = divmod(blank, 3)
    for down, across in STEPS.values():
        if 0 <= row + down < 3 and 0 <= column + across < 3:
            tiles, square = list(board), blank + 3 * down + across
            tiles[blank], tiles[square] = tiles[square], 0
            moves.append((tuple(tiles), 1))
    return moves


def plain_successors(board):
    blank, moves = board.index(0), []
    row, column = divmod(blank, 3)
    for action, (down, across) in STEPS.items():
        if 0 <= row + down < 3 and 0 <= column + across < 3:
            tiles, square = list(board), blank + 3 * down + across
            tiles[blank], tiles[square] = tiles[square], 0
            moves.append((action, tuple(tiles), 1))
    return moves


APART = [[abs(a // 3 - b // 3) + abs(a % 3 - b % 3) for b in range(9)] for a in range(9)]
BESIDE = [
    [b for b in (a - 1, a - 3, a + 1, a + 3) if 0 <= b < 9 and APART[a][b] == 1] for a in range(9)
]
FROM_HOME = [[tile and row[GOAL.index(tile)] for tile in range(9)] for row in APART]


def tuned_manhattan(board, goal=GOAL):
    return sum(map(getitem, FROM_HOME, board))


def tuned_neighbours(board):
    blank, moves = board.index(0), []
    for square in BESIDE[blank]:
        tiles = list(board)
        tiles[blank], tiles[square] = tiles[square], 0
        moves.append((tuple(tiles), 1))
    return moves


def tuned_successors(board):
    blank, moves = board.index(0), []
    for square in BESIDE[blank]:
        tiles = list(board)
        tiles[blank], tiles[square] = tiles[square], 0
        moves.append((square, tuple(tiles), 1))
    return moves


class Style(NamedTuple):
    name: str
    neighbours: Callable
    successors: Callable
    manhattan: Callable


PLAIN = Style("plain callbacks", plain_neighbours, plain_successors, plain_manhattan)
TUNED = Style("tuned callbacks", tuned_neighbours, tuned_successors, tuned_manhattan)
