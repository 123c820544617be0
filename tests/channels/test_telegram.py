from datetime import timedelta
from uuid import uuid4

import pytest
from django.core.management import CommandError, call_command
from django.db import OperationalError, connection
from django.utils import timezone
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.telegram import TOKEN, USERNAME, Refusal
from conversations.actions import operator
from conversations.alerts.models import Delivery
from conversations.channels.adapter import adapter_for
from conversations.channels.listening import hold_connections
from conversations.channels.models import Connection, Thread
from conversations.channels.telegram.models import TelegramBot
from conversations.channels.words import pieces
from conversations.models import Conversation, Message
from infra.outbox import Failed
from tests.channels.support import ORDER, PHONE, TRACKING, let_retries_come_due, settle
from tests.conversations.phrases import DANGER, ORDINARY, WANTS_PERSON


def texts(telegram, chat=7):
    telegram.exchange()
    return [message["text"] for message in telegram.sent[chat]]


def test_start_is_greeted_in_the_customers_language(telegram):
    telegram.write(7, "/start ad-42", **{"from": {"id": 7, "language_code": "ru"}})
    assert ["бот-помощник" in text for text in texts(telegram)] == [True]


def test_an_update_is_answered_once_across_a_crash_and_an_erasure(telegram):
    update = telegram.write(7, ORDINARY)
    telegram.adapter.poll()
    assert telegram.unconfirmed == [update]
    telegram.adapter = adapter_for(telegram.bot)
    assert len(texts(telegram)) == 1

    Conversation.objects.all().delete()
    telegram.push(message=update["message"])
    assert (len(texts(telegram)), Conversation.objects.count()) == (1, 0)


def test_with_the_database_down_danger_gets_the_contacts_and_all_else_waits(transactional_db, telegram):
    def refuse(*args):
        raise OperationalError

    telegram.exchange()
    telegram.write(7, ORDINARY)
    telegram.write(8, DANGER)
    for _poll in range(2):
        with connection.execute_wrapper(refuse), pytest.raises(OperationalError):
            telegram.adapter.poll()
    assert (telegram.sent[7], ["112" in sent["text"] for sent in telegram.sent[8]]) == ([], [True])
    assert (len(texts(telegram)), Conversation.objects.count()) == (1, 2)


def test_only_an_edit_that_changes_the_words_is_answered(telegram):
    message = telegram.write(7, ORDINARY)["message"]
    edited = {**message, "edit_date": message["date"] + 5}
    telegram.push(edited_message=edited)
    assert len(texts(telegram)) == 1
    telegram.push(edited_message={**edited, "text": DANGER})
    assert "112" in texts(telegram)[1]


@pytest.mark.parametrize(
    "content",
    [
        {"voice": {"file_id": "a", "duration": 3}},
        {"sticker": {"file_id": "a", "emoji": "👍"}},
        {"document": {"file_id": "a", "file_name": "bill.pdf", "mime_type": "application/pdf"}},
        {"photo": [{"file_id": "too big"}]},
    ],
)
def test_what_cannot_be_read_is_told_so_and_shows_on_the_desk(telegram, content):
    telegram.write(7, **content)
    assert ["only take text and photos" in text for text in texts(telegram)] == [True]
    assert Message.objects.get(author="customer").text.startswith("📎")


def test_news_and_malformed_updates_get_no_reply_and_jam_nothing(telegram):
    telegram.push(my_chat_member={"chat": {"id": 7}})
    telegram.write(7, pinned_message={})
    telegram.push(message={"chat": "nonsense"})
    telegram.write(7, f"{ORDINARY}\0")
    assert (len(texts(telegram)), telegram.unconfirmed) == (1, [])


def test_a_group_hears_only_where_to_write_or_whom_to_call(telegram):
    group = {"chat": {"id": -100, "type": "supergroup"}}
    for text in ("Lunch, anyone?", f"@{USERNAME} where is order {ORDER}?", f"@{USERNAME} {DANGER}"):
        telegram.write(7, text, **group)
    privately, contacts = texts(telegram, -100)
    assert ("in private" in privately, "112" in contacts, Conversation.objects.count()) == (True, True, 0)


def test_a_shared_contact_proves_a_phone_only_if_it_is_the_senders_own(telegram, order):
    telegram.write(7, f"Where is my order {ORDER}?")
    telegram.exchange()
    assert telegram.sent[7][0]["reply_markup"]["keyboard"][0][0]["request_contact"]

    for whose in ({"user_id": 8}, {}):
        telegram.write(7, contact={"phone_number": PHONE, "first_name": "Anna", **whose})
        assert "isn't yours" in texts(telegram)[-1]
    assert not Thread.objects.get().phone

    telegram.write(7, contact={"phone_number": PHONE.lstrip("+"), "first_name": "Anna", "user_id": 7})
    assert (TRACKING in texts(telegram)[-1], Thread.objects.get().phone) == (True, PHONE)


def test_choices_are_buttons_whose_words_answer_the_bot(telegram):
    telegram.write(7, "The item arrived broken, the box was crushed")
    telegram.exchange()
    buttons = [row[0]["text"] for row in telegram.sent[7][0]["reply_markup"]["keyboard"]]
    choices = Message.objects.get(author="bot").choices
    assert choices
    assert buttons[-len(choices) :] == choices


def test_a_long_reply_is_split_and_a_flood_wait_neither_repeats_nor_reorders_it(telegram, anna):
    telegram.write(7, WANTS_PERSON)
    telegram.exchange()
    long = "🙂 word " * 570
    operator.reply(anna, Conversation.objects.get(), long)
    operator.reply(anna, Conversation.objects.get(), "And one more thing.")
    telegram.refusals = [None, Refusal(429, "Too Many Requests: retry after 40", retry_after=40)]
    assert len(texts(telegram)) == 2
    waiting = Delivery.objects.get(problem="too_many")
    assert waiting.due_at - timezone.now() > timedelta(seconds=39)
    Delivery.objects.update(holds_lane_until=None)
    assert len(texts(telegram)) == 2

    let_retries_come_due()
    _handoff, *parts, last = texts(telegram)
    assert (" ".join(parts), last) == (long.strip(), "And one more thing.")


@given(st.text(" \nab", max_size=200), st.integers(2, 30))
def test_pieces_fit_and_lose_nothing(text, size):
    cut = pieces(text, size)
    assert all(0 < len(piece) <= size for piece in cut)
    assert "".join("".join(cut).split()) == "".join(text.split())


def test_a_blocked_bot_gives_up_and_the_desk_says_so(telegram, staff_client):
    telegram.blocked_by.add(7)
    telegram.write(7, WANTS_PERSON)
    telegram.write(8, ORDINARY)
    assert len(texts(telegram, 8)) == 1
    blocked = Delivery.objects.get(medium="reply", state="undeliverable")
    page = staff_client("Operator").get(
        f"/admin/conversations/conversation/{blocked.conversation_id}/change/"
    )
    assert "has blocked the bot" in page.text


def test_closing_asks_for_a_rating_that_only_its_customer_can_give(telegram, anna):
    telegram.write(7, WANTS_PERSON)
    telegram.exchange()
    operator.claim(anna, Conversation.objects.get())
    operator.close(anna, Conversation.objects.get())
    telegram.exchange()
    [stars] = telegram.sent[7][-1]["reply_markup"]["inline_keyboard"]
    for user, star in ((7, stars[3]), (8, stars[0])):
        telegram.push(callback_query={"id": str(user), "from": {"id": user}, "data": star["callback_data"]})
    telegram.exchange()
    assert (Conversation.objects.get().rating, len(telegram.answered_taps)) == (4, 2)


def test_a_customer_who_returns_weeks_later_starts_anew(telegram):
    for _visit in range(2):
        telegram.write(7, ORDINARY)
        telegram.exchange()
        Conversation.objects.update(status="closed", updated_at=timezone.now() - timedelta(days=30))
    assert Conversation.objects.count() == 2


def test_a_webhook_needs_its_secret_and_a_repeat_is_answered_once(telegram, client):
    TelegramBot.objects.update(uses_webhook=True)
    adapter_for(telegram.bot).poll()
    update = {"update_id": 1, "message": telegram.message(7, text=ORDINARY)}

    def post(secret):
        headers = {"X-Telegram-Bot-Api-Secret-Token": secret}
        return client.post(telegram.webhook["url"], update, "application/json", headers=headers).status_code

    assert [post(""), post("wrong"), Message.objects.count()] == [403, 403, 0]
    assert [post(telegram.webhook["secret_token"]) for _ in range(2)] == [200, 200]
    settle()
    assert len(telegram.sent[7]) == 1


def test_one_process_listens_until_its_lease_runs_out(telegram):
    first, second = uuid4(), uuid4()
    assert [len(hold_connections(process)) for process in (first, second, first)] == [1, 0, 1]
    Connection.objects.update(listener_until=timezone.now() - timedelta(seconds=1))
    assert [len(hold_connections(process)) for process in (second, first)] == [1, 0]


def test_the_command_checks_the_token_and_can_be_repeated(telegram):
    TelegramBot.objects.all().delete()
    with pytest.raises(CommandError, match="not accepted"):
        call_command("connect", "telegram", "--token", "1:wrong", "--api-url", telegram.url)
    for _ in range(2):
        call_command("connect", "telegram", "--token", TOKEN, "--api-url", telegram.url)
    assert TelegramBot.objects.get().name == f"@{USERNAME}"
    adapter_for(TelegramBot.objects.get()).connect()


def test_an_address_typed_in_the_admin_may_not_be_private(telegram):
    TelegramBot.objects.update(trusted_url="")
    with pytest.raises(Failed, match="not_public"):
        adapter_for(telegram.bot).connect()


@pytest.mark.parametrize("command", ["/help", "/start"])
def test_words_after_a_command_are_read_like_any_others(telegram, command):
    telegram.write(7, f"{command} {DANGER}")
    assert ["112" in text for text in texts(telegram)] == [True]
