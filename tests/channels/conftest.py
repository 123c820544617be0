import shutil
from threading import Thread
from uuid import uuid4

import pytest
from django.urls import reverse

from benchmarks.telegram import TOKEN, SimulatedTelegram
from conversations.channels.adapter import adapter_for
from conversations.channels.chatwoot.models import AgentBot
from conversations.channels.email.models import Mailbox
from conversations.channels.telegram.models import TelegramBot
from policies.catalogue.actions import save_record
from policies.catalogue.models import Order
from tests.channels import chatwoot_server
from tests.channels.mail_servers import PASSWORD, PostOffice, running_dovecot
from tests.channels.support import ORDER, OWNER, PHONE, TRACKING, settle


@pytest.fixture
def anna(django_user_model):
    return django_user_model.objects.create(username="anna", is_staff=True)


@pytest.fixture
def order(shop):
    save_record(Order(number=ORDER, stage="shipped", email=OWNER, phone=PHONE, tracking=TRACKING))


@pytest.fixture
def telegram(shop, monkeypatch):
    """`telegram.exchange()` fetches what is new, answers it and sends the replies."""
    monkeypatch.setattr("conversations.channels.telegram.adapter.POLL_SECONDS", 0)
    with SimulatedTelegram() as server:
        server.bot = TelegramBot.objects.create(
            name="Shop", token=TOKEN, api_url=server.url, trusted_url=server.url
        )
        server.adapter = adapter_for(server.bot)

        def exchange():
            while not server.adapter.poll():
                pass
            settle()

        server.exchange = exchange
        yield server


@pytest.fixture(scope="session")
def dovecot():
    if not (program := shutil.which("dovecot") or shutil.which("/usr/sbin/dovecot")):
        pytest.skip("The e-mail channel is tested against Dovecot. Install dovecot-imapd.")
    with running_dovecot(program) as server:
        yield server


@pytest.fixture
def post(shop, dovecot):
    office = PostOffice(f"help-{uuid4().hex[:8]}@shop.example", dovecot[0])
    office.smtp.start()
    office.mailbox = Mailbox.objects.create(
        name="Help",
        address=office.address,
        password=PASSWORD,
        imap_host="127.0.0.1",
        imap_port=office.imap_port,
        smtp_host="127.0.0.1",
        smtp_port=office.smtp.port,
        is_encrypted=False,
    )
    office.deliver(office.letter("old@example.com", "This came before the mailbox was connected."))
    adapter_for(office.mailbox).connect()

    def exchange(*mails):
        office.deliver(*mails)
        adapter_for(office.mailbox).poll()
        settle()

    office.exchange = exchange
    yield office
    office.smtp.stop()


@pytest.fixture
def chatwoot(shop, settings):
    settings.ALLOW_PRIVATE_ADDRESSES = True
    with chatwoot_server.SimulatedChatwoot() as server:
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        server.bot = AgentBot.objects.create(
            name="Desk",
            url=server.url,
            account_id=chatwoot_server.ACCOUNT,
            token=chatwoot_server.TOKEN,
            secret=chatwoot_server.SECRET,
        )
        server.webhook = reverse("channel_webhook", args=[server.bot.pk])

        def exchange():
            settle()
            while server.events:
                server.deliver()
                settle()

        server.exchange = exchange
        yield server
        server.shutdown()
