"""From a path to text: the size limits, decoding, and a workbook's sheets."""

import csv
import errno
import io
import warnings
from collections.abc import Callable
from os import PathLike
from pathlib import Path
from typing import Any, TypeVar
from zipfile import ZipFile

from aisearch.files.errors import FileError, MissingFileError, WrongKindError, naming, quoted
from aisearch.files.rows import Row, commonest, lines_of, separator_in, split_rows
from aisearch.progress import Progress
from aisearch.wording import say

MAX_MEGABYTES = 50
# Big5 is left out: with it, short Windows-1252 files are often taken for Chinese.
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030", "cp1252"]

FilePath = str | PathLike[str]
Result = TypeVar("Result")


def read_text(path: FilePath) -> str:
    """The text of a file, in whichever of the usual encodings it was saved."""
    with naming(path):
        return _decode(_read_bytes(path))


def read_rows(path: FilePath, sheet: str | None = None) -> list[Row]:
    """The rows of a CSV, TSV or xlsx table, each with `.line` and `.cells`, trimmed text.

    Empty rows and comments are left out.
    """

    def parse(text: str) -> list[Row]:
        lines, declared = lines_of(text)
        return split_rows(lines, declared or commonest(separator_in, lines) or ",")

    return read_with(parse, path, sheet)


def read_with(parse: Callable[[str], Result], path: FilePath, sheet: str | None) -> Result:
    """Parse a text file, or the one sheet of a workbook that holds what `parse` reads."""
    with naming(path):
        data = _read_bytes(path)
        if not data.startswith(b"PK\x03\x04"):
            return parse(_decode(data))
        sheets = _sheets(data)
        choose = FileError(say("files.which_sheet", sheets=", ".join(sheets)))
        if sheet is not None and sheet not in sheets:
            raise choose
        # Beside a table, a sheet of one column holds notes.
        tables = [name for name, text in sheets.items() if text.startswith("sep=")]
        outcomes: list[Result | FileError] = []
        for name in [sheet] if sheet else tables or sheets:
            try:
                with naming(f"{path} [{name}]"):
                    outcomes.append(parse(sheets[name]))
            except FileError as error:
                outcomes.append(error)
        fitting = [outcome for outcome in outcomes if not isinstance(outcome, WrongKindError)]
        if len(fitting) > 1:
            raise choose
        outcome = (fitting or outcomes or [parse("")])[0]
        if isinstance(outcome, FileError):
            raise outcome
        return outcome


def check_size(size: int) -> None:
    if size > MAX_MEGABYTES * 1_000_000:
        raise FileError(say("files.too_large", limit=MAX_MEGABYTES))


def _read_bytes(path: FilePath) -> bytes:
    if not isinstance(path, str | PathLike):
        raise TypeError(say("files.not_a_path", given=type(path).__name__))
    if "\n" in str(path):
        raise TypeError(say("files.text_for_path"))
    try:
        with Path(path).expanduser().open("rb") as file:
            data = file.read(MAX_MEGABYTES * 1_000_000 + 1)
    except (FileNotFoundError, NotADirectoryError):
        raise MissingFileError(say("files.missing", folder=Path(path).absolute().parent)) from None
    except IsADirectoryError:
        raise FileError(say("files.folder")) from None
    except OSError as error:  # the system's own wording is not in the user's language
        code = errno.errorcode.get(error.errno or 0, "OSError")
        raise FileError(say("files.cannot_open", code=code)) from None
    check_size(len(data))
    return data


def _decode(data: bytes) -> str:
    import chardet

    found = chardet.detect(data, include_encodings=ENCODINGS, max_bytes=len(data) + 1)
    try:
        return data.decode(found["encoding"] or "")
    except (LookupError, UnicodeError):
        raise FileError(say("files.not_text")) from None


def _sheets(data: bytes) -> dict[str, str]:
    """Each visible sheet that has content, as text whose line numbers are its row numbers."""
    try:
        check_size(sum(part.file_size for part in ZipFile(io.BytesIO(data)).infolist()))
        with warnings.catch_warnings(action="ignore"):  # about styles, which are not read
            sheets = _cells(data, computed=False)
            formulas = [
                (name, row, column)
                for name, rows in sheets.items()
                for row, cells in enumerate(rows)
                for column, cell in enumerate(cells)
                if cell and cell.startswith("=")
            ]
            results = _cells(data, computed=True) if formulas else sheets
    except FileError:
        raise
    except Exception:  # openpyxl has no error class of its own for a damaged workbook
        raise FileError(say("files.not_text")) from None
    for name, row, column in formulas:
        if results[name][row][column] is None:
            raise FileError(say("files.formula", text=quoted(sheets[name][row][column])), row + 1)
    return {name: _as_text(rows) for name, rows in results.items() if any(map(any, rows))}


def _cells(data: bytes, computed: bool) -> dict[str, list[list[str | None]]]:
    from openpyxl import load_workbook

    def text(cell: Any) -> str | None:
        if cell.value is None:
            return "" if cell.data_type == "str" else None  # a formula may give ""
        if cell.data_type == "f":
            return cell.value if isinstance(cell.value, str) else "="
        if isinstance(cell.value, float):
            shown = f"{cell.value:.15g}"
            # A fourth decimal keeps 1.414 from looking like a thousand and more.
            return shown + "0" if shown[-4:-3] == "." else shown
        return " ".join(str(cell.value).split())

    sheets: dict[str, list[list[str | None]]] = {}
    sheet: Any
    for sheet in load_workbook(io.BytesIO(data), read_only=True, data_only=computed).worksheets:
        if sheet.sheet_state == "visible":
            sheet.reset_dimensions()  # some programs record the wrong size
            rows = sheets[sheet.title] = []
            with Progress("files.reading") as progress:
                for row in sheet.iter_rows():
                    rows.append([text(cell) for cell in row])
                    progress.reach(len(rows))
    return sheets


def _as_text(rows: list[list[str | None]]) -> str:
    columns = sorted({column for row in rows for column, cell in enumerate(row) if cell})
    if len(columns) == 1:  # lines of text, pasted into one column
        return "\n".join("".join(filter(None, row)) for row in rows)
    text = io.StringIO()
    csv.writer(text, delimiter="\t").writerows(
        [row[column] if column < len(row) else "" for column in columns] if any(row) else []
        for row in rows
    )
    return "sep=\t" + text.getvalue()
