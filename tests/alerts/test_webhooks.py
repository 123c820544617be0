import hmac
import time

import pytest

from conversations.actions.operator import add_note, close, reply
from conversations.alerts import tasks
from conversations.alerts.models import Delivery, Webhook
from infra import http
from tests.alerts.helpers import deliver, handed_over, said

SECRET = "a secret for the tests"


@pytest.fixture(autouse=True)
def webhook(db, receiver, settings):
    settings.ALLOW_PRIVATE_ADDRESSES = True
    return Webhook.objects.create(name="Helpdesk", url=f"http://{receiver.address}/hook", secret=SECRET)


def test_a_helpdesk_follows_a_dialogue_and_never_sees_a_note(receiver, admin_user):
    conversation = handed_over("Верните деньги")
    add_note(admin_user, conversation, "A difficult customer")
    reply(admin_user, conversation, "Done.")
    close(admin_user, conversation)
    deliver()
    events = [post.json for post in receiver.posts]
    story = [
        e.get("message", {}).get("text") or e.get("handoff", {}).get("change") or e["event"] for e in events
    ]
    assert story == ["Верните деньги", "opened", "claimed", "Done.", "ended", "close"]
    assert {event["conversation"]["id"] for event in events} == {str(conversation.pk)}
    for post in receiver.posts:
        delivery, timestamp = post.headers["Supportbot-Delivery"], post.headers["Supportbot-Timestamp"]
        expected = hmac.new(SECRET.encode(), f"{delivery}.{timestamp}.".encode() + post.body, "sha256")
        assert post.headers["Supportbot-Signature"] == expected.hexdigest()
        assert int(timestamp) == pytest.approx(time.time(), abs=300)


def test_a_refused_webhook_is_sent_again_under_the_same_id(receiver):
    receiver.status = 503
    said("Hello")
    deliver()
    receiver.status = 200
    deliver(2)
    row = Delivery.objects.get()
    assert [post.json["id"] for post in receiver.posts] == [str(row.public_id)]
    assert row.attempts == 2


def test_a_webhook_is_given_up_after_three_days_and_forgotten_after_thirty(receiver):
    receiver.status = 404
    said("Hello")
    deliver(4 * 86400)
    tasks.tidy_deliveries()
    assert Delivery.objects.values_list("state", "http_status").get() == ("undeliverable", 404)
    deliver(27 * 86400)
    tasks.tidy_deliveries()
    assert not Delivery.objects.exists()


def test_by_default_a_private_address_is_refused_with_a_hint(receiver, settings):
    settings.ALLOW_PRIVATE_ADDRESSES = False
    said("Hello")
    deliver()
    assert not receiver.posts
    assert "SUPPORTBOT_ALLOW_PRIVATE_ADDRESSES" in Delivery.objects.get().get_problem_display()


def test_a_receiver_that_is_down_is_not_blamed_on_a_private_address(settings, monkeypatch):
    def time_out(*args, **kwargs):
        raise http.HttpError(TimeoutError())

    settings.ALLOW_PRIVATE_ADDRESSES = False
    monkeypatch.setattr(http, "post", time_out)
    said("Hello")
    deliver()
    assert Delivery.objects.get().problem == "unreachable"


def test_nothing_leaves_for_a_webhook_that_was_switched_off(receiver):
    said("Hello")
    Webhook.objects.update(is_active=False)
    said("Hello again")
    deliver()
    assert not receiver.posts
    assert Delivery.objects.get().problem == "switched_off"
