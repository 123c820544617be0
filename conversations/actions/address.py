"""Where a customer's replies are mailed."""

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from conversations import signals
from conversations.actions.journal import Refused, changing
from conversations.models import Conversation
from policies.audit import audit


def change_address(user: User, conversation: Conversation, email: str) -> None:
    """An empty one takes back the typed address."""
    email = email.strip().lower()
    try:
        Conversation._meta.get_field("reply_email").clean(email, conversation)
    except ValidationError as error:
        raise Refused(error.messages[0]) from error
    with changing(conversation):
        set_address(conversation, email)
        audit(user, conversation, _("Changed the e-mail for replies."))


def set_address(conversation: Conversation, email: str) -> None:
    """Call it inside `changing`."""
    before, conversation.reply_email = conversation.email, email
    if conversation.email.lower() == before.lower():
        return
    if before:
        conversation.link_version += 1
    signals.address_changed.send(Conversation, conversation=conversation)
