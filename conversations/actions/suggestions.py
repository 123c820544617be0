"""In suggest-only mode the bot's replies wait in the queue for an operator's word."""

from django.contrib.auth.models import User
from django.utils.translation import gettext as _

from conversations.actions.handoffs import end_handoff
from conversations.actions.journal import Refused, add_message, changing
from conversations.actions.operator import checked, refuse_if_anothers
from conversations.models import Handoff, Message
from policies.audit import audit
from routing.state import Status


def approve_suggestion(user: User, suggestion: Message, text: str = "") -> Message:
    """Send it. With a changed `text` it goes out as the operator's own."""
    conversation = suggestion.conversation
    with changing(conversation):
        _take(user, suggestion)
        # It is sent as a new row: a poller that is past its id would never see the old one.
        if text and text.strip() != suggestion.text:
            sent = add_message(
                conversation,
                Message.Author.OPERATOR,
                operator=user,
                text=checked(text),
                choices=suggestion.choices,
            )
        else:
            Message.objects.filter(pk=suggestion.pk).delete()
            sent = add_message(
                conversation,
                Message.Author.BOT,
                operator=user,
                text=suggestion.text,
                choices=suggestion.choices,
                question_id=suggestion.question_id,
            )
        audit(user, conversation, _("Approved the bot's reply."))
        handoff = conversation.open_handoff()
        more_wait = conversation.messages.filter(kind=Message.Kind.SUGGESTION).exists()
        if handoff and handoff.is_for_approval and not handoff.claimed_at and not more_wait:
            end_handoff(conversation, Handoff.Outcome.APPROVED, Status.BOT)
    return sent


def discard_suggestion(user: User, suggestion: Message) -> None:
    """The conversation stays in the queue, since the customer has had no answer."""
    with changing(suggestion.conversation):
        _take(user, suggestion)
        audit(user, suggestion.conversation, _("Discarded the bot's reply."))


def _take(user: User, suggestion: Message) -> None:
    refuse_if_anothers(user, suggestion.conversation)
    waiting = Message.objects.filter(pk=suggestion.pk, kind=Message.Kind.SUGGESTION)
    if not waiting.update(kind=Message.Kind.DISCARDED):
        raise Refused(_("This suggestion has already been dealt with."))
