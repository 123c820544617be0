"""Records and products read live from the business's own HTTP API, as unsaved rows."""

import json
import math
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from decimal import Decimal
from http import HTTPStatus
from typing import Any
from urllib.parse import quote

import jmespath
from django.core.exceptions import ValidationError
from django.utils import timezone
from django.utils.translation import gettext as _

from infra import http
from infra.cipher import Unreadable
from infra.sql import select_rows
from policies.catalogue.models import Connector
from policies.records.schema import ORDER
from policies.schema import lines
from policies.tables.cells import Spelling
from policies.tables.columns import plain_value
from policies.tables.files import Cell
from policies.tables.importer import Importer, Record, Values

MAX_RECORDS = 100
PLACEHOLDER = re.compile(r"\{(\w*)\}")

_deadline = ContextVar("deadline", default=math.inf)


class ConnectorError(Exception):
    """Its message is for staff and may quote the answer, so it is never logged."""


@contextmanager
def fetching_for(seconds: float) -> Iterator[None]:
    """All the requests made inside share this time, each within its own timeout too."""
    outer = _deadline.set(time.monotonic() + seconds)
    try:
        yield
    finally:
        _deadline.reset(outer)


def active_connector(kind: str) -> Connector | None:
    """For products, or for a kind of record."""
    stored_kind = str(Connector.Kind.ORDERS if kind == ORDER else kind)
    return next(iter(select_rows(Connector, "WHERE is_active AND kind = %s ORDER BY id", stored_kind)), None)


def tells_of_error(answer: object) -> bool:
    """Many APIs send a failure with status 200."""
    if not isinstance(answer, dict):
        return False
    is_denied = False in (answer.get("success"), answer.get("ok")) or answer.get("status") in (
        "error",
        "fail",
    )
    return bool(is_denied or answer.get("error") or answer.get("errors"))


def read_mapping(text: str) -> list[tuple[str, str]]:
    return [
        (ours.strip(), theirs.strip())
        for ours, _sign, theirs in (line.partition("=") for line in lines(text))
    ]


def fetch(connector: Connector, importer: Importer[Record], url: str, **asked: str) -> list[Record]:
    """Empty for the API's own 404, and when a value that the address needs is missing."""
    # A dot segment would climb out of the path, and quoting does not stop it.
    if not url or not all(asked.get(name, "").strip(".") for name in PLACEHOLDER.findall(url)):
        return []
    address = PLACEHOLDER.sub(lambda name: quote(asked[name[1]], safe="", errors="replace"), url)
    row = Connector.objects.filter(pk=connector.pk)
    try:
        records = _read(connector, importer, _download(connector, address))
    except ConnectorError:
        row.filter(failing_since=None).update(failing_since=timezone.now())
        raise
    if connector.failing_since:
        row.update(failing_since=None)
    return records


def _read(connector: Connector, importer: Importer[Record], body: bytes) -> list[Record]:
    try:
        answer = json.loads(body, parse_float=Decimal)
        found = jmespath.search(connector.records_path or "@", answer)
        if tells_of_error(answer) or (found is None and _lacks_records(connector, answer)):
            raise ConnectorError(_("The answer is an error, or has nothing where the records should be."))
        records = [] if found is None else found if isinstance(found, list) else [found]
        return [importer.build(_values(connector, importer, record)) for record in records[:MAX_RECORDS]]
    except ValidationError as error:
        raise ConnectorError(" ".join(error.messages)) from None
    except (ValueError, RecursionError):
        raise ConnectorError(_("The answer is not JSON, or does not fit the field mapping.")) from None


def _lacks_records(connector: Connector, answer: object) -> bool:
    """`{"data": null}` says that there is no such record. An answer with no "data" says something else."""
    first_step = re.match(r"\w+", connector.records_path)
    return bool(first_step and isinstance(answer, dict) and first_step[0] not in answer)


def _download(connector: Connector, address: str) -> bytes:
    if isinstance(connector.secret, Unreadable):
        raise ConnectorError(_("The server's secret key has changed, so type the secret again."))
    seconds = min(connector.timeout_seconds, _deadline.get() - time.monotonic())
    if seconds <= 0:
        raise ConnectorError(_("No answer came in time."))
    try:
        answer = http.get(address, seconds=seconds, headers=connector.headers)
    except http.HttpError as error:
        raise ConnectorError(str(error)) from None
    if answer.status == HTTPStatus.NOT_FOUND:
        if answer.body.strip()[:1] not in b'{["n':
            raise ConnectorError(_("The 404 is not JSON, so it may be a proxy's or a wrong address."))
        return b"null"
    if answer.status != HTTPStatus.OK:
        raise ConnectorError(_("The server answered with status %(status)d.") % {"status": answer.status})
    return answer.body


def _values(connector: Connector, importer: Importer[Any], record: object) -> Values:
    paths = dict(read_mapping(connector.field_mapping))
    values = {}
    for column in importer.columns():
        path = paths.get(column.key, column.key if column.key.isidentifier() else f'"{column.key}"')
        cell = _as_cell(jmespath.search(path, record))
        if column.key == "stage":
            cell = _our_stage(connector, str(cell))
        try:
            values[column.key] = column.read(cell, Spelling(decimal_mark="."))
        except ValidationError as error:
            place = _("Check the mapping of %(field)s, which is read from “%(path)s” in the answer.")
            raise ValidationError([place % {"field": column.key, "path": path}, *error.messages]) from None
    return values


def _as_cell(value: object) -> Cell:
    if isinstance(value, list):
        if any(isinstance(item, dict) for item in value):
            raise ValueError("A list of objects needs a path to one of their fields.")
        return "\n".join(str(_as_cell(item)) for item in value)
    if isinstance(value, dict):
        return "\n".join(f"{name}: {cell}" for name, item in value.items() if (cell := _as_cell(item)) != "")
    # True and false serve as a stock of one or none.
    return (
        ""
        if value is None
        else str(int(value) if isinstance(value, bool) else value).replace("\0", "").strip()
    )


def _our_stage(connector: Connector, theirs: str) -> str:
    mapping = read_mapping(connector.stage_mapping)
    matching = (ours for ours, names in mapping if plain_value(theirs) in map(plain_value, names.split(",")))
    return next(matching, theirs)
