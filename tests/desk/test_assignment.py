from collections import Counter
from datetime import timedelta

import pytest
from django.utils import timezone

from conversations.actions import operator
from conversations.assignment import actions
from conversations.assignment.models import Assignment, Volunteer
from conversations.assignment.tasks import assign_conversations
from conversations.models import Conversation
from tests.conversations.phrases import DANGER, WANTS_PERSON
from tests.desk.pages import url


@pytest.fixture
def volunteer(shop, staff_client):
    def sign_in(name, team=""):
        client = staff_client("Operator", name)
        client.get(url("handoff_live"), {"team": team})
        assert client.post(url("handoff_volunteer"), {"volunteer": "on"}).status_code == 204
        return client

    return sign_in


def owners():
    assign_conversations()
    return Counter(Conversation.objects.values_list("operator__username", flat=True))


def test_the_least_busy_gets_the_next_chat_up_to_a_limit(volunteer, start_chat, monkeypatch):
    monkeypatch.setattr(actions, "MOST_AT_ONCE", 2)
    operator.claim(volunteer("anna").user, start_chat().conversation)
    volunteer("boris")
    start_chat().say(WANTS_PERSON)
    assert owners() == {"anna": 1, "boris": 1}
    for _ in range(3):
        start_chat().say(WANTS_PERSON)
    assert owners() == {"anna": 2, "boris": 2, None: 1}


def test_only_an_open_desk_of_the_right_team_gets_chats_and_none_gets_danger(volunteer, start_chat, shop):
    chat = start_chat()
    chat.say(WANTS_PERSON)
    start_chat().say(DANGER)
    anna = volunteer("anna")
    Volunteer.objects.update(seen_at=timezone.now() - timedelta(minutes=5))
    volunteer("boris", next(team for team in shop.book.teams if team != chat.conversation.team))
    assert owners() == {None: 2}
    anna.get(url("handoff_live"))
    assert (owners(), chat.conversation.operator) == ({"anna": 1, None: 1}, anna.user)


def test_a_chat_left_unanswered_goes_back_and_its_operator_gets_no_more(volunteer, start_chat):
    answered, ignored, anna = start_chat(), start_chat(), volunteer("anna").user
    for chat in (answered, ignored):
        chat.say(WANTS_PERSON)
    assert owners() == {"anna": 2}
    operator.reply(anna, answered.conversation, "Hello")
    Assignment.objects.update(created_at=timezone.now() - timedelta(minutes=10))
    assert (owners(), ignored.conversation.status, Volunteer.objects.count()) == (
        {"anna": 1, None: 1},
        "waiting",
        0,
    )


def test_chats_that_wait_in_another_help_desk_hold_up_no_assignment(volunteer, start_chat, monkeypatch):
    monkeypatch.setattr(actions, "LOOK_AHEAD", 1)
    start_chat().say(WANTS_PERSON)
    Conversation.objects.update(channel="chatwoot")
    chat, anna = start_chat(), volunteer("anna").user
    chat.say(WANTS_PERSON)
    assert (owners(), chat.conversation.operator) == ({"anna": 1, None: 1}, anna)
