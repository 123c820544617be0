import email
import email.policy
from socketserver import StreamRequestHandler, ThreadingTCPServer
from threading import Thread

import pytest
from django.utils import timezone

from conversations.actions.operator import add_note, reply
from conversations.alerts.models import Channel, Delivery
from conversations.models import Conversation
from conversations.tokens import opens
from tests.alerts.helpers import deliver, in_danger, said


class Smtp(StreamRequestHandler):
    def handle(self):
        self.wfile.write(b"220 ready\r\n")
        for line in self.rfile:
            verb = line[:4].upper()
            if verb == b"DATA":
                self.wfile.write(b"354 go on\r\n")
                raw = b"".join(iter(self.rfile.readline, b".\r\n"))
                self.server.mails.append(email.message_from_bytes(raw, policy=email.policy.default))
            if verb == b"RCPT" and b"nobody@" in line:
                self.wfile.write(b"550 no such user\r\n")
            elif verb == b"RCPT" and (self.server.is_busy or b"full@" in line):
                self.wfile.write(b"451 later\r\n")
            else:
                self.wfile.write(b"250 ok\r\n")


@pytest.fixture
def smtp(settings, shop):
    with ThreadingTCPServer(("127.0.0.1", 0), Smtp) as server:
        server.mails, server.is_busy = [], False
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = server.server_address
        settings.CAN_SEND_MAIL, settings.DEFAULT_FROM_EMAIL = True, "support@example.com"
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def conversation(shop):
    return said("Верните деньги", language="ru", sub="7", email="anna@example.com").conversation


def test_replies_to_a_customer_who_left_go_in_one_mail_with_the_way_back(smtp, conversation, admin_user):
    reply(admin_user, conversation, "Возврат <b>оформлен</b> & {{ link }}")
    add_note(admin_user, conversation, "A difficult customer")
    deliver(30)
    reply(admin_user, conversation, "Что-нибудь ещё?")
    deliver(31)
    deliver(600)
    [mail] = smtp.mails
    text = mail.get_content()
    assert (mail["To"], mail["Subject"].strip()) == ("anna@example.com", "Lumo: ответ на ваш вопрос")
    assert text.index("Возврат <b>оформлен</b> & {{ link }}") < text.index("Что-нибудь ещё?")
    assert "difficult" not in text
    assert "Верните деньги" not in text
    assert opens(text.partition(f"/chat/#{conversation.pk}:")[2].split()[0], conversation)


def test_a_reply_that_the_customer_saw_is_not_mailed(smtp, conversation, admin_user):
    reply(admin_user, conversation, "Done.")
    Conversation.objects.update(last_seen_at=timezone.now())
    deliver(61)
    assert not smtp.mails
    assert Delivery.objects.get().state == "needless"


def test_a_refused_mail_is_tried_again(smtp, conversation, admin_user):
    smtp.is_busy = True
    reply(admin_user, conversation, "Done.")
    deliver(61)
    assert Delivery.objects.values_list("state", "problem").get() == ("pending", "refused")
    smtp.is_busy = False
    deliver(2)
    assert len(smtp.mails) == 1


@pytest.mark.parametrize(("name", "state"), [("nobody", "undeliverable"), ("full", "pending")])
def test_one_refused_address_holds_up_no_other_mail(smtp, admin_user, name, state):
    for address in (f"{name}@example.com", "anna@example.com"):
        reply(admin_user, said("Hello", sub=address, email=address).conversation, "Done.")
    deliver(61)
    assert list(Delivery.objects.order_by("pk").values_list("state", flat=True)) == [state, "delivered"]


def test_with_no_mail_server_the_reply_shows_as_undeliverable(conversation, admin_user, settings):
    settings.CAN_SEND_MAIL = False
    reply(admin_user, conversation, "Done.")
    deliver(61)
    assert Delivery.objects.values_list("state", "problem").get() == ("undeliverable", "no_mail_server")


@pytest.mark.parametrize(
    "bad", ["to=anna@example.com,nobody@example.com", "to=anna@example.com&cc=nobody@example.com"]
)
def test_an_alert_by_mail_is_not_repeated_for_one_bad_address(smtp, bad):
    host, port = smtp.server_address
    Channel.objects.create(
        name="Duty", url=f"mailto://example.com:{port}?smtp={host}&from=bot@example.com&{bad}"
    )
    in_danger()
    for _ in range(7):
        deliver(300)
    assert len(smtp.mails) == 1
    assert Delivery.objects.values_list("state", "problem").get() == ("delivered", "partly")
