"""A sheet's cells as clean values by column, or the faults that prevent it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import IO, Any, NamedTuple

from django.core.exceptions import ValidationError
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from policies.tables.cells import Spelling, as_date, as_number
from policies.tables.columns import ChoiceColumn, Column, UnknownValue, places_of, plain_header, plain_value
from policies.tables.files import Cell, parse_within_limits, read_bytes
from policies.tables.problems import Outline, Problems, TableError
from policies.tables.sheets import Line, Sheet, read_sheet
from policies.tables.visibility import WITHHELD, VisibilityColumn

__all__ = ["Choices", "Column", "Row", "Table", "TableError", "read_table"]

MOST_UNKNOWN_VALUES = 50


@dataclass(frozen=True)
class Choices:
    """What staff have said about a file. Whatever is empty is worked out from the file."""

    date_order: str = ""
    decimal_mark: str = ""
    encoding: str = ""
    # By column key: the header to read it from, or "" for none.
    columns: dict[str, str] = field(default_factory=dict)
    # By column key: the file's own statuses, each with ours.
    values: dict[str, dict[str, str]] = field(default_factory=dict)


class Row(NamedTuple):
    # For messages: "Row 7".
    place: str
    # By column key, for the columns that the file has. An empty cell is None.
    values: dict[str, Any]
    # Marked as a draft, unpublished or restricted. Its values are those that could be read.
    is_withheld: bool = False


@dataclass
class Table:
    rows: list[Row]
    ignored_headers: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    outline: Outline = field(default_factory=Outline)
    # With those that were remembered for its headers.
    choices: Choices = field(default_factory=Choices)
    is_plain_text: bool = False


# Each column with its place among the headers.
Matched = list[tuple[int, Column]]


def read_table(file: IO[bytes], columns: Sequence[Column], choices: Choices | None = None) -> Table:
    """Raises TableError unless every row is good."""
    choices = choices or Choices()
    return read_rows(load_sheet(read_bytes(file), columns, choices), columns, choices)


def load_sheet(content: bytes, columns: Sequence[Column], choices: Choices) -> Sheet:
    known = frozenset(plain_header(name) for column in columns for name in column.names)
    return parse_within_limits(len(content), read_sheet, content, known, choices.encoding)


def read_rows(sheet: Sheet, columns: Sequence[Column], choices: Choices) -> Table:
    matched = _match(sheet, [_taught(column, choices) for column in columns], choices)
    outline = Outline(
        headers={header: _sample(sheet, place) for place, header in enumerate(sheet.headers) if header},
        matched={column.key: sheet.headers[place] for place, column in reversed(matched)},
    )
    try:
        _check_headers(sheet, columns, matched, choices)
        rows = _read_lines(sheet, matched, choices, outline)
    except TableError as error:
        error.outline = outline
        raise
    # A known export has dozens of columns that are of no use here, and none that may have been missed.
    used = range(len(sheet.headers)) if sheet.settled else {place for place, _column in matched}
    ignored = [header for place, header in enumerate(sheet.headers) if header and place not in used]
    return Table(rows, ignored, list(sheet.notes), outline, choices, sheet.is_plain_text)


def _taught(column: Column, choices: Choices) -> Column:
    if not isinstance(column, ChoiceColumn) or column.key not in choices.values:
        return column
    told = {plain_value(theirs): ours for theirs, ours in choices.values[column.key].items()}
    return replace(column, meanings={**column.meanings, **told})


def _match(sheet: Sheet, columns: Sequence[Column], choices: Choices) -> Matched:
    chosen = {key: key for key in sheet.settled} | choices.columns
    # A header that staff gave to one column is not also taken for another by its name.
    free = ["" if header in chosen.values() else header for header in sheet.headers]
    matched: Matched = []
    for column in columns:
        header = chosen.get(column.key)
        places = [sheet.headers.index(header)] if header and header in sheet.headers else []
        if isinstance(column, VisibilityColumn):
            places += places_of(column, free) if header != "" else []
            places = [place for place in places if _sample(sheet, place)]
        elif header is None:
            places = places_of(column, free)
        matched += [(place, column) for place in places]
    return matched


def _check_headers(sheet: Sheet, columns: Sequence[Column], matched: Matched, choices: Choices) -> None:
    found = [column.key for _place, column in matched]
    required = [column for column in columns if column.required]
    if absent := [header for header in choices.columns.values() if header and header not in sheet.headers]:
        raise TableError(_("No column has the header %(names)s.") % {"names": _quoted(absent, ", ")})
    if not sheet.lines and (found or not sheet.headers):
        raise TableError(_("The file has no rows below its headers."))
    if (missing := [column for column in required if column.key not in found]) or not found:
        names = "; ".join(_quoted((column.key, *column.headers), " / ") for column in missing or columns)
        raise TableError(_("No column has the header %(names)s.") % {"names": names})
    for headers in sheet.other_headers:
        has = [column for column in columns if places_of(column, headers)]
        if has and all(column in has for column in required):
            raise TableError(_("More than one sheet has these headers. Put all the rows on one sheet."))
    problems = Problems()
    for place, column in matched:
        if found.count(column.key) > 1 and not isinstance(column, VisibilityColumn):
            same = [sheet.headers[at] for at, other in matched if other is column]
            raise TableError(
                _("The columns %(names)s mean the same. Keep one.") % {"names": _quoted(same, ", ")}
            )
        with problems.at(sheet.headers[place]):
            column.check_header(sheet.headers[place])
    problems.raise_any()


def _read_lines(sheet: Sheet, matched: Matched, choices: Choices, outline: Outline) -> list[Row]:
    def cells_of(parse: object) -> list[Cell]:
        places = [place for place, column in matched if column.parse is parse]
        return [cell for line in sheet.lines for place in places if (cell := line.cell(place))]

    spelling = Spelling(choices.date_order, choices.decimal_mark).learn(
        cells_of(as_date), cells_of(as_number)
    )
    rows, problems, label = [], Problems(), _("Row %(row)d")
    # Each unknown status is reported once, and all are gathered so that staff are asked once.
    unknown: dict[tuple[str, str], str] = {}
    for line in sheet.lines:
        place = label % {"row": line.place} if isinstance(line.place, int) else line.place
        if any(line.cells[len(sheet.headers) :]):
            cause = _(
                "It has more cells than there are headers. Put quotes around text with a comma or semicolon."
            )
            problems.add(place, ValidationError(cause))
            continue
        row, faults = _read_line(place, line, matched, spelling)
        rows.append(row)
        for index, column, error in faults:
            at = f"{place}, {sheet.headers[index]}"
            if not isinstance(error, UnknownValue):
                problems.add(at, error)
                continue
            value = str(line.cell(index))[:100]
            if (column.key, value) not in unknown and len(unknown) < MOST_UNKNOWN_VALUES:
                unknown[column.key, value] = f"{at}: {error.messages[0]}"
                outline.unknown_values.setdefault(column.key, []).append(value)
    problems.raise_any(*unknown.values())
    return rows


def _read_line(
    place: str, line: Line, matched: Matched, spelling: Spelling
) -> tuple[Row, list[tuple[int, Column, ValidationError]]]:
    values, faults, is_withheld = {}, [], False
    for index, column in matched:
        if (cell := line.cell(index)) is None and not column.required:
            continue
        try:
            value = column.read("" if cell is None else cell, spelling)
        except ValidationError as error:
            faults.append((index, column, error))
            continue
        if isinstance(column, VisibilityColumn):
            is_withheld |= value == WITHHELD
        else:
            values[column.key] = value
    # A draft may be unfinished.
    return Row(place, values, is_withheld), [] if is_withheld else faults


def _sample(sheet: Sheet, place: int) -> str:
    cell = next((cell for line in sheet.lines if (cell := line.cell(place)) not in ("", None)), "")
    return Truncator(str(cell)[:100]).chars(30)


def _quoted(names: Sequence[str], separator: str) -> str:
    return separator.join(f"“{name}”" for name in names)
