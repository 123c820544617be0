"""Apprise's own Telegram and Slack clients, pointed at a server on loopback."""

import pytest

from conversations.alerts.channels import service_at
from conversations.alerts.models import Channel
from policies.models import Team
from tests.alerts.helpers import deliver, in_danger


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
