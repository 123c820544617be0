"""Work that is done apart from the live chat: tickets and flagged events."""

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from conversations.actions.journal import Refused, add_message, changing
from conversations.actions.operator import checked
from conversations.models import Event, Message, Ticket
from language.masking import mask_cards
from policies.audit import audit


@transaction.atomic
def resolve_ticket(user: User, ticket: Ticket, resolution: str = "") -> None:
    still_open = Ticket.objects.filter(pk=ticket.pk, resolved_at=None)
    if not still_open.update(resolved_at=timezone.now(), resolved_by=user, resolution=mask_cards(resolution)):
        raise Refused(_("This ticket has already been resolved."))
    ticket.refresh_from_db()
    audit(user, ticket, _("Resolved."))


def answer_ticket(user: User, ticket: Ticket, answer: str) -> None:
    """Resolve it and write to the customer. Unlike a reply, it leaves the chat with whoever has it."""
    text, conversation = checked(answer), ticket.conversation
    with changing(conversation):
        resolve_ticket(user, ticket, text)
        add_message(conversation, Message.Author.OPERATOR, operator=user, text=text)


@transaction.atomic
def review_event(user: User, event: Event, verdict: Event.Verdict, note: str = "") -> None:
    event.verdict, event.note = verdict, note
    event.reviewed_by, event.reviewed_at = user, timezone.now()
    event.save(update_fields=["verdict", "note", "reviewed_by", "reviewed_at"])
    audit(user, event, _("Reviewed: %(verdict)s") % {"verdict": event.get_verdict_display()})
