import json
from io import StringIO

import pytest
from django.contrib.admin.models import LogEntry
from django.core.management import call_command

from conversations.models import Conversation
from conversations.privacy.finding import FINDERS
from policies.catalogue.actions import save_record
from policies.catalogue.models import Order
from tests.privacy.support import ask_page, download, say

PHONE = "+7 (916) 555-77-01"
WAYS = [("email", "ann@example.com"), ("id", "ann"), ("phone", "8 916 5557701"), ("order", "#77015")]


@pytest.fixture
def order(shop):
    save_record(order := Order(number="77015", customer_id="ann", email="ann@example.com", phone=PHONE))
    return order


def found(by, value):
    person = FINDERS[by](value)
    return set(map(str, person.conversation_ids)), set(map(str, person.guest_chat_ids))


def test_every_way_finds_the_same_chats_and_tells_proved_from_typed(order, start_chat, signed_chat):
    signed, proved, phone_only, number_only, price = signed_chat("ann"), *(start_chat() for _ in range(4))
    proved.send("Where is order 77015?")
    proved.send("89165557701")
    phone_only.send("Call me on 916 555 77 01")
    number_only.send("Where is order 77015? My phone is +7 916 555-00-00")
    price.send("I paid $77015 for it")
    for way in WAYS:
        assert found(*way) == ({signed.id, proved.id}, {phone_only.id, number_only.id}), way


def test_a_chat_that_proved_her_order_by_phone_is_exported_and_erased(order, start_chat, admin_client):
    guest = start_chat()
    say(guest, f"Where is order 77015? My phone is {PHONE}")
    data = json.loads(download(admin_client, "email", "ann@example.com").read("data.json"))
    assert [conversation["id"] for conversation in data["conversations"]] == [guest.id]

    ask_page(admin_client, "email", "ann@example.com", "erase", "confirmed", "orders")
    assert not Conversation.objects.exists()


def test_a_phone_or_number_on_no_stored_order_still_finds_its_chats(start_chat, signed_chat):
    guest, signed = start_chat(), signed_chat("bob")
    guest.send("Where is order 88123?")
    signed.send(f"My phone is {PHONE}")
    assert (found("order", "88123"), found("phone", PHONE)) == ((set(), {guest.id}), (set(), {signed.id}))


def test_a_phone_that_two_customers_share_merges_nobody(order, admin_client):
    save_record(Order(number="77016", email="bob@example.com", phone=f"+7 900 555-00-00, {PHONE}"))
    page = ask_page(admin_client, "phone", PHONE, "erase", "confirmed", "orders").text
    assert "several customers: 77015, 77016" in page
    assert Order.objects.filter(number__startswith="7701").count() == 2


def test_the_command_leaves_audit_rows_under_a_name_that_cannot_sign_in(transactional_db, order, tmp_path):
    export = tmp_path / "ann.zip"
    call_command("customer_data", "--order-number=77015", export=export, erase=True, stdout=StringIO())
    exported, erased = LogEntry.objects.order_by("pk").filter(user__username="(command line)")
    assert (exported.change_message[:8], erased.change_message[:6]) == ("Exported", "Erased")
    assert (erased.user.is_active, erased.user.has_usable_password()) == (False, False)
