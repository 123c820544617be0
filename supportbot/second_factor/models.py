from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from policies.models.base import Singleton
from policies.secrets.fields import SecretField


class Authenticator(models.Model):
    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", verbose_name=_("user")
    )
    # In Base32, as authenticator apps take it.
    secret = SecretField(max_length=32, editable=False)
    # The time step of the last code accepted, so that no code works twice.
    last_step = models.BigIntegerField(default=0, editable=False)
    # Of the recovery codes that are still unused.
    recovery_digests = models.JSONField(default=list, editable=False)
    failures = models.PositiveIntegerField(default=0, editable=False)
    locked_until = models.DateTimeField(null=True, editable=False)
    created_at = models.DateTimeField(_("added"), auto_now_add=True)

    class Meta:
        verbose_name = _("authenticator app")
        verbose_name_plural = _("authenticator apps")
        default_permissions = ["view", "delete"]

    def __str__(self) -> str:
        return str(self.user)


class SignInPolicy(Singleton):
    requires_second_factor = models.BooleanField(
        _("require a second factor"),
        default=False,
        help_text=_("Staff with no authenticator app must add one before they can open any other page."),
    )

    class Meta:
        verbose_name = verbose_name_plural = _("sign-in rules")
        default_permissions = ["view", "change"]
