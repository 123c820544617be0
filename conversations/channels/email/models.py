from typing import Any

from django.core.validators import MaxValueValidator
from django.db import models
from django.utils.translation import gettext_lazy as _

from conversations.channels.models import Connection
from policies.secrets.fields import SecretField

PORT = [MaxValueValidator(65535)]


class Mailbox(Connection):
    address = models.EmailField(
        _("e-mail address"),
        unique=True,
        help_text=_("Only mail that arrives after you connect it is answered."),
    )
    username = models.CharField(
        _("user name"), max_length=254, blank=True, help_text=_("Leave it empty if it is the address.")
    )
    password = SecretField(
        _("password"),
        max_length=200,
        help_text=_("Most providers want an app password here, not your usual one."),
    )
    imap_host = models.CharField(_("IMAP server"), max_length=254)
    imap_port = models.PositiveIntegerField(_("IMAP port"), default=993, validators=PORT)
    smtp_host = models.CharField(_("SMTP server"), max_length=254)
    smtp_port = models.PositiveIntegerField(_("SMTP port"), default=587, validators=PORT)
    is_encrypted = models.BooleanField(
        _("use TLS"), default=True, help_text=_("Switch it off only for a mail server on the same machine.")
    )
    # How far the inbox has been read: which inbox, its UIDVALIDITY, the last UID, and the day.
    # `was_off` is set until the mail that came while it was switched off has been gone through.
    bookmark = models.JSONField(default=dict, editable=False)

    class Meta:
        verbose_name = _("mailbox")
        verbose_name_plural = _("mailboxes")

    def save(self, *args: Any, **options: Any) -> None:
        if self.is_active and Mailbox.objects.filter(pk=self.pk, is_active=False).exists():
            self.bookmark |= {"was_off": True}
        super().save(*args, **options)

    @property
    def login(self) -> str:
        return self.username or self.address
