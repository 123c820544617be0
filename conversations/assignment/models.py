from django.conf import settings
from django.db import models
from django.utils import timezone

from conversations.models import Handoff


class Volunteer(models.Model):
    """An operator who has asked for conversations to be assigned to them."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+")
    # The one that their desk shows. Empty for every team.
    team = models.CharField(max_length=100, blank=True)
    # When their desk was last open.
    seen_at = models.DateTimeField(default=timezone.now)
    assigned_at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return str(self.user)


class Assignment(models.Model):
    """Kept until the operator has written, or has lost the conversation."""

    handoff = models.OneToOneField(Handoff, models.CASCADE, primary_key=True, related_name="+")
    operator = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, "+")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return str(self.operator)
