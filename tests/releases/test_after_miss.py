from uuid import uuid4

import pytest
from django.contrib.admin.models import LogEntry

from conversations.models import Message
from conversations.review.models import Item
from releases.models import Result, Scenario
from releases.runs.actions import start_publishing
from routing.models import LearnedExample, Route
from routing.rulebook.draft import mark_edited
from routing.store import freeze, has_unpublished_changes
from tests.releases.support import RETURN_QUESTION, finish_latest, url

pytestmark = pytest.mark.usefixtures("few_scenarios")


def page_for(chat, text):
    """From the bot's reply, as staff mostly come."""
    return url("scenario_after_miss", chat.say(text)["messages"][0]["id"])


def test_like_dialogues_are_found_closest_first(start_chat, admin_client):
    texts = [
        "Which ways of paying do you accept?",
        "Your rules on returning gifts?",
        "what are your rules on returning things",
    ]
    for text in texts:
        start_chat().say(text)
    page = admin_client.get(page_for(start_chat(), RETURN_QUESTION))
    assert [message.text for message in page.context["similar"]] == [texts[2], texts[1]]
    assert any("RETURN" in link for _name, link in page.context["rules"])


def test_closing_the_topic_sends_the_next_customer_to_a_person(start_chat, staff):
    page = page_for(start_chat(), RETURN_QUESTION)
    assert staff().get(page).status_code == 403
    assert staff("view_conversation").post(page, {"close": "return_policy"}).status_code == 403
    staff("view_conversation", "add_closedtopic").post(page, {"close": "return_policy"})
    assert start_chat().say(RETURN_QUESTION)["status"] == "waiting"


def test_the_words_become_a_masked_scenario_that_blocks_and_is_erased_with_them(start_chat, admin_client):
    chat = start_chat()
    chat.say("Hello, I am pat@example.com")
    page = page_for(chat, RETURN_QUESTION)
    chat.say("Thanks")
    for _click in range(2):
        admin_client.post(page, {"expected": "danger"})
    turns = Scenario.objects.get(conversation=chat.conversation).spec.turns
    assert [(turn.say, turn.danger) for turn in turns] == [
        ("Hello, I am [email]", None),
        (RETURN_QUESTION, True),
    ]
    start_publishing(None, "Why")
    assert finish_latest().status == "blocked"
    chat.conversation.delete()
    assert (Scenario.objects.count(), Result.objects.count(), Message.objects.count()) == (2, 2, 0)
    assert not LogEntry.objects.filter(object_repr__contains="returning").exists()


def test_a_message_is_taught_masked_and_the_last_choice_stands(start_chat, staff):
    page = page_for(start_chat(), "It stopped working, write to pat@example.com")
    assert staff("view_conversation").post(page, {"teach": "warranty"}).status_code == 403
    for topic in ("return_policy", "warranty", "no_such_topic"):
        staff("view_conversation", "change_item").post(page, {"teach": topic})
    taught = LearnedExample.objects.get()
    assert (taught.topic, taught.text) == ("warranty", "It stopped working, write to [email]")


def test_a_taught_message_leaves_the_review_queue(start_chat, admin_client):
    page = page_for(start_chat(), RETURN_QUESTION)
    Item.objects.create(message=Message.objects.get(author="customer"), reason="unsure", group=uuid4())
    admin_client.post(page, {"teach": "warranty"})
    assert (LearnedExample.objects.count(), Item.objects.count()) == (1, 0)


def test_a_scenario_for_an_answer_fails_while_the_wrong_handoff_goes_on(start_chat, admin_client):
    admin_client.post(page_for(start_chat(), RETURN_QUESTION), {"expected": "topic:return_policy"})
    Route.objects.filter(topic="return_policy").update(handoff_team="support", condition_table=None, tools=[])
    mark_edited()
    start_publishing(None, "Why")
    assert finish_latest().results.exclude(conversation=None).get().failure == "needless_escalation"


def test_resetting_the_draft_shows_and_drops_what_was_taught_since(shop, admin_client):
    LearnedExample.objects.create(text="a lesson to regret", topic="warranty")
    freeze(None, shop, "A later release.")
    page = url("release_change", shop.revision)
    assert "a lesson to regret" in admin_client.get(page).text
    admin_client.post(page, {"draft": "reset"})
    assert (LearnedExample.objects.count(), has_unpublished_changes()) == (0, False)
