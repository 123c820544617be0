import csv
from decimal import Decimal
from io import BytesIO, StringIO

import pytest
from asgiref.sync import async_to_sync
from django.contrib.admin.models import LogEntry
from django.test import AsyncClient, RequestFactory
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import load_workbook

from conversations.actions.journal import record_event
from conversations.desk import export
from conversations.models import Ticket
from policies.admin_base import CappedPaginator
from routing.gate.events import EventKind
from tests.desk.pages import url


@pytest.fixture
def publisher(staff_client):
    return staff_client("Publisher")


def download(client, journal, kind, **query):
    content = client.get(url(f"{journal}_export", kind), query).getvalue()
    if kind == "csv":
        return list(csv.reader(StringIO(content.decode("utf-8-sig"), newline="")))
    return list(load_workbook(BytesIO(content)).active.values)


@given(st.text('=+-@;,"\t\r\n a1', max_size=12), st.sampled_from(",;\t"))
def test_no_csv_cell_is_a_formula_whichever_separator_the_reader_expects(text, separator):
    content = export.spreadsheet(RequestFactory().get("/"), "x", "csv", [[1, text, text]]).getvalue()
    rows = csv.reader(StringIO(content.decode("utf-8-sig"), newline=""), delimiter=separator)
    assert not [cell for row in rows for cell in row if cell.lstrip().startswith(tuple("=+-@"))]


def test_a_cost_is_written_with_no_exponent():
    costs = [Decimal("0E-8"), Decimal("1.2E-7"), Decimal("100.00000000")]
    content = export.spreadsheet(RequestFactory().get("/"), "x", "csv", [costs]).getvalue()
    assert content.decode("utf-8-sig") == "0,0.00000012,100\r\n"


def test_xlsx_keeps_a_formula_as_the_text_that_was_typed(publisher, dialogue):
    dialogue("=SUM(1;2)\x07")
    sheet = load_workbook(BytesIO(publisher.get(url("message_export", "xlsx")).getvalue())).active
    [cell] = [cell for cell in sheet[2] if "SUM" in str(cell.value)]
    assert (cell.value, cell.data_type) == ("=SUM(1;2)", "s")


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_every_journal_can_be_exported_and_that_is_audited(publisher, dialogue, kind):
    conversation = dialogue()
    record_event(conversation, EventKind.UNSURE)
    Ticket.objects.create(number=1, conversation=conversation, answers={"Что": "Чайник"})
    for journal in ("conversation", "message", "event", "ticket"):
        titles, row = download(publisher, journal, kind)
        assert str(conversation.pk) in row
        assert len(set(titles)) == len(row)
    assert "Что: Чайник" in row
    assert LogEntry.objects.filter(user=publisher.user, change_message__startswith="Exported").count() == 4


def test_an_export_holds_all_that_the_filters_match_past_the_lists_limit(publisher, dialogue, monkeypatch):
    monkeypatch.setattr(CappedPaginator, "LIMIT", 2)
    for text, topic in [("чайник", "warranty")] * 3 + [("лампа", "warranty"), ("чайник", "other")]:
        dialogue(text, topic=topic)
    assert len(download(publisher, "message", "csv", q="чайники", topic="warranty")) == 1 + 3


def test_too_large_a_workbook_is_refused_with_advice(publisher, dialogue, monkeypatch):
    monkeypatch.setattr(export, "MAX_XLSX_ROWS", 1)
    dialogue()
    dialogue()
    assert "or choose CSV" in publisher.get(url("message_export", "xlsx"), follow=True).text


def test_under_asgi_the_file_comes_in_pieces(publisher, dialogue, monkeypatch):
    monkeypatch.setattr(export, "BATCH", 1)
    dialogue("First")
    dialogue("Second")

    async def pieces():
        client = AsyncClient()
        client.cookies = publisher.cookies
        response = await client.get(url("message_export", "csv"))
        return [piece async for piece in response.streaming_content]

    *_, second, first = async_to_sync(pieces)()
    assert (b"Second" in second, b"First" in first) == (True, True)


def test_a_workbook_reads_as_the_pages_do_and_csv_keeps_the_keys(shop, publisher, dialogue):
    record_event(dialogue("Where is my kettle?", team="managers"), EventKind.HANDOFF, "large_deal")
    sheet = load_workbook(BytesIO(publisher.get(url("conversation_export", "xlsx")).getvalue())).active
    row = dict(zip(*sheet.values, strict=True))
    assert (row["Status"], row["Language"]) == ("Waiting for a person", "English")
    assert (row["Team"], row["First message"]) == (shop.book.teams["managers"].title, "Where is my kettle?")
    [started] = [cell for cell in sheet[2] if cell.value == row["Started"]]
    assert sheet.column_dimensions[started.column_letter].width > len(started.number_format)
    assert {"Handed to a person", "A large deal"} < set(download(publisher, "event", "xlsx")[1])
    assert {"waiting", "managers", "Where is my kettle?"} < set(download(publisher, "conversation", "csv")[1])
