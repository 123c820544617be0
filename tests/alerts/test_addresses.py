"""Replies are mailed to the address that the customer has now, unless they have seen them."""

import re

import pytest
from django.core import mail

from conversations.actions.address import change_address
from conversations.actions.operator import reply
from conversations.alerts.models import Delivery
from conversations.tokens import opens
from tests.alerts.helpers import deliver
from tests.desk.pages import do, screen


@pytest.fixture
def chat(start_chat, settings):
    settings.CAN_SEND_MAIL = True
    return start_chat()


def test_a_corrected_address_gets_the_unseen_reply_and_the_first_link_dies(chat, admin_client, admin_user):
    change_address(admin_user, chat.conversation, "ana@example.com")
    reply(admin_user, chat.conversation, "It ships today.")
    deliver(61)
    assert do(admin_client, chat.conversation, "address", email="anna@").status_code == 409
    assert do(admin_client, chat.conversation, "address", email=" Anna@example.com").status_code == 204
    deliver()

    assert [(sent.to, sent.body.count("It ships today.")) for sent in mail.outbox] == [
        (["ana@example.com"], 1),
        (["anna@example.com"], 1),
    ]
    tokens = [re.search(r"/chat/#.*:(\S+)", sent.body)[1] for sent in mail.outbox]
    assert [opens(token, chat.conversation) for token in (*tokens, chat.token)] == [False, True, True]


@pytest.mark.parametrize(("away", "mails"), [(True, 1), (False, 0)])
def test_a_reply_fetched_by_a_minimised_window_is_still_mailed(chat, admin_user, away, mails):
    change_address(admin_user, chat.conversation, "anna@example.com")
    reply(admin_user, chat.conversation, "It ships today.")
    deliver(30)
    assert chat.read(away=away)["messages"]
    deliver(31)
    assert len(mail.outbox) == mails


def test_the_desk_promises_no_mail_while_mail_is_refused(chat, admin_client, admin_user):
    change_address(admin_user, chat.conversation, "anna@example.com")
    reply(admin_user, chat.conversation, "It ships today.")
    deliver(50)
    before = screen(admin_client, chat.conversation)
    Delivery.objects.filter(medium="mail").update(problem="refused")
    after = screen(admin_client, chat.conversation)
    assert ("will be mailed" in before.text, "will be mailed" in after.text) == (True, False)
    assert "Mail is not reaching the customer. The receiver refused it." in after.text
    assert before.context["version"] != after.context["version"]
