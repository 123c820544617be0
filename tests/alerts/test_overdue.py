from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from django.utils import timezone

from conversations.actions.follow_up import answer_ticket
from conversations.actions.operator import claim, reply
from conversations.actions.tickets import reopen_ticket
from conversations.alerts.models import Delivery
from conversations.alerts.overdue import remind_of_overdue, remind_of_overdue_tickets
from conversations.models import Ticket
from infra.models import Counter
from tests.alerts.helpers import deliver, handed_over, in_danger, said

REMINDER = "A customer is still waiting"


@pytest.fixture
def channels(shop, receiver):
    receiver.add_channel("team")
    receiver.add_channel("boss", is_supervisor=True)


def minutes_pass(minutes):
    deliver(minutes * 60)
    remind_of_overdue()
    remind_of_overdue()
    deliver(5)


def test_an_unanswered_handoff_reminds_the_team_and_then_the_supervisor(channels, receiver, admin_user):
    claim(admin_user, in_danger())
    minutes_pass(4)
    assert len(receiver.alerts) == 1
    minutes_pass(1)
    assert receiver.alerts[1:] == [("team", REMINDER)]
    minutes_pass(5)
    minutes_pass(60)
    assert receiver.alerts[2:] == [("boss", f"{REMINDER} after a reminder")]


def test_an_answered_handoff_is_not_overdue(channels, receiver, admin_user):
    reply(admin_user, in_danger(), "I am here.")
    minutes_pass(60)
    assert len(receiver.alerts) == 1


@pytest.mark.parametrize(("hours_later", "overdue"), [(10.9, False), (11.1, True)])
def test_the_night_does_not_count(channels, shop, monkeypatch, hours_later, overdue):
    # The managers work from nine, and answer within an hour.
    night = datetime(2031, 3, 4, 23, tzinfo=ZoneInfo(shop.book.business.time_zone))
    handed_over(team="managers")
    Delivery.objects.update(created_at=night)
    monkeypatch.setattr("django.utils.timezone.now", lambda: night + timedelta(hours=hours_later))
    remind_of_overdue()
    assert Delivery.objects.filter(kind="overdue").exists() == overdue


def test_a_ticket_past_its_promised_time_reminds_the_team_once(channels, receiver, admin_user):
    def ticket(days_old, **fields):
        message, made = said("Cancel my order"), timezone.now() - timedelta(days=days_old)
        return Ticket.objects.create(
            number=message.pk, conversation=message.conversation, created_at=made, **fields
        )

    late = ticket(14)
    ticket(0)
    ticket(14, resolved_at=timezone.now())
    reply(admin_user, ticket(14).conversation, "It is cancelled.")
    for _ in range(2):
        remind_of_overdue_tickets()
        deliver(5)
        Counter.objects.all().delete()
    assert receiver.alerts == [("team", "A ticket is past the time that the bot promised")]
    assert Delivery.objects.get().conversation == late.conversation


def test_a_reopened_ticket_gets_its_time_and_its_reminder_anew(channels, receiver, admin_user):
    message = said("Cancel my order")
    made = timezone.now() - timedelta(days=40)
    ticket = Ticket.objects.create(number=message.pk, conversation=message.conversation, created_at=made)
    answer_ticket(admin_user, ticket, "It is cancelled.")
    reopen_ticket(admin_user, ticket)
    remind_of_overdue_tickets()
    assert not Delivery.objects.exists()

    Ticket.objects.update(reopened_at=timezone.now() - timedelta(days=7))
    message.conversation.messages.update(created_at=made)
    remind_of_overdue_tickets()
    assert Delivery.objects.get().kind == "overdue_ticket"
