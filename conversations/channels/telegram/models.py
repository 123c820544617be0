from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.validators import RegexValidator, URLValidator
from django.db import models
from django.utils.translation import gettext_lazy as _

from conversations.channels.models import Connection
from policies.secrets.fields import SecretField

TELEGRAM_API = "https://api.telegram.org"


class TelegramBot(Connection):
    token = SecretField(
        _("token"),
        max_length=200,
        validators=[
            RegexValidator(r"^[A-Za-z0-9:_-]+\Z", _("Paste the token alone, as @BotFather gave it."))
        ],
        help_text=_("Send /newbot to @BotFather in Telegram, and it gives you one."),
    )
    uses_webhook = models.BooleanField(
        _("use a webhook"),
        default=False,
        help_text=_(
            "Telegram then calls this server, at its https address. Otherwise the server asks Telegram."
        ),
    )
    api_url = models.CharField(
        _("Bot API server"),
        max_length=200,
        default=TELEGRAM_API,
        validators=[URLValidator(["http", "https"])],
        help_text=_("Change it only if you run your own, or a proxy."),
    )
    # Given on the command line, by whoever runs the server, so it may be on a private network.
    trusted_url = models.CharField(max_length=200, blank=True, editable=False)

    class Meta:
        verbose_name = _("Telegram bot")
        verbose_name_plural = _("Telegram bots")

    def clean(self) -> None:
        if self.uses_webhook and not settings.PUBLIC_URL.startswith("https://"):
            raise ValidationError({"uses_webhook": _("A webhook needs an https SUPPORTBOT_PUBLIC_URL.")})
        if self.token and (same := bot_with(self.token)) and same.pk != self.pk:
            raise ValidationError(
                {"token": _("This bot is already connected as “%(name)s”.") % {"name": same}}
            )


def bot_with(token: str) -> TelegramBot | None:
    """A token starts with the bot's id, which stays when the token is renewed."""
    bot_id = token.partition(":")[0]
    return next((bot for bot in TelegramBot.objects.all() if bot.token.partition(":")[0] == bot_id), None)
