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
    rows = _rows_of_text(given) if isinstance(given, str) else _rows_of_items(given)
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


def _rows_of_text(text: str) -> list[list[Any]]:
    lines = re.split(r"[\n/;|\]]", unicodedata.normalize("NFKC", text))
    rows = [words for line in lines if (words := re.findall(r"[^\s,\[()]+", line))]
    if sum(len(word) for row in rows for word in row) > 10:  # so some tiles have two digits
        return rows
    if len(rows) == 1 and min(map(len, rows[0])) > 1:  # "283 104 765"
        return [list(word) for word in rows[0]]
    return [list("".join(row)) for row in rows]


def _rows_of_items(given: Any) -> list[list[Any]]:
    if not isinstance(given, Iterable):
        raise TypeError(say("problems.not_a_board", given=repr(given)))
    items = list(given)
    if all(isinstance(item, str) for item in items):
        are_rows = 1 < len(items) <= 5 and len(items[0]) > 1
        return _rows_of_text(("/" if are_rows else " ").join(items))
    if any(not isinstance(item, int | str) and isinstance(item, Iterable) for item in items):
        return [list(row) if isinstance(row, Iterable) else [row] for row in items]
    return [items]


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
