from django.core.validators import RegexValidator, URLValidator
from django.db import models
from django.utils.translation import gettext_lazy as _

from conversations.channels.models import Connection
from policies.secrets.fields import SecretField


class AgentBot(Connection):
    url = models.CharField(
        _("address of Chatwoot"),
        max_length=200,
        default="https://app.chatwoot.com",
        validators=[URLValidator(["http", "https"])],
    )
    account_id = models.PositiveIntegerField(
        _("account ID"), help_text=_("The number after /accounts/ in the address of any page in Chatwoot.")
    )
    token = SecretField(
        _("access token"),
        max_length=200,
        validators=[RegexValidator(r"^[ -~]+\Z", _("Use Latin letters, digits and punctuation."))],
        help_text=_("Add a bot in Chatwoot, under Settings → Bots. It shows this token and the secret."),
    )
    secret = SecretField(_("webhook secret"), max_length=200)

    class Meta:
        verbose_name = _("Chatwoot bot")
        verbose_name_plural = _("Chatwoot bots")
