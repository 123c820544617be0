from django.db import models
from django.utils.translation import gettext_lazy as _

from policies.models.base import Singleton


class Checklist(Singleton):
    """Its steps are read from the install itself, so only this is stored."""

    is_dismissed = models.BooleanField(default=False)

    class Meta:
        verbose_name = verbose_name_plural = _("first-run checklist")
        default_permissions = ()
