"""A way past the queue for danger. The alerts' workers serve it, since they never wait for a model."""

from uuid import UUID

from celery import shared_task
from django.conf import settings
from django.db import transaction

from conversations import backlog
from conversations.models import Message
from infra.local_tasks import run_here
from infra.waiting import taking_turns
from language.ru.latinised import roughly_in_cyrillic
from language.words import fold
from routing.store import last_loaded
from routing.triage.local.alarm_words import has_alarm_word

# Most messages with an alarm word are harmless. Those below this rank let the likelier dangers go first.
LIKELY_RANK, UNLIKELY_WAIT_SECONDS = 0.0, 5
# Workers in other processes may be down. By then the process that took the message in looks for itself.
NO_WORKER_SECONDS = 3
QUIET = float("-inf")


def sounds_alarming(text: str) -> bool:
    """A hundredth of the cost of the danger check, and good only for choosing whom to check first."""
    return has_alarm_word(fold(text)) or has_alarm_word(roughly_in_cyrillic(text))


def alarm_rank(text: str) -> float:
    """Orders texts by how likely they are to tell of danger, with no encoder and no query."""
    if not sounds_alarming(text):
        return QUIET
    rules = last_loaded()
    if not rules:
        return LIKELY_RANK
    return rules.engine.guess_danger(text if has_alarm_word(fold(text)) else roughly_in_cyrillic(text))


def hurry_if_alarming(message: Message, **kwargs: object) -> None:
    arguments = (str(message.conversation_id), message.pk)

    def hurry() -> None:
        if settings.HAS_BROKER and sounds_alarming(message.text):
            run_here(answer_danger, arguments, countdown=NO_WORKER_SECONDS)
        if backlog.counted().is_crowded and (rank := alarm_rank(message.text)) > QUIET:
            countdown = None if rank >= LIKELY_RANK else UNLIKELY_WAIT_SECONDS
            answer_danger.apply_async(arguments, countdown=countdown)

    if not message.answered:
        transaction.on_commit(hurry, robust=True)


@shared_task(queue="alerts", runs_without_broker=True)  # type: ignore[untyped-decorator]
def answer_danger(conversation_id: str, message_id: int) -> None:
    # Imported late: it loads the models' libraries, which most commands never need.
    from conversations.answering import answer_if_danger

    with taking_turns(is_urgent=True):
        answer_if_danger(UUID(conversation_id), message_id)
