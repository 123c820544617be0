import io
from collections import Counter

import pytest
from django.contrib.auth.models import Group
from django.urls import reverse
from openpyxl import Workbook

from conversations.models import Conversation, Event, Message
from conversations.review import actions
from conversations.review.collecting import collect
from conversations.review.imports import advance_import
from conversations.review.models import ChatImport, Item
from conversations.review.rechecks import recheck
from routing import store
from routing.models import LearnedExample
from routing.provider.doubts import doubted_topics, forget_cached
from routing.provider.models import Provider

pytestmark = pytest.mark.usefixtures("no_commit_lag")

QUEUE, IMPORT = "/admin/review/item/", "/admin/review/item/import/"
UNCOVERED = "Do you have trampolines in stock?"
SETTLED = "What payment methods do you accept?"


def labels(topic, harm="none"):
    return {"topics": [topic], "emotion": "neutral", "harm": harm, "flags": []}


def decision(button, items, topic=""):
    group = items[0].group
    return {button: group, f"items-{group}": [item.pk for item in items], f"topic-{group}": topic}


@pytest.fixture
def queued(start_chat):
    def queue(*texts):
        for text in texts:
            start_chat().say(text)
        collect()
        return list(Item.objects.order_by("pk"))

    return queue


@pytest.fixture
def settled_message(start_chat, provider):
    def send():
        chat = start_chat()
        chat.say(SETTLED)
        return chat.conversation.messages.get(author="customer")

    provider.default = labels("warranty")
    forget_cached()
    yield send
    forget_cached()


def test_misses_are_queued_once_and_answers_and_danger_are_not(queued):
    queued(UNCOVERED, SETTLED, "The charger caught fire and my son is burnt")
    assert collect() is None
    assert [item.text for item in Item.objects.all()] == [UNCOVERED]


def test_like_messages_share_a_group_and_the_biggest_is_first(queued, admin_client):
    queued(UNCOVERED, "do you have any trampolines in stock", "qwrt zxcvb")
    groups = admin_client.get(QUEUE).context["groups"]
    assert [group.size for group in groups] == [2, 1]


def test_a_taught_message_is_masked_and_goes_live_only_at_publish(queued, admin_client):
    items = queued(f"{UNCOVERED} ann@example.com")
    admin_client.post(QUEUE, decision("teach", items, "contacts_hours"))
    example = LearnedExample.objects.get()
    assert (example.text, example.topic) == (f"{UNCOVERED} [email]", "contacts_hours")
    assert example.source_message_id == items[0].message_id
    assert not Item.objects.exists()
    assert store.has_unpublished_changes()
    assert store.current().learned_ids == ()


def test_an_unknown_topic_loses_nothing_and_dismissing_teaches_nothing(queued, admin_client):
    items = queued(UNCOVERED)
    admin_client.post(QUEUE, decision("teach", items, "no_such_topic"))
    assert Item.objects.exists()
    admin_client.post(QUEUE, decision("dismiss", items, "warranty"))
    assert not Item.objects.exists()
    assert actions.teach(None, [items[0].pk], "warranty") == 0
    assert not LearnedExample.objects.exists()


def test_erasing_a_conversation_empties_its_place_in_the_queue(queued):
    assert queued(UNCOVERED)
    Conversation.objects.all().delete()
    assert not Item.objects.exists()


def test_an_operator_cannot_open_the_learning_pages(shop, client, django_user_model):
    user = django_user_model.objects.create_user("operator", is_staff=True)
    user.groups.add(Group.objects.get(name="Operator"))
    client.force_login(user)
    assert {client.get(url).status_code for url in (QUEUE, IMPORT, reverse("admin:review_engine"))} == {403}


def test_a_model_that_overrules_the_local_guess_is_the_suggestion(provider, queued):
    provider.default = labels("warranty")
    [item] = queued("is it possible to pay with a goat or to have it delivered by one")
    assert (item.reason, item.suggestion, item.is_from_model) == ("disputed", "warranty", True)


def test_a_topic_that_keeps_failing_rechecks_goes_to_the_model_until_publish(
    settled_message, shop, admin_client
):
    for _ in range(3):
        message = settled_message()
        assert message.topic == "payment_methods"
        recheck(message.pk)
    assert Item.objects.filter(reason="disputed").count() == 3
    assert settled_message().topic == "warranty"
    assert "Disagreed on 3 of 3" in admin_client.get(reverse("admin:review_engine")).text

    store.freeze(None, shop, "Again.")
    forget_cached()
    assert settled_message().topic == "payment_methods"


def test_rechecks_that_agree_change_nothing(settled_message, provider):
    provider.default = labels("payment_methods")
    for _ in range(3):
        recheck(settled_message().pk)
    assert not doubted_topics()
    assert not Item.objects.exists()


def test_rechecks_stop_at_the_spending_cap(settled_message, provider):
    message = settled_message()
    Provider(daily_cap=0).save()
    provider.requests.clear()
    recheck(message.pk)
    assert not provider.requests


def test_danger_found_by_a_recheck_reaches_the_safety_team(settled_message, provider):
    message = settled_message()
    provider.default = labels("payment_methods", harm="acute")
    recheck(message.pk)
    handoff = Conversation.objects.get().open_handoff()
    assert (handoff.team, handoff.is_danger) == ("safety", True)


def as_workbook(rows):
    book, file = Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(file)
    return file.getvalue()


def as_russian_csv(rows):
    return "\r\n".join(";".join(row) for row in rows).encode("cp1251")


@pytest.mark.parametrize("save", [as_workbook, as_russian_csv])
def test_past_chats_are_reported_with_no_model_call_and_no_journal(save, shop, provider, admin_client):
    rows = [
        ("Автор", "Сообщение"),
        ("клиент", SETTLED),
        ("оператор", "Картой или наличными"),
        ("клиент", "Позовите оператора"),
        ("клиент", f"{UNCOVERED} ann@example.com"),
        ("клиент", "```"),
    ]
    admin_client.post(IMPORT, {"file": io.BytesIO(save(rows))})
    job = ChatImport.objects.get()
    assert "ann@" not in str(job.texts)
    for _ in range(2):
        advance_import(job.pk)
    job.refresh_from_db()
    results = Counter(job.results)
    assert (results["answered"], results["handed_over"], results["asked"] + results["unanswered"]) == (
        1,
        1,
        1,
    )
    assert job.texts == []
    assert [item.text for item in job.items.all()] == [f"{UNCOVERED} [email]"]
    assert (provider.requests, Message.objects.count(), Event.objects.count()) == ([], 0, 0)
    assert "Tried 3 of 3" in admin_client.get(IMPORT).text


def test_a_file_with_no_message_column_is_refused_by_name(shop, admin_client):
    response = admin_client.post(IMPORT, {"file": io.BytesIO(b"author,date\nann,today\n")})
    assert "No column has the header “text”" in response.text
    assert not ChatImport.objects.exists()
