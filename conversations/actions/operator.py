"""What an operator can do with a conversation. Each raises `Refused` if someone else has it."""

from datetime import datetime

from django.contrib.auth.models import User
from django.utils import timezone
from django.utils.translation import gettext as _

from conversations import signals
from conversations.actions.handoffs import discard_suggestions, end_handoff, return_to_bot
from conversations.actions.journal import Refused, add_message, already_posted, changing
from conversations.models import Conversation, Handoff, Message
from conversations.models.labels import DeskReason
from language.masking import mask_cards
from policies.audit import audit
from routing.state import Status
from routing.triage.result import MAX_TEXT_LENGTH


def claim(user: User, conversation: Conversation, *, take_over: bool = False) -> None:
    """`take_over` takes it even from a colleague, such as one whose shift has ended."""
    with changing(conversation):
        if not take_over:
            refuse_if_anothers(user, conversation)
        _assign(user, conversation)


def reply(user: User, conversation: Conversation, text: str, client_id: str = "") -> Message:
    """Claims the conversation if nobody has. A repeated `client_id` is sent once."""
    client_id = client_id and f"operator:{client_id}"
    with changing(conversation):
        if repeated := already_posted(conversation, client_id):
            return repeated
        refuse_if_anothers(user, conversation)
        _assign(user, conversation)
        discard_suggestions(conversation)
        return add_message(
            conversation, Message.Author.OPERATOR, operator=user, text=checked(text), client_id=client_id
        )


def add_note(user: User, conversation: Conversation, text: str, client_id: str = "") -> Message:
    client_id = client_id and f"note:{client_id}"
    with changing(conversation):
        return already_posted(conversation, client_id) or add_message(
            conversation,
            Message.Author.OPERATOR,
            kind=Message.Kind.NOTE,
            operator=user,
            text=checked(text),
            client_id=client_id,
        )


def transfer(user: User, conversation: Conversation, team: str) -> None:
    with changing(conversation):
        refuse_if_anothers(user, conversation)
        _requeue(conversation, team)
        audit(user, conversation, _("Transferred to %(team)s.") % {"team": team})


def release(owner: User | None, conversation: Conversation) -> None:
    """Take it from an operator who can no longer answer, unless a colleague has taken it over since."""
    with changing(conversation):
        if conversation.status == Status.OPERATOR and conversation.operator == owner:
            _requeue(conversation, conversation.team)


def give_back(user: User, conversation: Conversation) -> None:
    with changing(conversation):
        refuse_if_anothers(user, conversation)
        if conversation.messages.filter(kind=Message.Kind.SUGGESTION).exists():
            raise Refused(_("The customer is waiting for the suggested reply. Send or discard it first."))
        if conversation.open_handoff():
            return_to_bot(conversation, Handoff.Outcome.GIVEN_BACK)
            audit(user, conversation, _("Gave back to the bot."))


def close(user: User, conversation: Conversation) -> None:
    with changing(conversation):
        if conversation.status != Status.CLOSED:
            refuse_if_anothers(user, conversation)
            _close(user, conversation)


def close_if_idle(conversation: Conversation, since: datetime) -> None:
    """Checked under the lock, because the customer may have written since the sweep read the row."""
    with changing(conversation):
        is_idle = conversation.status == Status.BOT and conversation.updated_at < since
        if is_idle and not conversation.messages.filter(answered=False).exists():
            _close(None, conversation)


def refuse_if_anothers(user: User | None, conversation: Conversation) -> None:
    if conversation.status == Status.OPERATOR and (owner := conversation.operator) and owner != user:
        name = owner.get_full_name() or owner.get_username()
        raise Refused(_("%(name)s has already claimed this conversation.") % {"name": name})


def checked(text: str) -> str:
    if not text.strip():
        raise Refused(_("Write something first."))
    if len(text) > MAX_TEXT_LENGTH:
        raise Refused(_("A message can have at most %(limit)d characters.") % {"limit": MAX_TEXT_LENGTH})
    return mask_cards(text.strip())


def _close(user: User | None, conversation: Conversation) -> None:
    end_handoff(conversation, Handoff.Outcome.CLOSED, Status.CLOSED)
    conversation.closed_at = timezone.now()
    audit(user, conversation, _("Closed."))
    signals.closed.send(Conversation, conversation=conversation)


def _assign(user: User, conversation: Conversation) -> None:
    if conversation.status == Status.OPERATOR and conversation.operator_id == user.pk:
        return
    handoff = _handoff_of(conversation)
    handoff.operator, handoff.claimed_at = user, handoff.claimed_at or timezone.now()
    handoff.save()
    conversation.status, conversation.operator, conversation.closed_at = Status.OPERATOR, user, None
    audit(user, conversation, _("Claimed."))
    signals.claimed.send(Handoff, handoff=handoff)


def _requeue(conversation: Conversation, team: str) -> None:
    """Back to the queue, in the place that its whole wait has earned."""
    handoff = _handoff_of(conversation)
    handoff.team, handoff.operator, handoff.claimed_at, handoff.is_requeued = team, None, None, True
    if handoff.is_for_approval:
        handoff.reason = DeskReason.TAKEN_OVER
    handoff.save()
    conversation.status, conversation.closed_at = Status.WAITING, None
    conversation.team, conversation.operator = team, None
    signals.handed_over.send(Handoff, handoff=handoff, change="transferred")


def _handoff_of(conversation: Conversation) -> Handoff:
    return conversation.open_handoff() or Handoff(
        conversation=conversation, team=conversation.team, reason=DeskReason.TAKEN_OVER
    )
