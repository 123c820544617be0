from io import StringIO
from pathlib import Path

import pytest
from django.contrib.admin.models import LogEntry
from django.core.management import CommandError, call_command
from django.db import connection
from django.urls import reverse

from conversations.actions import follow_up, operator
from conversations.alerts.models import Delivery
from conversations.channels.models import Connection, Thread
from conversations.models import Conversation, Event, Ticket
from conversations.privacy.holdings import Holdings
from conversations.privacy.tasks import finish_erasure
from conversations.review.collecting import collect
from policies.catalogue.actions import save_record
from policies.catalogue.models import Order
from releases.models import Run, Scenario
from releases.runs.actions import start_publishing, start_trial
from releases.runs.work import carry_out
from releases.scenarios.from_dialogue import add_to_regression_set
from releases.scenarios.schema import TurnSpec
from routing.models import LearnedExample
from routing.store import current
from routing.teaching.actions import add_ways, new_ways
from routing.teaching.models import WayToAsk
from tests.privacy.support import PAGE, ask_page, learn, queue_for_review, say, tables_holding

# Letters alone, so that neither masking nor stemming changes it.
MARKER = "zqxjkvw"
EMAIL = f"{MARKER}@example.com"


def files_holding(marker, folder):
    # The live database's -shm file is skipped: closing it would drop this process's locks on it.
    files = [path for path in folder.rglob("*") if path.is_file() and not path.name.endswith("-shm")]
    return [path.name for path in files if marker.encode() in path.read_bytes().lower()]


def test_nothing_of_an_erased_customer_is_left_in_any_table_or_file(
    transactional_db, signed_chat, send_photo, staff_client, receiver, settings
):
    boss = staff_client("Administrator")
    receiver.add_channel()
    Scenario.objects.all().delete()
    save_record(order := Order(number=f"{MARKER}-1", customer_id=MARKER, email=EMAIL, name="Pat Example"))
    LogEntry.objects.log_actions(boss.user.pk, [order], 2, "Edited")
    bystander = signed_chat("someone-else")
    say(bystander, "How long does delivery take, wvkjxqz?")

    first, second = signed_chat(MARKER, EMAIL), signed_chat(MARKER)
    say(first, f"Please change the delivery address of my order, {MARKER}")
    say(first, "Skip")
    say(first, f"{MARKER} street")
    follow_up.resolve_ticket(boss.user, Ticket.objects.get(), f"Sent to {MARKER} street")
    send_photo(first)
    haggle = say(second, f"Give me a 40% discount, says {MARKER}")
    follow_up.review_event(boss.user, haggle.events.first(), Event.Verdict.RIGHT, f"{MARKER} again")
    taught, queued = say(second, f"Do you ship to {MARKER}?"), say(second, f"{MARKER} {MARKER}")
    collect()
    queue_for_review(queued)
    learn(boss.user, taught)
    add_ways(new_ways("delivery_info", [taught.text], WayToAsk.Source.TAP, source_message_id=taught.pk))
    add_to_regression_set(boss.user, haggle, TurnSpec())
    carry_out(start_publishing(boss.user, "Learned a question").pk)
    carry_out(start_trial(boss.user, Run.Kind.REPLAY).pk)
    operator.reply(boss.user, second.conversation, f"Hello, {MARKER}")
    operator.add_note(boss.user, second.conversation, f"{MARKER} haggles")
    assert second.post("rating/", score=2, comment=f"From {MARKER}").status_code < 300

    channel = Connection.objects.create(channel="telegram", name="Shop")
    Thread.objects.create(conversation_id=first.id, connection=channel, sender="7", sender_name=MARKER)

    held = Holdings([first.id, second.id])
    assert all(held.counts().values()), held.counts()
    assert {"desk_searchentry", "django_admin_log", "releases_result", "review_item"} <= tables_holding(
        MARKER
    )
    assert connection.vendor != "sqlite" or files_holding(MARKER, Path(settings.DATA_DIR))
    taught_engine = current()
    assert taught_engine.learned_ids
    assert list(settings.MEDIA_ROOT.rglob("*.jpg"))

    assert ask_page(boss, "email", EMAIL.upper(), "erase", "confirmed", "orders").status_code == 302
    finish_erasure()

    for trace in (MARKER, first.id, first.id.replace("-", ""), second.id, second.id.replace("-", "")):
        assert tables_holding(trace) == set()
    assert files_holding(MARKER, Path(settings.DATA_DIR)) == []
    assert not list(settings.MEDIA_ROOT.rglob("*.jpg"))
    assert not (LearnedExample.objects.exists())
    assert not (Delivery.objects.exists())
    assert not (current().learned_ids)
    assert current().engine is not taught_engine.engine
    assert "conversations_message" in tables_holding("wvkjxqz")
    assert LogEntry.objects.latest("pk").change_message == "Erased a customer. Conversations: 2. Orders: 1."
    assert second.client.get(second.url + "messages/", headers=second.headers).status_code == 404


def test_guest_chats_and_orders_are_erased_only_when_ticked(signed_chat, start_chat, staff_client):
    boss = staff_client("Administrator")
    save_record(Order(number="77", email="ann@example.com"))
    signed_chat("ann", "ann@example.com")
    guest, namesake, other = start_chat(), start_chat(), signed_chat("bob")
    guest.send("My address is Ann@example.com.")
    namesake.send("I am jo.ann@example.com, and also ann@example.com.au")
    other.send("My friend is ann@example.com")

    ask_page(boss, "email", "ann@example.com", "erase")
    assert Conversation.objects.count() == 4
    ask_page(boss, "email", "ann@example.com", "erase", "confirmed")
    assert Conversation.objects.count() == 3
    ask_page(boss, "email", "ann@example.com", "erase", "confirmed", "guest_chats")

    assert {str(row.pk) for row in Conversation.objects.all()} == {namesake.id, other.id}
    assert Order.objects.filter(number="77").exists()


def test_a_guests_conversation_leads_to_no_other(start_chat, staff_client):
    one, other = start_chat(), start_chat()
    orders = Order.objects.count()
    ask_page(staff_client("Administrator"), "conversation", one.id[:8], "erase", "confirmed", "orders")
    assert str(Conversation.objects.get().pk) == other.id
    assert Order.objects.count() == orders


def test_the_audit_log_keeps_the_act_and_loses_the_address(signed_chat, staff_client):
    boss, chat = staff_client("Administrator"), signed_chat("ann", "ann@example.com")
    operator.claim(boss.user, chat.conversation)
    LogEntry.objects.log_actions(boss.user.pk, [boss.user], 2, "Published: ANN@example.com complained")
    ask_page(boss, "id", "ann", "erase", "confirmed")

    log = boss.get(reverse("admin:privacy_auditentry_changelist")).text
    assert "Claimed" in log
    assert "Erased a customer" in log
    assert "ann@" not in log.lower()
    assert chat.id[:8] not in log
    entry = LogEntry.objects.first().pk
    assert boss.post(reverse("admin:privacy_auditentry_delete", args=[entry])).status_code == 403


@pytest.mark.parametrize("role", ["Operator", "Rule editor", "Publisher"])
def test_only_an_administrator_reaches_the_privacy_pages(role, staff_client):
    client = staff_client(role)
    assert ask_page(client, "id", "ann", "erase", "confirmed").status_code == 403
    for page in (PAGE, "admin:privacy_auditentry_changelist", "admin:privacy_retention_changelist"):
        assert client.get(reverse(page)).status_code == 403


def test_the_command_only_shows_until_told_and_erases_nothing_if_the_export_fails(signed_chat, tmp_path):
    signed_chat("ann")
    call_command("customer_data", id="ann", stdout=(shown := StringIO()))
    assert "Conversations: 1" in shown.getvalue()
    for bad in ({"id": ""}, {"id": "bob"}, {"email": "ann"}, {"id": "ann", "export": tmp_path}):
        with pytest.raises(CommandError):
            call_command("customer_data", erase=True, stdout=StringIO(), **bad)
    assert Conversation.objects.exists()
