from django.contrib.admin.models import LogEntry
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils.translation import gettext_lazy as _

from policies.models.base import Singleton


class Retention(Singleton):
    days = models.PositiveIntegerField(
        _("keep conversations for, days"),
        default=365,
        null=True,
        blank=True,
        validators=[MinValueValidator(1), MaxValueValidator(36_500)],
        help_text=_("Counted from the last activity. Leave it empty to keep them for ever."),
    )

    class Meta:
        verbose_name = verbose_name_plural = _("retention")
        default_permissions = ("view", "change")


class CustomerData(Retention):
    """Gives the page its permissions, and the audit log a subject that names nobody."""

    class Meta:
        proxy = True
        verbose_name = verbose_name_plural = _("customer's data")
        default_permissions = ()
        permissions = [
            ("export_customer", "Can export a customer's data"),
            ("erase_customer", "Can erase a customer"),
        ]


class AuditEntry(LogEntry):
    class Meta:
        proxy = True
        verbose_name = _("audit entry")
        verbose_name_plural = _("audit log")
        default_permissions = ("view",)
