import pytest

from conversations.channels.chatwoot.models import AgentBot
from conversations.channels.email.models import Mailbox
from conversations.channels.telegram.models import TelegramBot

SERVERS = {"imap_host": "imap.example", "imap_port": 993, "smtp_host": "smtp.example", "smtp_port": 587}
SETTINGS = {
    Mailbox: {"address": "help@shop.example", "is_encrypted": True, **SERVERS},
    TelegramBot: {"api_url": "https://bots.example"},
    AgentBot: {"url": "https://desk.example", "account_id": 1, "secret": "never-sent"},
}


@pytest.mark.parametrize(
    ("model", "secret", "field", "value"),
    [
        (Mailbox, "password", "imap_host", "other.example"),
        (Mailbox, "password", "smtp_host", "other.example"),
        (Mailbox, "password", "imap_port", 1993),
        (Mailbox, "password", "smtp_port", 1587),
        (Mailbox, "password", "is_encrypted", False),
        (TelegramBot, "token", "api_url", "https://other.example"),
        # The token is part of the address, so another path may hand it to someone else.
        (TelegramBot, "token", "api_url", "https://bots.example/other"),
        (AgentBot, "token", "url", "https://other.example"),
    ],
)
def test_a_saved_secret_is_kept_only_for_its_own_server(admin_client, model, secret, field, value):
    row = model.objects.create(name="Old", **SETTINGS[model], **{secret: "1:old"})
    page = f"/admin/{model._meta.app_label}/{model._meta.model_name}/{row.pk}/change/"
    form = {"name": "Renamed", **SETTINGS[model]}

    def saved():
        return model.objects.values_list("name", field, secret).get()

    admin_client.post(page, form)
    assert "type the secret again" in admin_client.post(page, form | {field: value}).text
    assert saved() == ("Renamed", form[field], "1:old")
    admin_client.post(page, form | {field: value, secret: "1:new"})
    assert saved() == ("Renamed", value, "1:new")
