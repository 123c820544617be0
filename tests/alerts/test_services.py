"""Apprise's own Telegram and Slack clients, pointed at a server on loopback."""

import pytest

from conversations.alerts.forms import ChannelForm
from conversations.alerts.models import Channel, Delivery
from conversations.alerts.services import service_at
from policies.models import Team
from tests.alerts.helpers import deliver, handed_over, in_danger


@pytest.mark.parametrize(
    ("url", "endpoint"),
    [
        ("tgram://123456789:token_for_a_test/-1001234", "notify_url"),
        ("https://hooks.slack.com/services/T0000000/B0000000/tokenforatest", "webhook_url"),
    ],
)
def test_a_chat_service_gets_the_link_and_no_mention_or_markup(db, receiver, monkeypatch, url, endpoint):
    monkeypatch.setattr(type(service_at(url)), endpoint, f"http://{receiver.address}/")
    Team.objects.create(key="safety", title="Health & <Safety>")
    Channel.objects.create(name="Duty", url=url)
    conversation = in_danger("Fire! <!channel> @everyone <a href='x'>*help*</a>")
    deliver()
    [post] = receiver.posts
    text = post.json.get("text") or post.json["attachments"][0]["text"]
    assert f"/conversation/{conversation.pk}/change/" in text
    assert "Health &amp; &lt;Safety&gt;" in text
    assert "Fire! !channel everyone a href" in text


@pytest.mark.parametrize("chat", ["", "/", "/?detect=yes"])
def test_a_telegram_address_with_no_chat_is_refused_and_a_stored_one_gets_nothing(
    db, receiver, monkeypatch, chat
):
    url = f"tgram://123456789:token_for_a_test{chat}"
    monkeypatch.setattr(type(service_at(url)), "notify_url", f"http://{receiver.address}/")
    assert "names no chat" in ChannelForm({"name": "Duty", "url": url, "language": "en"}).errors["url"][0]

    Channel.objects.create(name="Duty", url=url)
    in_danger()
    deliver()
    assert not receiver.posts
    assert Delivery.objects.values_list("state", "problem").get() == ("pending", "no_chat")


@pytest.fixture
def two_chats(db, receiver, monkeypatch):
    """Chat 2 is refused. Gives the chat of each post that was accepted."""
    url = "tgram://123456789:token_for_a_test/1/2"
    monkeypatch.setattr(type(service_at(url)), "notify_url", f"http://{receiver.address}/")
    Channel.objects.create(name="Duty", url=url)
    receiver.refuses = lambda post: post["chat_id"] == 2
    return lambda: [post.json["chat_id"] for post in receiver.posts]


def test_a_bad_recipient_brings_no_repeat_to_the_others_and_staff_see_it(two_chats, admin_client):
    for _ in range(2):
        handed_over()
        deliver()
    for _ in range(8):
        deliver(300)
    assert two_chats() == [1, 1]
    assert set(Delivery.objects.values_list("state", "problem")) == {("delivered", "partly")}
    assert "Only some of" in admin_client.get("/admin/alerts/channel/").text


def test_a_recipient_who_was_missed_gets_it_on_the_next_try(two_chats, receiver):
    in_danger()
    deliver()
    receiver.refuses = lambda post: False
    deliver(1)
    assert two_chats() == [1, 2]
    assert Delivery.objects.values_list("state", "problem").get() == ("delivered", "")
