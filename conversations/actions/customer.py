"""What a customer can do."""

import secrets
from datetime import datetime, timedelta

from django.core.files import File
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from conversations import signals
from conversations.actions.handoffs import return_to_bot
from conversations.actions.journal import Refused, add_message, already_posted, changing
from conversations.models import Conversation, Handoff, Message
from conversations.models.conversation import GONE_AFTER, WEB_CHAT
from conversations.tasks import queue_answer
from conversations.tokens import LINK_LIFE, hash_token
from infra.sql import insert_row
from language.masking import mask_cards
from routing.state import DialogueState, Status
from routing.tools.types import Customer

ANONYMOUS = Customer()
# Its owner may have lost their rights since an identity was last shown.
IDENTITY_LIFE = timedelta(hours=24)


class Expired(Refused):
    """The customer must start a new conversation."""


def start_conversation(
    customer: Customer = ANONYMOUS, language: str = "", consent: str = ""
) -> tuple[Conversation, str]:
    """Returns the token too: only its hash is kept."""
    token = secrets.token_urlsafe(32)
    conversation = Conversation(
        token_hash=hash_token(token),
        customer_sub=customer.sub,
        customer_email=customer.email,
        customer_groups=list(customer.groups),
        address_key=customer.address_key,
        language=language,
        consent_version=consent,
    )
    conversation.state = DialogueState(language=language)
    return insert_row(conversation), token


def post_message(
    conversation: Conversation,
    text: str,
    client_id: str = "",
    photo: "File[bytes] | None" = None,
    sent_at: datetime | None = None,
    *,
    channel: str = WEB_CHAT,
    needs_answer: bool = True,
) -> Message:
    """Journal the message and queue its answer. A repeated `client_id` returns the first message."""
    text = mask_cards(text)
    with changing(conversation):
        if repeated := already_posted(conversation, client_id):
            return repeated
        if conversation.status == Status.CLOSED:
            _reopen(conversation)
        conversation.channel, conversation.last_seen_at = channel, timezone.now()
        conversation.rating_is_stale = conversation.rating is not None
        message = add_message(
            conversation,
            Message.Author.CUSTOMER,
            text=text,
            client_id=client_id,
            photo=photo,
            answered=not needs_answer,
            created_at=sent_at or timezone.now(),
        )
        if needs_answer:
            transaction.on_commit(lambda: queue_answer(message), robust=True)
    return message


def mark_seen(conversation: Conversation) -> None:
    """Most reads need no write: the poller marks all open chats at once."""
    now = timezone.now()
    if now - conversation.last_seen_at > GONE_AFTER / 2:
        Conversation.objects.filter(pk=conversation.pk).update(last_seen_at=now)


def cancel_handoff(conversation: Conversation) -> None:
    with changing(conversation):
        handoff = conversation.open_handoff()
        if not handoff:
            return
        if not handoff.can_be_cancelled:
            raise Refused(_("This request for a person can no longer be cancelled."))
        return_to_bot(conversation, Handoff.Outcome.CANCELLED)


def rate(conversation: Conversation, score: int, comment: str = "") -> None:
    with changing(conversation):
        conversation.rating, conversation.rating_comment = score, mask_cards(comment)
        conversation.rating_is_stale = False


def mark_answer(conversation: Conversation, message_id: int, is_helpful: bool) -> None:
    mark = Message.Helpfulness.HELPFUL if is_helpful else Message.Helpfulness.NOT_HELPFUL
    with changing(conversation):
        answers = conversation.messages.filter(kind=Message.Kind.PUBLIC, helpfulness__isnull=False)
        if not (answer := answers.filter(pk=message_id).first()):
            raise Refused("This conversation has no answer of the bot's with this id.")
        if answer.helpfulness != mark:
            answer.helpfulness = mark
            answer.save(update_fields=["helpfulness"])
            signals.answer_marked.send(Message, message=answer)


def renew_identity(conversation: Conversation, customer: Customer) -> None:
    with changing(conversation):
        if not customer.sub or customer.sub != conversation.customer_sub:
            raise Refused(_("This conversation was begun by another customer."))
        conversation.identified_at, conversation.customer_groups = timezone.now(), list(customer.groups)
        conversation.customer_email = customer.email


def _reopen(conversation: Conversation) -> None:
    now, shown_at = timezone.now(), conversation.identified_at
    if conversation.customer_sub and not (shown_at and now - shown_at <= IDENTITY_LIFE):
        replies = conversation.messages.filter(kind=Message.Kind.PUBLIC, operator__isnull=False)
        if not (conversation.awaits_staff() or replies.filter(created_at__gt=now - LINK_LIFE).exists()):
            raise Expired("This conversation has ended. Start a new one.")
        # The customer can answer staff, as from a mailed link, but with a guest's rights.
        conversation.identified_at = None
    conversation.status, conversation.closed_at = Status.BOT, None
    conversation.team, conversation.operator = "", None
    conversation.state = conversation.state.afresh()
    conversation.lease = conversation.lease_until = None
