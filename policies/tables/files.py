"""A file's bytes as text, or as rows of cells."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from datetime import date, time
from decimal import ROUND_HALF_UP, Decimal
from typing import IO, Any

import charset_normalizer
from django.utils.translation import gettext as _

from policies.tables.problems import TableError

MAX_FILE_MB = 30
MAX_UNPACKED_MB = 150
MAX_COLUMNS = 100
ENCODINGS = ["utf_8", "utf_16", "cp1251", "cp1252"]
# The first splits nothing: in a file of one column, spreadsheets may leave commas unquoted.
DELIMITERS = "\x1f,;\t|"

# A workbook knows its numbers and dates; in CSV all is text.
Cell = str | Decimal | date
# Rows with the numbers that a spreadsheet shows beside them.
Grid = Iterator[tuple[int, list[Cell]]]


def read_bytes(file: IO[bytes]) -> bytes:
    content = file.read(MAX_FILE_MB * 2**20 + 1)
    if len(content) > MAX_FILE_MB * 2**20:
        raise TableError(_("The file is larger than %(size)d MB. Split it up.") % {"size": MAX_FILE_MB})
    return content


def decode(content: bytes) -> str:
    # A table is not prose: codes must not rule an encoding out, nor English headers vote against Cyrillic.
    match = charset_normalizer.from_bytes(
        content, cp_isolation=ENCODINGS, preemptive_behaviour=False, threshold=1, language_threshold=2
    ).best()
    if match is None or "\0" in str(match):
        raise TableError(_("This kind of file cannot be read. Save it as XLSX, or as text in UTF-8."))
    return str(match)


def is_workbook(content: bytes) -> bool:
    return content.startswith(b"PK\x03\x04")


def csv_grids(content: bytes) -> list[Grid]:
    """The text as each delimiter would split it. Only the right one yields the headers."""
    text = decode(content)
    return [_csv_rows(text, delimiter) for delimiter in DELIMITERS]


def _csv_rows(text: str, delimiter: str) -> Grid:
    lines = (line[0] for line in re.finditer(r"[^\r\n]*(?:\r*\n|\r)|[^\r\n]+", text))
    number = 0
    try:
        for number, row in enumerate(
            csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True), 1
        ):
            yield number, [_tidy(cell) for cell in row]
    except csv.Error:
        problem = _("Row %(row)d: a quotation mark is out of place or not closed, or a cell is too long.")
        raise TableError(problem % {"row": number + 1}) from None


def workbook_grids(content: bytes) -> list[Grid]:
    """One for each visible sheet."""
    import openpyxl

    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            unpacked = sum(part.file_size for part in archive.infolist())
        if unpacked > MAX_UNPACKED_MB * 2**20:
            raise TableError(
                _("The workbook unpacks to more than %(size)d MB. Split it up, or save it as CSV.")
                % {"size": MAX_UNPACKED_MB}
            )
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(
                io.BytesIO(content), read_only=True, data_only=True, keep_links=False
            )
    except TableError:
        raise
    except Exception as error:  # openpyxl passes on whatever its parsers raise.
        raise _damaged() from error
    return [_sheet_rows(sheet) for sheet in book.worksheets if sheet.sheet_state == "visible"]


def _sheet_rows(sheet: Any) -> Grid:
    # Some programs record the size wrongly, which would drop rows.
    sheet.reset_dimensions()
    rows: Iterable[Any] = sheet.iter_rows()
    try:
        for number, row in enumerate(rows, 1):
            yield number, [_sheet_cell(cell) for cell in row[:MAX_COLUMNS]]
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
        return "" if value is None else _tidy(str(value).replace("_x000D_", "\r"))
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


def _tidy(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n").strip(" \t\n\xa0\ufeff\u200b\x1a")


def _damaged() -> TableError:
    return TableError(_("The file is damaged or is not an XLSX workbook. Save it again as XLSX or CSV."))
