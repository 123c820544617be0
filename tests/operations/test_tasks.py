from datetime import timedelta

import pytest
from django.utils import timezone

from conversations import answering
from conversations.actions.operator import close_if_idle
from conversations.models import Conversation
from conversations.tasks import answer_message, hand_over_unfinished_requests
from routing.state import Awaits, DialogueState, Pending
from supportbot.logs import JsonFormatter
from tests.conversations.phrases import ORDINARY


def test_a_failed_task_is_logged_by_name_without_the_errors_text(db, caplog, monkeypatch):
    def fail(*arguments):
        raise ValueError(ORDINARY)

    monkeypatch.setattr(answering, "answer", fail)
    answer_message.apply(["0" * 32, 1])
    (line,) = map(JsonFormatter().format, caplog.records)
    assert "answer_message raised unexpected" in line
    assert '"error": "ValueError"' in line
    assert ORDINARY not in line


def test_the_idle_sweep_spares_a_customer_who_writes_while_it_runs(start_chat):
    chat, since = start_chat(), timezone.now() - timedelta(days=1)
    Conversation.objects.update(updated_at=since - timedelta(days=1))
    as_the_sweep_read_it = chat.conversation
    sent = chat.send(ORDINARY)
    close_if_idle(as_the_sweep_read_it, since)
    answer_message(chat.id, sent)
    assert [message["author"] for message in chat.read(after=sent)["messages"]] == ["bot"]


INTAKE = Pending(awaits=Awaits.INTAKE)


@pytest.mark.parametrize(
    ("state", "idle_minutes", "status"),
    [
        (DialogueState(pending=INTAKE, order={"number": "10001"}), 20, "waiting"),
        (DialogueState(parked=INTAKE, order={"contact": "anna@example.com"}), 20, "waiting"),
        (DialogueState(pending=INTAKE, order={"number": "10001"}), 5, "bot"),
        (DialogueState(pending=INTAKE), 20, "bot"),
        (DialogueState(order={"number": "10001"}), 20, "bot"),
    ],
)
def test_a_request_left_in_mid_intake_goes_to_people(start_chat, state, idle_minutes, status):
    conversation = start_chat().conversation
    conversation.state = state
    conversation.save()
    Conversation.objects.update(updated_at=timezone.now() - timedelta(minutes=idle_minutes))
    hand_over_unfinished_requests()
    assert Conversation.objects.get().status == status
