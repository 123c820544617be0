from django.contrib import admin

from conversations.channels.admin import ConnectionAdmin
from conversations.channels.email.models import Mailbox
from policies.secrets.forms import SecretKeepingForm


class MailboxForm(SecretKeepingForm):
    secret_field = "password"
    address_fields = ("imap_host", "imap_port", "smtp_host", "smtp_port", "is_encrypted")


@admin.register(Mailbox)
class MailboxAdmin(ConnectionAdmin):
    form = MailboxForm
    fields = [
        *("name", "address", "username", "password"),
        ("imap_host", "imap_port"),
        ("smtp_host", "smtp_port"),
        *("is_encrypted", "is_active"),
    ]
