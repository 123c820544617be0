from datetime import timedelta

from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from conversations.actions.journal import add_message, record_event
from conversations.models import Event, Ticket
from routing import live
from routing.gate.events import EventKind
from routing.triage.result import Urgency
from tests.desk.pages import do, screen, url


def rows(client, tab="waiting", **query):
    return client.get(url("handoff_live"), {"tab": tab, **query}).context[tab]


def previews(client, tab="waiting", **query):
    return [row.preview for row in rows(client, tab, **query)]


def test_danger_comes_first_then_urgency_then_the_longest_wait(operator, dialogue):
    dialogue("new", "support")
    old = dialogue("old", "support")
    dialogue("urgent", "support", Urgency.HIGH)
    dialogue("danger", "safety", Urgency.DANGER)
    old.handoffs.update(opened_at=timezone.now() - timedelta(hours=1))
    assert previews(operator) == ["danger", "urgent", "old", "new"]


def test_a_team_filter_is_remembered_and_hides_neither_danger_nor_orphans(shop, operator, dialogue):
    dialogue("ours", "support")
    dialogue("theirs", "safety")
    dialogue("orphan", "a_deleted_team")
    dialogue("danger", "safety", Urgency.DANGER)
    assert previews(operator, team="support") == previews(operator) == ["danger", "ours", "orphan"]
    assert "theirs" in previews(operator, team="")


def test_a_claim_moves_a_row_to_mine_and_to_colleagues(operator, staff_client, dialogue):
    conversation = dialogue("help", "support")
    do(operator, conversation, "claim")
    assert (previews(operator), previews(operator, "mine")) == ([], ["help"])
    assert previews(staff_client("Operator", "oleg"), "others") == ["help"]


def test_a_row_needs_a_reply_until_an_operator_writes_to_the_customer(operator, dialogue):
    conversation = dialogue("help", "support")
    do(operator, conversation, "claim")
    do(operator, conversation, "note", text="Checking.")
    assert rows(operator, "mine")[0].unanswered_id
    do(operator, conversation, "reply", text="Here I am.")
    assert not rows(operator, "mine")[0].unanswered_id


def test_a_row_names_the_stop_topic_and_shows_the_words_that_met_it(start_chat, shop, operator):
    chat = start_chat()
    chat.say("I want my money back right now")
    add_message(chat.conversation, "customer", text="hello?")
    [row] = rows(operator)
    stop_topic = chat.conversation.events.get(kind="stop_topic").detail
    assert (row.title, row.preview) == (
        shop.book.stop_topics[stop_topic].title,
        "I want my money back right now",
    )


def test_a_wait_past_the_teams_time_is_overdue(shop, operator, dialogue):
    dialogue("late", "safety").handoffs.update(opened_at=timezone.now() - timedelta(days=1))
    dialogue("fresh", "safety")
    assert [row.is_overdue for row in rows(operator)] == [True, False]


def test_a_flagged_event_leaves_the_list_with_its_verdict_and_note(operator, dialogue):
    conversation = dialogue("Half price or I leave")
    event = record_event(conversation, EventKind.LIMIT_ATTEMPT, "50%", conversation.messages.get())
    assert "Half price" in operator.get(url("handoff_changelist"), {"tab": "flagged"}).text
    assert operator.post(url("event_review", event.pk), {"verdict": "pending"}).status_code == 409
    operator.post(url("event_review", event.pk), {"verdict": "miss", "note": "Too curt"})
    assert Event.objects.values_list("verdict", "note", "reviewed_by").get() == (
        "miss",
        "Too curt",
        operator.user.pk,
    )
    assert "Half price" not in operator.get(url("handoff_changelist"), {"tab": "flagged"}).text


def test_a_ticket_shows_its_form_and_is_resolved_once(operator, dialogue):
    conversation = dialogue()
    Ticket.objects.create(
        number=7, conversation=conversation, request="Cracked lid", answers={"items": "A kettle"}
    )
    assert "Cracked lid" in operator.get(url("handoff_changelist"), {"tab": "tickets"}).text
    assert "A kettle" in screen(operator, conversation).text
    assert operator.post(url("ticket_resolve", 7), {"resolution": "Sent a new one"}).status_code == 204
    assert operator.post(url("ticket_resolve", 7), {"resolution": "Again"}).status_code == 409
    assert "Sent a new one" in screen(operator, conversation).text


def test_the_switches_and_closed_topics_are_in_view_and_can_be_changed(staff_client, operator):
    publisher = staff_client("Publisher")
    publisher.post(url("handoff_switch"), {"paused": "on"})
    live.close_topic(None, "gift_wrap")
    page = operator.get(url("handoff_live")).text
    assert "The bot is paused" in page
    assert "gift_wrap" in page
    publisher.post(url("handoff_switch"), {"paused": "off", "suggest_only": "on"})
    publisher.post(url("handoff_reopen_topic"), {"topic": "gift_wrap"})
    assert (live.switches().paused, live.switches().suggest_only) == (False, True)
    assert not live.snapshot().closed_topics


def test_no_page_asks_more_of_the_database_for_more_rows(operator, dialogue):
    def add_rows():
        conversation = dialogue("help", "support")
        do(operator, dialogue("mine", "support"), "claim")
        for each in (conversation, first):
            message = add_message(each, "customer", text="more")
            add_message(each, "bot", text="reply", question=message)
            add_message(each, "operator", text="reply", operator=operator.user)
            record_event(each, EventKind.PROVOCATION, "", message)
            Ticket.objects.create(number=message.pk, conversation=each)

    def queries(page):
        with CaptureQueriesContext(connection) as captured:
            assert operator.get(page).status_code == 200
        return len(captured)

    first = dialogue("first", "support")
    pages = [url("conversation_change", first.pk)]
    pages += [url("handoff_live") + f"?tab={tab}" for tab in ("waiting", "tickets", "flagged")]
    pages += [url(f"{name}_changelist") for name in ("conversation", "message", "event", "ticket")]
    add_rows()
    before = list(map(queries, pages))
    add_rows()
    add_rows()
    assert list(map(queries, pages)) == before


def test_a_tickets_answer_reaches_the_customer_once_and_the_bot_keeps_the_chat(operator, dialogue):
    conversation = dialogue()
    for number in (7, 8):
        Ticket.objects.create(number=number, conversation=conversation)
    operator.post(url("ticket_resolve", 8), {"resolution": "A duplicate"})
    texts = ["", "A new one is on its way", "Again"]
    sent = [operator.post(url("ticket_resolve", 7), {"resolution": text, "send": ""}) for text in texts]
    assert [response.status_code for response in sent] == [409, 204, 409]
    assert [message.text for message in conversation.messages.filter(author="operator")] == [texts[1]]
    conversation.refresh_from_db()
    assert conversation.status == "bot"


def test_a_topic_that_calls_a_person_is_named_in_the_queue(operator, start_chat):
    start_chat().say("I want to complain, your receptionist was rude to me")
    assert [row.title for row in rows(operator)] == ["A complaint about service"]
