"""An operator's reply, mailed to a customer who has left the chat."""

from collections.abc import Sequence
from datetime import timedelta

from django.conf import settings
from django.core.mail import EmailMessage
from django.db.models import Q
from django.template.loader import render_to_string

from conversations.alerts.labels import Kind, Problem
from conversations.alerts.models import Delivery
from conversations.alerts.outbox import outbox
from conversations.alerts.smtp import submit
from conversations.channels.email.references import reply_headers
from conversations.models import Conversation, Message
from conversations.models.conversation import WEB_CHAT
from conversations.tokens import LINK_LIFE, resume_url
from infra.outbox import Courier, Failed, Sent
from routing.store import current_book

# Long enough for an open chat to be marked as seen, and for the operator to add a line.
WAIT = timedelta(minutes=1)


def mail_if_unseen(message: Message) -> None:
    """Decided only when it is due: a customer who left a moment ago still looks present now."""
    if message.operator_id and message.conversation.email and message.conversation.channel == WEB_CHAT:
        mail = Delivery(medium=Delivery.Medium.MAIL, kind=Kind.MESSAGE, lane="mail", message=message)
        mail.conversation, mail.due_at = message.conversation, message.created_at + WAIT
        outbox.enqueue([mail])


def mail_unseen_again(conversation: Conversation) -> None:
    """For a new address: what went to the old one, or had nowhere to go."""
    unseen = conversation.messages.filter(kind=Message.Kind.PUBLIC, created_at__gt=conversation.last_seen_at)
    for message in unseen.order_by("pk"):
        mail_if_unseen(message)


def send_mail(rows: Sequence[Delivery]) -> Sent:
    conversation = rows[0].conversation
    assert conversation
    replies = sorted({row.message for row in rows if row.message}, key=lambda reply: reply.pk)
    unseen = [reply for reply in replies if reply.created_at > conversation.last_seen_at]
    if not (unseen and conversation.email and conversation.customer_has_left):
        return Sent(Delivery.State.NEEDLESS)
    if not settings.CAN_SEND_MAIL:
        raise Failed(Problem.NO_MAIL_SERVER, is_final=True)
    submit(_compose(conversation, unseen))
    return Sent()


def _compose(conversation: Conversation, replies: Sequence[Message]) -> EmailMessage:
    """Only staff's words go in: anyone can type another person's address into the chat."""
    business = current_book().business
    languages = (conversation.language, business.default_language, "en")
    headers = reply_headers(replies[-1])
    context = {
        "takes_replies": bool(headers),
        "business": business.name,
        "replies": replies,
        "link": resume_url(conversation),
        "days": LINK_LIFE.days,
    }
    text = render_to_string([f"alerts/mail/{language}.txt" for language in languages], context)
    subject, _, body = text.partition("\n")
    headers["Auto-Submitted"] = "auto-generated"
    return EmailMessage(subject, body.strip(), to=[conversation.email], headers=headers)


courier = Courier(send_mail, lambda first: Q(conversation=first.conversation_id))
