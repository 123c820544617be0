"""The model's second look at a sample of what the local engine settled alone."""

import random
from collections.abc import Sequence

from django.db import transaction
from django.db.models import Count, Q

from conversations.actions.late_harm import report_late_harm
from conversations.models import Message
from conversations.review.collecting import masked_text
from conversations.review.models import Item, Recheck
from conversations.review.queue import assign_groups, draft_item, enqueue
from routing.provider.client import is_configured
from routing.provider.doubts import doubt_topic
from routing.provider.usage import Allowance
from routing.state import DialogueState, Live
from routing.store import current
from routing.triage.model_reader import read_with_model
from routing.triage.read import utterance_of
from routing.triage.result import Triage
from routing.triage.shortlist.questions import Search

SAMPLED_SHARE = 0.05
MOST_PER_RUN = 3
# The model errs too, so a topic goes back to it only past both of these.
LEAST_DISAGREEMENTS = 3
DISAGREEING_SHARE = 0.1


def sample(settled: Sequence[Message]) -> list[Message]:
    if not is_configured():
        return []
    chosen = [message for message in settled if random.random() < SAMPLED_SHARE]
    return random.sample(chosen, min(len(chosen), MOST_PER_RUN))


def recheck(message_id: int) -> None:
    rules = current()
    message = Message.objects.filter(pk=message_id, revision=rules.revision).first()
    if not (message and rules.revision and (trace := message.trace)):
        return
    local, conversation = trace.triage, message.conversation
    live = Live(now=message.created_at, customer=conversation.customer)
    utterance = utterance_of(rules.book, local, DialogueState(order=conversation.state.order), live)
    shortlist = Search(rules.engine).for_message(utterance)
    if not (opinion := read_with_model(utterance, shortlist, records={}, allowance=Allowance())):
        return
    second = opinion.triage
    if second.harm.is_danger:
        report_late_harm(message, second.harm, second.danger)
    topic = local.topics[0]
    agreed = topic in second.topics and second.harm is local.harm
    disputed = [] if agreed or second.harm is not local.harm else [_disputed(message, second)]
    assign_groups(disputed)
    with transaction.atomic():
        Recheck.objects.filter(revision__lt=rules.revision).delete()
        Recheck.objects.create(revision=rules.revision, topic=topic, agreed=agreed)
        enqueue(disputed)
    checked, disagreed = recheck_counts(rules.revision)[topic]
    if disagreed >= LEAST_DISAGREEMENTS and disagreed / checked > DISAGREEING_SHARE:
        doubt_topic(rules.revision, topic)


def recheck_counts(revision: int) -> dict[str, tuple[int, int]]:
    """By topic: how many were checked, and on how many of them the model disagreed."""
    rows = Recheck.objects.filter(revision=revision).values_list("topic")
    counts = rows.annotate(checked=Count("pk"), disagreed=Count("pk", filter=Q(agreed=False)))
    return {topic: (checked, disagreed) for topic, checked, disagreed in counts}


def _disputed(message: Message, second: Triage) -> Item:
    return draft_item(masked_text(message), Item.Reason.DISPUTED, second, message=message)
