import json
from datetime import timedelta
from threading import Event as Flag
from uuid import UUID

import pytest
from django.db import IntegrityError, OperationalError
from django.utils import timezone

from conversations import answering, signals, waiters
from conversations.actions import operator
from conversations.actions.customer import post_message
from conversations.answering import answer
from conversations.models import Conversation, Event, Handoff, Message
from conversations.tasks import answer_message, close_idle_conversations
from routing import live, pipeline, store
from supportbot.logs import JsonFormatter
from tests.conversations.phrases import DANGER, ORDINARY, WANTS_PERSON


def authors(news):
    return [message["author"] for message in news["messages"]]


def failing_with(error):
    def fail(*args, **kwargs):
        raise error

    return fail


def test_the_bot_is_silent_if_an_operator_claims_while_it_thinks(start_chat, meanwhile, anna):
    chat = start_chat()
    meanwhile(lambda: operator.claim(anna, chat.conversation))
    news = chat.say(WANTS_PERSON)
    assert (news["status"], authors(news), news["typing"]) == ("operator", [], False)
    assert Message.objects.get().topic == "wants_human"
    assert not Event.objects.filter(kind="handoff").exists()


def test_danger_is_answered_even_if_an_operator_claims_meanwhile(start_chat, meanwhile, anna):
    chat = start_chat()
    meanwhile(lambda: operator.claim(anna, chat.conversation))
    news = chat.say(DANGER)
    assert (news["status"], authors(news)) == ("operator", ["bot"])
    assert (Handoff.objects.get().is_danger, Handoff.objects.get().operator) == (True, anna)


def test_a_message_is_answered_if_the_operator_gives_it_back_meanwhile(start_chat, meanwhile, anna):
    chat = start_chat()
    operator.claim(anna, chat.conversation)
    meanwhile(lambda: operator.give_back(anna, chat.conversation))
    assert authors(chat.say(ORDINARY)) == ["bot"]


def test_a_repeated_task_gives_no_second_reply(start_chat, meanwhile):
    chat = start_chat()
    sent = chat.send(DANGER)

    def lease_runs_out_and_another_process_repeats_the_task():
        Conversation.objects.update(lease_until=timezone.now() - timedelta(seconds=1))
        answer(UUID(chat.id), sent)

    meanwhile(lease_runs_out_and_another_process_repeats_the_task)
    answer_message(chat.id, sent)
    answer_message(chat.id, sent)
    assert authors(chat.read(after=sent)) == ["bot"]
    assert Event.objects.filter(kind="harm").count() == 1
    with pytest.raises(IntegrityError):
        Message.objects.create(conversation_id=chat.id, author="bot", question_id=sent)


def test_a_repeat_of_a_task_that_this_process_is_running_waits_for_nothing(start_chat, monkeypatch):
    chat, runs = start_chat(), []
    sent = chat.send(ORDINARY)
    monkeypatch.setattr(answering, "answer", lambda *args: runs.append(answer_message(chat.id, sent)))
    answer_message(chat.id, sent)
    answer_message(chat.id, sent)
    assert len(runs) == 2


def test_a_stopping_server_leaves_its_backlog_for_the_next(start_chat, monkeypatch):
    monkeypatch.setattr(waiters, "_stopping", Flag())
    waiters.end_all()
    assert start_chat().say(ORDINARY)["typing"]


def test_replies_keep_the_order_of_questions_whichever_task_comes_first(start_chat):
    chat = start_chat()
    sent = [chat.send(text) for text in (ORDINARY, "How long does delivery take?", "What is your warranty?")]
    answer_message(chat.id, sent[-1])
    assert (
        list(Message.objects.filter(author="bot").order_by("pk").values_list("question", flat=True)) == sent
    )


def test_danger_overtakes_a_slow_answer(start_chat, meanwhile):
    chat, seen = start_chat(), []
    meanwhile(lambda: seen.extend([chat.say("What is your warranty?"), chat.say(DANGER)]))
    chat.say(ORDINARY)
    assert [(news["status"], authors(news)) for news in seen] == [("bot", []), ("waiting", ["bot"])]
    assert Message.objects.filter(author="bot").count() == 3
    assert chat.conversation.open_handoff().is_danger


def test_the_models_time_is_counted_from_the_post(start_chat, monkeypatch):
    respond, left = pipeline.respond, []
    monkeypatch.setattr(
        pipeline, "respond", lambda *args: left.append(args[-1].seconds_left) or respond(*args)
    )
    chat = start_chat()
    sent = chat.send(ORDINARY)
    Message.objects.update(created_at=timezone.now() - timedelta(seconds=10))
    answer_message(chat.id, sent)
    assert left[0] < 0
    assert Message.objects.get(pk=sent).reply_ms >= 10_000


def test_a_crash_gives_an_honest_reply_and_a_person_and_logs_no_text(start_chat, monkeypatch, caplog):
    monkeypatch.setattr(pipeline, "respond", failing_with(ValueError(ORDINARY)))
    caplog.handler.setFormatter(JsonFormatter())
    news = start_chat().say(ORDINARY)
    assert (news["status"], Handoff.objects.get().reason) == ("waiting", "error")
    assert "passed it to a person" in news["messages"][0]["text"]

    entry = json.loads(caplog.text)
    assert (entry["message_id"], entry["error"]) == (Message.objects.get(text=ORDINARY).pk, "ValueError")
    assert ORDINARY not in caplog.text


def test_a_crash_does_not_hide_danger(start_chat, shop, monkeypatch):
    monkeypatch.setattr(pipeline, "respond", failing_with(ValueError()))
    assert start_chat().say(DANGER)["messages"][0]["text"] == pipeline.danger_reply(
        shop, DANGER, is_journaled=True
    )
    assert Handoff.objects.get().is_danger


def test_a_reply_is_not_sent_without_its_handoff_and_alert(start_chat):
    chat, fail = start_chat(), failing_with(OperationalError())
    signals.handed_over.connect(fail)
    try:
        with pytest.raises(OperationalError):
            chat.say(WANTS_PERSON)
    finally:
        signals.handed_over.disconnect(fail)
    news = chat.read()
    assert (news["status"], authors(news), news["typing"]) == ("bot", ["customer"], True)


def test_rules_published_in_mid_dialogue_do_not_break_it(start_chat, shop):
    chat = start_chat()
    chat.say("Where is my order?")
    assert chat.conversation.state.pending.topic == "order_status"
    topics = {key: topic for key, topic in shop.book.topics.items() if key != "order_status"}
    routes = {key: route for key, route in shop.book.routes.items() if route.topic != "order_status"}
    book = shop.book.model_copy(update={"topics": topics, "routes": routes})
    revision = store.freeze(None, store.trained(book), "Orders are gone.")

    assert authors(chat.say("10023")) == ["bot"]
    assert Message.objects.get(text="10023").revision == revision.pk


def test_a_pause_sends_everything_to_people(start_chat):
    live.set_paused(None, True)
    assert start_chat().say(ORDINARY)["status"] == "waiting"
    assert Handoff.objects.get().reason == "paused"


def test_only_idle_conversations_with_the_bot_are_closed(start_chat):
    idle, waiting, owed, fresh = (start_chat() for _ in range(4))
    waiting.say(WANTS_PERSON)
    post_message(owed.conversation, ORDINARY)
    Conversation.objects.exclude(pk=fresh.id).update(updated_at=timezone.now() - timedelta(days=2))
    close_idle_conversations()
    assert [chat.conversation.status for chat in (idle, waiting, owed, fresh)] == [
        "closed",
        "waiting",
        "bot",
        "bot",
    ]
