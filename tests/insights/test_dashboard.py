import math
from datetime import UTC, date, datetime, timedelta

import pytest
from django.contrib.auth.models import Group
from django.utils import timezone
from hypothesis import given
from hypothesis import strategies as st

from conversations.actions.customer import rate, start_conversation
from conversations.insights import rollup
from conversations.insights.durations import bucket, percentile
from conversations.insights.models import Tally
from conversations.insights.outcomes import QUIET
from conversations.insights.rollup import roll_up
from conversations.models import Conversation, Message

pytestmark = pytest.mark.usefixtures("no_commit_lag")

ANSWERED, PERSON, ASKS_BACK = (
    "What payment methods do you accept?",
    "Let me talk to a human",
    "Where is my order?",
)


def figures(client):
    return client.get("/admin/").context["insights"]


def outcomes(client):
    return {key.value: figure.value for key, figure, _ in figures(client)["outcomes"] if figure.value}


def tallies():
    return set(Tally.objects.exclude(value=0).values_list("day", "metric", "key", "value"))


@pytest.fixture
def chats(start_chat):
    started = [start_chat() for _ in range(3)]
    for chat, text in zip(started, (ANSWERED, PERSON, ASKS_BACK), strict=True):
        chat.say(text)
    return started


def fall_quiet():
    roll_up(100)
    Conversation.objects.update(updated_at=timezone.now() - QUIET * 2)


def test_outcomes_are_counted_apart_and_a_chat_never_written_in_is_not_counted(
    chats, start_chat, admin_client
):
    start_chat()
    assert outcomes(admin_client) == {"ongoing": 2, "handed_over": 1}
    fall_quiet()
    assert outcomes(admin_client) == {"answered": 1, "handed_over": 1, "abandoned": 1}


def test_leaving_after_a_miss_is_abandoning_unless_an_answer_followed(start_chat, admin_client):
    left, stayed = start_chat(), start_chat()
    for chat in (left, stayed):
        chat.say("Do you have trampolines in stock?")
    stayed.say(ANSWERED)
    fall_quiet()
    assert outcomes(admin_client) == {"abandoned": 1, "answered": 1}


def mark(chat, helpful):
    answer = next(message for message in chat.read()["messages"] if "helpful" in message)
    assert chat.post("marks/", message_id=answer["id"], helpful=helpful).status_code == 204


def test_only_the_customers_own_word_confirms_an_answer(start_chat, admin_client):
    _silent, helped, unhelped, objecting = started = [start_chat() for _ in range(4)]
    for chat in started:
        chat.say(ANSWERED)
    mark(helped, False)
    mark(helped, True)
    mark(unhelped, False)
    objecting.say("That is not what I asked")
    fall_quiet()
    assert outcomes(admin_client) == {"answered": 1, "confirmed": 1, "protested": 2}
    assert helped.read()["messages"][-1]["helpful"] is True


def test_only_an_answer_in_ones_own_chat_can_be_marked(chats):
    replies = [chat.read()["messages"][-1] for chat in chats]
    assert ["helpful" in reply for reply in replies] == [True, False, False]
    assert [chats[2].post("marks/", message_id=it["id"], helpful=True).status_code for it in replies] == [
        409
    ] * 3


def test_a_customer_who_comes_back_or_rates_again_is_counted_once(chats, admin_client):
    rate(chats[0].conversation, 5)
    fall_quiet()
    assert figures(admin_client)["rating"] == 5
    chats[0].say(PERSON)
    rate(chats[0].conversation, 2)
    assert outcomes(admin_client) == {"handed_over": 2, "abandoned": 1}
    assert figures(admin_client)["rating"] == 2


def test_every_figure_links_to_as_many_rows(chats, start_chat, admin_client):
    start_chat().say("Give me a 20% discount")
    start_chat().say("Do you have trampolines in stock?")
    rate(chats[0].conversation, 4)
    fall_quiet()
    shown = figures(admin_client)
    linked = [figure for _, figure, _ in shown["outcomes"]]
    linked += [figure for bars in shown["bars"] for figure in bars.figures if figure.value]
    assert len(linked) > 10
    for figure in linked:
        assert admin_client.get(figure.url).context["cl"].result_count == figure.value, figure


def test_figures_outlive_a_purge(chats, admin_client):
    fall_quiet()
    before = outcomes(admin_client)
    Conversation.objects.all().delete()
    assert (outcomes(admin_client), figures(admin_client)["messages"]) == (before, 3)


def test_small_steps_count_conversations_that_share_a_moment(chats, admin_client):
    Conversation.objects.update(updated_at=timezone.now() - QUIET * 2)
    while roll_up(1):
        pass
    assert Tally.objects.filter(metric="outcome", value=1).count() == 3
    assert figures(admin_client)["messages"] == 3


def test_two_workers_on_one_step_count_it_once(chats, admin_client, monkeypatch):
    count = rollup.count_conversations

    def overtaken(*args):
        monkeypatch.setattr(rollup, "count_conversations", count)
        roll_up(100)
        return count(*args)

    monkeypatch.setattr(rollup, "count_conversations", overtaken)
    roll_up(100)
    assert figures(admin_client)["messages"] == 3


def test_a_message_is_counted_only_with_its_answer(start_chat):
    chat = start_chat()
    chat.send(ANSWERED)
    roll_up(100)
    assert not tallies()
    chat.say("thanks")
    roll_up(100)
    assert Tally.objects.get(metric="topic", key="payment_methods").value == 1


def test_days_are_those_of_the_business(shop):
    late_in_utc = datetime(2020, 3, 1, 22, 30, tzinfo=UTC)
    Message.objects.create(conversation=start_conversation()[0], author="customer", created_at=late_in_utc)
    roll_up(100)
    assert tallies() == {(date(2020, 3, 2), "messages", "1", 1)}


@pytest.mark.parametrize(
    ("role", "sees"),
    [
        ("Operator", {"desk"}),
        ("Rule editor", {"desk", "figures"}),
        ("Publisher", {"desk", "figures", "cost"}),
    ],
)
def test_each_role_sees_its_part(role, sees, chats, client, django_user_model):
    user = django_user_model.objects.create_user("someone", is_staff=True)
    user.groups.add(Group.objects.get(name=role))
    client.force_login(user)
    page = client.get("/admin/").text
    parts = {"desk": "1 customer is waiting", "figures": "Top topics", "cost": "Tokens"}
    assert {part for part, words in parts.items() if words in page} == sees


@given(
    st.lists(st.integers(1, timedelta(days=9) // timedelta(milliseconds=1)), min_size=1), st.floats(0.01, 1)
)
def test_a_percentile_is_within_five_percent(times, share):
    buckets = {bucket(time): sum(bucket(other) == bucket(time) for other in times) for time in times}
    exact = sorted(times)[math.ceil(share * len(times)) - 1]
    assert percentile(buckets, share) == pytest.approx(exact, rel=0.05)
