from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.auth.models import AnonymousUser, User
from django.db.models import Model

# Who acts: None stands for the system or a command.
Actor = User | AnonymousUser | None


def audit(user: Actor, subject: Model, what: str) -> None:
    """Record a staff action in the admin's own log, beside the edits that Django records there."""
    if user and user.pk:
        LogEntry.objects.log_actions(user.pk, [subject], CHANGE, what)
