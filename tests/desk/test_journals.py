import re
from datetime import UTC, datetime
from importlib import import_module
from types import SimpleNamespace
from zoneinfo import ZoneInfo

import pytest
from django.apps import apps
from django.db import connection
from hypothesis import example, given
from hypothesis import strategies as st

from conversations.actions.journal import record_event
from conversations.desk import search
from conversations.desk.admin import filters
from conversations.desk.models import SearchEntry
from conversations.desk.search import matches
from conversations.desk.tasks import compact_search_index
from conversations.models import Conversation, Message, Ticket
from policies.admin_base import CappedPaginator
from routing.gate.events import EventKind
from routing.tools.types import Customer
from tests.desk.pages import listed, url


@pytest.mark.parametrize(
    ("text", "query"),
    [
        ("Верните деньги за наушники", "наушников деньгами"),
        ("Ребёнок сломал игрушку", "ДЕТИ игрушки"),
        ("I bought two batteries", "buying battery"),
        ("Заказ #10023 hasn't arrived", "10023 заказы arrive"),
    ],
)
def test_search_finds_every_word_in_any_form(operator, dialogue, text, query):
    conversation = dialogue(text)
    dialogue(query.split()[0])
    event = record_event(conversation, EventKind.UNSURE, "", conversation.messages.get())
    assert [message.text for message in listed(operator, "message", q=query)] == [text]
    assert listed(operator, "conversation", q=query) == [conversation]
    assert listed(operator, "event", q=query) == [event]


def test_search_forgets_erased_messages(dialogue):
    dialogue("My passport").delete()
    dialogue("My passport").messages.all().delete()
    kept = dialogue("My passport").messages.get()
    assert [entry.pk for entry in matches("passport")] == [kept.pk]


@pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL's own vacuum does this.")
def test_an_erased_messages_words_leave_the_index_itself(transactional_db, dialogue):
    def index():
        with connection.cursor() as cursor:
            return b"".join(block for [block] in cursor.execute("SELECT block FROM desk_searchentry_data"))

    dialogue("kettle")
    dialogue("zqxjkv").delete()
    assert b"qxjkv" in index()
    compact_search_index()
    assert b"qxjkv" not in index()
    assert matches("kettle").count() == 1


@given(st.text(st.characters(codec="utf-8")))
@example("a\" OR b* NEAR(c) -d stems:e & !f | g:* \\ '")
@example("я" * 3000)
def test_any_text_can_be_indexed_and_is_found_by_itself(dialogue, text):
    message = dialogue(f"order {text}".replace("\0", "")[:400]).messages.get()
    assert matches(message.text).values_list("pk", flat=True)[0] == message.pk


def test_a_conversation_is_found_by_its_id_or_its_customer(operator, dialogue):
    dialogue()
    conversation = dialogue(customer=Customer(sub="c-77", email="own@example.com"))
    for query in (str(conversation), str(conversation.pk), "c-77", "Own@example.com"):
        assert listed(operator, "conversation", q=query) == [conversation]


@pytest.mark.parametrize(("few", "many"), [(0, 1), (0, search.MANY_WANTED), (filters.FEW_MATCHES, 1)])
def test_filters_work_from_the_address_alone_and_with_search(operator, dialogue, monkeypatch, few, many):
    monkeypatch.setattr(filters, "FEW_MATCHES", few)
    monkeypatch.setattr(search, "FEW_MATCHES", few)
    monkeypatch.setattr(search, "MANY_WANTED", many)
    monkeypatch.setattr(search, "SAMPLED", many)
    dialogue("A kettle", topic="warranty", emotion="neutral", harm="none")
    wanted = dialogue("A kettle", "safety", topic="gone_since", emotion="irritated", harm="past")
    event = record_event(wanted, EventKind.HARM, "", wanted.messages.get())
    Conversation.objects.filter(pk=wanted.pk).update(rating=2)
    triage = {"topic": "gone_since", "emotion": "irritated", "harm": "past"}
    others = {"status": "waiting", "kind": "harm", "rating": "2", "team": "safety", "reason": "route"}
    for name, value in (triage | others).items():
        assert listed(operator, "conversation", **{name: value}) == [wanted], name
    assert listed(operator, "conversation", q="kettles", **triage, **others) == [wanted]
    assert listed(operator, "conversation", q="kettles", topic="nothing_has_it") == []
    assert listed(operator, "conversation", q=str(wanted), rating="2") == [wanted]
    assert listed(operator, "conversation", q=str(wanted), rating="3") == []
    assert listed(operator, "event", q="kettles", kind="harm") == [event]
    assert listed(operator, "message", q="kettles", **triage) == [wanted.messages.get()]


def test_a_period_is_whole_days_in_the_businesss_time_zone(shop, operator, dialogue):
    zone = ZoneInfo(shop.book.business.time_zone)
    assert datetime(2030, 5, 1, tzinfo=zone) != datetime(2030, 5, 1, tzinfo=UTC)
    for day, hour, minute in [(1, 23, 59), (2, 0, 0), (2, 23, 59), (3, 0, 0)]:
        dialogue(f"{day} {hour}", created_at=datetime(2030, 5, day, hour, minute, tzinfo=zone))
    found = listed(operator, "message", **{"from": "2030-05-02", "to": "2030-05-02"})
    assert [message.text for message in found] == ["2 23", "2 0"]


@pytest.mark.parametrize("query", ["rating=many", "from=soon", "to=9999-12-31", "topic=%00", "q=%00", "p=x"])
def test_a_bad_address_is_no_crash(operator, query):
    assert operator.get(f"{url('conversation_changelist')}?{query}", follow=True).status_code == 200


def test_not_even_the_owner_can_edit_a_journal(admin_client, dialogue):
    message = dialogue("As it was said").messages.get()
    admin_client.post(url("message_change", message.pk), {"text": "Changed"})
    assert admin_client.post(url("message_delete", message.pk), {"post": "yes"}).status_code == 403
    assert admin_client.get(url("message_add")).status_code == 403
    assert Message.objects.get().text == "As it was said"


@pytest.mark.parametrize(
    ("spellings", "other"),
    [
        (["+7 (916) 123-45-67", "89161234567", "8 916 123 45 67", "916.123.4567"], "8 916 123-67-45"),
        (["+44 20 7946 0958", "020 7946 0958", "+442079460958"], "+44 20 0958 7946"),
        (["+33612345678", "06 12 34 56 78"], "07 12 34 56 78"),
    ],
)
def test_a_phone_is_found_in_any_spelling_and_no_other_phone_is(operator, dialogue, spellings, other):
    dialogue(f"Call {other}")
    own = {dialogue(f"Order 10023 {spelling} 15 minutes ago") for spelling in spellings}
    for spelling in spellings:
        assert set(listed(operator, "conversation", q=spelling)) == own, spelling


def test_phones_in_messages_from_before_the_upgrade_are_found(dialogue):
    message = dialogue("Ring 020 7946 0958").messages.get()
    SearchEntry.objects.update(stems="ring 020 7946 0958")
    import_module("conversations.desk.migrations.0002_index_phones").index_phones(
        apps, SimpleNamespace(connection=connection)
    )
    assert [entry.pk for query in ("+442079460958", "ring") for entry in matches(query)] == [message.pk] * 2


def test_a_ticket_is_found_by_its_number_as_the_desk_writes_it(operator, dialogue):
    ticket = Ticket.objects.create(number=21, conversation=dialogue(), order_number="A-7")
    Ticket.objects.create(number=210, conversation=dialogue())
    for query in ("21", "#21", "№ 21", "#a-7"):
        assert listed(operator, "ticket", q=query) == [ticket]
    assert listed(operator, "ticket", q="9" * 30) == []
    assert listed(operator, "conversation", q="#21") == [ticket.conversation]


def test_a_total_that_stops_at_the_limit_says_so(operator, dialogue, monkeypatch):
    monkeypatch.setattr(CappedPaginator, "LIMIT", 2)
    totals = []
    for _row in range(3):
        dialogue()
        totals += re.findall(r"Total: (\S+)<", operator.get(url("message_changelist")).text)
    assert totals == ["1", "2+", "2+"]
