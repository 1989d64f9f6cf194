"""From lines to rows of cells: separators, quotes and margins."""

import csv
import re
import sys
from contextlib import closing
from typing import NamedTuple

from aisearch.files.errors import FileError, quoted
from aisearch.files.limits import with_progress
from aisearch.files.lines import IN_QUOTES, commonest
from aisearch.wording import say

SPACES = " "
# Each separator, with the full-width marks that a Chinese keyboard gives for it.
SEPARATORS = {"\t": "", ";": "；", "|": "｜", ",": "，、"}

_COLUMN_GAP = re.compile(r"\s{2,}|\t")
_WORD = re.compile(r'"[^"]+"|\S+(?: \(\w+\))?')  # `Distance (km)` is one


class Row(NamedTuple):
    line: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell] if "" in self.cells else self.cells

    def error(self, phrase: str, **fields: object) -> FileError:
        """An error on this line, whose phrase quotes the row as `text`."""
        return FileError(say(phrase, text=quoted(*self.cells), **fields), self.line)


def column(rows: list[Row], at: int) -> list[str]:
    return [cells[at] if at < len(cells) else "" for _, cells in rows]


def separator_in(line: str) -> str:
    """The separator that a line seems to use; "" if it has none but spaces."""
    if re.search(r"[,;]\t|\t[,;]", line) and line.count("\t") <= len(re.findall("[,;]", line)):
        line = line.replace("\t", "")  # padding
    return next((mark for mark, wide in SEPARATORS.items() if set(mark + wide) & set(line)), "")


def split_rows(lines: list[str], separator: str) -> list[Row]:
    """The rows that have any content, without the empty columns on either side."""
    if separator == SPACES:
        split = enumerate(map(_words, with_progress(lines)), 1)
        return [Row(line, words) for line, words in split if any(words)]
    if wide := SEPARATORS.get(separator):
        lines = _narrowed(lines, separator, wide)
    return _without_margins(_csv_rows(lines, separator))


def _words(line: str) -> list[str]:
    columns = _COLUMN_GAP.split(line.strip())
    if len(columns) == 3 and columns[0][0].isalpha() and columns[1][0].isalpha():
        return columns  # aligned in columns, so a name may have single spaces
    return [sys.intern(word.strip('"')) for word in _WORD.findall(line)]


def _narrowed(lines: list[str], separator: str, wide: str) -> list[str]:
    """Full-width marks separate cells too, unless the line has enough cells without them."""
    usual = commonest(lambda line: separator * line.count(separator), lines)
    if len(usual) < 2:
        usual = commonest(lambda line: separator * sum(map(line.count, separator + wide)), lines)
    outside_quotes = re.compile(f"({IN_QUOTES.pattern})|[{wide}]")
    return [
        line
        if line.isascii() or line.count(separator) >= len(usual) > 0
        else outside_quotes.sub(lambda found: found[1] or separator, line)
        for line in lines
    ]


def _csv_rows(lines: list[str], separator: str) -> list[Row]:
    padding = re.compile(f'" +(?={re.escape(separator)})')  # which csv would refuse
    rows, line = [], 1
    with closing(with_progress(lines)) as texts:
        padless = ((padding.sub('"', text) if '"' in text else text) + "\n" for text in texts)
        reader = csv.reader(padless, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            for cells in reader:
                cells = [sys.intern(cell.strip()) for cell in cells]  # one copy of each name
                if any(cells):
                    rows.append(Row(line, cells))
                line = reader.line_num + 1
        except csv.Error:
            raise FileError(say("files.quotes"), line) from None
    return rows


def _without_margins(rows: list[Row]) -> list[Row]:
    width = max((len(row.cells) for row in rows), default=0)
    if any(len(row.filled) == width for row in rows):
        return rows
    # A title may stand in the left margin, so a row of one cell has no say in its width.
    left = min((row.cells.index(row.filled[0]) for row in rows if row.filled[1:]), default=0)
    right = max((len(row.cells) - row.cells[::-1].index(row.filled[-1]) for row in rows), default=0)
    return [Row(line, cells[0 if any(cells[:left]) else left : right]) for line, cells in rows]
