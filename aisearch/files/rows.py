"""From text to rows of cells: comments, separators and quotes."""

import csv
import re
import sys
import unicodedata
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from aisearch.files.errors import FileError
from aisearch.progress import Progress
from aisearch.wording import say

MAX_LINES = 2_000_000
TITLE_ROWS = 30  # how far down a header is looked for
SPACES = " "
QUOTED = re.compile(r'"[^"]*"')
# Each separator, with the full-width marks that a Chinese keyboard gives for it.
SEPARATORS = {"\t": "", ";": "；", "|": "｜", ",": "，、"}

_COMMENT = re.compile(r'#(?![,;\t]|N/A|[A-Z/0]+[!?])|//|%|"# |```|[-=_*+:| ]{3,}$')
_TRAILING_COMMENT = re.compile(r"(?<=[\s\d])(#(?![\d\t]|N/A|[A-Z/0]+[!?])|//)")
_OTHER_QUOTES = re.compile(
    r"""(?<![^\s,;:(\[{，；])['“„‘]([^'“”‘’\t]{1,200})['”“’](?![^\s,;:)\]，；])"""
)
_NEEDS_TIDYING = re.compile(r"['“„‘#/(\[}]|[;；]$")
# Not a matrix's `- 6 3`, the cells `1、2、5`, or the names in `1. Bezirk, 2. Bezirk`.
_LIST_MARKER = re.compile(
    r"\s*(?:[-*+]\s(?![-\d.,∞\s]*$)|[•·]|[①-⑳](?!.*[①-⑳])|[(（]?\d+[)）]|[a-z][.)]\s"
    r"|\d+\.(?!\d|.*\d\. \w)|\d+、(?![\w ]+、| ?\w+$| ?\d+[,，]))\s*+(?=[\w\"(])"
)
_END = re.compile(r"end( of \w+[,;\t]*)?|eof|结束", re.IGNORECASE)
_TUPLE = re.compile(r"\[?[(\[]([^()\[\]]*,[^()\[\]]*)[)\]][\],;]?")
_NETWORKX_DATA = re.compile(r' \{(?:"weight":( [^,}]+))?\}$')


class Row(NamedTuple):
    line: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell] if "" in self.cells else self.cells


def lines_of(text: str) -> tuple[list[str], str]:
    """The lines, with comments blanked, and the separator if Excel's `sep=` declares one."""
    text = re.sub("[\ufeff\u200b\u200e\u200f\u2060\x1a]", "", unicodedata.normalize("NFC", text))
    text = re.sub("[\xa0\u2009\u202f\u3000]", " ", text)
    text = re.sub("\r{0,2}\n|[\r\u2028]", "\n", text)
    text = re.sub("[０-９Ａ-Ｚａ-ｚ．]", lambda wide: unicodedata.normalize("NFKC", wide[0]), text)
    text = re.sub(r"\*\*([^*\n]+)\*\*", r"\1", text)  # Markdown's bold
    if text.count("\n") > MAX_LINES:
        raise FileError(say("files.too_long", limit=MAX_LINES))
    declared = re.match(r'"?sep=([^\w"\n])"?', text)
    lines = text[declared.end() if declared else 0 :].split("\n")
    numbered_names = set(re.findall(r"(?<=[,;\t ])#\d+", text))

    def tidy(line: str) -> str:
        start = line.lstrip()
        if _COMMENT.match(start) and re.split(r"[,;\s]", start)[0] not in numbered_names:
            return ""
        if not _NEEDS_TIDYING.search(line):
            return line.strip(" ")
        if '"' not in line:
            line = _OTHER_QUOTES.sub(r'"\1"', line)
        if note := _TRAILING_COMMENT.search(line, max(line.rfind('"'), line.rfind("\t"), 0)):
            line = line[: note.start()]
        if start.startswith(("(", "[")) and (inside := _TUPLE.fullmatch(line.strip())):
            return inside[1]
        if line.endswith("}"):
            return _NETWORKX_DATA.sub(r"\1", line)
        if line.endswith((";", "；")) and line.count(line[-1]) == 1 and line[-2:-1].isdigit():
            return line[:-1].strip(" ")
        return line.strip(" ")

    lines = [tidy(line) for line in lines]
    while lines and not lines[-1].strip(",;\t"):
        lines.pop()
    if lines and _END.fullmatch(lines[-1]):
        lines.pop()
    return lines, declared[1] if declared else ""


def without_markers(lines: list[str]) -> list[str]:
    """The lines without their bullets or numbers, if they are a list."""
    if commonest(lambda line: "list" if _LIST_MARKER.match(line) else "plain", lines) == "plain":
        return lines
    return [line[found.end() :] if (found := _LIST_MARKER.match(line)) else line for line in lines]


def commonest(form_of: Callable[[str], str], lines: list[str]) -> str:
    """The form that most lines have. The last lines vote, since titles stand at the top."""
    voters = [line for line in lines if line][:-200:-1]
    votes = Counter(form_of(QUOTED.sub("x", line[:2000])) for line in voters)
    del votes[""]
    return max(votes, key=votes.__getitem__, default="")


def separator_in(line: str) -> str:
    """The separator that a line seems to use; "" if it has none but spaces."""
    if re.search(r"[,;]\t|\t[,;]", line) and line.count("\t") <= len(re.findall("[,;]", line)):
        line = line.replace("\t", "")  # padding
    return next((mark for mark, wide in SEPARATORS.items() if set(mark + wide) & set(line)), "")


def split_rows(lines: list[str], separator: str) -> list[Row]:
    """The rows that have any content, without the empty columns on either side."""
    if separator == SPACES:
        return [Row(n, words) for n, line in enumerate(lines, 1) if any(words := _words(line))]
    if wide := SEPARATORS.get(separator):
        lines = _narrowed(lines, separator, wide)
    padding = re.compile(f'" +(?={re.escape(separator)})')
    reader = csv.reader(
        ((padding.sub('"', line) if '"' in line else line) + "\n" for line in lines),
        delimiter=separator,
        skipinitialspace=True,
        strict=True,
    )
    rows, line = [], 1
    with Progress("files.reading", len(lines)) as progress:
        try:
            for cells in reader:
                cells = [sys.intern(cell.strip()) for cell in cells]
                if any(cells):
                    rows.append(Row(line, cells))
                line = reader.line_num + 1
                progress.reach(line)
        except csv.Error:
            raise FileError(say("files.quotes"), line) from None
    return _without_margins(rows)


def _without_margins(rows: list[Row]) -> list[Row]:
    # A title may stand in the left margin, so a row of one cell has no say in its width.
    left = min((row.cells.index(row.filled[0]) for row in rows if row.filled[1:]), default=0)
    right = max((len(row.cells) - row.cells[::-1].index(row.filled[-1]) for row in rows), default=0)
    if left or any(len(row.cells) > right for row in rows):
        return [Row(n, cells[0 if any(cells[:left]) else left : right]) for n, cells in rows]
    return rows


def _narrowed(lines: list[str], separator: str, wide: str) -> list[str]:
    """Full-width marks separate cells too, unless the line has enough cells without them."""
    usual = commonest(lambda line: separator * line.count(separator), lines)
    if len(usual) < 2:
        usual = commonest(lambda line: separator * sum(map(line.count, separator + wide)), lines)
    outside_quotes = re.compile(f'("[^"]*")|[{wide}]')
    return [
        line
        if line.isascii() or line.count(separator) >= len(usual) > 0
        else outside_quotes.sub(lambda found: found[1] or separator, line)
        for line in lines
    ]


def _words(line: str) -> list[str]:
    columns = re.split(r"\s{2,}|\t", line.strip())
    if len(columns) == 3 and columns[0][0].isalpha() and columns[1][0].isalpha():
        return columns  # aligned in columns, so a name may have single spaces
    return [sys.intern(word.strip('"')) for word in re.findall(r'"[^"]+"|\S+(?: \(\w+\))?', line)]
