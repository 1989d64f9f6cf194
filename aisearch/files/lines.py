"""From text to lines, without what is only decoration: comments, odd spaces, brackets, bullets."""

import re
import string
import unicodedata
from collections import Counter
from collections.abc import Callable
from itertools import islice, pairwise

from aisearch.files.errors import FileError, quoted
from aisearch.files.limits import MAX_LINES
from aisearch.wording import say

IN_QUOTES = re.compile(r'"[^"]*"')
_SPREADSHEET_ERROR = r"#(?:N/A|[A-Z/0]+[!?])"  # such as #REF! or #DIV/0!
# Left in a name, syntax, an arrow, a bullet or a list's number shows that a line was cut wrongly.
NOT_A_NAME = re.compile(
    rf"[\x00-\x1f={{}}→←↔]|[-<]>|<-|^{_SPREADSHEET_ERROR}|^[-–—*•>]+( |$)|^[(（]?\d+[.)）、]$"
)

_FULL_WIDTH = 0xFEE0  # how far the full-width form of a character is from ASCII's
_PLAIN_CHARACTERS = str.maketrans(
    dict.fromkeys("\ufeff\u200b\u200e\u200f\u2060\x1a", "")
    | dict.fromkeys("\xa0\u2009\u202f\u3000", " ")
    | dict.fromkeys("\r\u2028", "\n")
    | {chr(ord(plain) + _FULL_WIDTH): plain for plain in string.digits + string.ascii_letters + "."}
)
_UNDECORATED = re.compile(r"\w[^#/*'“„‘]*(?<=\w)")
_COMMENT = re.compile(rf'(?!{_SPREADSHEET_ERROR})#(?![,;\t])|//|%|"# |```|[-=_*+:| ]{{3,}}$')
_TRAILING_COMMENT = re.compile(rf"(?<=[\s\d])(?!{_SPREADSHEET_ERROR})(#(?![\d\t])|//)")
_MARKED_NAME = re.compile(r"[#%](?:(?<=[,;\t].)\w+|(?<= #)\d+)")  # such as #1, inside a line
_BOLD = re.compile(r"(?<!\w)\*\*([^*]+)\*\*")
_OTHER_QUOTES = re.compile(
    r"""(?<![^\s,;:(\[{，；])['“„‘]([^'“”‘’\t]{1,200})['”“’](?![^\s,;:)\]，；])"""
)
_TUPLE = re.compile(r"\[?[(\[]([^()\[\],]*,[^()\[\]]*)[)\]][\],;]?")
_NETWORKX_DATA = re.compile(r' \{(?:"weight":( [^,}]+))?\}$')
_FINAL_SEMICOLON = re.compile(r"^([^;；]*\d)[;；]$")
_END = re.compile(r"end( of \w+[,;\t]*)?|eof|结束", re.IGNORECASE)

LIST_MARKER = re.compile(
    r"""(?:
        ^\s*(?:[•·] | [a-z]\)\s | [-*+]\s(?![-\d.,∞\s]*$))  # but not a matrix's row, - 6 3
      | (?:^\s*)?(?P<count>[(（]?\d{1,9}[)）] | [①-⑳](?!.*?[①-⑳]) | [a-z]\.(?=\s)
          | \d{1,9}\.(?!\d)                                # but not 1.5
          | \d{1,9}、(?![\w ]+、|\ ?\w+$|\ ?\d+[,，])         # but not the cells 1、2、5
    ))\s*+(?=(?P<word>["(]|\w[\w.]*))""",
    re.VERBOSE,
)


def lines_of(text: str) -> tuple[list[str], str]:
    """The lines, with comments blanked, and the separator if Excel's `sep=` declares one."""
    text = re.sub("\r\r?\n", "\n", unicodedata.normalize("NFC", text)).translate(_PLAIN_CHARACTERS)
    if text.count("\n") > MAX_LINES:
        raise FileError(say("files.too_long", limit=MAX_LINES))
    declared = re.match(r'"?sep=([^\w"\n])"?', text)
    marked_names = set(_MARKED_NAME.findall(text))
    lines = [
        line if _UNDECORATED.fullmatch(line) else _undecorated(line, marked_names)
        for line in text[declared.end() if declared else 0 :].split("\n")
    ]
    while lines and not lines[-1].strip(",;\t"):
        lines.pop()
    if lines and _END.fullmatch(lines[-1]):
        lines.pop()
    return lines, declared[1] if declared else ""


def _undecorated(line: str, marked_names: set[str]) -> str:
    if "**" in line:
        line = _BOLD.sub(r"\1", line)
    start = line.lstrip()
    if _COMMENT.match(start) and re.split(r"[,;\s]", start)[0] not in marked_names:
        return ""
    has_quoted_word = re.search(r"\w ['“„‘]", line) and _commas(line)  # Rock 'n' Roll, A, 6
    if '"' not in line and not has_quoted_word:
        line = _OTHER_QUOTES.sub(r'"\1"', line)
    last_cell = max(line.rfind('"'), line.rfind("\t"), 0)
    if comment := _TRAILING_COMMENT.search(line, last_cell):
        line = line[: comment.start()]
    line = line.strip(" ")
    if inside := _TUPLE.fullmatch(line.strip()):
        return inside[1]
    if line.endswith("}"):
        return _NETWORKX_DATA.sub(r"\1", line)
    return ended[1] if (ended := _FINAL_SEMICOLON.match(line)) else line


def without_markers(lines: list[str]) -> list[str]:
    """The lines without their bullets or numbers, if they are a list."""
    if commonest(lambda line: "list" if LIST_MARKER.match(line) else "plain", lines) != "list":
        return lines
    markers = [LIST_MARKER.match(line) for line in lines]
    bare = [line[m.end() :] if m else line for line, m in zip(lines, markers, strict=True)]
    numbers = [marker for marker in markers if marker and marker["count"]]
    return lines if numbers and _begin_names(numbers, lines, bare) else bare


def _begin_names(numbers: list[re.Match[str]], lines: list[str], bare: list[str]) -> bool:
    """Whether the numbers that begin the lines are part of names, as in `1. FC Köln`."""
    inside = {m.group("count", "word") for line in bare for m in LIST_MARKER.finditer(line)}
    if any(number.group("count", "word") in inside for number in numbers):
        return True
    words = {number["word"] for number in numbers}
    if not any(re.match(r"[^\W\d][^\d]", word) for word in words):
        return False  # no name is `1. A`, `1. n1` or `1. 7`
    counts_up = {_ordinal(after) - _ordinal(before) for before, after in pairwise(numbers)} == {1}
    first = lines.index(numbers[0].string)
    under_a_header = first > 0 and 0 < _commas(lines[first - 1]) == _commas(lines[first])
    if under_a_header or not counts_up:
        return True
    met_bare = any(words.intersection(re.findall(r"[\w.]+", line)[1:]) for line in bare)
    if met_bare or len(words) > 2:
        return False
    raise FileError(say("files.number_or_name", text=quoted(lines[first])), first + 1)


def _commas(line: str) -> int:
    return len(re.findall("[,;\t，]", line))


def _ordinal(marker: re.Match[str]) -> int:
    digits = re.search(r"\d+", marker["count"])
    return int(digits[0]) if digits else ord(marker["count"][0])


def commonest(form_of: Callable[[str], str], lines: list[str]) -> str:
    """The form that most lines have. The last lines vote, since titles stand at the top."""
    voters = islice(filter(None, reversed(lines)), 200)
    votes = Counter(form_of(IN_QUOTES.sub("x", line[:2000])) for line in voters)
    del votes[""]
    return max(votes, key=votes.__getitem__, default="")
