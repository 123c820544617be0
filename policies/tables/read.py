"""The one reader of CSV and XLSX files: it finds the headers, and gives clean values or names the faults."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from typing import IO, Any, NamedTuple

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from language.folding import fold
from policies.tables.cells import Spelling, as_date, as_number, as_text
from policies.tables.files import Cell, Grid, csv_grids, is_workbook, read_bytes, workbook_grids
from policies.tables.problems import Problems, TableError

__all__ = ["Column", "Row", "Table", "TableError", "read_table"]

MAX_ROWS = 200_000
HEADER_WITHIN_ROWS = 30
DASHES = ("-", "–", "—")


@dataclass(frozen=True)
class Column:
    key: str
    # Its other headers, in any language. Case, spaces and punctuation do not matter.
    headers: tuple[str, ...] = ()
    required: bool = False
    # Turns a cell that is not empty into its value, or raises ValidationError.
    parse: Callable[[Cell, Spelling], Any] = as_text

    def read(self, cell: Cell, spelling: Spelling) -> Any:
        # A dash stands for "none", but among numbers it may as well be a zero.
        is_blank = cell == "" or (cell in DASHES and not self.required and self.parse is not as_number)
        if not is_blank:
            return self.parse(cell, spelling)
        if self.required:
            raise ValidationError(_("It must not be empty."))
        return None


class Row(NamedTuple):
    # For messages: "Row 7".
    place: str
    # By column key, for the columns that the file has. An empty cell is None.
    values: dict[str, Any]


@dataclass
class Table:
    rows: list[Row]
    ignored_headers: list[str] = field(default_factory=list)


class _Header(NamedTuple):
    cells: list[Cell]
    columns: dict[int, Column]
    rows_below: Grid


def read_table(file: IO[bytes], columns: Sequence[Column], spelling: Spelling | None = None) -> Table:
    """Raises TableError unless every row is good."""
    header = _choose_header(read_bytes(file), columns)
    filled = (row for row in header.rows_below if row[1].count("") < len(row[1]) and row[1] != header.cells)
    rows = list(islice(filled, MAX_ROWS + 1))
    if len(rows) > MAX_ROWS:
        raise TableError(_("The file has more than %(rows)d rows. Split it up.") % {"rows": MAX_ROWS})
    if not rows:
        raise TableError(_("The file has no rows below its headers."))

    def cells_of(parse: object) -> list[Cell]:
        places = [place for place, column in header.columns.items() if column.parse is parse]
        return [cells[place] for _number, cells in rows for place in places if place < len(cells)]

    spelling = (spelling or Spelling()).learn(cells_of(as_date), cells_of(as_number))
    problems, label = Problems(), _("Row %(row)d")
    table = Table([_read_row(label % {"row": row}, cells, header, spelling, problems) for row, cells in rows])
    problems.raise_any()
    table.ignored_headers = [
        str(cell) for place, cell in enumerate(header.cells) if cell and place not in header.columns
    ]
    return table


def _read_row(place: str, cells: list[Cell], header: _Header, spelling: Spelling, problems: Problems) -> Row:
    row = Row(place, {})
    if any(cell != "" for cell in cells[len(header.cells) :]):
        cause = _(
            "It has more cells than there are headers. Put quotes around text with a comma or semicolon."
        )
        problems.add(place, ValidationError(cause))
        return row
    for index, column in header.columns.items():
        try:
            row.values[column.key] = column.read(cells[index] if index < len(cells) else "", spelling)
        except ValidationError as error:
            problems.add(f"{place}, {header.cells[index]}", error)
    return row


def _choose_header(content: bytes, columns: Sequence[Column]) -> _Header:
    grids = workbook_grids(content) if is_workbook(content) else csv_grids(content)
    headers = sorted((_find_header(grid, columns) for grid in grids), key=lambda header: -len(header.columns))
    found = list(headers[0].columns.values()) if headers else []
    missing = [column for column in columns if column.required and column not in found]
    if missing or not found:
        names = "; ".join(
            " / ".join(f"“{name}”" for name in (column.key, *column.headers)) for column in missing or columns
        )
        raise TableError(_("No column has the header %(names)s.") % {"names": names})
    if is_workbook(content) and any(_is_complete(header, columns) for header in headers[1:]):
        raise TableError(_("More than one sheet has these headers. Put all the rows on one sheet."))
    for column in found:
        if found.count(column) > 1:
            names = ", ".join(
                f"“{headers[0].cells[at]}”" for at, same in headers[0].columns.items() if same is column
            )
            raise TableError(_("The columns %(names)s mean the same. Keep one.") % {"names": names})
    return headers[0]


def _find_header(grid: Grid, columns: Sequence[Column]) -> _Header:
    """The first row that names the required columns, or else the row that comes closest."""
    by_name = _by_name(columns)
    closest = _Header([], {}, grid)
    # Split by the wrong delimiter, a good file has quotes out of place.
    with suppress(TableError):
        for _number, cells in islice(grid, HEADER_WITHIN_ROWS):
            while cells and cells[-1] == "":
                cells.pop()
            names = enumerate(_plain(str(cell)[:100]) for cell in cells)
            header = _Header(cells, {place: by_name[name] for place, name in names if name in by_name}, grid)
            if _is_complete(header, columns):
                return header
            closest = max(closest, header, key=lambda header: len(header.columns))
    return closest


def column_named(name: str, columns: Sequence[Column]) -> Column | None:
    return _by_name(columns).get(_plain(name))


def _by_name(columns: Sequence[Column]) -> dict[str, Column]:
    return {_plain(name): column for column in columns for name in (column.key, *column.headers)}


def _is_complete(header: _Header, columns: Sequence[Column]) -> bool:
    found = header.columns.values()
    return bool(found) and all(column in found for column in columns if column.required)


def _plain(header: str) -> str:
    return re.sub(r"[^\w#]|_", "", fold(header))
