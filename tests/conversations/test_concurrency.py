"""Real threads, real transactions and the real worker."""

import json
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from math import inf
from threading import Barrier, Thread
from uuid import uuid4

import pytest
from django.db import IntegrityError, connection, transaction
from django.utils import timezone

from benchmarks.drill.processes import wait_until
from conversations import backlog, express, waiters
from conversations.actions import operator
from conversations.actions.customer import post_message, start_conversation
from conversations.actions.journal import Refused
from conversations.leases import LEASE, take_lease
from conversations.models import Conversation, Handoff, Message
from conversations.tasks import answer_message, requeue_lost_messages
from infra import waiting
from tests.conversations.phrases import DANGER, ORDINARY

pytestmark = pytest.mark.django_db(transaction=True)


def together(*jobs):
    barrier = Barrier(len(jobs))

    def run(job):
        barrier.wait()
        try:
            return job()
        except Refused as refusal:
            return refusal
        finally:
            connection.close()

    with ThreadPoolExecutor(len(jobs)) as threads:
        return list(threads.map(run, jobs))


def test_two_operators_cannot_both_claim(anna, boris):
    for _ in range(5):
        key = start_conversation()[0].pk
        claims = [
            lambda user=user, key=key: operator.claim(user, Conversation(pk=key)) for user in (anna, boris)
        ]
        assert sorted(isinstance(result, Refused) for result in together(*claims)) == [False, True]
    assert Handoff.objects.count() == 5


def test_a_poller_misses_nothing_while_many_write(start_chat, worker, anna):
    chat, seen = start_chat(), []

    def write():
        for number in range(4):
            post_message(chat.conversation, ORDINARY, client_id=str(number))
            post_message(chat.conversation, ORDINARY)

    def poll():
        while len(seen) < 2 * (4 + 3 * 4):
            news = chat.read(after=seen[-1] if seen else 0, wait=50)
            assert news["messages"]
            seen.extend(message["id"] for message in news["messages"])

    together(write, write, write, poll)
    assert seen == list(Message.objects.order_by("pk").values_list("pk", flat=True))
    replies = list(Message.objects.filter(author="bot").order_by("pk").values_list("question", "pk"))
    assert replies == sorted(replies)
    assert all(question < reply for question, reply in replies)


def test_the_sweeper_answers_what_a_dead_worker_left(start_chat, worker):
    chat, past = start_chat(), timezone.now() - timedelta(minutes=1)
    lost = chat.conversation.messages.create(
        author="customer", text=ORDINARY, answered=False, created_at=past
    )
    Conversation.objects.update(lease=uuid4(), lease_until=past)
    requeue_lost_messages.delay()
    assert [message["author"] for message in chat.read(after=lost.pk, wait=50)["messages"]] == ["bot"]


def test_the_sweeper_requeues_only_what_a_working_queue_has_passed_over(start_chat, monkeypatch):
    chats, queued = [start_chat() for _ in range(3)], []
    passed_over, taken_up, next_in_line = (chat.send(ORDINARY) for chat in chats)
    Message.objects.update(created_at=timezone.now() - timedelta(minutes=1))
    monkeypatch.setattr(
        answer_message, "delay", lambda _conversation, message, _address: queued.append(message)
    )
    take_lease(chats[1].conversation.pk)
    requeue_lost_messages()
    assert queued == [passed_over]

    Conversation.objects.filter(pk=chats[1].id).update(lease_until=timezone.now() + LEASE / 2)
    requeue_lost_messages()
    assert queued[1:] == [passed_over, next_in_line]
    assert taken_up not in queued


def test_a_poll_is_woken_by_another_process_and_marks_the_customer_present(start_chat, monkeypatch):
    monkeypatch.setattr(waiters, "MARK_SEEN_SECONDS", 0)
    chat = start_chat()
    started = chat.conversation.last_seen_at

    def close_from_elsewhere():
        seen = Conversation.objects.filter(last_seen_at__gt=started)
        assert wait_until(lambda: seen.update(status="closed", updated_at=timezone.now()), 50)

    news, _ = together(lambda: chat.read(status="bot", wait=50), close_from_elsewhere)
    assert (news["status"], news["messages"]) == ("closed", [])


def test_dialogues_wait_for_the_model_side_by_side(start_chat, provider, worker):
    chats = [start_chat() for _ in range(8)]
    all_asking = Barrier(len(chats))

    def answer_when_all_have_asked(request):
        if "response_format" in request:
            all_asking.wait(50)
        return json.dumps({"topics": ["wants_human"], "emotion": "neutral", "harm": "none"})

    provider.default = answer_when_all_have_asked
    sent = [chat.send("Blorp wibble, regarding that thing from before") for chat in chats]
    statuses = [chat.read(after=after, wait=50)["status"] for chat, after in zip(chats, sent, strict=True)]
    assert (set(statuses), all_asking.broken) == ({"waiting"}, False)


@pytest.mark.parametrize("likely_rank", [-inf, inf])
def test_danger_is_answered_while_no_reply_worker_has_a_turn(start_chat, worker, monkeypatch, likely_rank):
    monkeypatch.setattr(express, "LIKELY_RANK", likely_rank)
    monkeypatch.setattr(express, "UNLIKELY_WAIT_SECONDS", 0.2)
    turns = waiting.Turns(0)
    monkeypatch.setattr(waiting, "_starting", turns)
    monkeypatch.setattr(backlog, "CROWDED_FROM", 2)
    monkeypatch.setattr(backlog, "REFRESH_SECONDS", 0)
    ordinary, in_danger = start_chat(), start_chat()
    try:
        sent = ordinary.send(ORDINARY)
        news = in_danger.say(DANGER)
        assert (news["status"], len(news["messages"])) == ("waiting", 1)
        assert not ordinary.read(after=sent)["messages"]
    finally:
        turns.release()
    assert ordinary.read(after=sent, wait=50)["messages"]


def test_work_within_a_turn_takes_no_second_one(monkeypatch):
    turns = waiting.Turns(2)
    monkeypatch.setattr(waiting, "_starting", turns)
    with waiting.taking_turns(), waiting.taking_turns():
        pass
    assert turns._free == 2


def test_urgent_work_comes_back_from_a_wait_ahead_of_the_rest(monkeypatch):
    others = waiting.Turns(1)
    monkeypatch.setattr(waiting, "_resuming", others)
    with waiting.taking_turns(is_urgent=True):
        with waiting.waiting():
            pass
        assert others._free == 1


def test_turns_go_round_the_addresses_however_long_one_line_is():
    turns, served, threads = waiting.Turns(0), [], []

    def work(address):
        turns.acquire(address)
        served.append(address)
        turns.release()

    for address in ["flood"] * 5 + ["anna", "boris"]:
        threads.append(Thread(target=work, args=[address]))
        threads[-1].start()
        while sum(map(len, list(turns._lines.values()))) < len(threads):
            threads[-1].join(0.001)
    turns.release()
    for thread in threads:
        thread.join()
    assert served == ["flood", "anna", "boris", *["flood"] * 4]


def test_a_failed_write_does_not_block_the_next_writer():
    conversation, _ = start_conversation()
    with pytest.raises(IntegrityError):
        conversation.save(force_insert=True)
    with pytest.raises(IntegrityError), transaction.atomic():
        Message.objects.create(conversation_id=uuid4(), author="bot")
    together(start_conversation, start_conversation)
    assert Conversation.objects.count() == 3
