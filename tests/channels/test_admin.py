import threading

import pytest
from django.db import connection
from django.utils import timezone

from benchmarks.telegram import TOKEN
from conversations.actions import operator
from conversations.channels.listening import listening
from conversations.channels.models import Connection
from conversations.channels.telegram.models import TelegramBot
from conversations.models import Conversation
from supportbot.operations.channels import examine_channels
from supportbot.operations.readings import take_readings
from tests.channels.support import settle
from tests.conversations.phrases import ORDINARY

ADD = "/admin/telegram/telegrambot/add/"


@pytest.fixture
def connect(telegram, admin_client, settings, django_capture_on_commit_callbacks):
    settings.ALLOW_PRIVATE_ADDRESSES = True
    TelegramBot.objects.all().delete()

    def submit(**fields):
        form = {"name": "Shop", "token": TOKEN, "api_url": telegram.url, "is_active": "on", **fields}
        with django_capture_on_commit_callbacks(execute=True):
            return admin_client.post(ADD, form | {"telegram_telegrambot_save_and_check": "1"})

    return submit


def test_a_bot_is_connected_once_and_its_token_is_never_shown_or_stored_in_clear(connect, admin_client):
    assert connect().status_code == 302
    assert "already connected" in connect().text
    bot = Connection.objects.get()
    assert (bool(bot.checked_at), bot.problem) == (True, "")
    page = admin_client.get(f"/admin/channels/connection/{bot.pk}/change/", follow=True)
    with connection.cursor() as cursor:
        cursor.execute("SELECT * FROM telegram_telegrambot")
        assert TOKEN not in page.text + str(cursor.fetchall())
    assert "Bot API server" in page.text


def test_a_wrong_token_shows_in_the_list_and_in_server_health(connect, admin_client):
    connect(token="1:wrong")
    assert "was not accepted" in admin_client.get("/admin/channels/connection/").text
    assert [finding.level for finding in examine_channels(take_readings())] == ["failing", "ok"]


def test_a_webhook_needs_https(connect):
    assert "needs an https" in connect(uses_webhook="on").text


def test_the_dashboard_and_the_journal_tell_channels_apart(telegram, start_chat, admin_client, monkeypatch):
    monkeypatch.setattr("conversations.insights.rollup.settled_until", timezone.now)
    start_chat().say(ORDINARY)
    telegram.write(7, ORDINARY)
    telegram.exchange()
    figures = admin_client.get("/admin/").context["insights"]["bars"][-1].figures
    assert {(figure.label, figure.value) for figure in figures} == {("Telegram", 1), ("Web chat", 1)}
    assert [admin_client.get(figure.url).context["cl"].result_count for figure in figures] == [1, 1]


def test_deleting_a_channel_keeps_its_conversations(telegram, admin_client, anna):
    telegram.write(7, ORDINARY)
    telegram.exchange()
    admin_client.post(f"/admin/telegram/telegrambot/{telegram.bot.pk}/delete/", {"post": "yes"})
    reply = operator.reply(anna, Conversation.objects.get(), "Hello?")
    settle()
    assert (Connection.objects.count(), reply.deliveries.get().problem) == (0, "disconnected")


def test_two_running_processes_answer_through_one_poller(shop, worker, telegram, monkeypatch):
    monkeypatch.setattr("conversations.channels.telegram.adapter.POLL_SECONDS", 1)
    with listening(), listening():
        for user in (7, 8):
            telegram.write(user, ORDINARY)
            with telegram.changed:
                assert telegram.changed.wait_for(lambda user=user: telegram.sent[user], 120)
        pollers = [thread for thread in threading.enumerate() if thread.name == "listener"]
    for poller in pollers:
        poller.join()
    assert (len(pollers), telegram.conflicts, Connection.objects.get().listener) == (1, 0, None)
