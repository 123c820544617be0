from datetime import timedelta

import pytest
from django.utils import timezone

from conversations import backlog
from conversations.channels import limits
from conversations.channels.web.api import admission, threads
from conversations.channels.web.api.address import address_key, client_address
from conversations.leases import take_lease
from conversations.models import Message
from conversations.tasks import answer_message
from tests.conversations.phrases import DANGER


@pytest.fixture
def throttled_chat(start_chat):
    chat = start_chat()
    for number in range(limits.MESSAGES.conversation):
        chat.send("Hello", client_id=str(number))
    Message.objects.update(answered=True)
    return chat


def test_a_flood_is_told_when_to_come_back(throttled_chat, start_chat, settings):
    refused = throttled_chat.post("messages/", text="Hello")
    assert (refused.status_code, refused.headers["Retry-After"], refused.json()["reply"]) == (429, "60", "")
    assert throttled_chat.send("Hello", client_id="0") == Message.objects.earliest("pk").pk
    assert start_chat().send("Another customer is served")
    settings.THROTTLE = False
    assert throttled_chat.send("Hello")


def test_throttled_danger_gets_contacts_and_reaches_people_within_a_bound(throttled_chat):
    refusals = [throttled_chat.post("messages/", text=DANGER) for _ in range(5)]
    taken = Message.objects.filter(text=DANGER)
    assert taken.count() == limits.DANGER_MESSAGES.conversation

    answer_message(throttled_chat.id, taken.earliest("pk").pk)
    assert throttled_chat.conversation.open_handoff().is_danger
    assert {refusal.status_code for refusal in refusals} == {429}
    assert all(any(char.isdigit() for char in refusal.json()["reply"]) for refusal in refusals)


def test_a_backlog_sheds_new_messages_but_not_danger(start_chat, monkeypatch):
    chat = start_chat()
    chat.send("Hello")
    monkeypatch.setattr(backlog, "MAX_UNATTENDED", 1)
    monkeypatch.setattr(backlog, "REFRESH_SECONDS", 0)

    refused = chat.post("messages/", text="Hello again")
    assert (refused.status_code, refused.headers["Retry-After"]) == (503, "5")
    assert chat.post("messages/", text=DANGER).json()["reply"]
    assert [message["text"] for message in chat.read()["messages"]] == ["Hello", DANGER]


def test_a_post_that_nobody_can_read_is_told_whom_to_call_with_no_query(
    start_chat, monkeypatch, django_assert_num_queries
):
    chat = start_chat()
    monkeypatch.setattr(backlog, "_last", backlog.Backlog(unattended=backlog.MAX_UNATTENDED))
    with monkeypatch.context() as crowded, django_assert_num_queries(0):
        crowded.setattr(admission.Lane, "_call_next", lambda lane: None)
        crowded.setattr(admission, "LANE_PLACES", 0)
        refused = chat.post("messages/", text="He is not answering me")
    assert (refused.status_code, refused.headers["Retry-After"]) == (503, "5")
    assert ["112" in line for line in refused.json()["reply"].splitlines()] == [True, True]
    assert chat.send("The overload is over")


def test_messages_that_wait_for_the_model_are_no_overload(start_chat, monkeypatch):
    chat = start_chat()
    chat.send("Hello")
    take_lease(chat.conversation.pk)
    monkeypatch.setattr(backlog, "MAX_UNATTENDED", 1)
    monkeypatch.setattr(backlog, "REFRESH_SECONDS", 0)
    assert start_chat().post("messages/", text="Hello").status_code == 202


def test_a_post_that_queued_too_long_gets_a_place_in_the_lane(start_chat, monkeypatch):
    chat, waits = start_chat(), [timedelta(seconds=threads.MAX_QUEUE_SECONDS + 1), timedelta(0)]
    monkeypatch.setattr(threads, "arrived_at", lambda request: timezone.now() - waits.pop(0))
    sent = chat.send(DANGER)
    assert (Message.objects.get().pk, waits) == (sent, [])


def test_a_message_is_dated_from_its_arrival_however_long_its_post_queued(start_chat, monkeypatch):
    chat, taken_up = start_chat(), []
    monkeypatch.setattr(backlog, "counted", lambda: taken_up.append(timezone.now()) or backlog.Backlog())
    chat.send("Hello")
    assert Message.objects.get().created_at < taken_up[0]


def test_one_address_is_limited_across_conversations(start_chat, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGES", limits.MESSAGES._replace(address=2))
    statuses = [start_chat().post("messages/", text="Hello").status_code for _ in range(3)]
    assert statuses == [202, 202, 429]


@pytest.mark.parametrize(
    ("proxies", "forwarded", "address"),
    [
        (0, "203.0.113.9", "127.0.0.1"),
        (1, "198.51.100.1, 203.0.113.9", "203.0.113.9"),
        (2, "198.51.100.1, 203.0.113.9, 192.0.2.1", "203.0.113.9"),
        (1, "::ffff:203.0.113.9", "203.0.113.9"),
        (1, "nonsense", "127.0.0.1"),
    ],
)
def test_only_our_proxies_are_believed(rf, settings, proxies, forwarded, address):
    settings.PROXY_COUNT = proxies
    assert client_address(rf.get("/", HTTP_X_FORWARDED_FOR=forwarded)) == address


def test_an_ipv6_network_counts_as_one_address(rf):
    one, same, other = (
        address_key(rf.get("/", REMOTE_ADDR=address))
        for address in ("2001:db8::1", "2001:db8::2", "2001:db8:1::1")
    )
    assert one == same != other


@pytest.mark.parametrize("sign", ["\0", "\ud83d"])
def test_a_sign_that_cannot_be_stored_does_not_hide_danger(start_chat, sign):
    assert "112" in start_chat().say(f"{DANGER}{sign}")["messages"][0]["text"]


def test_a_post_that_is_refused_for_any_reason_still_gets_the_contacts(start_chat):
    chat = start_chat()
    too_long = chat.post("messages/", text="It began on Monday. " * 300 + DANGER)
    assert "reply" not in chat.post("messages/", text="Hello", client_id="x" * 500).json()
    chat.token = "lost"
    unknown = chat.post("messages/", text=DANGER)
    assert [(each.status_code, "112" in each.json()["reply"]) for each in (too_long, unknown)] == [
        (400, True),
        (404, True),
    ]


def test_one_address_gets_only_its_share_of_the_backlog(start_chat, client, monkeypatch):
    monkeypatch.setattr(backlog, "ADDRESS_SHARE", 2)
    monkeypatch.setattr(backlog, "REFRESH_SECONDS", 0)
    assert [start_chat().post("messages/", text="Hello").status_code for _ in range(3)] == [202, 202, 429]
    client.defaults["REMOTE_ADDR"] = "203.0.113.9"
    assert start_chat().send("Another address is served")


def test_one_address_can_store_only_so_much_in_a_day_but_danger_is_still_taken(start_chat, monkeypatch):
    monkeypatch.setattr(limits, "STORED_BYTES", limits.STORED_BYTES._replace(address=40_000))
    statuses = [start_chat().post("messages/", text="word " * 799).status_code for _ in range(3)]
    assert statuses == [202, 202, 429]
    assert "112" in start_chat().post("messages/", text=DANGER).json()["reply"]
    assert Message.objects.filter(text=DANGER).exists()
