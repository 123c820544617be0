"""Reads the journal behind the replies, and queues what the bot could learn from."""

from collections import defaultdict

from django.db import transaction

from conversations.models import Event, Message
from conversations.review.labels import save_labels
from conversations.review.models import Bookmark, Item
from conversations.review.queue import assign_groups, can_teach, draft_item, enqueue, reason_in
from conversations.settled import next_messages
from language.masking import mask_personal
from routing.effects import Trace
from routing.gate.events import EventKind
from routing.store import Rules, current
from routing.teaching.actions import embed_ways, of_answer
from routing.teaching.models import WayToAsk
from routing.tools.run import known_details
from routing.triage.result import Engine, Triage

BATCH = 400


def collect() -> list[Message] | None:
    """One batch. Returns those that the local engine settled alone, or None when there was nothing new."""
    after = Bookmark.objects.get_or_create(pk=1)[0].message_id
    batch, last = next_messages(after, BATCH)
    if last == after:
        return None
    events = defaultdict(set)
    for pk, kind in Event.objects.filter(message__in=batch.values("pk")).values_list("message", "kind"):
        events[pk].add(kind)
    rules, items, settled, ways, protests = current(), [], [], [], []
    for message in batch.select_related("conversation"):
        if message.author != Message.Author.CUSTOMER or not (trace := message.trace):
            continue
        if label := trace.label:
            ways.append(
                WayToAsk(
                    text=mask_personal(label.question, personal_details(message)),
                    source=WayToAsk.Source.TAP if label.is_tap else WayToAsk.Source.READING,
                    source_message_id=message.pk,
                    **of_answer(label.answer),
                )
            )
        if EventKind.PROTEST in events[message.pk]:
            protests.append(message)
        triage, is_own_topic = trace.triage, _has_own_topic(trace)
        reason = reason_in(triage, events[message.pk], is_own_topic)
        if is_own_topic and can_teach(triage) and _is_disputed(rules, triage):
            reason = Item.Reason.DISPUTED
        if reason:
            items.append(draft_item(masked_text(message), reason, triage, message=message))
        elif is_own_topic and triage.settled and triage.engine is Engine.LOCAL:
            settled.append(message)
    assign_groups(items)
    embed_ways(ways)
    with transaction.atomic():
        if not Bookmark.objects.filter(message_id=after).update(message_id=last):
            return []
        enqueue(items)
        save_labels(ways, protests)
    return settled


def masked_text(message: Message) -> str:
    return mask_personal(message.text, personal_details(message))


def personal_details(message: Message) -> list[str]:
    """The names and addresses on the orders that the customer has or has named."""
    conversation, trace = message.conversation, message.trace
    numbers = {conversation.state.order.number, trace.triage.mentions.order_number if trace else ""}
    return [detail for number in numbers for detail in known_details(conversation.customer, number)]


def _has_own_topic(trace: Trace) -> bool:
    """An answer to the bot's question takes its topic from the dialogue, and would be a false example."""
    return bool(trace.topics) and trace.topics == trace.triage.topics


def _is_disputed(rules: Rules, triage: Triage) -> bool:
    """The journal keeps only the model's topics, so the local engine is asked again."""
    if triage.engine is not Engine.MODEL:
        return False
    local = rules.engine.triage(rules.book, triage.text)
    return bool(local.topics) and local.topics[0] not in triage.topics
