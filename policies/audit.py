from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.auth.hashers import make_password
from django.contrib.auth.models import AnonymousUser, User
from django.db.models import Model

# Who acts: None stands for the system, and leaves no row.
Actor = User | AnonymousUser | None
# Not a valid username, so it can be nobody's account.
COMMAND_LINE = "(command line)"


def audit(user: Actor, subject: Model, what: str) -> None:
    """Record a staff action in the admin's own log, beside the edits that Django records there."""
    if user and user.pk:
        LogEntry.objects.log_actions(user.pk, [subject], CHANGE, what)


def audit_command(what: str, subject: Model | None = None) -> None:
    """For a command whose work has no action of its own to write the row."""
    user = command_line_user()
    audit(user, subject or user, what)


def command_line_user() -> User:
    """Django's log needs a user for every row. This one can never sign in."""
    defaults = {"is_active": False, "password": make_password(None)}
    return User.objects.get_or_create(username=COMMAND_LINE, defaults=defaults)[0]
