from itertools import permutations

import pytest

from conversations.actions import operator
from conversations.channels.adapter import adapter_for
from conversations.channels.chatwoot.models import AgentBot
from conversations.desk.tasks import release_stranded_conversations
from conversations.models import Conversation, Message, Ticket
from infra.outbox import Failed
from tests.channels.support import settle
from tests.conversations.phrases import DANGER, ORDINARY, WANTS_PERSON


def say(chatwoot, text):
    chatwoot.customer_writes(text)
    chatwoot.exchange()


def test_a_handoff_leaves_a_note_and_the_bot_is_silent_until_it_is_handed_back(chatwoot, shop):
    say(chatwoot, ORDINARY)
    say(chatwoot, WANTS_PERSON)
    [note] = chatwoot.notes
    assert (
        chatwoot.status,
        shop.book.topics["payment_methods"].title["en"] in note,
        str(Conversation.objects.get().pk) in note,
    ) == (
        "open",
        True,
        True,
    )

    say(chatwoot, ORDINARY)
    chatwoot.agent_writes("Let me see.", private=True)
    chatwoot.agent_writes("Hello, this is Boris.")
    chatwoot.exchange()
    release_stranded_conversations()
    assert (len(chatwoot.replies), Conversation.objects.get().status) == (2, "operator")
    assert Message.objects.get(author="operator").text == "Hello, this is Boris."

    chatwoot.set_status("pending")
    say(chatwoot, "How long does delivery take?")
    assert (len(chatwoot.replies), chatwoot.status) == (3, "pending")
    chatwoot.set_status("resolved")
    chatwoot.exchange()
    assert (Conversation.objects.get().status, chatwoot.status) == ("closed", "resolved")


def test_danger_is_answered_and_made_urgent_even_after_an_agent_has_taken_over(chatwoot):
    say(chatwoot, ORDINARY)
    chatwoot.set_status("open")
    say(chatwoot, "How long does delivery take?")
    say(chatwoot, DANGER)
    assert (["112" in reply for reply in chatwoot.replies], chatwoot.priority) == ([False, True], "urgent")


def test_a_conversation_that_was_never_pending_is_left_alone(chatwoot):
    chatwoot.status = "open"
    say(chatwoot, ORDINARY)
    assert (chatwoot.from_bot, Conversation.objects.count()) == ([], 0)


def test_only_a_fresh_and_right_signature_is_taken_and_a_repeat_counts_once(chatwoot):
    chatwoot.customer_writes(ORDINARY)
    [event] = chatwoot.events
    assert [chatwoot.post(event, **fault).status_code for fault in ({"secret": "x"}, {"age": 600})] == [
        403,
        403,
    ]
    assert (chatwoot.post({"event": "message_created"}).status_code, Message.objects.count()) == (400, 0)
    chatwoot.events *= 2
    chatwoot.exchange()
    assert len(chatwoot.replies) == 1


@pytest.mark.parametrize("arrival", list(permutations(range(3))))
def test_the_latest_status_wins_in_whatever_order_webhooks_arrive(chatwoot, arrival):
    say(chatwoot, ORDINARY)
    for status in ("open", "pending", "open"):
        chatwoot.set_status(status)
    chatwoot.events = [chatwoot.events[place] for place in arrival]
    say(chatwoot, "How long does delivery take?")
    assert (len(chatwoot.replies), chatwoot.status) == (1, "open")


def test_a_message_that_crosses_the_handoff_does_not_bring_the_bot_back(chatwoot):
    chatwoot.customer_writes(WANTS_PERSON)
    chatwoot.deliver()
    chatwoot.customer_writes(ORDINARY)
    settle()
    chatwoot.exchange()
    assert (len(chatwoot.replies), chatwoot.status) == (1, "open")


def test_a_ticket_goes_to_the_agents_as_text_and_is_resolved_with_the_conversation(chatwoot):
    chatwoot.inbox = "Channel::WebWidget"
    say(chatwoot, "The item arrived broken, the box was crushed {{agent.email}}")
    for _question in range(6):
        if not Ticket.objects.exists():
            asked = chatwoot.from_bot[-1]
            tapped = {"submitted_values": asked["content_attributes"]["items"][-1:]}
            chatwoot.events.append({**asked, "event": "message_updated", "content_attributes": tapped})
            chatwoot.exchange()
    [note] = chatwoot.notes
    assert (chatwoot.status, "box was crushed" in note, "{{" in note) == ("open", True, False)
    chatwoot.set_status("resolved")
    chatwoot.exchange()
    assert Ticket.objects.get().resolved_at


def test_what_an_operator_does_on_our_desk_shows_in_chatwoot(chatwoot, anna):
    say(chatwoot, ORDINARY)
    statuses = []
    for act in (operator.claim, operator.give_back, operator.close):
        act(anna, Conversation.objects.get())
        chatwoot.exchange()
        statuses.append(chatwoot.status)
    assert statuses == ["open", "pending", "resolved"]


def test_the_test_tells_a_good_token_from_a_bad_one(chatwoot):
    adapter_for(chatwoot.bot).connect()
    AgentBot.objects.update(token="wrong")
    with pytest.raises(Failed, match="not_signed_in"):
        adapter_for(chatwoot.bot).connect()
