"""Putting messages into the queue, each in the group of those most like it."""

from collections.abc import Collection, Sequence
from uuid import UUID, uuid4

import numpy as np
from django.db.models import Min

from conversations.review.models import Item
from language.embeddings import DIMENSIONS, embed
from language.words import fold
from policies.schema import Harm
from routing.gate.events import EventKind
from routing.triage.result import Engine, Triage

# The cosine with a group's first message from which another joins it.
ALIKE_FROM = 0.72
# Past this the oldest give way, so that a queue nobody reads stays quick.
MOST_ITEMS = 20_000
# A local guess below this confidence is worth a label even though the bot acted on it.
SURE_FROM = 0.6


def draft_item(text: str, reason: Item.Reason, triage: Triage, **source: object) -> Item:
    """`text` is already masked."""
    return Item(
        text=text,
        reason=reason,
        suggestion=next(iter(triage.topics + triage.candidates), ""),
        is_from_model=triage.engine is Engine.MODEL and bool(triage.topics),
        **source,
    )


def can_teach(triage: Triage) -> bool:
    """A report of harm is no lesson in topics, and too private to keep as an example."""
    return triage.harm is Harm.NONE and any(map(str.isalpha, triage.text))


def reason_in(triage: Triage, events: Collection[str], is_own_topic: bool = True) -> Item.Reason | None:
    """Why staff should see the message, if they should. A topic lent by the dialogue is not its own."""
    if not can_teach(triage):
        return None
    if EventKind.UNANSWERED in events:
        return Item.Reason.UNANSWERED
    is_weak_guess = is_own_topic and not triage.settled and triage.confidence < SURE_FROM
    return Item.Reason.UNSURE if EventKind.UNSURE in events or is_weak_guess else None


def assign_groups(items: Sequence[Item]) -> None:
    """Slow, so call it before the transaction that saves them."""
    if not items:
        return
    firsts = Item.objects.values("group").annotate(first=Min("pk")).values("first")
    leaders = list(Item.objects.filter(pk__in=firsts).values_list("group", "vector"))
    groups: list[UUID] = [group for group, _vector in leaders]
    centres = np.empty((len(leaders) + len(items), DIMENSIONS), np.float32)
    stored = np.frombuffer(b"".join(vector for _group, vector in leaders), np.float16)
    centres[: len(leaders)] = stored.reshape(-1, DIMENSIONS)
    for item, vector in zip(items, embed([fold(item.text) for item in items]), strict=True):
        item.vector = vector.astype(np.float16).tobytes()
        likeness = centres[: len(groups)] @ vector
        if likeness.max(initial=0) >= ALIKE_FROM:
            item.group = groups[int(likeness.argmax())]
        else:
            item.group, centres[len(groups)] = uuid4(), vector
            groups.append(item.group)


def enqueue(items: Sequence[Item]) -> None:
    if not items:
        return
    Item.objects.bulk_create(items, ignore_conflicts=True)
    if newest_extra := Item.objects.order_by("-pk").values_list("pk", flat=True)[MOST_ITEMS : MOST_ITEMS + 1]:
        Item.objects.filter(pk__lte=newest_extra[0]).delete()
