"""What a customer writes after a ticket is made or resolved, or while they wait, reaches somebody."""

from datetime import timedelta

import pytest
from django.db.models import F

from conversations.actions.follow_up import answer_ticket
from conversations.actions.operator import claim, close, transfer
from conversations.alerts.models import Delivery
from conversations.models import Conversation, Handoff, Ticket
from conversations.tasks import hand_over_unfinished_requests
from routing.tools.orders import MISSES_ALLOWED
from tests.conversations.phrases import ORDINARY, WANTS_PERSON

REQUEST = "Please change the delivery address of order 10001, my e-mail is anna@example.com"
STATUS = "Where is my order 10001? My e-mail is anna@example.com"


def reply_to(chat, text):
    return chat.say(text)["messages"][0]["text"]


def alerts():
    return list(Delivery.objects.filter(medium="alert").order_by("pk").values_list("kind", flat=True))


@pytest.fixture
def chat(start_chat, settings):
    settings.CAN_SEND_MAIL = True
    return start_chat()


@pytest.fixture
def ticket(chat):
    chat.say(REQUEST)
    chat.say("12 Park Lane, flat 7")
    return Ticket.objects.get()


def test_additions_to_an_open_ticket_alert_its_team_once(chat, ticket):
    for text in ("make it flat 9, not flat 7", "and the door code is 4411"):
        assert str(ticket.number) in reply_to(chat, text)
    assert alerts() == ["ticket", "ticket_follow_up"]


@pytest.mark.parametrize(
    ("text", "is_closed"),
    [
        ("make it flat 9, not flat 7", False),
        ("make it flat 9, not flat 7", True),
        ("no, that's wrong", False),
        ("the courier still went to the old place", True),
        ("квартира 9, а не 7", True),
    ],
)
def test_a_follow_up_reopens_a_resolved_ticket(chat, ticket, anna, text, is_closed):
    if is_closed:
        close(anna, chat.conversation)
    answer_ticket(anna, ticket, "It will go to flat 7.")
    assert not chat.read()["awaits_staff"]
    assert str(ticket.number) in reply_to(chat, text)
    assert (Ticket.objects.get().resolved_at, chat.read()["awaits_staff"]) == (None, True)
    assert alerts() == ["ticket", "ticket_reopened"]


@pytest.mark.parametrize("text", ["thanks!", "ok", "Great, thank you so much", "спасибо большое", ORDINARY])
def test_thanks_or_another_question_leaves_it_resolved(chat, ticket, anna, text):
    close(anna, chat.conversation)
    answer_ticket(anna, ticket, "It will go to flat 7.")
    assert str(ticket.number) not in reply_to(chat, text).replace("-", " ").split()
    assert alerts() == ["ticket"]


@pytest.mark.parametrize("is_resolved", [True, False])
def test_a_closed_chat_remembers_its_ticket_past_a_greeting(chat, ticket, anna, is_resolved):
    close(anna, chat.conversation)
    if is_resolved:
        answer_ticket(anna, ticket, "It will go to flat 7.")
    chat.say("Hello")
    chat.say("make it flat 9, not flat 7")
    assert alerts() == ["ticket", "ticket_reopened" if is_resolved else "ticket_follow_up"]


def test_a_later_request_of_the_same_kind_gets_its_own_ticket(chat, ticket, anna):
    answer_ticket(anna, ticket, "It will go to flat 7.")
    for text in (ORDINARY, REQUEST, "5 Mill Road"):
        chat.say(text)
    assert "5 Mill Road" in Ticket.objects.get(resolved_at=None).answers.values()
    assert alerts() == ["ticket", "ticket"]


def test_a_ticket_resolved_while_the_bot_was_replying_is_reopened(chat, ticket, anna, meanwhile):
    meanwhile(lambda: answer_ticket(anna, ticket, "It will go to flat 7."))
    chat.say("make it flat 9, not flat 7")
    assert Ticket.objects.get().resolved_at is None


def test_a_signed_in_customers_unfinished_request_goes_to_people(chat):
    chat.say("My payment failed")
    Conversation.objects.update(customer_sub="c-1", updated_at=F("updated_at") - timedelta(hours=1))
    hand_over_unfinished_requests()
    assert chat.read()["status"] == "waiting"


@pytest.mark.parametrize("correction", ["sorry, it's anna@example.com", "no, that's wrong: anna@example.com"])
def test_an_address_given_while_waiting_is_used_and_can_be_corrected(chat, correction):
    chat.say(WANTS_PERSON)
    assert "ana@example.com" in reply_to(chat, "You can e-mail me at ana@example.com")
    assert "anna@example.com" in reply_to(chat, correction)
    assert chat.conversation.email == "anna@example.com"


def test_an_address_amid_other_words_is_used_only_once_tapped(chat):
    chat.say(WANTS_PERSON)
    news = chat.say("Yesterday somebody wrote to me from kim@example.org and said that they work for you")
    assert (news["messages"][0]["choices"][-1], chat.conversation.email) == ("kim@example.org", "")
    chat.say("kim@example.org")
    assert chat.conversation.email == "kim@example.org"


def test_a_strangers_guesses_spare_a_proven_order_and_are_not_called_a_missing_one(chat, start_chat):
    assert "10001" in reply_to(chat, STATUS)
    for guess in range(MISSES_ALLOWED["number"]):
        start_chat().say(f"Where is my order 10001? My e-mail is guess{guess}@example.org")
    late = start_chat()
    [locked] = late.say(STATUS)["messages"]
    assert ("too many wrong tries" in locked["text"], locked["choices"]) == (True, ["Talk to a person"])
    assert "too many wrong tries" in reply_to(late, STATUS)

    again = reply_to(chat, "What is the tracking number of my order?")
    assert "tracking" in again.lower()
    assert not chat.conversation.events.filter(kind="order_miss").exists()


def test_harm_told_after_a_transfer_reaches_the_safety_team(chat, anna):
    claim(anna, chat.conversation)
    transfer(anna, chat.conversation, "managers")
    chat.say("Last month your kettle burned my son's hand, it has healed now")
    assert Handoff.objects.values_list("team", "reason").get() == ("safety", "past_harm")
