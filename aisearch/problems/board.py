"""A board of a sliding puzzle, and the ways in which people write one."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from math import isqrt
from operator import index
from typing import Any

from aisearch.wording import say

MOST_SQUARES = 256


class Board(bytes):
    """The tiles row by row, 0 for the blank. As bytes it is small, and quick to hash and move.

    >>> board = Board([2, 8, 3, 1, 0, 4, 7, 6, 5])
    >>> board, list(board)[:3], board.index(0)
    (283104765, [2, 8, 3], 4)
    """

    __slots__ = ()

    def __repr__(self) -> str:
        return ("" if len(self) <= 10 else " ").join(map(str, self))

    __str__ = __repr__

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __getitem__(self, where: Any) -> Any:
        part = bytes.__getitem__(self, where)
        return tuple(part) if isinstance(where, slice) else part


def read_board(given: Any) -> tuple[Board, int | None]:
    """A board from text, a flat sequence or rows; and its width, if it came in rows.

    >>> read_board("1 2 3 / 4 _ 5")
    (123405, 3)
    """
    if isinstance(given, str):
        text = unicodedata.normalize("NFKC", given).strip()
        lines = [line for line in re.split(r"[\n/;|\]]", text) if line.strip(" ,[()\r")]
        rows = [re.findall(r"[^\s,\[()]+", line) for line in lines]
        if sum(len(word) for row in rows for word in row) <= 10:  # one digit to a tile
            if len(rows) == 1 and len(rows[0]) > 1 and min(map(len, rows[0])) > 1:
                rows = [[word] for word in rows[0]]  # "283 104 765"
            rows = [list("".join(row)) for row in rows]
    elif isinstance(given, Iterable):
        items = list(given)
        in_rows = any(isinstance(x, Iterable) and (not isinstance(x, str)) for x in items)
        if not in_rows and all(isinstance(x, str) for x in items):
            return read_board(
                ("/" if 1 < len(items) <= 5 and len(items[0]) > 1 else " ").join(items)
            )
        rows = (
            [list(row) if isinstance(row, Iterable) else [row] for row in items]
            if in_rows
            else [items]
        )
    else:
        raise TypeError(say("problems.not_a_board", given=repr(given)))
    if len({len(row) for row in rows}) != 1:
        raise ValueError(say("problems.ragged_board", given=repr(given)))
    tiles = [_tile(tile, given) for row in rows for tile in row]
    if not 2 <= len(tiles) <= MOST_SQUARES:
        raise ValueError(say("problems.board_size", squares=len(tiles), most=MOST_SQUARES))
    if missing := sorted(set(range(len(tiles))) - set(tiles)):
        extra = sorted((Counter(tiles) - Counter(range(len(tiles)))).keys())
        lists = {"missing": ", ".join(map(str, missing)), "extra": ", ".join(map(str, extra))}
        raise ValueError(say("problems.wrong_tiles", given=given, last=len(tiles) - 1, **lists))
    return Board(tiles), len(rows[0]) if len(rows) > 1 else None


def square_width(board: Board) -> int:
    width = isqrt(len(board))
    if width * width != len(board):
        raise ValueError(say("problems.not_square", squares=len(board)))
    return width


def _tile(tile: Any, board: Any) -> int:
    try:
        return 0 if tile in (None, "_") else int(tile) if isinstance(tile, str) else index(tile)
    except (TypeError, ValueError):
        raise ValueError(say("problems.not_a_tile", tile=repr(tile), given=repr(board))) from None
