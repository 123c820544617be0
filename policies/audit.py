from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.auth.hashers import make_password
from django.contrib.auth.models import AnonymousUser, User
from django.db.models import Model

# Who acts: None stands for the system or a command.
Actor = User | AnonymousUser | None
# Not a valid username, so it can be nobody's account.
COMMAND_LINE = "(command line)"


def audit(user: Actor, subject: Model, what: str) -> None:
    """Record a staff action in the admin's own log, beside the edits that Django records there."""
    if user and user.pk:
        LogEntry.objects.log_actions(user.pk, [subject], CHANGE, what)


def command_line_user() -> User:
    """Django's log needs a user for every row. This one can never sign in."""
    defaults = {"is_active": False, "password": make_password(None)}
    return User.objects.get_or_create(username=COMMAND_LINE, defaults=defaults)[0]
