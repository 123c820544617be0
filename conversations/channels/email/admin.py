from django.contrib import admin

from conversations.channels.admin import ConnectionAdmin
from conversations.channels.email.models import Mailbox


@admin.register(Mailbox)
class MailboxAdmin(ConnectionAdmin):
    fields = [
        *("name", "address", "username", "password"),
        ("imap_host", "imap_port"),
        ("smtp_host", "smtp_port"),
        *("is_encrypted", "is_active"),
    ]
