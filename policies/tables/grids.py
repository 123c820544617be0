"""CSV text and XLSX workbooks as rows of cells."""

import csv
import io
import re
import warnings
from collections.abc import Iterator
from datetime import date, time
from decimal import ROUND_HALF_UP, Decimal
from typing import Any

from django.utils.translation import gettext as _

from policies.tables.files import Cell, open_archive
from policies.tables.problems import TableError

MAX_COLUMNS = 500
MAX_CELL_CHARACTERS = 2_000_000
EXCEL_ROWS = 1_048_576
# The first splits nothing: in a file of one column, spreadsheets may leave commas unquoted.
DELIMITERS = "\x1f,;\t|"

# Rows with the numbers that a spreadsheet shows beside them.
Grid = Iterator[tuple[int, list[Cell]]]


def csv_grids(text: str) -> list[Grid]:
    """The text as each delimiter would split it. Only the right one yields the headers."""
    csv.field_size_limit(MAX_CELL_CHARACTERS)
    return [_csv_rows(text, delimiter) for delimiter in DELIMITERS]


def _csv_rows(text: str, delimiter: str) -> Grid:
    lines = (line[0] for line in re.finditer(r"[^\r\n]*(?:\r*\n|\r)|[^\r\n]+", text))
    number = 0
    try:
        for number, row in enumerate(
            csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True), 1
        ):
            yield number, [tidy(cell) for cell in row]
    except csv.Error:
        problem = _("Row %(row)d: a quotation mark is out of place or not closed, or a cell is too long.")
        raise TableError(problem % {"row": number + 1}) from None


def workbook_grids(content: bytes) -> list[Grid]:
    """One for each visible sheet."""
    import openpyxl

    try:
        open_archive(content)
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(
                io.BytesIO(content), read_only=True, data_only=True, keep_links=False
            )
    except (TableError, MemoryError):
        raise
    except Exception as error:  # openpyxl passes on whatever its parsers raise.
        raise _damaged() from error
    return [_sheet_rows(sheet) for sheet in book.worksheets if sheet.sheet_state == "visible"]


def _sheet_rows(sheet: Any) -> Grid:
    # Some programs record the size wrongly, which would drop rows.
    sheet.reset_dimensions()
    rows: Iterator[Any] = sheet.iter_rows()
    try:
        # A row number past the last that Excel has is damage, and openpyxl would count up to it.
        for number, row in zip(range(1, EXCEL_ROWS + 1), rows, strict=False):
            yield number, [_sheet_cell(cell) for cell in row[:MAX_COLUMNS]]
        if next(rows, None) is not None:
            raise ValueError("The sheet goes on past the last row.")
    except MemoryError:
        raise
    except Exception as error:
        raise _damaged() from error


def _sheet_cell(cell: Any) -> Cell:
    value = cell.value
    if isinstance(value, date):
        return date(value.year, value.month, value.day)
    if isinstance(value, time):
        return value.isoformat("seconds" if value.second else "minutes")
    if isinstance(value, bool) or not isinstance(value, int | float):
        # Excel stores a pasted carriage return as this escape, and openpyxl leaves it in.
        return "" if value is None else tidy(str(value).replace("_x000D_", "\r"))
    return _as_shown(value, cell.number_format or "")


def _as_shown(value: float, number_format: str) -> Cell:
    """Leading zeros, a percent sign and the rounding of a formula's result live in the cell's format."""
    if re.fullmatch("00+", number_format) and value == int(value):
        return str(int(value)).zfill(len(number_format))
    # A spreadsheet keeps 15 digits; the rest is the noise of binary fractions.
    number = Decimal(f"{value:.15g}".upper())
    if number_format.endswith("0%"):
        return f"{number.scaleb(2):f}%"
    if re.search(r"0\.00(?![0#E])", number_format) and number != number.to_integral():
        return number.quantize(Decimal("0.01"), ROUND_HALF_UP)
    return number


def tidy(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n").strip(" \t\n\xa0\ufeff\u200b\x1a")


def _damaged() -> TableError:
    return TableError(_("The file is damaged or is not an XLSX workbook. Save it again as XLSX or CSV."))
