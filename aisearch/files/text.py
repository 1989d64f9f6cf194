"""From a path to text: the size limit, decoding, and the choice of a workbook's sheet."""

import errno
from collections.abc import Callable
from os import PathLike
from pathlib import Path
from typing import TypeVar

from aisearch.files.errors import FileError, MissingFileError, WrongKindError, naming, quoted
from aisearch.files.limits import MAX_BYTES, check_size
from aisearch.files.lines import commonest, lines_of
from aisearch.files.rows import Row, separator_in, split_rows
from aisearch.files.workbooks import is_workbook, sheets_as_text
from aisearch.wording import say

# Big5 is left out: with it, chardet takes some Windows-1252 files for Chinese.
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030", "cp1252"]

FilePath = str | PathLike[str]
Result = TypeVar("Result")


def read_text(path: FilePath) -> str:
    """The text of a file, in whichever of the usual encodings it was saved."""
    with naming(path):
        return _decode(_read_bytes(path))


def read_rows(path: FilePath, sheet: str | None = None) -> list[Row]:
    """The rows of a CSV, TSV or xlsx table, without empty rows and comments."""

    def parse(text: str) -> list[Row]:
        lines, declared = lines_of(text)
        return split_rows(lines, declared or commonest(separator_in, lines) or ",")

    return read_with(parse, path, sheet)


def read_with(parse: Callable[[str], Result], path: FilePath, sheet: str | None) -> Result:
    """Parse a text file, or the one sheet of a workbook that holds what `parse` reads."""
    with naming(path):
        data = _read_bytes(path)
        if not is_workbook(data):
            if sheet:
                raise FileError(say("files.no_sheets", text=quoted(sheet)))
            return parse(_decode(data))
        sheets = sheets_as_text(data)
        if not sheets:
            return parse("")
        sheet = sheet or _only_sheet(sheets, parse)
        if sheet not in sheets:
            raise FileError(say("files.which_sheet", sheets=", ".join(sheets)))
        with naming(f"{path} [{sheet}]"):
            return parse(sheets[sheet])


def _only_sheet(sheets: dict[str, str], parse: Callable[[str], object]) -> str:
    """The name of the sheet to read, or "" if several could be meant."""
    # Beside a table, a sheet of one column holds notes.
    names = [name for name, text in sheets.items() if text.startswith("sep=")] or list(sheets)
    if len(names) > 1:
        names = [name for name in names if _suits(parse, sheets[name])] or names[:1]
    return names[0] if len(names) == 1 else ""


def _suits(parse: Callable[[str], object], text: str) -> bool:
    """Whether the text is of the kind that `parse` reads, even if it has a mistake."""
    try:
        parse(text)
    except FileError as error:
        return not isinstance(error, WrongKindError)
    return True


def _read_bytes(path: FilePath) -> bytes:
    if not isinstance(path, str | PathLike):
        raise TypeError(say("files.not_a_path", given=type(path).__name__))
    if "\n" in str(path):
        raise TypeError(say("files.text_for_path"))
    try:
        with Path(path).expanduser().open("rb") as file:
            data = file.read(MAX_BYTES + 1)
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

    found = chardet.detect(data, include_encodings=ENCODINGS, max_bytes=MAX_BYTES)
    try:
        return data.decode(found["encoding"] or "")
    except (LookupError, UnicodeError):
        raise FileError(say("files.not_text")) from None
