"""An account that is switched off is signed out for good: Django would revive its sessions with it."""

from typing import Any

from django.contrib.auth import SESSION_KEY
from django.contrib.auth.models import User
from django.contrib.sessions.models import Session
from django.db.models.signals import pre_save
from django.dispatch import receiver
from django.utils import timezone


@receiver(pre_save, sender=User)
def end_sessions_on_switch(instance: User, **kwargs: Any) -> None:
    if User.objects.filter(pk=instance.pk).exclude(is_active=instance.is_active).exists():
        for session in Session.objects.filter(expire_date__gt=timezone.now()):
            if session.get_decoded().get(SESSION_KEY) == str(instance.pk):
                session.delete()
