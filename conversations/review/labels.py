"""Customers' taps and the model's readings become ways to ask, and their protest or mark takes one back."""

from collections.abc import Iterable

from conversations.models import Message
from routing.teaching.actions import add_ways, delete_ways
from routing.teaching.models import WayToAsk


def save_labels(ways: list[WayToAsk], protests: Iterable[Message]) -> None:
    """Inside the transaction that moves the bookmark."""
    sources = [way.source_message_id for way in ways if way.source_message_id]
    # Under this lock an erasure has either gone by, or will find the ways.
    still_there = Message.objects.select_for_update().filter(pk__in=sources)
    disliked = Message.objects.filter(question__in=sources, helpfulness=Message.Helpfulness.NOT_HELPFUL)
    kept = set(still_there.values_list("pk", flat=True)) - set(disliked.values_list("question", flat=True))
    add_ways([way for way in ways if way.source_message_id in kept])
    for protest in protests:
        earlier = Message.objects.filter(
            conversation=protest.conversation_id, author=Message.Author.CUSTOMER, pk__lt=protest.pk
        )
        last = list(earlier.order_by("-pk").values_list("pk", flat=True)[:1])
        delete_ways(WayToAsk.objects.filter(source_message_id__in=last))


def on_answer_marked(message: Message, **kwargs: object) -> None:
    if message.helpfulness == Message.Helpfulness.NOT_HELPFUL and message.question_id:
        delete_ways(WayToAsk.objects.filter(source_message_id=message.question_id))
