"""Write rows so that a spreadsheet shows every text as that text."""

import csv
import datetime
import io
import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, BinaryIO

import xlsxwriter
from python_calamine import CellError

from textvectors._support.errors import InputError
from textvectors._support.output_files import replacing
from textvectors.tables._workbook import TypedCell

Rows = Sequence[Sequence[str | float]]

FORMULA_START = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r]")
_SIGN_OR_NUMBER = re.compile(r"[+-]([0-9]+([.,][0-9]+)?)?")
_MOST_ROWS, _MOST_COLUMNS, _LONGEST_CELL = 1_048_576, 16_384, 32_767  # Excel's own limits
_ERROR_LITERALS = {"#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"}
_TIME_FORMATS = {  # where the source's own format is not known
    datetime.date: "yyyy-mm-dd",
    datetime.datetime: "yyyy-mm-dd hh:mm:ss",
    datetime.time: "hh:mm:ss",
    datetime.timedelta: "[h]:mm:ss",
}


def check_format(path: Path) -> None:
    if path.suffix.lower() not in (".csv", ".xlsx"):
        raise InputError(f"The output's name must end in .csv or .xlsx, and {path.name} does not.")


def write_rows(rows: Rows, path: Path) -> None:
    """Write CSV or XLSX, by the ending of `path`."""
    check_format(path)
    with replacing(path) as file:
        write = _write_csv if path.suffix.lower() == ".csv" else _write_xlsx
        write(rows, file)


def _write_csv(rows: Rows, file: BinaryIO) -> None:
    # Without the byte-order mark, Excel reads UTF-8 in the machine's legacy code page.
    text = io.TextIOWrapper(file, encoding="utf-8-sig", errors="replace", newline="")
    # Every text is quoted, so that it holds together where Excel separates by semicolons too.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(
        map(_escape_formula, row) for row in rows
    )
    text.detach()


def _escape_formula(cell: str | float) -> str | float:
    """CSV cannot mark a cell as text. A leading apostrophe keeps Excel from running it."""
    if isinstance(cell, TypedCell):
        return cell.value.value if isinstance(cell.value, CellError) else cell
    if isinstance(cell, str) and FORMULA_START.match(cell) and not _SIGN_OR_NUMBER.fullmatch(cell):
        return f"'{cell}"
    return cell


def _write_xlsx(rows: Rows, file: BinaryIO) -> None:
    if len(rows) > _MOST_ROWS or len(rows[0]) > _MOST_COLUMNS:
        raise InputError("A workbook cannot hold so many rows or columns. Write a .csv file.")
    packed = io.BytesIO()
    with xlsxwriter.Workbook(packed, {"in_memory": True, "use_zip64": True}) as workbook:
        sheet = workbook.add_worksheet("predictions")
        sheet.freeze_panes(1, 0)
        style = cache(lambda code: workbook.add_format({"num_format": code or "General"}))
        for row, cells in enumerate(rows):
            for column, cell in enumerate(cells):
                if isinstance(cell, TypedCell):
                    code = cell.number_format or _TIME_FORMATS.get(type(cell.value), 0)
                    _write_value(sheet, row, column, cell.value, style(code))
                elif not isinstance(cell, str):
                    sheet.write_number(row, column, cell)
                elif (length := len(cell.encode("utf-16-le", "replace")) // 2) > _LONGEST_CELL:
                    raise InputError(
                        f"Row {row + 1} has a text of {length:,} characters, as Excel counts them, "
                        f"and a workbook's cell holds {_LONGEST_CELL:,}. Write a .csv file."
                    )
                elif cell.startswith("<r>"):  # write_string would insert this as raw XML
                    sheet.write_rich_string(row, column, cell[:1], style(0), cell[1:])
                elif cell:
                    sheet.write_string(row, column, cell)
        sheet.autofit(400)
    file.write(packed.getbuffer())


def _write_value(sheet: Any, row: int, column: int, value: Any, style: Any) -> None:
    if not isinstance(value, CellError):
        sheet.write(row, column, value, style)
    elif value.value in _ERROR_LITERALS:  # only a formula can be written with an error as its value
        sheet.write_formula(row, column, value.value, None, value.value)
    else:
        sheet.write_string(row, column, value.value)
