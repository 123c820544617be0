"""An answer that the customer rejects leaves their question unanswered."""

from django.db import transaction
from django.dispatch import receiver

from conversations import signals
from conversations.insights.tasks import queue_unhelped_question
from conversations.models import Event, Message
from routing.gate.events import EventKind


@receiver(signals.answer_marked)
def _on_mark(message: Message, **kwargs: object) -> None:
    if message.helpfulness == Message.Helpfulness.NOT_HELPFUL:
        _queue(message.pk)


@receiver(signals.event_recorded)
def _on_protest(event: Event, **kwargs: object) -> None:
    if event.kind == EventKind.PROTEST and event.message_id:
        answers = event.conversation.messages.filter(pk__lt=event.message_id, helpfulness__isnull=False)
        if answer := answers.order_by("pk").last():
            _queue(answer.pk)


def _queue(answer_id: int) -> None:
    transaction.on_commit(lambda: queue_unhelped_question.delay(answer_id), robust=True)
