"""Journals as spreadsheets, in which no text is ever a formula."""

import csv
import re
from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from datetime import datetime, tzinfo
from decimal import Decimal
from functools import partial
from io import StringIO
from itertools import chain, islice
from tempfile import TemporaryFile
from uuid import UUID

from asgiref.sync import sync_to_async
from django.core.handlers.asgi import ASGIRequest
from django.http import HttpRequest, StreamingHttpResponse
from django.utils import timezone
from django.utils.http import content_disposition_header

Row = Sequence[object]

BATCH = 2000
# A workbook has to be finished before its first byte can be sent.
MAX_XLSX_ROWS = 50_000
# In characters. A date shows as ### in a column that is too narrow for it.
NARROWEST, WIDEST = 20, 60
CONTENT_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
# Where Excel expects semicolons it ignores our quotes, and starts a cell after each one or a line break.
FORMULA_START = re.compile(r"""(?:^|(?<=[;\t\r\n]))(?=[ "]*[=+\-@＝＋－＠])""")
NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def spreadsheet(request: HttpRequest, name: str, kind: str, rows: Iterable[Row]) -> StreamingHttpResponse:
    zone = timezone.get_current_timezone()
    plain = ([_plain(value, zone) for value in row] for row in rows)
    chunks = _csv(plain) if kind == "csv" else _xlsx(plain)
    response = StreamingHttpResponse(
        # Under ASGI, Django would read a plain iterator to its end before sending anything.
        _one_by_one(chunks) if isinstance(request, ASGIRequest) else chunks,
        content_type=CONTENT_TYPES[kind],
    )
    filename = f"{name}-{timezone.localdate()}.{kind}"
    response["Content-Disposition"] = content_disposition_header(True, filename) or ""
    return response


def _plain(value: object, zone: tzinfo) -> object:
    if isinstance(value, datetime):
        return value.astimezone(zone).replace(tzinfo=None, microsecond=0)
    if isinstance(value, dict):
        value = "\n".join(f"{question}: {answer}" for question, answer in value.items())
    return NOT_XML.sub("", str(value)) if isinstance(value, str | UUID) else value


def _csv(rows: Iterator[Row]) -> Iterator[bytes]:
    # Excel needs the mark to read Cyrillic.
    yield "".encode("utf-8-sig")
    while batch := list(islice(rows, BATCH)):
        text = StringIO()
        csv.writer(text).writerows(map(_csv_cell, row) for row in batch)
        yield text.getvalue().encode()


def _csv_cell(value: object) -> object:
    if isinstance(value, Decimal):
        return f"{value.normalize():f}"
    return FORMULA_START.sub("'", value) if isinstance(value, str) else value


def _xlsx(rows: Iterator[Row]) -> Iterator[bytes]:
    # Imported late: every process loads the admin, and few export.
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.cell.cell import TYPE_STRING
    from openpyxl.utils import get_column_letter

    workbook = Workbook(write_only=True)
    sheet = workbook.create_sheet()
    sheet.freeze_panes = "A2"
    first_rows = list(islice(rows, BATCH))
    for place, column in enumerate(zip(*first_rows, strict=True), start=1):
        longest = max(len(str(value)) for value in column)
        sheet.column_dimensions[get_column_letter(place)].width = min(WIDEST, max(NARROWEST, longest + 2))
    for row in chain(first_rows, rows):
        cells = [WriteOnlyCell(sheet, value) for value in row]
        for cell in cells:
            if isinstance(cell.value, str):
                cell.data_type = TYPE_STRING
        sheet.append(cells)
    with TemporaryFile() as file:
        workbook.save(file)
        file.seek(0)
        yield from iter(partial(file.read, 2**18), b"")


async def _one_by_one(chunks: Iterator[bytes]) -> AsyncIterator[bytes]:
    while chunk := await sync_to_async(lambda: next(chunks, b""))():
        yield chunk
