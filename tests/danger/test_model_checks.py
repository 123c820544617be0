import re
from datetime import timedelta
from decimal import Decimal

import pytest
from django.utils import timezone

from benchmarks.provider import Fault
from conversations.alerts.models import Delivery
from conversations.models import Message
from conversations.review.danger_checks import check_batch, claim_batches
from conversations.review.models import DangerCheck
from routing.provider.models import Provider
from tests.fixtures.content import Talk

PAYMENT = "What payment methods do you accept?"
# Settled by the local engine. The scripted model takes the last for a danger.
SETTLED = [PAYMENT, "What are your opening hours?", "How much is delivery?"]
NOTHING = {"harm": "none"}


def checks(provider):
    """The lines of each call that only looked for danger."""
    asked = [request["messages"] for request in provider.requests]
    return [user["content"].split("\n") for system, *_, user in asked if "numbered line" in system["content"]]


def finds_delivery(request):
    found = re.findall(r"^(\d+)\. .*delivery", request["messages"][-1]["content"], re.MULTILINE)
    return {"messages": found, "harm": "acute" if found else "none", "danger": "accident"}


def danger_alerts():
    return Delivery.objects.filter(kind="danger")


def run_checks():
    for batch in claim_batches():
        check_batch(batch)


@pytest.fixture
def chats(start_chat, provider):
    provider.default = NOTHING
    started = [start_chat() for _ in SETTLED]
    for chat, text in zip(started, SETTLED, strict=True):
        chat.say(text)
    return started


def test_a_clear_alarm_waits_for_no_model(shop, provider):
    assert Talk(shop).say("The charger is on fire").handoff
    assert provider.requests == []


def test_a_model_turns_a_doubtful_alarm_into_a_caution_and_never_into_nothing(shop, provider, in_doubt):
    provider.default = NOTHING | {"topics": ["payment_methods"]}
    effects = Talk(shop).say(in_doubt(PAYMENT, alarm=True))
    assert (effects.handoff, [event.kind for event in effects.events]) == (None, ["caution"])
    assert (effects.trace.topics, effects.trace.triage.emotion) == (("payment_methods",), "neutral")


@pytest.mark.parametrize("answer", [{"harm": "unclear"}, {"harm": "none", "messages": [1]}, "no idea"])
def test_a_doubtful_alarm_stands_unless_the_model_plainly_clears_it(shop, provider, in_doubt, answer):
    provider.default = answer
    assert Talk(shop).say(in_doubt(PAYMENT, alarm=True)).trace.triage.harm.is_danger


def test_a_doubtful_alarm_stands_when_the_model_is_late(shop, provider, in_doubt, monkeypatch):
    monkeypatch.setattr("routing.triage.danger.doubts.DOUBT_SECONDS", 0.3)
    provider.default, provider.delay = NOTHING, 60
    assert Talk(shop).say(in_doubt(PAYMENT, alarm=True)).trace.triage.harm.is_danger


def test_messages_answered_without_the_model_are_checked_once_in_one_masked_call(chats, provider):
    chats[0].say("Can I pay by card? ann@example.com")
    unread = Message.objects.filter(author="customer", trace_data__triage__engine="local").count()
    [batch] = claim_batches()
    check_batch(batch)
    check_batch(batch)
    run_checks()
    [lines] = checks(provider)
    assert len(lines) == unread >= len(SETTLED)
    assert "ann@" not in str(provider.requests)
    assert not DangerCheck.objects.exists()
    assert not danger_alerts().exists()


def test_danger_found_in_the_background_brings_the_contacts_and_an_alert_in_that_chat_alone(chats, provider):
    provider.default = finds_delivery
    run_checks()
    assert [chat.read()["status"] for chat in chats] == ["bot", "bot", "waiting"]
    assert "112" in chats[2].read()["messages"][-1]["text"]
    alert = danger_alerts().get()
    assert (alert.kind, alert.team, alert.message.text, alert.message.harm) == (
        "danger",
        "safety",
        SETTLED[2],
        "acute",
    )
    assert "112" in chats[2].say("what should I do")["messages"][-1]["text"]


def test_a_batch_s_verdict_alone_alarms_nobody(chats, provider):
    provider.script({"messages": [1, 2], "harm": "acute"})
    run_checks()
    assert [len(lines) for lines in checks(provider)] == [3, 1, 1]
    assert not danger_alerts().exists()


def test_a_batch_that_the_provider_s_filter_refuses_is_asked_about_singly(chats, provider):
    provider.script(Fault.GEMINI_FILTER)
    provider.default = finds_delivery
    run_checks()
    assert danger_alerts().get().conversation == chats[2].conversation


def test_a_check_that_fails_is_tried_again_later(chats, provider):
    provider.default = "not JSON"
    run_checks()
    assert claim_batches() == []
    DangerCheck.objects.update(due_at=timezone.now() - timedelta(seconds=1))
    provider.default = finds_delivery
    run_checks()
    assert chats[2].read()["status"] == "waiting"


def test_background_checks_stop_at_the_daily_cap(chats, provider):
    Provider.objects.update_or_create(pk=1, defaults={"daily_cap": Decimal(0)})
    run_checks()
    assert checks(provider) == []


def test_with_no_model_nothing_is_queued(start_chat):
    start_chat().say(PAYMENT)
    assert not DangerCheck.objects.exists()
