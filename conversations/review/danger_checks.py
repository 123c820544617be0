"""The model's look for danger at the messages that were answered without it, many in one call."""

from collections.abc import Sequence
from datetime import timedelta
from decimal import Decimal

from django.db import transaction
from django.utils import timezone

from conversations.actions.late_harm import as_read, report_late_harm
from conversations.models import Message
from conversations.review.models import DangerCheck
from language.masking import mask_personal
from policies.knowledge.index import title_key
from policies.schema import Harm
from routing.provider.failures import Failure
from routing.provider.models import Provider
from routing.provider.spend import charge_address, may_spend
from routing.provider.usage import Allowance
from routing.triage.danger.model_check import MOST_TOGETHER, ask_about, suspects
from routing.triage.model_reader import details_in
from routing.triage.result import Engine

MOST_PER_RUN = 400
# So that a batch fits a small model's context.
MOST_LETTERS = 6000
# A check that was not finished, since the model or its worker failed, is tried again after this time.
RETRY_AFTER = timedelta(seconds=30)
GIVE_UP_AFTER = timedelta(hours=1)


def claim_batches() -> list[list[int]]:
    """The ids of the messages that are due, which are then not due again until `RETRY_AFTER` has passed."""
    now = timezone.now()
    due = DangerCheck.objects.filter(due_at__lte=now, message__answered=True).order_by("due_at")
    if not due.exists():
        return []
    with transaction.atomic():
        locked = due.select_related("message").select_for_update(skip_locked=True, of=["self"])
        messages = [check.message for check in locked[:MOST_PER_RUN]]
        unread = [message for message in messages if _is_unread(message)]
        _finish([message for message in messages if message not in unread])
        DangerCheck.objects.filter(message__in=unread).update(due_at=now + RETRY_AFTER)
    batches: list[list[int]] = []
    letters = 0
    for message in unread:
        letters += len(message.text)
        if not batches or len(batches[-1]) == MOST_TOGETHER or letters > MOST_LETTERS:
            batches.append([])
            letters = len(message.text)
        batches[-1].append(message.pk)
    return batches


def check_batch(message_ids: Sequence[int]) -> None:
    provider, texts = Provider.load(), {}
    # In a backlog a message may be claimed twice.
    unfinished = DangerCheck.objects.filter(message__in=message_ids).values("message")
    for message in Message.objects.filter(pk__in=unfinished).select_related("conversation").order_by("pk"):
        if not may_spend(provider, message.conversation.address_key, past_cap=False):
            _finish([message])
        elif (known := details_in(as_read(message))) is not None:
            texts[message] = mask_personal(message.text, known)
    if texts:
        _check(texts)


def _check(texts: dict[Message, str]) -> None:
    """A suspect is asked about alone, so that one customer's words never raise an alarm in another's chat."""
    messages, allowance = list(texts), Allowance()
    labels = ask_about(list(texts.values()), allowance, past_cap=False)
    cost, letters = sum(call.cost for call in allowance.calls), sum(map(len, texts.values())) or 1
    for message, text in texts.items():
        charge_address(message.conversation.address_key, Decimal(cost) * len(text) / letters)
    # A provider's filter may refuse a whole batch for the one message in it that matters.
    is_refused = any(call.error == Failure.REFUSED for call in allowance.calls)
    if not (labels or is_refused):
        return
    alone = []
    if len(messages) > 1:
        alone = [messages[place] for place in suspects(labels, len(messages))] if labels else messages
    elif labels and labels.harm is not Harm.NONE:
        report_late_harm(messages[0], labels.harm, labels.danger)
    _finish([message for message in messages if message not in alone])
    for message in alone:
        _check({message: texts[message]})


def _is_unread(message: Message) -> bool:
    """By a model. One with harm already found needs no check, nor does an article's own title."""
    trace = message.trace
    if not trace or timezone.now() - message.created_at > GIVE_UP_AFTER:
        return False
    is_title = title_key(message.text) in map(title_key, trace.articles)
    return trace.triage.engine is Engine.LOCAL and trace.triage.harm is Harm.NONE and not is_title


def _finish(messages: Sequence[Message]) -> None:
    DangerCheck.objects.filter(message__in=messages).delete()
