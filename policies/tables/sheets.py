"""Any file of records as one sheet: headers, and rows of cells below them. This runs in the sandbox."""

import json
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import chain, islice
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from policies.tables.columns import plain_header
from policies.tables.files import Cell, decode, is_archive, too_heavy
from policies.tables.grids import MAX_COLUMNS, Grid, csv_grids, tidy, workbook_grids
from policies.tables.problems import TableError

MAX_ROWS = 200_000
MAX_CELLS = 12_000_000
HEADER_WITHIN_ROWS = 30


class Line(NamedTuple):
    # A row's number, or another way to name the record in a message.
    place: int | str
    # None where the record says nothing, which is not the same as an empty cell.
    cells: Sequence[Cell | None]

    def cell(self, index: int) -> Cell | None:
        return self.cells[index] if index < len(self.cells) else ""


@dataclass
class Sheet:
    headers: list[str]
    lines: list[Line]
    # The headers of a workbook's other sheets.
    other_headers: list[list[str]] = field(default_factory=list)
    # What staff should know about the way it was read.
    notes: list[str] = field(default_factory=list)
    # The column keys that a known layout has filled. They are headers too, and win over any synonym.
    settled: tuple[str, ...] = ()
    # Its cells were made from documents, so what looks like markup in them is not.
    is_plain_text: bool = False


class _Start(NamedTuple):
    rank: tuple[int, ...]
    headers: list[Cell]
    rows_below: Grid


def read_sheet(content: bytes, known_headers: frozenset[str], code_page: str) -> Sheet:
    """From CSV, XLSX or a JSON list."""
    if is_archive(content):
        grids = workbook_grids(content)
    elif records := _json_records(text := decode(content, code_page)):
        return sheet_of(enumerate(records, 1))
    else:
        grids = csv_grids(text)
    starts = sorted((_find_headers(grid, known_headers) for grid in grids), key=lambda start: start.rank)
    if not starts:
        raise TableError(_("The file has no rows below its headers."))
    headers, rows = starts[-1].headers, starts.pop().rows_below
    lines = _within_limits(Line(number, cells) for number, cells in rows if _trim(cells) and cells != headers)
    others = [list(map(str, start.headers)) for start in starts if is_archive(content)]
    return Sheet(list(map(str, headers)), lines, others)


def sheet_of(records: Iterable[tuple[int | str, Mapping[str, Cell | None]]]) -> Sheet:
    """From records that name their own fields, each with its place."""
    headers: dict[str, None] = {}

    def line(place: int | str, record: Mapping[str, Cell | None]) -> Line:
        headers.update({name: None for name, cell in record.items() if cell is not None})
        if len(headers) > MAX_COLUMNS:
            raise too_heavy()
        return Line(place, [record.get(name) for name in headers])

    lines = _within_limits(line(place, record) for place, record in records)
    padded = [Line(place, [*cells, *[None] * (len(headers) - len(cells))]) for place, cells in lines]
    return Sheet(list(headers), padded)


def _find_headers(grid: Grid, known: frozenset[str]) -> _Start:
    """The row with most known headers, or else the first one that is too wide to be a title."""
    top: list[tuple[int, list[Cell]]] = []
    fault = None
    try:
        top.extend(islice(grid, HEADER_WITHIN_ROWS))
    except TableError as error:
        # Split by the wrong delimiter, a good file has quotes out of place. So this can wait.
        fault = error
    widths = [len(cells) - cells.count("") for _number, cells in top]
    ranks = []
    for index, (_number, cells) in enumerate(top):
        is_wide = widths[index] * 2 > max(widths)
        named = sum(plain_header(str(cell)) in known for cell in _trim(cells)[:MAX_COLUMNS])
        ranks.append(
            (named if named > 1 or is_wide else 0, is_wide, widths[index] > 1, -index, widths[index])
        )
    if not ranks:
        return _Start((), [], _then(grid, fault))
    index = ranks.index(max(ranks))
    if len(top[index][1]) > MAX_COLUMNS:
        fault = too_heavy()
    return _Start(ranks[index], top[index][1], chain(top[index + 1 :], _then(grid, fault)))


def _then(grid: Grid, fault: TableError | None) -> Grid:
    if fault:
        raise fault
    yield from grid


def _trim(cells: list[Cell]) -> list[Cell]:
    while cells and cells[-1] == "":
        cells.pop()
    return cells


def _within_limits(lines: Iterable[Line]) -> list[Line]:
    kept, cells = [], 0
    for line in lines:
        kept.append(line)
        if len(kept) > MAX_ROWS:
            raise TableError(_("The file has more than %(rows)d rows. Split it up.") % {"rows": MAX_ROWS})
        if (cells := cells + len(line.cells)) > MAX_CELLS:
            raise too_heavy()
    return kept


def _json_records(text: str) -> list[dict[str, Cell]]:
    """A list of objects, bare or under a key, as in Zendesk's {"articles": [...]}."""
    with suppress(ValueError, RecursionError):
        loaded = json.loads(text, parse_float=Decimal)
        for found in loaded.values() if isinstance(loaded, dict) else [loaded]:
            if isinstance(found, list) and found and all(isinstance(item, dict) for item in found):
                return [{name: _json_cell(value) for name, value in item.items()} for item in found]
    return []


def _json_cell(value: Any) -> Cell:
    if isinstance(value, list):
        return "\n".join(str(_json_cell(item)) for item in value)
    if isinstance(value, Decimal):
        return value
    text = "" if value is None else str(value).replace("\0", "")
    return tidy(text.encode(errors="replace").decode())
