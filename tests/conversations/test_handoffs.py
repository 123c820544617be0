import pytest
from django.contrib.admin.models import LogEntry

from conversations import signals
from conversations.actions import operator
from conversations.actions.follow_up import resolve_ticket, review_event
from conversations.actions.journal import Refused
from conversations.actions.suggestions import approve_suggestion, discard_suggestion
from conversations.models import Event, Handoff, Message, Ticket
from routing import live
from tests.conversations.phrases import DANGER, ORDINARY, WANTS_PERSON

DISCOUNT = "Give me a 20% discount"


@pytest.fixture
def notices():
    changes = []

    def note(change, **kwargs):
        changes.append(change)

    signals.handed_over.connect(note)
    yield changes
    signals.handed_over.disconnect(note)


def test_a_handoff_tells_the_customer_and_staff_once(start_chat, notices):
    chat = start_chat()
    news = chat.say(WANTS_PERSON)
    assert (news["status"], len(news["messages"]), news["can_cancel"]) == ("waiting", 1, True)

    assert chat.say(ORDINARY)["messages"]
    assert chat.say(WANTS_PERSON)["status"] == "waiting"
    assert (notices, Handoff.objects.count(), Event.objects.filter(kind="handoff").count()) == (
        ["opened"],
        1,
        1,
    )


@pytest.mark.parametrize("status", ["waiting", "operator"])
def test_danger_escalates_a_conversation_that_people_already_have(start_chat, notices, anna, status):
    chat = start_chat()
    chat.say(WANTS_PERSON)
    before = Handoff.objects.get()
    if status == "operator":
        operator.claim(anna, chat.conversation)

    news, after = chat.say(DANGER), Handoff.objects.get()
    assert (news["status"], len(news["messages"]), news["can_cancel"]) == (status, 1, False)
    assert (after.is_danger, after.opened_at, notices) == (True, before.opened_at, ["opened", "escalated"])
    assert after.team != before.team
    assert chat.post("cancel/").status_code == 409

    chat.say(WANTS_PERSON)
    assert Handoff.objects.get().team == after.team


@pytest.mark.parametrize("end", ["close", "give_back", "cancel"])
def test_old_pressure_does_not_send_the_customer_straight_back(start_chat, anna, end):
    chat = start_chat()
    assert [chat.say(DISCOUNT)["status"] for _ in range(3)] == ["bot", "bot", "waiting"]
    if end == "cancel":
        assert chat.post("cancel/").status_code == 204
    else:
        getattr(operator, end)(anna, chat.conversation)

    assert [chat.say(text)["status"] for text in (ORDINARY, DISCOUNT)] == ["bot", "bot"]
    assert Handoff.objects.get().closed_at


def test_wrong_order_tries_are_forgiven_when_the_bot_has_the_chat_again(start_chat):
    chat = start_chat()
    tries = [f"Where is my order 10001? My e-mail is {name}@example.org" for name in ("a", "b", "c")]
    assert [chat.say(text)["status"] for text in tries][-1] == "waiting"
    assert chat.post("cancel/").status_code == 204
    assert chat.say("Where is my order 10001? My e-mail is anna@example.com")["status"] == "bot"


def test_a_report_of_past_harm_cannot_be_cancelled(start_chat):
    chat = start_chat()
    news = chat.say("Last month your kettle burned my son's hand, it has healed now")
    assert (Handoff.objects.get().reason, news["can_cancel"]) == ("past_harm", False)
    assert chat.post("cancel/").status_code == 409


def test_a_claimed_conversation_is_its_operators_alone(start_chat, anna, boris):
    chat = start_chat()
    stale = chat.conversation
    sent = operator.reply(anna, chat.conversation, "Hello", client_id="a")
    assert operator.reply(anna, chat.conversation, "Hello", client_id="a") == sent

    for act in (operator.claim, operator.close, operator.give_back):
        with pytest.raises(Refused, match="anna"):
            act(boris, stale)
    operator.claim(boris, stale, take_over=True)
    assert chat.conversation.operator == Handoff.objects.get().operator == boris


def test_a_transfer_requeues_notifies_and_is_audited(start_chat, anna, notices):
    chat = start_chat()
    operator.claim(anna, chat.conversation)
    operator.transfer(anna, chat.conversation, "sales")
    handoff = Handoff.objects.get()
    assert (chat.read()["status"], notices) == ("waiting", ["transferred"])
    assert (handoff.team, handoff.operator, handoff.claimed_at) == ("sales", None, None)
    assert LogEntry.objects.filter(user=anna, object_id=chat.id).count() == 2


def test_an_approved_suggestion_reaches_a_client_that_is_past_its_id(start_chat, anna):
    live.set_suggest_only(None, True)
    chat = start_chat()
    assert chat.say(ORDINARY)["messages"] == chat.say("What is your warranty?")["messages"] == []
    first, second = Message.objects.filter(kind="suggestion").order_by("pk")
    last_seen = chat.read()["messages"][-1]["id"]

    approve_suggestion(anna, first)
    assert chat.read()["status"] == "waiting"
    approve_suggestion(anna, second, "Two years.")
    news = chat.read(after=last_seen)
    assert [(sent["author"], sent["text"]) for sent in news["messages"]] == [
        ("bot", first.text),
        ("operator", "Two years."),
    ]
    assert news["status"] == "bot"
    with pytest.raises(Refused):
        approve_suggestion(anna, first)


def test_suggest_only_never_holds_danger_back(start_chat, anna):
    live.set_suggest_only(None, True)
    chat = start_chat()
    chat.say(ORDINARY)
    discard_suggestion(anna, Message.objects.get(kind="suggestion"))
    assert [message["author"] for message in chat.read()["messages"]] == ["customer"]
    assert len(chat.say(DANGER)["messages"]) == 1
    assert Handoff.objects.get().is_danger


def test_an_attempt_awaits_review(start_chat, anna):
    start_chat().say(DISCOUNT)
    review_event(anna, Event.objects.get(verdict="pending"), Event.Verdict.RIGHT, "Declined well")
    assert Event.objects.get(kind="limit_attempt").reviewed_by == anna


def test_the_customer_is_told_the_number_of_a_real_ticket(start_chat, anna, boris):
    chat = start_chat()
    news = chat.say("The item arrived broken, the box was crushed")
    for _question in range(6):
        if not Ticket.objects.exists():
            news = chat.say(news["messages"][0]["choices"][-1])
    ticket = Ticket.objects.get()
    assert str(ticket.number) in news["messages"][0]["text"]

    resolve_ticket(anna, ticket, "Replaced")
    with pytest.raises(Refused):
        resolve_ticket(boris, ticket)


def test_a_waiting_reply_is_not_lost_to_the_bot_and_keeps_its_buttons_when_edited(start_chat, anna):
    live.set_suggest_only(None, True)
    chat = start_chat()
    chat.say(ORDINARY)
    Message.objects.filter(kind="suggestion").update(choices=["Yes", "No"])
    with pytest.raises(Refused, match="Send or discard"):
        operator.give_back(anna, chat.conversation)
    approve_suggestion(anna, Message.objects.get(kind="suggestion"), "Was it opened?")
    assert chat.read()["messages"][-1]["choices"] == ["Yes", "No"]


def test_a_card_number_is_masked_in_a_tickets_resolution(start_chat, anna):
    ticket = Ticket.objects.create(number=1, conversation=start_chat().conversation)
    resolve_ticket(anna, ticket, "Refunded to 4111 1111 1111 1111")
    assert (ticket.resolution.startswith("Refunded"), "4111 1111" in ticket.resolution) == (True, False)
