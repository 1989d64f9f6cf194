"""An .xlsx workbook's sheets as text, so that they are read like any other file."""

import csv
import io
import re
import warnings
from typing import Any
from zipfile import ZipFile

from aisearch.files.errors import FileError, quoted
from aisearch.files.limits import check_size
from aisearch.progress import Progress
from aisearch.wording import say

Sheet = list[list[Any]]  # rows of values, with None for an empty cell


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def sheets_as_text(data: bytes) -> dict[str, str]:
    """Each visible sheet that has content, as text whose line numbers are its row numbers."""
    sheets = _load(data, results=False)
    formulas = [
        (name, row, column, value)
        for name, rows in sheets.items()
        for row, values in enumerate(rows)
        for column, value in enumerate(values)
        if str(value).startswith("=")
    ]
    if formulas:
        sheets = _load(data, results=True)
    for name, row, column, formula in formulas:
        if sheets[name][row][column] is None:
            raise FileError(say("files.formula", text=quoted(formula)), row + 1)
    return {name: text for name, rows in sheets.items() if (text := _as_text(rows))}


def _load(data: bytes, results: bool) -> dict[str, Sheet]:
    """The visible sheets, with either their formulas or the results that were saved for them."""
    from openpyxl import load_workbook

    try:
        check_size(sum(part.file_size for part in ZipFile(io.BytesIO(data)).infolist()))
        with warnings.catch_warnings(action="ignore"):  # about styles, which are not read
            sheets = load_workbook(io.BytesIO(data), read_only=True, data_only=results).worksheets
            return {sheet.title: _rows(sheet) for sheet in sheets if sheet.sheet_state == "visible"}
    except FileError:
        raise
    except Exception:  # openpyxl has no error class of its own for a damaged workbook
        raise FileError(say("files.not_text")) from None


def _rows(sheet: Any) -> Sheet:
    sheet.reset_dimensions()  # some programs record the wrong size
    rows = []
    with Progress("files.reading") as progress:
        for cells in sheet.iter_rows():
            rows.append([_value(cell) for cell in cells])
            progress.reach(len(rows))
    return rows


def _value(cell: Any) -> Any:
    if cell.data_type == "f" and not isinstance(cell.value, str):
        return "="  # an array formula
    if cell.data_type == "str" and cell.value is None:
        return ""  # the result of a formula
    return cell.value


def _as_text(sheet: Sheet) -> str:
    typed = (value for row in sheet for value in row if isinstance(value, str))
    has_decimal_commas = any(re.match(r"\s*[\d.]+,\d", value) for value in typed)

    def text(value: object) -> str:
        if not isinstance(value, float):
            return "" if value is None else " ".join(str(value).split())
        shown = f"{value:.15g}"
        # Beside a typed 2,5, the number 1.414 would pass for a thousand and more; 1.4140 cannot.
        return shown + "0" if has_decimal_commas and shown[-4:-3] == "." else shown

    rows = [[text(value) for value in row] for row in sheet]
    columns = sorted({column for row in rows for column, cell in enumerate(row) if cell})
    if len(columns) < 2:  # lines of text, pasted into one column
        return "\n".join(map("".join, rows)).rstrip()
    table = io.StringIO()
    csv.writer(table, delimiter="\t").writerows(
        [row[column] if column < len(row) else "" for column in columns] if any(row) else []
        for row in rows
    )
    return "sep=\t" + table.getvalue()
